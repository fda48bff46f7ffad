"""From the network's worth of a position, which counts the margin too, to a chance of winning."""

import math
from functools import cache
from typing import Final

from dragontable._bots.guides import BEST

# The slope and the offset that turn one logit into the other, by game and number of players.
# tools/fit_chances.py fits them.
CURVES: Final = {
    ("parks", 2): (1.5, -0.16),
    ("parks", 3): (1.46, -0.1),
    ("parks", 4): (1.54, -0.08),
    ("parks", 5): (1.56, -0.06),
    ("sheep", 2): (1.84, -0.08),
    ("sheep", 3): (1.42, 0.1),
    ("sheep", 4): (1.29, 0.09),
}


def logit_of(worth: int) -> float:
    return math.log((worth + 1) / (int(BEST) - worth + 1))


@cache
def chances_by_worth(game: str, players: int) -> list[float]:
    slope, offset = CURVES[game, players]
    return [1 / (1 + math.exp(-slope * logit_of(worth) - offset)) for worth in range(BEST + 1)]
