"""S7 to S13."""

import pytest

from support.playing import play, refusal, told
from support.sheep import cards, discards, draw, finish_turn, hand, phase, sheep


def to_play(*hands, **position):
    """Seat 0 has passed on laying."""
    return play(sheep(*hands, **position), "0: pass")


def behind_a_unicorn(*hands):
    """Seat 0 has played a unicorn, and seat 1 has drawn three purple cards and may play."""
    game = to_play(f"red-unicorn {hands[0]}", *hands[1:], pile=cards("purple", 3))
    return play(draw(play(game, "0: play red-unicorn"), "pile"), "1: pass")


def asked(game):
    """The seats that are asked in turn, if all allow."""
    seats = []
    while phase(game) == "answer":
        seats += game.to_act
        game.play(seats[-1], "allow")
    return seats


def mobbed(game):
    """The seat of each discard to the mob, in order."""
    seats = []
    while phase(game) == "mob":
        seats += game.to_act
        game.play(seats[-1], game.legal_moves(seats[-1])[0])
    return seats


class TestS7Actions:
    def test_the_card_then_its_wizard_are_discarded_before_anything_else(self):
        game = to_play("red-thief blue-wizard", "red-ring")
        play(game, "0: play red-thief on 1 with blue-wizard")
        assert (discards(game), phase(game)) == (["red-thief", "blue-wizard"], "steal")

    @pytest.mark.parametrize("card", ["red-dragon", "red-wizard", "red-wild", "red-ring"])
    def test_dragons_wizards_wild_sheep_and_treasures_are_never_played_alone(self, card):
        game = to_play(card, "red-harp")
        assert "cannot be played by itself" in refusal(game, f"0: play {card}")

    def test_only_a_knight_and_a_thief_take_a_target_and_it_is_an_opponent(self):
        game = to_play("red-mob red-knight", "red-harp")
        assert "takes no target" in refusal(game, "0: play red-mob on 1")
        assert "needs a target" in refusal(game, "0: play red-knight")
        assert "No opponent" in refusal(game, "0: play red-knight on 0")
        assert "No opponent" in refusal(game, "0: play red-knight on 2")


class TestS8Mob:
    def test_each_opponent_from_the_left_discards_half_rounded_down(self):
        game = to_play(
            "red-mob red-ring red-harp", cards("blue", 5), "red-gems", cards("orange", 2)
        )
        play(game, "0: play red-mob")
        assert (asked(game), mobbed(game)) == ([1, 3], [1, 1, 3])
        assert [len(hand(game, seat)) for seat in range(4)] == [2, 3, 1, 1]

    def test_the_order_wraps_round_the_table(self):
        game = finish_turn(sheep(cards("blue", 2), "red-mob", cards("orange", 2)))
        play(draw(game), "1: pass", "1: play red-mob")
        assert (asked(game), mobbed(game)) == ([2, 0], [2, 0])

    def test_the_view_lists_those_still_to_be_asked_in_their_order(self):
        game = finish_turn(sheep(cards("blue", 2), "red-mob", cards("orange", 2), cards("red", 2)))
        play(draw(game), "1: pass", "1: play red-mob")
        assert (game.to_act, game.view(None)["action"]["queue"]) == ([2], [3, 0])

    def test_the_victims_choose(self):
        game = play(to_play("red-mob", "blue-ring blue-harp"), "0: play red-mob", "1: allow")
        assert game.legal_moves(1) == ["discard blue-ring", "discard blue-harp"]

    def test_it_may_be_played_when_it_hits_nobody(self):
        game = play(to_play("red-mob", "blue-dragon"), "0: play red-mob")
        assert (phase(game), game.to_act) == ("draw", [1])
        assert "The mob found nobody to hit." in told(game)

    def test_with_mob_hits_all_its_player_discards_last_and_is_not_asked(self):
        game = to_play(f"red-mob red-dragon {cards('red', 4)}", cards("blue", 2), mob_hits_all=True)
        play(game, "0: play red-mob")
        assert (asked(game), mobbed(game)) == ([1], [1, 0, 0])

    def test_with_mob_hits_all_the_half_is_of_what_is_then_held(self):
        game = to_play(f"red-mob red-wizard {cards('red', 3)}", "", mob_hits_all=True)
        assert mobbed(play(game, "0: play red-mob with red-wizard")) == [0]
        game = to_play("red-mob red-ring", "", mob_hits_all=True)
        assert mobbed(play(game, "0: play red-mob")) == []

    def test_with_mob_hits_all_a_block_spares_its_player_too(self):
        game = to_play(f"red-mob {cards('red', 4)}", "blue-dragon blue-ring", mob_hits_all=True)
        play(game, "0: play red-mob", "1: block blue-dragon")
        assert (phase(game), len(hand(game, 0))) == ("draw", 4)


