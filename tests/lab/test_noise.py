"""A running test calls no noise a finding, however often it is looked at."""

import random

import pytest

from dragontable._balance.deck_test import DeckTest
from dragontable._balance.estimates import FALSE_ALARMS, RunningTest, SignificanceTest, ratio_of
from dragontable._balance.playing import play
from dragontable._statistics import Ratio
from support.planted import all_alike, header_with, red_harp


def test_looking_after_every_few_games_fools_a_single_look_test_and_not_a_running_one():
    dice, tests, runs = random.Random(1), [SignificanceTest(1), RunningTest(1)], 400
    fooled = [0, 0]
    for _ in range(runs):
        sums, looks = Ratio(), []
        for _ in range(300):  # Each is ten games, of which the sum has this spread.
            total = dice.gauss(0, 10**0.5)
            sums = sums.joined_with(Ratio(10, total, 10, 10, 10, total))
            looks.append(ratio_of(sums))
        for at, test in enumerate(tests):
            fooled[at] += any(map(test.is_passed_by, looks))
    assert fooled[1] <= FALSE_ALARMS * runs < fooled[0] / 4


def reports_of(header, seed, games):
    """It is compared with itself."""
    test = DeckTest(header, header, seed, games)
    while due := test.next_slice():
        test.add(due, play(*due), seconds=0.02 * len(due.numbers))  # Twenty games at a time.
        yield test.report()


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 5])
def test_no_look_finds_anything_among_cards_and_seats_that_are_all_alike(players):
    header, looks = header_with("parks", all_alike(), players), 0
    for seed in range(10):
        for report in reports_of(header, seed, 1500):
            others = [*report["seats"], *report["figures"].values()]
            assert (report["cards"], [one for one in others if one["finding"]]) == ([], [])
            looks += 1
    assert looks > 1000
    assert report["figures"]["margin"]["value"] > 0.5  # There was noise to be fooled by.


@pytest.mark.long
def test_a_plain_interval_at_each_look_would_find_something_there(monkeypatch):
    monkeypatch.setattr(RunningTest, "errors", lambda *_: 1.96)
    assert any(one["cards"] for one in reports_of(header_with("parks", all_alike()), 0, 600))


@pytest.mark.long
def test_treasures_that_differ_only_in_name_are_never_told_apart():
    """Nor, by their rarity, are those with a single copy."""
    harp = next(row for row in red_harp() if row["points"] == "12")
    rows = [
        harp | {"colour": colour, "card": f"cup {colour} {number}", "copies": str(copies)}
        for colour in ("red", "blue", "yellow")
        for number, copies in enumerate([1, 1, 2, 5, 20])
    ]
    for seed in range(8):
        assert not any(one["cards"] for one in reports_of(header_with("sheep", rows), seed, 1500))


@pytest.mark.long
def test_the_same_looks_do_find_a_planted_card():
    reports = list(reports_of(header_with("sheep", red_harp()), 1, 1000))
    kinds = [[card["kind"] for card in report["cards"][:1]] for report in reports]
    assert kinds[0] == []
    assert kinds[-1] == ["too strong"]
    assert all(kinds[kinds.index(next(filter(None, kinds))) :])


@pytest.mark.parametrize("seed", [3, 4])
def test_a_card_that_is_seldom_played_is_at_no_look_called_unused(seed):
    reports = reports_of(header_with("sheep", red_harp(3)), seed, 400)
    assert "never used" not in {card["kind"] for report in reports for card in report["cards"]}
