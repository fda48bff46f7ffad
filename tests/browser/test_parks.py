from functools import partial

import pytest
from playwright.sync_api import Route, expect

from dragontable import new_game
from support.browsing import PHONE
from support.parks import BLANK, first_moves, parks, rounds, seasons


def hatching():
    return parks("egg egg RED sheep . | . . . . .", "", cards="blue green sheep egg .")


def before_the_last_card(*drawings, **options):
    """Only seat 0 has yet to place its card, which is blank."""
    game = first_moves(rounds(parks(*drawings, **options), 2))
    game.play(1, "place 1")
    return game


def hold_the_clock(person):
    person.page.clock.install(time=0)
    person.page.clock.pause_at(1)


def press(person, action):
    """By keyboard: while the clock is held, every second tap would seem a slip."""
    person[f"[data-do={action}]"].press("Enter")


def place(person, island=0):
    person[".own .island-slot"].nth(island).click()
    person.do("confirm")


def listen(person):
    """Notes what the page asks to have sounded and spoken."""
    for module, function in {"sound": "playSound", "speech": "speak"}.items():
        body = f"""export * from "./{module}.js?itself";
          export const {function} = (what) => (window.heard ??= []).push(what);"""
        answer = partial(Route.fulfill, body=body, content_type="text/javascript")
        person.page.route(f"**/ui/{module}.js", lambda route, _, answer=answer: answer(route))
    person.page.reload()
    return lambda: set(person.page.evaluate("(window.heard ?? []).splice(0)"))


def test_a_tile_flips_to_its_other_side_before_it_is_kept(seated):
    game = new_game("parks", 2, seed=1)
    sides = game.view(0)["seats"][0]["islands"][1]["sides"]
    [ada] = seated(game, "Ada", "bot")
    ada[".tile"].nth(1).click()
    ada.do("confirm")
    expect(ada[".hand-card"]).to_have_count(4)
    assert ada.view["seats"][0]["islands"][1]["spaces"] == sides["b"] != sides["a"]


def test_a_dragged_card_shows_what_it_would_do_and_waits_to_be_confirmed(seated):
    [ada] = seated(hatching(), "Ada", "bot")
    island = ada[".own .island-slot"].first
    ada[".hand-card"].first.drag_to(island)
    expect(island.locator(".sign")).to_have_text(["+2", "+2", "\u22121", ""])
    expect(island.locator(".caption .gain")).to_have_text("+3")
    expect(ada[".detail"]).to_contain_text("Hatches 2 eggs. Provokes a dragon. Covered: a sheep.")
    assert ada.view["choice"] is None
    ada.do("confirm")
    expect(ada[".own .score b"]).to_have_text("8")
    expect(ada[".hand-card"]).to_have_count(3)


def test_the_island_can_wait_until_the_picks_are_shown(seated):
    [ada] = seated(hatching(), "Ada", "bot", size=PHONE)
    ada["[data-do=confirm]"].click(force=True)
    expect(ada[".notice"]).to_have_text("Choose a card first.")
    ada[".hand-card"].first.tap()
    ada.do("later")
    expect(ada[".rivals .pick"]).to_be_visible()
    ada[".own .island-slot"].nth(1).tap()
    ada.do("confirm")
    expect(ada[".own .island-slot"].nth(1).locator(".island > .space")).to_have_count(4)


@pytest.mark.long
def test_an_island_can_be_changed_while_someone_is_still_choosing(seated):
    ada, bo = seated(hatching(), "Ada", "Bo")
    ada[".hand-card"].first.click()
    for index in (0, 2):
        ada[".own .island-slot"].nth(index).click()
        ada.do("confirm")
        expect(ada["[data-do=confirm]"]).to_have_count(0)
    expect(ada[".prompt"]).to_have_text("Waiting for Bo…")
    expect(ada[".rivals [data-mark=hourglass]"]).to_be_visible()
    bo.play_until(".hand-card:nth-child(3):last-child:not([aria-disabled])")
    assert [island["cards"] for island in bo.view["seats"][0]["islands"]] == [[], [], ["1"]]


def test_the_scoring_plays_out_step_by_step_and_leaves_a_sheet(seated):
    game = rounds(parks(f"{BLANK} | blue black sheep . .", "red . . . ."), 2)
    [ada] = seated(game, "Ada", "bot", pace="normal")
    expect(ada[".detail"]).to_contain_text("put away")
    hold_the_clock(ada)
    ada[".hand-card"].first.click()
    ada[".own .island-slot"].first.click()
    ada.do("confirm")
    steps = {
        "Time to score": (5, 2200),
        "Most blue": (8, 2100),
        "Most yellow": (8, 1300),
        "Trend": (10, 2100),
        "Tour": (11, 3500),
        "Feeding": (10, 3000),
    }
    for step, (visitors, lasts) in steps.items():
        expect(ada[".prompt"]).to_contain_text(step)
        expect(ada[".own .score b"]).to_have_text(str(visitors))
        for told in (".log", "#announcer"):
            assert ("Feeding:" in ada[told].text_content()) == (step == "Feeding")
        ada.page.clock.run_for(lasts)
    ada.do("go-on")
    expect(ada[".score-sheet tbody td"]).to_have_text(["10", "", "", "4", "", ""])
    ada[".score-sheet button"].click()
    expect(ada["dialog .total td"]).to_have_text(["10", "4"])