class TestS9Knight:
    def test_the_target_misses_their_next_turn_entirely(self):
        game = play(to_play("red-knight", "", ""), "0: play red-knight on 1")
        assert (game.to_act, hand(game, 1)) == ([2], [])
        assert finish_turn(finish_turn(game)).to_act == [1]

    def test_a_player_who_will_miss_a_turn_cannot_be_chosen(self):
        game = play(to_play("red-knight", "blue-knight", ""), "0: play red-knight on 2")
        assert "already struck Cy" in refusal(
            play(draw(game), "1: pass"), "1: play blue-knight on 2"
        )

    def test_nor_can_one_who_has_missed_it_until_they_begin_a_real_turn(self):
        game = play(to_play("red-knight blue-knight", ""), "0: play red-knight on 1")
        play(draw(game), "0: pass")
        assert "already struck Bo" in refusal(game, "0: play blue-knight on 1")
        play(draw(finish_turn(finish_turn(game))), "0: pass")
        assert "play blue-knight on 1" in game.legal_moves(0)

    def test_a_blocked_knight_leaves_the_target_open_to_another(self):
        game = to_play("red-knight", "blue-knight", "red-dragon")
        play(game, "0: play red-knight on 2", "2: block red-dragon")
        assert "play blue-knight on 2" in play(draw(game), "1: pass").legal_moves(1)

    def test_a_player_who_misses_a_turn_can_still_be_robbed_and_can_block(self):
        game = to_play("red-knight", "blue-thief", "red-dragon")
        play(draw(play(game, "0: play red-knight on 2", "2: allow")), "1: pass")
        assert "block red-dragon" in play(game, "1: play blue-thief on 2").legal_moves(2)


class TestS10Thief:
    def robbing(self, victim, *others):
        return play(to_play("red-thief", victim, *others), "0: play red-thief on 1", "1: allow")

    def test_the_thief_names_a_back_that_the_victim_holds_twice(self):
        game = self.robbing("blue-ring yellow-ring purple-ring")
        assert game.legal_moves(0) == ["steal yellow", "steal blue", "steal purple"]
        assert refusal(game, "0: steal red") == "You cannot steal red from Bo."
        assert play(game, "0: steal blue").legal_moves(0) == ["steal yellow", "steal purple"]
        play(game, "0: steal purple")
        assert (hand(game, 0), hand(game, 1)) == (["blue-ring", "purple-ring"], ["yellow-ring"])

    def test_from_a_hand_of_one_the_thief_takes_the_only_card(self):
        game = play(self.robbing("blue-ring"), "0: steal blue")
        assert (hand(game, 0), phase(game)) == (["blue-ring"], "draw")
        assert game.record()["log"][-1] == "*: stolen blue-ring"

    def test_an_empty_hand_cannot_be_robbed(self):
        game = to_play("red-thief", "")
        assert refusal(game, "0: play red-thief on 1") == "There is nothing to steal from Bo."

    def test_the_card_is_a_random_one_with_that_back(self):
        seen = self.robbing("blue-ring blue-harp blue-mob red-ring").seen_by(1)
        stolen = {hand(play(seen.imagine(seed), "0: steal blue"), 0)[0] for seed in range(40)}
        assert stolen == {"blue-ring", "blue-harp", "blue-mob"}

    def test_both_see_it_at_once_and_nobody_else_does(self):
        game = play(self.robbing("blue-ring red-ring", ""), "0: steal blue")
        assert told(game, 0)[-1] == told(game, 1)[-1] == "Ada stole the blue ring from Bo."
        assert told(game, 2)[-1] == told(game, None)[-1] == "Ada stole the blue sheep from Bo."


class TestS11Shepherdess:
    def test_the_player_draws_the_top_two_cards(self):
        game = to_play("red-shepherdess", "", pile="blue-ring red-mob purple-mob")
        assert hand(play(game, "0: play red-shepherdess"), 0) == ["red-mob", "blue-ring"]


