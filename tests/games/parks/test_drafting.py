"""P1 to P7."""

from collections import Counter

import pytest

from dragontable import new_game
from dragontable._decks import rows_of, standard_deck
from support.parks import SPACES, face, first_moves, island, parks, rounds, seasons
from support.playing import play, refusal, told


def hand(game, seat):
    return game.view(seat)["seats"][seat]["hand"]


class TestP1Pieces:
    def test_there_are_60_cards_and_15_tiles_of_two_sides(self):
        pieces = Counter(row["piece"] for row in rows_of(standard_deck("parks")))
        assert pieces == {"card": 60, "island": 30}

    def test_every_colour_stands_in_every_space_five_times(self):
        rows = rows_of(standard_deck("parks"))
        for space in SPACES:
            things = Counter(row[space].removeprefix("angry ") for row in rows)
            assert {things[c] for c in ("black", "green", "red", "blue", "yellow")} == {5}

    def test_a_card_is_never_turned_or_mirrored(self):
        game = rounds(parks("", "", cards="red egg . 2sheep BLUE"))
        assert island(game) == face("red egg . 2sheep BLUE")


class TestP2SetUp:
    @pytest.mark.parametrize("players", [2, 3, 4, 5])
    def test_each_player_has_five_visitors_three_tiles_and_no_hand_yet(self, players):
        game = new_game("parks", players, seed=1)
        seats = game.view(0)["seats"]
        assert game.scores == [5] * players
        assert len({isle["tile"] for seat in seats for isle in seat["islands"]}) == 3 * players
        assert [seat["hand_size"] for seat in seats] == [0] * players

    def test_everyone_chooses_sides_at_once_among_eight_ways(self):
        game = new_game("parks", 3, seed=1)
        assert game.to_act == [0, 1, 2]
        ways = [f"sides {a}{b}{c}" for a in "ab" for b in "ab" for c in "ab"]
        assert game.legal_moves(2) == ways

    def test_each_letter_turns_its_own_island(self):
        game = play(new_game("parks", 2, seed=1), "1: sides aaa", "0: sides abb")
        for isle, side in zip(game.view(None)["seats"][0]["islands"], "abb", strict=True):
            assert isle["spaces"] == isle["sides"][side]

    def test_nothing_takes_effect_until_the_last_has_chosen(self):
        game = play(new_game("parks", 2, seed=1), "1: sides bab")
        assert game.to_act == [0]
        assert island(game, 1) == face(". . . . .")
        assert [game.view(seat)["choice"] for seat in (0, 1, None)] == [None, "sides bab", None]

    def test_a_choice_cannot_be_changed(self):
        game = play(new_game("parks", 2, seed=1), "1: sides bab")
        assert "waiting for Player 1" in refusal(game, "1: sides aaa")


class TestP3Seasons:
    def test_each_season_deals_four_from_the_top_in_seat_order(self):
        game = parks("", "")
        assert [hand(game, 0), hand(game, 1)] == [["1", "2", "3", "4"], ["5", "6", "7", "8"]]
        seasons(game)
        assert [hand(game, 0), hand(game, 1)] == [["9", "10", "11", "12"], ["13", "14", "15", "16"]]

    def test_the_game_is_three_seasons_of_three_rounds(self):
        game = rounds(parks("", ""), 8)
        assert (game.view(0)["season"], game.view(0)["round"], game.is_over) == (3, 3, False)
        assert rounds(game).is_over

    def test_parks_are_never_cleared(self):
        game = seasons(parks("", "", cards="red . . . ."), 3)
        assert island(game) == face("red . . . .")


