"""The search for the head starts that even out the seats."""

import math
from typing import Final, NamedTuple

from dragontable._balance.card_fixes import Search
from dragontable._balance.estimates import Estimate
from dragontable._balance.findings import SEAT_TOLERANCE
from dragontable._balance.playing import Order, seed_from
from dragontable._balance.sums import Sums
from dragontable._engine.options import CountBySeat
from dragontable._record.header import Header

_OPTION: Final = "head_start"
_MOST_TRIES: Final = 14
_MOST_CONFIRMATIONS: Final = 3
_LEAST_SLOPE: Final = 0.002  # A share of the wins for a point. Few games are close in some decks.
_PROMISING: Final = 0.6  # Of the tolerance.
_LITTLE_PROGRESS: Final = 0.6  # Of the gaps that are left after a step.


class SeatFix(NamedTuple):
    head_start: list[int]
    shares: list[Estimate]  # On fresh games.
    is_confirmed: bool


def even_seats(header: Header, sums: Sums, seed: int, games: int) -> Search[SeatFix]:
    """`sums` are of games with the header. A head start is confirmed on so many `games`.

    Each try is played, since bots gang up on whoever is ahead, and so undo much of a head start.
    The step grows while it does too little, and shrinks when it overshoots.
    """
    players = len(sums.wins)
    points = [float(one) for one in header.options.get(_OPTION, [0] * players)]
    step = (players - 1) / players / max(sums.share_for_a_point(), _LEAST_SLOPE)
    gaps, tried, fixes = _gaps(sums), dict[tuple[int, ...], float](), list[SeatFix]()
    for number in range(_MOST_TRIES):
        points = [one - step * gap for one, gap in zip(points, gaps, strict=True)]
        whole = _rounded(header, points)
        before, gaps = gaps, _gaps((yield _order(header, whole, (seed, number), games // 2)))
        tried[whole] = max(map(abs, gaps))
        left = sum(a * b for a, b in zip(gaps, before, strict=True)) / (
            math.hypot(*before) ** 2 or 1
        )
        step *= 2 if left > _LITTLE_PROGRESS else 0.5 if left < 0 else 1
        if tried[whole] <= _PROMISING * SEAT_TOLERANCE:
            fixes.append((yield from _confirmed(header, whole, (seed, "fresh", number), games)))
            if fixes[-1].is_confirmed or len(fixes) == _MOST_CONFIRMATIONS:
                break
    if not fixes:
        closest = min(tried, key=tried.__getitem__)
        fixes.append((yield from _confirmed(header, closest, (seed, "fresh"), games)))
    return min(fixes, key=lambda fix: _furthest(fix.shares))


def _confirmed(
    header: Header, points: tuple[int, ...], seed: object, games: int
) -> Search[SeatFix]:
    fresh = yield _order(header, points, seed, games)
    shares = [fresh.share(seat) for seat in range(len(points))]
    return SeatFix(list(points), shares, _furthest(shares) <= SEAT_TOLERANCE)


def _furthest(shares: list[Estimate]) -> float:
    fair = 1 / len(shares)
    return max(max(one.high - fair, fair - one.low) for one in shares)


def _order(header: Header, points: tuple[int, ...], seed: object, games: int) -> Order:
    options = header.options | {_OPTION: list(points)}
    changed = Header(header.spec, header.names, options, header.rules.deck)
    return Order(changed, (changed,), seed_from(seed), max(games, 2))


def _gaps(sums: Sums) -> list[float]:
    return [wins / sums.games - 1 / len(sums.wins) for wins in sums.wins]


def _rounded(header: Header, points: list[float]) -> tuple[int, ...]:
    """Only the differences count, so the least is 0."""
    option = header.spec.options[_OPTION]
    assert isinstance(option, CountBySeat)
    return tuple(min(round(one - min(points)), option.most) for one in points)
