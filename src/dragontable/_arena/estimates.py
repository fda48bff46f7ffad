"""Means with 95% intervals. A deal's games are not independent, so the deal is the unit."""

import math

from dragontable._statistics import Z_95, Ratio, t_95


def mean_interval(sums: Ratio) -> tuple[float, float] | None:
    if sums.samples < 2:
        return None
    margin = t_95(sums.samples - 1) * math.sqrt(sums.variance)
    return sums.value - margin, sums.value + margin


def effective_games(sums: Ratio, whole: int) -> float:
    """How many independent games would tell as much about a share of `whole`.

    It is as if one more deal had been wholly won and one wholly lost. Otherwise deals that all
    ended alike would pass for certainty.
    """
    size = -(-sums.below // sums.samples)
    padded = sums.with_sample(0, size).with_sample(whole * size, size)
    share = padded.value / whole
    worth = share * (1 - share) / (padded.variance / whole**2)
    return worth * sums.below / padded.below


def share_interval(sums: Ratio, whole: int) -> tuple[float, float]:
    """Agresti and Coull's, which stays honest near 0 and 1."""
    share, games = sums.value / whole, effective_games(sums, whole)
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = Z_95 * math.sqrt(middle * (1 - middle) / (games + Z_95**2))
    return max(0.0, middle - margin), min(1.0, middle + margin)
