"""Running sums for a ratio, and the quantiles for its 95% interval."""

import operator
from statistics import NormalDist
from typing import Final, NamedTuple

Z_95: Final = NormalDist().inv_cdf(0.975)
_FIRST_T_95: Final = (12.706, 4.303, 3.182)  # The series below is too rough for these.


class Ratio(NamedTuple):
    """Running sums for a ratio of two totals over independent samples, such as points over games.

    Integers add up exactly, so the result does not depend on how the samples were shared out.
    """

    samples: int = 0
    above: float = 0
    below: float = 0
    above_squared: float = 0
    below_squared: float = 0
    products: float = 0

    def with_sample(self, above: float, below: float) -> "Ratio":
        return Ratio(
            self.samples + 1,
            self.above + above,
            self.below + below,
            self.above_squared + above * above,
            self.below_squared + below * below,
            self.products + above * below,
        )

    def joined_with(self, other: "Ratio") -> "Ratio":
        return Ratio(*map(operator.add, self, other))

    @property
    def value(self) -> float:
        return self.above / self.below

    @property
    def variance(self) -> float:
        """Of the value, by the delta method. It needs two samples."""
        above, below = self.above, self.below
        spread = (
            below * below * self.above_squared
            - 2 * below * above * self.products
            + above * above * self.below_squared
        )
        return max(spread, 0) / below**4 * self.samples / (self.samples - 1)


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