class TestS12DragonAndWizard:
    @pytest.mark.parametrize(
        ("action", "seats"),
        [("mob", [3]), ("knight on 1", [1]), ("thief on 3", [3]), ("shepherdess", [1, 3])],
    )
    def test_those_it_would_hit_are_asked_if_they_hold_any_card(self, action, seats):
        game = to_play(f"red-{action.split()[0]}", "blue-ring", "", "blue-harp blue-gems")
        assert asked(play(game, f"0: play red-{action}")) == seats

    def test_a_player_without_a_dragon_is_asked_and_can_only_allow(self):
        game = play(to_play("red-knight", "blue-ring"), "0: play red-knight on 1")
        assert game.legal_moves(1) == ["allow"]
        assert "only a dragon" in refusal(game, "1: block blue-ring")

    def test_the_first_block_ends_the_asking_and_cancels_the_action_for_everyone(self):
        game = to_play("red-mob", cards("blue", 2), "purple-dragon red-ring", cards("orange", 2))
        play(game, "0: play red-mob", "1: allow", "2: block purple-dragon")
        assert (phase(game), discards(game)) == ("draw", ["red-mob", "purple-dragon"])
        assert [len(hand(game, seat)) for seat in (1, 2, 3)] == [2, 1, 2]

    def test_a_block_cannot_be_answered(self):
        game = to_play("red-shepherdess red-dragon red-wizard", "blue-dragon")
        play(game, "0: play red-shepherdess", "1: block blue-dragon")
        assert (game.to_act, hand(game, 0)) == ([1], ["red-wizard", "red-dragon"])

    @pytest.mark.parametrize("action", ["mob", "knight on 1", "thief on 1", "shepherdess"])
    def test_with_a_wizard_of_any_colour_nobody_is_asked(self, action):
        game = to_play(f"red-{action.split()[0]} blue-wizard", "blue-dragon blue-ring")
        assert asked(play(game, f"0: play red-{action} with blue-wizard")) == []

    def test_the_wizard_must_be_a_wizard_in_hand(self):
        game = to_play("red-mob red-ring", "")
        assert "Only a wizard" in refusal(game, "0: play red-mob with red-ring")
        assert "red wizard is not in your hand" in refusal(game, "0: play red-mob with red-wizard")

    def test_a_wizard_does_not_get_past_a_unicorn(self):
        game = behind_a_unicorn("red-ring", "blue-thief blue-wizard")
        assert (
            refusal(game, "1: play blue-thief on 0 with blue-wizard") == "A unicorn protects Ada."
        )

    def test_a_protected_player_is_asked_about_a_shepherdess(self):
        game = behind_a_unicorn("red-ring", "blue-shepherdess")
        assert asked(play(game, "1: play blue-shepherdess")) == [0]

    def test_copies_of_a_dragon_are_one_move(self):
        game = play(to_play("red-mob", "blue-dragon blue-dragon"), "0: play red-mob")
        assert game.legal_moves(1) == ["allow", "block blue-dragon"]


class TestS13Unicorn:
    def test_it_is_the_turns_action_stays_out_and_cannot_be_answered(self):
        game = play(to_play("red-unicorn red-mob", "blue-dragon"), "0: play red-unicorn")
        assert (phase(game), game.to_act, discards(game)) == ("draw", [1], [])
        assert game.view(None)["seats"][0]["unicorn"] == "red-unicorn"

    def test_it_takes_no_wizard(self):
        game = to_play("red-unicorn red-wizard", "")
        assert "takes no wizard" in refusal(game, "0: play red-unicorn with red-wizard")

    def test_it_keeps_off_knights_thieves_and_mobs(self):
        game = behind_a_unicorn(cards("red", 4), "blue-knight blue-thief blue-mob")
        assert game.legal_moves(1) == ["play blue-mob", "pass"]
        play(game, "1: play blue-mob")
        assert (phase(game), len(hand(game, 0))) == ("draw", 4)

    def test_it_is_discarded_when_the_next_turn_begins_before_the_draw(self):
        game = play(behind_a_unicorn("", ""), "1: pass")
        assert (phase(game), discards(game)) == ("draw", ["red-unicorn"])
        assert game.view(None)["seats"][0]["unicorn"] is None
