"""The search for the smallest change that mends a card.

A search is a generator: it yields orders, is sent their sums, and returns what it has found. So
the arena and a table's Thinker can both play its games.
"""

import math
from collections.abc import Generator
from typing import Final, NamedTuple, TypeVar

from dragontable._balance.estimates import Estimate, share_of
from dragontable._balance.findings import CardFinding, tolerance
from dragontable._balance.luck import Subject
from dragontable._balance.observer import Fault, Remedy, Row, observer_for
from dragontable._balance.playing import Order, seed_from
from dragontable._balance.sums import Sums
from dragontable._decks import deck_from_rows, row_of, rows_of
from dragontable._decks.problems import Unreadable
from dragontable._record.header import Header

_MOST_CONFIRMATIONS: Final = 3
_STEPS: Final = 12  # A try is played in steps of this part of a confirmation, until it is clear.
_MOST_STEPS: Final = 6
_CLEAR: Final = 2  # Standard errors.
_HEADROOM: Final = 2.5  # Standard errors of a confirmation, so that most of them succeed.
_LEAST_USE: Final = 0.05  # Of the times that a card is drawn.

T = TypeVar("T")
Search = Generator[Order, Sums, T]


class CardFix(NamedTuple):
    cells: Row  # For each of the finding's rows.
    header: Header  # With them.
    after: Estimate  # On fresh games: its worth, or for an unused card how often it is played.
    is_confirmed: bool


def remedies_for(header: Header, finding: CardFinding) -> list[list[Remedy]]:
    if finding.fault is None:
        return []
    row = row_of(header.rules.deck, finding.rows[0])
    return list(filter(None, observer_for(header.spec.name).remedies(row, finding.fault)))


def with_cells(header: Header, rows: tuple[int, ...], cells: Row) -> Header:
    """Raises ValueError if that makes a deck that cannot be played."""
    table = rows_of(header.rules.deck)
    changed = [row | cells if number in rows else row for number, row in enumerate(table)]
    try:
        deck = deck_from_rows(header.spec.name, changed)
    except Unreadable as cause:
        raise ValueError(f"{cause.problems[0].cause.say()}.") from None
    return Header(header.spec, header.names, header.options, deck)


class CardSearch:
    def __init__(self, header: Header, finding: CardFinding, seed: int, games: int) -> None:
        """A change is confirmed on so many `games`."""
        self._header: Final = header
        self._finding: Final = finding
        self._seed: Final = seed
        self._games: Final = games

    def run(self) -> Search[CardFix | None]:
        """None if no change that it knows is enough."""
        best: list[Remedy] = []  # The smallest that seems enough, and those beyond it.
        for series in remedies_for(self._header, self._finding):
            smaller = [one for one in series if not best or one.size < best[0].size]
            if (first := (yield from self._first_enough(smaller))) is not None:
                best = series[first:]
        fix = None
        for attempt, remedy in enumerate(best[:_MOST_CONFIRMATIONS]):
            header = self._with(remedy)
            sums = yield self._order(header, ("fresh", attempt), self._games)
            after, excess = self._measure(header, sums)
            after = after._replace(games=sums.games)  # Even those in which nobody could draw it.
            fix = CardFix(remedy.cells, header, after, is_confirmed=excess.high <= 0)
            if fix.is_confirmed:
                break
        return fix

    def _first_enough(self, series: list[Remedy]) -> Search[int | None]:
        if not series or not (yield from self._is_enough(series[-1])):
            return None
        low, high = 0, len(series) - 1
        while low < high:
            middle = (low + high) // 2
            if (yield from self._is_enough(series[middle])):
                high = middle
            else:
                low = middle + 1
        return high

    def _is_enough(self, remedy: Remedy) -> Search[bool]:
        """Every try has the same deals."""
        header, sums = self._with(remedy), Sums(self._header.rules.players)
        for step in range(_MOST_STEPS):
            sums.join((yield self._order(header, step, max(2, self._games // _STEPS))))
            _, excess = self._measure(header, sums)
            gap = excess.value + _HEADROOM * excess.error * math.sqrt(sums.games / self._games)
            if abs(gap) > _CLEAR * excess.error:
                break
        return gap <= 0

    def _with(self, remedy: Remedy) -> Header:
        return with_cells(self._header, self._finding.rows, remedy.cells)

    def _order(self, header: Header, purpose: object, games: int) -> Order:
        return Order(header, (header, self._header), seed_from(self._seed, purpose), games)

    def _measure(self, header: Header, sums: Sums) -> tuple[Estimate, Estimate]:
        """The card's figure, and how far that is beyond what would do."""
        rows = rows_in(header, self._header, self._finding.rows)
        fault: Fault = self._finding.fault or "never used"
        if fault == "never used":
            drawn, played = (sum(one[row] for row in rows) for one in (sums.drawn, sums.played))
            use = share_of(min(played, drawn), max(drawn, 1))
            return use, _negative(use.minus(_LEAST_USE))
        unknown = Estimate(math.inf, math.inf, math.inf, 0, sums.games)
        if (worth := sums.worth(subject_of(header, (header, self._header), rows[0]))) is None:
            return Estimate(0, 0, 0, 0, sums.games), unknown
        signed = worth if fault == "too strong" else _negative(worth)
        return worth, signed.minus(tolerance(sums, fault))


def rows_in(header: Header, earlier: Header, rows: tuple[int, ...]) -> list[int]:
    """Where some cards of an earlier deck stand now, since a change may reorder them."""
    names = [row[:2] for row in header.rules.deck.rows]
    wanted = [earlier.rules.deck.rows[row][:2] for row in rows]
    return [names.index(name) for name in wanted if name in names]


def subject_of(header: Header, study: tuple[Header, ...], row: int) -> Subject:
    decks = tuple(one.rules.deck for one in study)
    pieces = observer_for(header.spec.name).pieces(header.rules.deck, decks)
    return next(subject for subject, rows in pieces.items() if row in rows)


def _negative(one: Estimate) -> Estimate:
    return one._replace(value=-one.value, low=-one.high, high=-one.low)