def test_the_result_explains_a_broken_tie(seated):
    [ada] = seated(
        seasons(parks("green sheep . . .", "green green 2sheep . .", trend=["red"] * 3), 3),
        "Ada",
        "bot",
    )
    expect(ada[".result h2"]).to_have_text("You win!")
    expect(ada[".tie-break"]).to_contain_text(
        "fewest dragons decided. Dragons: Ada (1) and Bo (2)."
    )


@pytest.mark.long
def test_an_island_being_tried_stays_chosen_when_the_picks_are_shown(seated):
    ada, bo = seated(hatching(), "Ada", "Bo")
    for one in (ada, bo):
        one[".hand-card"].first.click()
        one[".own .island-slot"].last.click()
        one.do("later")
    expect(ada[".rivals .pick"]).to_be_visible()
    expect(ada[".own .island-slot"].last).to_have_attribute("aria-pressed", "true")


def test_the_score_counts_up_as_the_boat_calls_at_each_island(seated):
    game = before_the_last_card("red green . . . | red . . . . | red green RED blue .", "")
    [ada] = seated(game, "Ada", "bot", pace="normal", reduced_motion="no-preference")
    hold_the_clock(ada)
    place(ada)
    for _ in range(4):
        press(ada, "next")
    expect(ada[".own [data-role~=total]"]).to_have_text(["+1", "0", "+3"])
    expect(ada[".own [data-role=visitor]"]).to_have_count(4)
    for visitors in ("8", "9", "9", "12"):
        expect(ada[".own .score b"]).to_have_text(visitors)
        ada.page.clock.run_for(860)


def test_most_yellow_shows_the_legend_which_starts_on_its_best_island(seated):
    game = before_the_last_card("yellow . . . . | red green . . .", "", head_start=[0, 6])
    [ada] = seated(game, "Ada", "bot", pace="normal")
    hold_the_clock(ada)
    place(ada)
    press(ada, "next")
    press(ada, "next")
    expect(ada[".park [data-role~=legend]"]).to_have_count(1)
    expect(ada[".own [data-role~=legend] img"]).to_be_visible()
    expect(ada[".scoring-step li"]).to_have_text(["", "\u2013"])
    press(ada, "next")
    expect(ada[".own .island-slot"].nth(1)).to_have_attribute("aria-pressed", "true")
    press(ada, "confirm")
    press(ada, "skip-scoring")
    rows = ada[".board .summary tbody tr"]
    expect(rows.first.locator("td")).to_have_text(["5", "11"])
    expect(rows.nth(3).locator("td").first.get_by_alt_text("Legendary dragon")).to_be_visible()
    expect(rows.nth(5).locator("td").first).to_have_text("+3")


def test_the_result_counts_the_legends_and_the_head_start(seated):
    [ada] = seated(seasons(parks("yellow sheep . . .", "", head_start=[0, 6]), 3), "Ada", "bot")
    rows = ada[".score-table tr"]
    expect(rows.filter(has_text="At the start").locator("td")).to_have_text(["5", "11"])
    expect(ada[".legends-won img"]).to_have_count(3)


@pytest.mark.long
def test_what_is_seen_is_heard_and_a_tapped_card_is_spoken(seated):
    game = before_the_last_card(
        "egg RED yellow sheep .", "", cards=". . . . .|. . . . .|red red . . ."
    )
    [ada] = seated(game, "Ada", "bot", pace="normal")
    heard = listen(ada)
    ada[".hand-card"].click()
    assert ada[".hand-card"].get_attribute("aria-label") in heard()
    hold_the_clock(ada)
    place(ada)
    expect(ada[".own [data-role=points]"]).to_have_text(["+2", "\u22121"])
    assert heard() >= {"card", "hatch", "bite"}
    told = {"hatch", "bite", "legend", "visitors", "munch", "hungry", "score"}
    for action, sounds in [
        ("next", set()),
        ("next", {"legend"}),
        ("next", set()),
        ("confirm", set()),
        ("next", {"visitors"}),
        ("next", {"munch", "hungry"}),
        ("next", {"score"}),
    ]:
        press(ada, action)
        expect(ada[".scoring-step" if action == "confirm" else ".dock"]).to_be_visible()
        assert heard() & told == sounds


@pytest.mark.long
def test_the_board_keeps_its_size_through_a_round_and_its_scoring(seated):
    game = rounds(
        parks(f"{BLANK} | yellow . . . .", "", cards="|".join(["RED BLUE egg 2sheep ."] * 4)), 2
    )
    ada, bo = seated(game, "Ada", "Bo", size=PHONE, pace="normal", locale="de")
    heights = set()

    def measure(once_there):
        expect(ada[once_there].first).to_be_visible()
        heights.add(ada[".board"].bounding_box()["height"])

    measure(".hand-card")
    ada[".hand-card"].first.click()
    measure(".island-slot.ready")
    ada.do("later")
    measure(".dock:not(.my-turn)")
    bo[".hand-card"].first.click()
    place(bo)
    measure(".shown-pick")
    hold_the_clock(ada)
    place(ada)
    for _ in range(3):
        measure(".scoring-step")
        press(ada, "next")
    measure("[data-phase=legend]")
    assert len(heights) == 1
