"""Means with 95% intervals. A deal's games are not independent, so the deal is the unit."""

import math
from statistics import NormalDist
from typing import Final, NamedTuple

Z_95: Final = NormalDist().inv_cdf(0.975)
_FIRST_T_95: Final = (12.706, 4.303, 3.182)  # The series below is too rough for these.


class Sums(NamedTuple):
    """Over deals, of each one's total and its number of games. Integers add up exactly."""

    deals: int = 0
    games: int = 0
    total: int = 0
    games_squared: int = 0
    total_squared: int = 0
    products: int = 0

    def with_deal(self, total: int, games: int) -> "Sums":
        added = (1, games, total, games * games, total * total, games * total)
        return Sums(*(old + new for old, new in zip(self, added, strict=True))) if games else self

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def variance_of_mean(self) -> float:
        """The cluster-robust estimate. It needs two deals."""
        games, total = self.games, self.total
        spread = (
            games * games * self.total_squared
            - 2 * games * total * self.products
            + total * total * self.games_squared
        )
        return spread / games**4 * self.deals / (self.deals - 1)


def t_95(freedom: int) -> float:
    """Student's quantile, by Fisher's series."""
    if freedom <= len(_FIRST_T_95):
        return _FIRST_T_95[freedom - 1]
    z = Z_95
    terms = [
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    ]
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def mean_interval(sums: Sums) -> tuple[float, float] | None:
    if sums.deals < 2:
        return None
    margin = t_95(sums.deals - 1) * math.sqrt(sums.variance_of_mean)
    return sums.mean - margin, sums.mean + margin


def effective_games(sums: Sums, whole: int) -> float:
    """How many independent games would tell as much about a share of `whole`.

    It is as if one more deal had been wholly won and one wholly lost. Otherwise deals that all
    ended alike would pass for certainty.
    """
    size = -(-sums.games // sums.deals)
    padded = sums.with_deal(0, size).with_deal(whole * size, size)
    share = padded.mean / whole
    worth = share * (1 - share) / (padded.variance_of_mean / whole**2)
    return worth * sums.games / padded.games


def share_interval(sums: Sums, whole: int) -> tuple[float, float]:
    """Agresti and Coull's, which stays honest near 0 and 1."""
    share, games = sums.mean / whole, effective_games(sums, whole)
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = Z_95 * math.sqrt(middle * (1 - middle) / (games + Z_95**2))
    return max(0.0, middle - margin), min(1.0, middle + margin)
