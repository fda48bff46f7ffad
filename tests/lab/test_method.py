"""The lab's estimates, on results whose truth is known."""

import random
from collections import defaultdict

import pytest

from dragontable import new_game
from dragontable._balance.estimates import SignificanceTest, mean_of, ratio_of, share_of
from dragontable._balance.luck import LuckTotals, Subject, UnseenCards
from dragontable._balance.notes import notes_on
from dragontable._balance.observer import observer_for
from dragontable._game import header_of, rules_of
from dragontable._statistics import Ratio
from support.playing import play_randomly, played_by
from support.tables import GAMES

CARDS = {number: [Subject("Cards", str(number))] for number in range(12)}


def worths_in_a_toy_game(games, luck):
    """Card 0 is worth 5 points. A seat that is strong anyway draws three times as many cards."""
    ratios = defaultdict(Ratio)
    for _ in range(games):
        order, strong = luck.sample(list(CARDS), 4), luck.randrange(2)
        hands = {strong: order[:3], 1 - strong: order[3:]}
        scores = [10 * (seat == strong) + 5 * (0 in hands[seat]) for seat in range(2)]
        luck_totals = LuckTotals(scores, [strong])
        pool = UnseenCards(list(CARDS), CARDS, luck_totals)
        for seat, hand in hands.items():
            pool.deal(seat, sorted(hand))
        for subject, (lead, _, variance) in luck_totals.totals().items():
            ratios[subject.name] = ratios[subject.name].with_sample(lead, variance)
    return {name: ratio_of(ratio) for name, ratio in ratios.items()}


def test_a_card_is_not_credited_with_the_strength_of_those_who_tend_to_hold_it():
    """Any card's holder leads by 5 on average, which is all that a simple count would see."""
    worths = worths_in_a_toy_game(6000, random.Random(1))
    assert worths.pop("0").value == pytest.approx(5.4, abs=0.9)
    assert [one.value for one in worths.values()] == pytest.approx([-0.5] * 11, abs=0.9)


def test_nineteen_intervals_in_twenty_hold_the_truth():
    luck, held = random.Random(1), defaultdict(int)
    for _ in range(1000):
        weights, ratio = [luck.random() for _ in range(60)], Ratio()
        for weight in weights:
            ratio = ratio.with_sample(2 * weight + luck.gauss(0, weight), weight)
        shares = [share_of(sum(luck.random() < p for _ in range(60)), 60) for p in (0.1, 0.3)]
        for name, estimate, truth in [
            ("mean", mean_of(weights), 0.5),
            ("ratio", ratio_of(ratio), 2),
            ("share", shares[0], 0.1),
            ("difference", shares[1].minus(shares[0]), 0.2),
        ]:
            held[name] += estimate.low <= truth <= estimate.high
    assert dict(held) == dict.fromkeys(held, pytest.approx(950, abs=25))


def test_a_finding_takes_enough_games_and_more_evidence_the_more_is_asked():
    three_errors = mean_of([1.15, -0.85] * 200)
    assert [SignificanceTest(asked).is_passed_by(three_errors) for asked in (1, 100)] == [
        True,
        False,
    ]
    assert not SignificanceTest(1).is_passed_by(mean_of([1, 1.1] * 20))
    assert not SignificanceTest(1).is_passed_by(mean_of([1e-12] * 400))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_sources_of_points_add_up_to_the_scores(name, seed):
    for game in [
        play_randomly(new_game(name, 4, seed=seed)),
        played_by(new_game(name, 2, seed=seed), "normal", "easy"),
    ]:
        assert [
            sum(own.values()) for own in notes_on([header_of(game)], game).points
        ] == game.scores


@pytest.mark.parametrize("name", GAMES)
def test_in_real_games_no_card_comes_more_often_than_expected(name):
    """With a lead of one for every seat, what is left is the surplus itself."""
    ratios = defaultdict(Ratio)
    for seed in range(200):
        game = played_by(new_game(name, 2, seed=seed), "normal", "easy")
        luck_totals = LuckTotals(game.scores, game.winners)
        luck_totals.leads[:] = [1, 0]
        observer_for(name).follow_draws(game, luck_totals, (rules_of(game).deck,))
        for subject, (surplus, _, variance) in luck_totals.totals().items():
            ratios[subject] = ratios[subject].with_sample(surplus, variance)
    errors = [ratio_of(one).value / ratio_of(one).error for one in ratios.values()]
    assert max(map(abs, errors)) < 4
    spread = sum(one.above_squared for one in ratios.values())
    assert spread / sum(one.below for one in ratios.values()) == pytest.approx(0.5, abs=0.06)
