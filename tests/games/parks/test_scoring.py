"""P8 to P13."""

import pytest

from dragontable import new_game
from support.parks import paid, parks, rounds, seasons
from support.playing import play, refusal, told

FED = "2sheep 2sheep 2sheep 2sheep 2sheep"


class TestP8Blue:
    def test_the_most_blue_dragons_over_the_whole_park_gain_three(self):
        game = seasons(parks("blue . . . . | BLUE . . . .", "blue . . . ."))
        assert paid(game, "most-blue") == [[3], []]

    def test_everyone_tied_for_most_gains_three(self):
        game = seasons(parks("blue . . . .", "", "blue . . . ."))
        assert paid(game, "most-blue") == [[3], [], [3]]

    def test_nobody_gains_if_no_park_shows_one(self):
        game = seasons(parks("", ""))
        assert game.scores == [5, 5]
        assert "Blue: no park showed a blue dragon." in told(game)


class TestP9Yellow:
    def test_the_most_yellow_dragons_win_a_legend_for_any_island(self):
        game = rounds(parks("yellow . . . .", "yellow YELLOW . . ."), 3)
        assert game.to_act == [1]
        assert game.legal_moves(1) == ["legend 1", "legend 2", "legend 3"]
        assert "waiting for Bo" in refusal(game, "0: legend 1")

    def test_tied_players_choose_at_once_after_blue_is_paid(self):
        game = rounds(parks("yellow blue . . .", "", "yellow . . . ."), 3)
        assert (game.to_act, game.scores) == ([0, 2], [8, 5, 5])
        play(game, "2: legend 1")
        assert (game.to_act, game.scores) == ([0], [8, 5, 5])

    def test_nobody_is_asked_if_no_park_shows_one(self):
        assert rounds(parks("", ""), 3).view(0)["season"] == 2

    def test_the_legend_takes_no_space(self):
        game = seasons(parks("yellow red green blue black", ""))
        assert game.view(0)["seats"][0]["dragons"] == 5
        assert paid(game, "tour")[0] == [13]


class TestP10Trend:
    PARK = "black green GREEN . . | red red RED . ."

    def test_black_then_green_then_red_dragons_draw_two_each(self):
        assert paid(seasons(parks(self.PARK, ""), 3), "trend") == [[2, 4, 6], [0, 0, 0]]

    def test_the_option_sets_any_colours_with_repeats(self):
        game = seasons(parks(self.PARK, "", trend=["red", "red", "blue"]), 3)
        assert paid(game, "trend")[0] == [6, 6, 0]

    @pytest.mark.parametrize(
        "trend", [["red", "red"], ["red"] * 4, ["red", "red", "pink"], "red", None, [[], 1, 2]]
    )
    def test_the_option_is_three_dragon_colours(self, trend):
        with pytest.raises(ValueError, match="list of 3 out of black, green, red, blue and yellow"):
            new_game("parks", 2, options={"trend": trend})


class TestP11Tour:
    @pytest.mark.parametrize(
        ("island", "visitors"),
        [
            ("sheep egg . . .", 0),
            ("red RED red . .", 0),
            ("red green . . .", 1),
            ("red green black RED .", 3),
            ("red GREEN black blue .", 5),
            ("red green black blue yellow", 8),
        ],
    )
    def test_an_island_pays_by_its_kinds_of_dragon(self, island, visitors):
        game = seasons(parks(island, "yellow yellow . . ."))
        assert paid(game, "tour")[0] == [visitors]

    def test_each_island_pays_by_itself(self):
        game = seasons(parks("red green . . . | red green . . . | black . . . .", ""))
        assert paid(game, "tour")[0] == [2]

    @pytest.mark.parametrize(("legend", "visitors"), [(1, 1 + 1), (2, 3), (3, 1)])
    def test_the_legend_is_a_kind_of_its_own_on_its_island(self, legend, visitors):
        game = rounds(parks("yellow . . . . | red green . . .", ""), 3)
        assert paid(play(game, f"0: legend {legend}"), "tour")[0] == [visitors]

    def test_then_the_legend_leaves(self):
        cards = ". . . . . | " * 8 + "sheep . . . ."
        game = seasons(parks("yellow red . . .", "", cards=cards), 2)
        assert paid(game, "tour")[0] == [3, 0]


class TestP12Feeding:
    def test_each_dragon_without_a_sheep_costs_a_visitor(self):
        assert seasons(parks("red RED red sheep .", "")).scores[0] == 5 - 2

    def test_sheep_feed_the_whole_park_and_a_double_space_feeds_two(self):
        assert seasons(parks("red red red . . | 2sheep . . . . | sheep . . . .", "")).scores[0] == 5

    def test_spare_sheep_earn_nothing(self):
        assert seasons(parks(FED, "")).scores[0] == 5

    def test_sheep_are_not_used_up(self):
        assert seasons(parks("red sheep . . .", ""), 2).scores[0] == 5

    def test_the_legend_does_not_eat(self):
        assert "Feeding: Ada had a sheep for every dragon." in told(
            seasons(parks("yellow sheep . . .", ""))
        )

    def test_visitors_never_fall_below_zero(self):
        game = seasons(parks("red red red red red | red red red . .", ""))
        assert (game.scores[0], paid(game, "hungry")[0]) == (0, [-5])

    def test_feeding_comes_after_the_gains(self):
        game = seasons(parks("red red red red red | red red black . .", ""))
        assert game.scores[0] == 5 + 2 + 1 - 8


class TestP13Winner:
    def test_there_is_none_before_the_end(self):
        assert seasons(parks(f"blue . . . . | {FED}", ""), 2).winners == []

    def test_most_visitors_win_however_many_dragons(self):
        game = seasons(parks("", f"blue . . . . | {FED}"), 3)
        assert (game.scores, game.winners) == ([5, 14], [1])

    def test_on_a_tie_the_fewest_dragons_win(self):
        trend = ["black"] * 3
        game = seasons(parks(f"red red . . . | {FED}", f"red . . . . | {FED}", trend=trend), 3)
        assert (game.scores, game.winners) == ([5, 5], [1])
        assert "Ada and Bo tied on 5 visitors, so the fewest dragons decided." in told(game)

    def test_any_still_level_all_win(self):
        game = seasons(parks("", "red sheep . . .", "", trend=["black"] * 3), 3)
        assert (game.winners, told(game)[-1]) == ([0, 2], "Ada and Cy shared the win.")
