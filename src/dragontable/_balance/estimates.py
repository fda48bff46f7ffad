"""Estimates with intervals, and the test that a finding must pass. The game is the unit."""

import math
import statistics
from collections.abc import Sequence
from typing import Final, NamedTuple

from dragontable._statistics import Z_95, Ratio, t_95

FALSE_ALARMS: Final = 0.01  # The most reports that may call any noise a finding.
FEWEST_GAMES: Final = 200  # For a finding: with fewer, the far tails are not normal enough.
_TUNED_FOR: Final = 100  # Games. A running test is at its sharpest with 25 times as many.


class Estimate(NamedTuple):
    """With its 95% interval, and the number of games that it rests on."""

    value: float
    low: float
    high: float
    error: float
    games: int

    def minus(self, other: "Estimate | float") -> "Estimate":
        """Of independent ones, with Newcombe's interval."""
        if not isinstance(other, Estimate):
            other = Estimate(other, other, other, 0, self.games)
        value = self.value - other.value
        return Estimate(
            value,
            value - math.hypot(self.value - self.low, other.high - other.value),
            value + math.hypot(self.high - self.value, other.value - other.low),
            math.hypot(self.error, other.error),
            min(self.games, other.games),
        )


def _around(value: float, error: float, games: int) -> Estimate:
    margin = t_95(games - 1) * error
    return Estimate(value, value - margin, value + margin, error, games)


def mean_of(values: Sequence[float]) -> Estimate:
    mean, games = statistics.fmean(values), len(values)
    variance = math.fsum((value - mean) ** 2 for value in values) / (games - 1)
    return _around(mean, math.sqrt(variance / games), games)


def share_of(total: float, games: int) -> Estimate:
    """Wilson's, for the mean of shares from 0 to 1. It is too wide if any lies between."""
    share, pull = total / games, Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = Z_95 * math.sqrt(max(share * (1 - share), 0) / games + pull / games / 4) / (1 + pull)
    return Estimate(share, max(middle - margin, 0), min(middle + margin, 1), margin / Z_95, games)


def ratio_of(ratio: Ratio) -> Estimate | None:
    """Each of its samples is a game. None if there is too little to go by."""
    if ratio.samples < 2 or ratio.below <= 0:
        return None
    return _around(ratio.value, math.sqrt(ratio.variance), ratio.samples)


class SignificanceTest:
    """Bonferroni's, over all the questions that one report asks. It is for a single look."""

    def __init__(self, questions: int) -> None:
        self._false_alarms: Final = FALSE_ALARMS / questions

    def errors(self, games: int) -> float:
        """How many standard errors a finding must lie from what is fair."""
        return statistics.NormalDist().inv_cdf(1 - self._false_alarms / 2)

    def is_passed_by(self, difference: Estimate) -> bool:
        is_beyond_rounding = abs(difference.value) > 1e-9
        is_clear = abs(difference.value) > self.errors(difference.games) * difference.error
        return difference.games >= FEWEST_GAMES and is_clear and is_beyond_rounding


class RunningTest(SignificanceTest):
    """It keeps its promise however often it is asked while games come in.

    This is Robbins's normal-mixture bound, which the mean of a growing sample crosses at any time
    at all only with the given chance.
    """

    def errors(self, games: int) -> float:
        evidence = math.log1p(games / _TUNED_FOR) - 2 * math.log(self._false_alarms)
        return math.sqrt((1 + _TUNED_FOR / games) * evidence)
