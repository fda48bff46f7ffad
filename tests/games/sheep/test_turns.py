"""S1 to S4, and S14 to S16."""

from collections import Counter

import pytest

from dragontable import new_game
from dragontable._decks import rows_of, standard_deck
from support.playing import play, refusal, told
from support.sheep import cards, discards, draw, finish_turn, hand, phase, sheep


class TestS1Cards:
    def test_there_are_95_cards_19_of_each_colour(self):
        copies = Counter()
        for row in rows_of(standard_deck("sheep")):
            copies[row["colour"]] += int(row["copies"])
        assert copies == dict.fromkeys(["red", "orange", "yellow", "blue", "purple"], 19)

    def test_backs_are_in_plain_sight_in_hands_pasture_and_on_the_pile(self):
        pasture = "red-mob blue-mob blue-cave orange-mob"
        view = sheep("red-harp red-ring blue-ring", "", pasture=pasture, pile="purple-mob").view(1)
        assert view["seats"][0]["backs"] == {
            "red": 2,
            "orange": 0,
            "yellow": 0,
            "blue": 1,
            "purple": 0,
        }
        assert (view["pasture"], view["pile"]["top"]) == (
            ["red", "blue", "blue", "orange"],
            "purple",
        )


class TestS2SetUp:
    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_four_cards_go_to_each_hand_then_four_to_the_pasture(self, players):
        game = new_game("sheep", players, seed=3)
        order = game.record()["log"][0].split()[2:]
        for seat in range(players):
            assert sorted(hand(game, seat)) == sorted(order[4 * seat : 4 * seat + 4])
        backs = [name.split("-")[0] for name in order[4 * players :]]
        assert game.view(None)["pasture"] == backs[:4]
        assert game.view(None)["pile"] == {"size": 95 - 4 * players - 4, "top": backs[4]}

    def test_a_round_is_one_turn_for_each_seat_from_seat_0(self):
        game, turns = new_game("sheep", 3, seed=3), []
        for _ in range(4):
            turns.append((game.view(None)["round"], game.to_act))
            finish_turn(game)
        assert turns == [(1, [0]), (1, [1]), (1, [2]), (2, [0])]


class TestS3Turn:
    HAND = "red-cave blue-cave red-shepherdess red-unicorn"

    def test_drawing_comes_first(self):
        game = sheep(self.HAND, "", draws=True)
        assert refusal(game, "0: lay red-cave").endswith("from the pasture or the pile.")
        assert "cannot be made now" in refusal(game, "0: pass")

    def test_then_one_card_is_laid_and_then_one_action_played(self):
        game = sheep(self.HAND, "")
        assert game.legal_moves(0) == ["lay red-cave", "lay blue-cave", "pass"]
        assert "lay a card or pass first" in refusal(game, "0: play red-unicorn")
        play(game, "0: lay red-cave")
        assert game.legal_moves(0) == ["play red-shepherdess", "play red-unicorn", "pass"]
        assert play(game, "0: play red-unicorn").to_act == [1]

    def test_whoever_passes_on_laying_cannot_go_back(self):
        game = play(sheep(self.HAND, ""), "0: pass")
        assert refusal(game, "0: lay red-cave") == "You have had your lay for this turn."

    def test_a_player_is_asked_even_when_pass_is_the_only_move(self):
        game = sheep("", "")
        assert game.legal_moves(0) == ["pass"]
        assert play(game, "0: pass").legal_moves(0) == ["pass"]
        assert play(game, "0: pass").to_act == [1]

    def test_with_any_order_both_are_offered_together(self):
        moves = sheep("red-cave red-unicorn", "", any_order=True).legal_moves(0)
        assert moves == ["lay red-cave", "play red-unicorn", "pass"]

    def test_with_any_order_each_is_done_once_and_no_pass_follows_both(self):
        game = play(sheep(self.HAND, "", any_order=True), "0: play red-unicorn")
        assert game.legal_moves(0) == ["lay red-cave", "lay blue-cave", "pass"]
        assert "had your action" in refusal(game, "0: play red-shepherdess")
        assert play(game, "0: lay red-cave").to_act == [1]

    def test_with_any_order_one_pass_gives_up_whatever_is_left(self):
        assert play(sheep(self.HAND, "", any_order=True), "0: pass").to_act == [1]
        assert play(sheep(self.HAND, "", any_order=True), "0: lay red-cave", "0: pass").to_act == [
            1
        ]

    def test_with_any_order_a_payment_is_finished_before_an_action(self):
        game = sheep("red-coins red-unicorn blue-ring blue-harp", "", any_order=True)
        play(game, "0: lay red-coins", "0: pay blue-ring")
        assert refusal(game, "0: play red-unicorn").endswith("of any colour for the red coins.")

    def test_with_any_order_the_cards_from_an_action_can_be_laid(self):
        game = sheep("red-shepherdess", "red-ring", pile="blue-cave", any_order=True)
        assert play(game, "0: play red-shepherdess").legal_moves(0) == []
        assert "lay blue-cave" in play(game, "1: allow").legal_moves(0)


