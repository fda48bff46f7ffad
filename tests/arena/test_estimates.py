import random
import statistics

import pytest

from dragontable._arena import estimates, ratings
from dragontable._statistics import Ratio


def sums_of(totals, games=2):
    sums = Ratio()
    for total in totals:
        sums = sums.with_sample(total, games)
    return sums


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 12.706), (4, 2.776), (9, 2.262), (120, 1.980)])
def test_students_quantiles(freedom, tabled):
    assert estimates.t_95(freedom) == pytest.approx(tabled, abs=0.01)


def test_a_means_interval_is_that_of_the_deals_means():
    totals = [60, 71, 55, 80, 64]
    margin = 2.776 * statistics.stdev(totals) / 2 / 5**0.5
    assert estimates.mean_interval(sums_of(totals)) == pytest.approx(
        (33 - margin, 33 + margin), abs=0.03
    )
    assert estimates.mean_interval(sums_of([60])) is None


@pytest.mark.parametrize("deals", [5, 50])
@pytest.mark.parametrize("chance", [0.5, 0.75, 0.97])
@pytest.mark.parametrize("kinship", ["independent", "alike", "opposed"])
def test_a_shares_interval_covers_the_truth_however_a_deals_games_are_related(
    deals, chance, kinship
):
    luck, covered = random.Random(1), 0

    def deal():
        first = luck.random()
        second = {"independent": luck.random(), "alike": first, "opposed": 1 - first}[kinship]
        return (first < chance) + (second < chance)

    for _ in range(500):
        low, high = estimates.share_interval(sums_of(deal() for _ in range(deals)), 1)
        covered += low <= chance <= high
    assert covered >= 0.91 * 500


def test_winning_every_game_is_no_certainty_and_pairing_narrows_an_interval():
    assert estimates.share_interval(sums_of([2] * 50), 1) == pytest.approx((0.91, 1), abs=0.01)
    independent = estimates.share_interval(sums_of([0, 1, 1, 2] * 50), 1)
    assert independent == pytest.approx((0.451, 0.549), abs=0.002)
    assert estimates.share_interval(sums_of([0, *[1] * 8, 2] * 20), 1)[0] > 0.465


def test_ratings_recover_known_strengths_and_stay_finite():
    true = [250, 0, -50, -200]
    pairings = [
        ratings.Pairing(a, b, 1 / (1 + 10 ** ((true[b] - true[a]) / 400)), 1e6)
        for a in range(4)
        for b in range(a)
    ]
    assert [rating for rating, _ in ratings.rate(pairings, 4)] == pytest.approx(true, abs=0.1)
    # For two equals, the difference has a standard error of 347 Elo over the root of the games.
    [(_, margin), _] = ratings.rate([ratings.Pairing(0, 1, 0.5, 399)], 2)
    assert 2 * margin == pytest.approx(1.96 * 347.4 / 20, abs=0.1)
    [(unbeaten, _), _] = ratings.rate([ratings.Pairing(0, 1, 1, 10**6)], 2)
    assert 1000 < unbeaten < 1500
