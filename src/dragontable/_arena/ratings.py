"""Elo ratings that fit all the results of a round robin at once: the Bradley-Terry model."""

import math
from typing import Final, NamedTuple

from dragontable._statistics import Z_95

_ELO: Final = 400 / math.log(10)
_STEPS: Final = 200
_Matrix = list[list[float]]


class Pairing(NamedTuple):
    first: int
    second: int
    share: float  # Of the wins, the first's.
    games: float


def rate(pairings: list[Pairing], bots: int) -> list[tuple[float, float]]:
    """Each bot's rating and its margin. The ratings average 0.

    Every pairing is given one more game, a draw, so that an unbeaten bot's rating stays finite.
    """
    padded = [
        pairing._replace(
            share=(pairing.share * pairing.games + 0.5) / (pairing.games + 1),
            games=pairing.games + 1,
        )
        for pairing in pairings
    ]
    strengths = [0.0] * bots
    for _ in range(_STEPS):  # Newton's method, with its steps kept short.
        slopes, covariance = _slopes_and_covariance(padded, strengths)
        steps = [sum(map(float.__mul__, row, slopes)) for row in covariance]
        largest = max(map(abs, steps))
        strengths = [
            old + step / max(largest, 1) for old, step in zip(strengths, steps, strict=True)
        ]
        if largest < 1e-9:
            break
    return [
        (_ELO * strength, _ELO * Z_95 * math.sqrt(covariance[bot][bot]))
        for bot, strength in enumerate(strengths)
    ]


def _slopes_and_covariance(
    pairings: list[Pairing], strengths: list[float]
) -> tuple[list[float], _Matrix]:
    bots = len(strengths)
    slopes = [0.0] * bots
    # Only differences can be known. Adding a constant here, and taking it off the inverse, pins
    # their mean.
    information = [[1 / bots] * bots for _ in range(bots)]
    for first, second, share, games in pairings:
        expected = 1 / (1 + math.exp(strengths[second] - strengths[first]))
        weight = games * expected * (1 - expected)
        for bot, other, sign in ((first, second, 1), (second, first, -1)):
            slopes[bot] += sign * games * (share - expected)
            information[bot][bot] += weight
            information[bot][other] -= weight
    return slopes, [[cell - 1 / bots for cell in row] for row in _inverse(information)]


def _inverse(matrix: _Matrix) -> _Matrix:
    """Of a positive definite matrix. It spares the arena a dependency on NumPy."""
    size = len(matrix)
    rows = [[*row, *(float(n == index) for n in range(size))] for index, row in enumerate(matrix)]
    for index in range(size):
        pivot = [cell / rows[index][index] for cell in rows[index]]
        rows = [
            [cell - row[index] * lead for cell, lead in zip(row, pivot, strict=True)]
            for row in rows
        ]
        rows[index] = pivot
    return [row[size:] for row in rows]