class TestS4Drawing:
    @pytest.mark.parametrize(
        ("players", "held", "drawn"),
        [(2, 4, 2), (2, 10, 2), (2, 3, 3), (2, 0, 3), (3, 4, 3), (3, 3, 3), (4, 10, 3), (4, 0, 3)],
    )
    def test_the_number_is_fixed_by_the_hand_before_the_first_draw(self, players, held, drawn):
        game = draw(sheep(cards("red", held), *[""] * (players - 1), draws=True))
        assert len(hand(game, 0)) == held + drawn

    def test_each_card_comes_from_the_pasture_or_the_pile(self):
        moves = sheep("", "", draws=True).legal_moves(0)
        assert moves == ["take 1", "take 2", "take 3", "take 4", "take pile"]

    def test_a_gap_is_filled_from_the_pile_at_once(self):
        game = sheep("", "", pasture="red-mob red-ring", pile="blue-mob yellow-mob", draws=True)
        play(game, "0: take 2")
        assert (game.view(1)["pasture"][1], game.view(1)["pile"]["top"]) == ("blue", "yellow")
        play(game, "0: take 2", "0: take 2")
        assert hand(game, 0) == ["red-ring", "yellow-mob", "blue-mob"]

    def test_the_fronts_are_seen_only_after_the_last_draw(self):
        game = sheep("", "", pile="red-mob blue-mob red-ring", draws=True)
        play(game, "0: take pile", "0: take pile")
        assert (hand(game, 0), game.view(0)["seats"][0]["drawn"]) == ([], ["red", "blue"])
        assert "mob" not in str([game.view(0)["seats"], game.view(0)["cards"], game.events(0)])
        assert hand(play(game, "0: take pile"), 0) == ["red-mob", "red-ring", "blue-mob"]


class TestS14HandLimit:
    def test_a_player_discards_down_to_ten_at_the_end_of_their_turn(self):
        game = play(sheep(cards("red", 12), ""), "0: pass", "0: pass")
        assert (phase(game), len(game.legal_moves(0))) == ("limit", 12)
        assert play(game, "0: discard red-ring").to_act == [0]
        assert play(game, "0: discard red-harp").to_act == [1]
        assert discards(game) == ["red-ring", "red-harp"]

    def test_nothing_is_owed_afterwards(self):
        game = finish_turn(sheep("", cards("red", 10), round_=100))
        assert finish_turn(game).view(None)["owed"] == 0

    def test_with_ten_nobody_is_asked(self):
        assert play(sheep(cards("red", 10), ""), "0: pass", "0: pass").to_act == [1]

    def test_nobody_discards_earlier_in_the_turn(self):
        assert "cannot be made now" in refusal(sheep(cards("red", 12), ""), "0: discard red-ring")

    def test_the_limit_counts_the_cards_that_an_action_brought(self):
        game = draw(sheep(cards("red", 10), "", "", draws=True))
        play(game, "0: pass", "0: play red-shepherdess")
        assert (len(hand(game, 0)), game.view(0)["owed"]) == (14, 4)


class TestS15Pile:
    def test_the_moment_its_last_card_is_taken_the_discards_become_the_pile(self):
        game = sheep("", "", pile_size=2, draws=True)
        discarded = discards(game)
        assert discards(play(game, "0: take pile")) == discarded
        play(game, "0: take pile")
        assert (discards(game), game.view(0)["pile"]["size"]) == ([], len(discarded))
        assert sorted(game.record()["log"][-1].split()[2:]) == sorted(discarded)
        assert phase(game) == "draw"

    def test_filling_the_pasture_can_take_the_last_card(self):
        game = play(sheep("", "", pile="blue-mob", pile_size=1, draws=True), "0: take 1")
        assert (game.view(0)["pasture"][0], discards(game)) == ("blue", [])

    def test_the_new_pile_takes_in_cards_just_discarded(self):
        game = sheep("red-shepherdess red-wizard", "", pile_size=1)
        play(game, "0: pass", "0: play red-shepherdess with red-wizard")
        assert {"red-shepherdess", "red-wizard"} <= set(game.record()["log"][-1].split())
        assert len(hand(game, 0)) == 2


class TestS16FreshPasture:
    PASTURE = "red-mob red-ring red-harp red-gems"

    def after_a_round_from_the_pile(self, **position):
        game = sheep("", "", "", pasture=self.PASTURE, draws=True, **position)
        for _ in range(3):
            finish_turn(game, "pile")
        return game

    def test_there_is_no_vote_if_anyone_took_from_the_pasture(self):
        game = finish_turn(finish_turn(sheep("", "", draws=True), "2"), "pile")
        assert (phase(game), game.view(0)["round"]) == ("draw", 2)

    def test_each_round_counts_by_itself(self):
        game = finish_turn(finish_turn(sheep("", "", draws=True)))
        assert phase(finish_turn(finish_turn(game, "pile"), "pile")) == "vote"

    def test_the_players_vote_in_seat_order_and_the_first_no_ends_it(self):
        game = self.after_a_round_from_the_pile()
        assert game.legal_moves(0) == ["vote yes", "vote no"]
        play(game, "0: vote yes", "1: vote no")
        assert (phase(game), game.to_act, game.view(0)["pasture"]) == ("draw", [0], ["red"] * 4)

    def test_if_all_say_yes_the_four_are_discarded_and_four_are_dealt(self):
        pile = f"{cards('yellow', 9)} blue-mob purple-mob blue-ring orange-mob"
        game = self.after_a_round_from_the_pile(pile=pile)
        play(game, "0: vote yes", "1: vote yes", "2: vote yes")
        assert discards(game) == self.PASTURE.split()
        assert game.view(0)["pasture"] == ["blue", "purple", "blue", "orange"]
        assert told(game)[-1] == "Round 2."

    def test_a_reshuffle_in_that_deal_takes_in_the_old_pasture(self):
        game = self.after_a_round_from_the_pile(pile_size=11)
        play(game, "0: vote yes", "1: vote yes", "2: vote yes")
        assert set(self.PASTURE.split()) <= set(game.record()["log"][-1].split())

    def test_there_is_no_vote_once_the_game_is_over(self):
        assert self.after_a_round_from_the_pile(round_=100).is_over
