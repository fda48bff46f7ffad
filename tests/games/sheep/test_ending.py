"""S17 and S18."""

import pytest

from support.playing import play, told
from support.sheep import draw, finish_turn, phase, sheep, treasures

LAY_COINS = ("0: lay red-coins", "0: pay red-wild", "0: pay blue-wild")


def with_treasures(count, players, hand=""):
    hands = [f"red-coins red-wild blue-wild {hand}"] + [""] * (players - 1)
    return sheep(*hands, laid=[treasures(count, "orange", "yellow")])


class TestS17End:
    @pytest.mark.parametrize(("players", "goal"), [(2, 10), (3, 9), (4, 8)])
    def test_the_game_ends_with_the_round_in_which_the_number_is_reached(self, players, goal):
        for laid, ends in [(goal - 2, False), (goal - 1, True)]:
            game = play(with_treasures(laid, players), *LAY_COINS)
            assert game.view(None)["last_round"] == ends
            for seat in range(players):
                assert game.to_act == [seat]
                finish_turn(game)
            assert game.is_over == ends

    def test_caves_do_not_count_towards_the_number(self):
        game = sheep("red-cave", "", laid=[treasures(9, "orange", "yellow")])
        assert not finish_turn(finish_turn(play(game, "0: lay red-cave"))).is_over

    def test_that_turn_is_played_in_full_and_a_knight_can_take_a_last_turn_away(self):
        game = play(with_treasures(9, 2, "red-knight"), *LAY_COINS)
        assert "Ada reached 10 treasures: this round is the last." in told(game)
        assert play(game, "0: play red-knight on 1").is_over

    def test_if_the_last_seat_reaches_it_nobody_has_another_turn(self):
        game = sheep("", "red-coins", laid=["", treasures(9, "orange", "yellow")])
        play(draw(finish_turn(game)), "1: lay red-coins")
        while phase(game) == "pay":
            game.play(1, game.legal_moves(1)[0])
        assert play(game, "1: pass").is_over

    def test_it_also_ends_with_round_100(self):
        game = finish_turn(finish_turn(sheep("", "", round_=99)))
        assert not finish_turn(game).is_over
        assert finish_turn(game).is_over


class TestS18Score:
    @pytest.mark.parametrize(("count", "bonus"), [(0, 0), (1, 1), (2, 3), (3, 6), (4, 10), (5, 10)])
    def test_a_cave_adds_by_the_treasures_of_its_colour(self, count, bonus):
        row = treasures(count, "red")
        points = sum(range(count + 1))
        assert sheep("", "", laid=[f"red-cave {row}"]).scores[0] == points + bonus
        assert sheep("", "", laid=[f"blue-cave {row}"]).scores[0] == points

    def test_the_highest_score_wins_not_the_most_treasures(self):
        game = sheep("", "", laid=[treasures(3, "red"), "blue-tree blue-cave"], round_=100)
        finish_turn(finish_turn(game))
        assert (game.scores, game.winners) == ([6, 8], [1])
        assert told(game)[-4:] == [
            "Treasures: Ada laid 3, worth 6.",
            "Treasures: Bo laid 1, worth 7.",
            "Cave: Bo kept 1 blue treasure: +1, now 8.",
            "Bo won the game.",
        ]

    def test_players_level_on_points_all_win(self):
        game = sheep("", "", "", laid=["red-coins red-ring", "", "blue-harp"], round_=100)
        assert finish_turn(finish_turn(finish_turn(game))).winners == [0, 2]
