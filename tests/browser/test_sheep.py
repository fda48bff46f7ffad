import json
import re

import pytest
from playwright.sync_api import expect

from dragontable import new_game
from support.browsing import PHONE
from support.playing import play
from support.sheep import ADA, DRAGON, PLAIN, dealt, finish_turn


def tap(person, card):
    person[f"[data-card={card}]"].click(force=True)


def marked(person, state):
    person.page.wait_for_function("() => !window.unanswered")
    return {card.get_attribute("data-card") for card in person[f"[data-state={state}]"].all()}


def test_drawn_cards_stay_sheep_up_until_the_last_and_quick_taps_all_count(seated):
    [ada] = seated(new_game("sheep", 3, seed=1), "Ada", "bo", "cy")
    ada["[data-take=pile]"].dblclick()
    expect(ada[".held .back"]).to_have_count(2)
    ada["[data-take='2']"].click(click_count=3)
    expect(ada[".held.fresh"]).to_have_count(3)
    expect(ada[".held .back"]).to_have_count(0)
    expect(ada[".held"]).to_have_count(7)


def test_what_can_be_laid_or_played_stands_out_and_the_rest_says_why_not(seated):
    [ada] = seated(dealt(ADA, PLAIN, DRAGON), "Ada", "bo", "cy")
    assert marked(ada, "offered") == {
        "red-harp",
        "red-ring",
        "blue-coins",
        "blue-thief",
        "orange-mob",
    }
    tap(ada, "purple-tree")
    expect(ada[".notice"]).to_contain_text("too few of your other cards are purple or wild")
    expect(ada[".notice"]).to_contain_text("Purple tree. Worth 7 points.")


def test_a_suggested_payment_can_be_changed_cancelled_and_confirmed(seated):
    [ada] = seated(dealt(ADA, PLAIN, DRAGON), "Ada", "bo", "cy")
    tap(ada, "red-harp")
    suggested = marked(ada, "paying")
    assert len(suggested) == 3
    tap(ada, "red-ring")
    expect(ada[".prompt"]).to_have_text("Pay 1 red or wild card for the red harp.")
    expect(ada["[data-do=confirm]"]).to_be_disabled()
    ada.do("cancel")
    assert ada.view["scores"] == [0, 0, 0]

    tap(ada, "red-harp")
    swapped_in = min(set(ADA.split()) - suggested - {"red-harp"})
    tap(ada, swapped_in)
    paying = marked(ada, "paying")
    assert len(paying) == 3
    assert {swapped_in, "red-ring"} <= paying
    ada.do("confirm")
    expect(ada[".own .token"]).to_have_count(1)
    assert set(ada.view["discards"]) == paying


def test_a_target_and_a_wizard_are_chosen_by_pointing(seated):
    [ada] = seated(dealt(ADA, PLAIN, "red-gems red-tree blue-gems blue-tree"), "Ada", "bo", "cy")
    tap(ada, "blue-thief")
    tap(ada, "yellow-wizard")
    ada[".hoard"].last.click()
    expect(ada[".prompt"]).to_have_text("Steal 2 cards from Cy.")
    ada.page.get_by_role("button", name="blue sheep (2)").click()
    expect(ada[".prompt"]).to_have_text("Steal 1 card from Cy.")


def test_the_log_tells_a_turn_in_a_line_or_two_and_opens_to_every_move(seated):
    game = play(dealt(ADA, PLAIN, DRAGON), "0: pass", "0: play blue-thief on 2")
    game.play(2, "block blue-dragon")
    finish_turn(game)
    [ada] = seated(game, "Ada", "bo", "cy")
    expect(ada[".log summary"]).to_have_text(
        ["Ada played the blue thief on Cy. Blocked!", "Bo took 3 sheep."]
    )
    expect(ada[".log .turn li:visible"]).to_have_count(0)
    ada.press("[data-do=every-move]")
    expect(ada[".log .turn li:visible"]).to_have_count(ada[".log .turn li"].count())


def test_one_press_ends_the_turn(seated):
    [ada] = seated(dealt(ADA, PLAIN, DRAGON), "Ada", "bo", "cy")
    expect(ada.page).to_have_title("Your turn! · Dragons and Sheep · Dragontable")
    ada.do("end-turn")
    expect(ada[".prompt"]).to_have_text("Waiting for Bo (away)…")
    expect(ada.page).to_have_title("Dragons and Sheep · Dragontable")