class TestP4Pick:
    def test_only_a_card_in_hand_can_be_picked(self):
        game = parks("", "")
        assert game.legal_moves(0) == ["pick 1", "pick 2", "pick 3", "pick 4"]
        assert refusal(game, "0: pick 5") == "Card 5 is not in your hand."

    def test_picks_are_shown_only_when_the_last_has_picked(self):
        game = play(parks("", "", ""), "2: pick 9", "0: pick 3")
        assert [seat["pick"] for seat in game.view(1)["seats"]] == [None, None, None]
        play(game, "1: pick 8")
        assert [seat["pick"] for seat in game.view(None)["seats"]] == ["3", "8", "9"]

    def test_nobody_places_before_all_have_picked(self):
        assert refusal(parks("", ""), "0: place 1").endswith("Pick a card from your hand.")


class TestP5Place:
    def test_a_card_goes_on_any_of_ones_three_islands(self):
        game = first_moves(parks("", "", cards=". . green . ."))
        assert game.legal_moves(0) == ["place 1", "place 2", "place 3"]
        play(game, "0: place 3", "1: place 1")
        assert [island(game, 0, 1), island(game, 0, 3)] == [
            face(". . . . ."),
            face(". . green . ."),
        ]

    def test_what_it_prints_hides_and_its_blanks_hide_nothing(self):
        game = rounds(parks("sheep 2sheep red egg .", "", cards="black . sheep . ."))
        assert island(game) == face("black 2sheep sheep egg .")

    def test_placements_take_effect_together(self):
        game = play(first_moves(parks("egg . . . .", "", cards="red . . . .")), "0: place 1")
        assert (island(game), game.scores) == (face("egg . . . ."), [5, 5])

    def test_only_the_top_thing_counts(self):
        cards = "sheep sheep . . ." + " | . . . . ." * 4 + " | blue blue . . ."
        game = rounds(parks("egg RED . . .", "", cards=cards))
        assert game.scores[0] == 4
        assert rounds(game).scores[0] == 4
        assert island(game) == face("blue blue . . .")


class TestP6Pass:
    def test_each_hand_goes_to_the_left(self):
        game = rounds(parks("", "", ""))
        assert [hand(game, seat) for seat in range(3)] == [
            ["10", "11", "12"],
            ["2", "3", "4"],
            ["6", "7", "8"],
        ]

    def test_the_last_card_is_put_away_face_down_for_good(self):
        game = seasons(parks("", ""))
        assert (game.view(0)["put_away"], game.view(None)["put_away"]) == (["4", "8"], [])
        assert refusal(game, "0: pick 4") == "Card 4 is not in your hand."


class TestP7Covering:
    @pytest.mark.parametrize(
        ("below", "above", "change"),
        [
            ("egg", "red", +2),
            ("egg", "RED", +2),
            ("egg", "sheep", 0),
            ("egg", "egg", 0),
            ("egg", ".", 0),
            ("RED", "red", -1),
            ("RED", "BLUE", -1),
            ("RED", "egg", -1),
            ("RED", "2sheep", -1),
            ("RED", ".", 0),
            ("red", "BLUE", 0),
            ("sheep", "RED", 0),
            (".", "red", 0),
        ],
    )
    def test_one_thing_over_another(self, below, above, change):
        game = rounds(parks(f". . {below} . .", "", cards=f". . {above} . ."))
        assert game.scores == [5 + change, 5]

    def test_every_space_counts(self):
        game = rounds(parks("egg egg RED . egg", "", cards="red blue sheep red ."))
        assert game.scores[0] == 5 + 2 + 2 - 1
        assert "Ada hatched 2 eggs: +4 visitors." in told(game)

    def test_gains_and_losses_are_added_up_before_the_floor_of_zero(self):
        cards = "sheep sheep sheep sheep sheep" + " | . . . . ." * 4 + " | red red red red ."
        game = rounds(parks("RED RED RED RED RED | RED RED RED egg .", "", cards=cards))
        assert game.scores[0] == 0
        play(first_moves(game), "0: place 2", "1: place 1")
        assert game.scores[0] == 0  # Flooring the three bites first would leave 2.
        assert "Ada had no more visitors to lose." in told(game)