def test_the_prompt_to_block_is_the_same_with_or_without_a_dragon(seated):
    def asked(hand):
        game = play(dealt(ADA, hand, PLAIN), "0: pass", "0: play blue-thief on 1")
        return seated(game, "ada", "Bo", "cy")[0]

    armed, unarmed = asked(DRAGON), asked(DRAGON.replace("dragon", "tree"))
    for part in (".dock-text", ".actions"):
        assert armed[part].inner_html() == unarmed[part].inner_html()
    unarmed.do("block")
    expect(unarmed[".notice"]).to_have_text("You hold no dragon to block with.")
    armed.do("block")
    expect(armed[".log"]).to_contain_text("Bo blocked it with the blue dragon.")


@pytest.mark.long
def test_the_second_victim_of_a_mob_answers_early_and_then_gets_a_suggested_discard(seated):
    game = play(dealt(ADA, PLAIN, DRAGON), "0: pass", "0: play orange-mob")
    bo, cy = seated(game, "ada", "Bo", "Cy", size=PHONE)
    cy.do("allow")
    expect(cy[".prompt"]).to_have_text("You will allow it.")
    bo.do("allow-all")
    expect(cy[".detail"]).to_have_text("Cy allowed it.")
    bo.do("confirm")
    expect(cy[".prompt"]).to_have_text("The mob takes 2 of your cards.")
    [kept, _] = sorted(set(DRAGON.split()) - marked(cy, "discarding"))
    tap(cy, kept)
    discarded = marked(cy, "discarding")
    cy.do("confirm")
    expect(cy[".held"]).to_have_count(2)
    assert kept in discarded == set(cy.view["discards"][-2:])


def test_on_a_shared_device_an_action_can_be_allowed_without_lifting_the_curtain(seated):
    [us] = seated(
        play(dealt(ADA, DRAGON, PLAIN), "0: pass", "0: play blue-thief on 1"), "Us", "Us", "bot"
    )
    expect(us[".prompt"]).to_have_text("Pass the device to Bo.")
    us.do("allow")
    expect(us[".prompt"]).to_have_text("Pass the device to Ada.")
    assert "blue-dragon" not in str(
        [json.loads(frame) | {"reference": None} for frame in us.frames]
    )


@pytest.mark.long
def test_the_pasture_is_replaced_when_everyone_votes_for_it(seated):
    game = finish_turn(finish_turn(new_game("sheep", 2, seed=1), "pile"), "pile")
    for voter in seated(game, "Ada", "Bo"):
        voter.do("vote-yes")
    expect(voter[".log"]).to_contain_text("Out of the pasture went")


@pytest.mark.long
def test_the_dragon_and_the_focus_chosen_early_outlast_the_answers_before_mine(seated):
    two_dragons = "red-dragon blue-dragon blue-ring blue-harp"
    bo, cy = seated(
        play(dealt(ADA, PLAIN, two_dragons), "0: pass", "0: play orange-mob"), "ada", "Bo", "Cy"
    )
    tap(cy, "blue-dragon")
    cy["[data-do=block]"].focus()
    cy.page.keyboard.press("Shift")
    bo.do("allow")
    expect(cy[".prompt"]).to_contain_text("Allow it, or block it")
    cy.page.keyboard.press("Enter")
    expect(cy[".log"]).to_contain_text("Cy blocked it with the blue dragon.")


def test_a_thief_sees_the_loot_and_then_leaves_nothing_behind_for_the_next_person(seated):
    game = play(
        dealt(ADA, PLAIN, "red-gems red-tree blue-gems blue-tree"),
        "0: pass",
        "0: play blue-thief on 2 with yellow-wizard",
        "0: steal red",
    )
    [us] = seated(game, "Us", "Us", "bot")
    us.do("look")
    us[".steal-choice"].last.click()
    expect(us[".prompt"]).to_have_text("Have a look, then pass the device to Bo.")
    expect(us[".held.fresh"]).to_have_count(1)
    tap(us, "purple-tree")
    us["[data-do=look]"].focus()
    for _ in range(5):  # The key is held down.
        us.page.keyboard.down("Enter")
        us.page.wait_for_function("() => !window.unanswered")
    us.page.keyboard.up("Enter")
    us.page.keyboard.press("Enter")
    assert us.view["seat"] is None
    assert not re.search("blue gems|blue tree|purple tree", us["body"].text_content().lower())
