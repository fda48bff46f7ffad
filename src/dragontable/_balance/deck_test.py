"""A test of a deck that is looked at while it runs, and the searches for its fixes.

It plays no game itself. It says which are due next, and is given their sums.
"""

from typing import Final, NamedTuple

from dragontable._balance.card_fixes import CardFix, CardSearch, Search
from dragontable._balance.deck_report import SEATS_FIX, Report, report_on_findings, report_on_fix
from dragontable._balance.estimates import FEWEST_GAMES
from dragontable._balance.playing import Order, seed_from
from dragontable._balance.running_findings import RunningFindings
from dragontable._balance.seat_fixes import SeatFix, even_seats
from dragontable._balance.sums import Sums
from dragontable._record.header import Header

_FIRST_SLICE: Final = 20  # Games.
_LARGEST_SLICE: Final = 1000
_SLICE_SECONDS: Final = 0.4
_FOR_EACH_EARLIER: Final = 2  # So many games with the deck, for one with what it is compared to.
_LEAST_SPEED: Final = 1e-6


class Slice(NamedTuple):
    order: Order
    numbers: range


class _Run:
    """The games of one order so far."""

    def __init__(self, order: Order) -> None:
        self.order: Final = order
        self.sums: Final = Sums(order.header.rules.players)

    @property
    def is_done(self) -> bool:
        return self.sums.games >= self.order.games

    def next_slice(self, size: int) -> Slice:
        return Slice(self.order, range(self.sums.games, self.order.games)[:size])


class _Fixing:
    def __init__(self, search: Search[CardFix | SeatFix | None]) -> None:
        self._search: Final = search
        self.games = 0
        self.found: CardFix | SeatFix | None = None
        self.run: _Run | None = _Run(next(search))  # None once it is over.

    def add(self, sums: Sums) -> None:
        assert self.run
        self.games += sums.games
        self.run.sums.join(sums)
        try:
            if self.run.is_done:
                self.run = _Run(self._search.send(self.run.sums))
        except StopIteration as end:
            self.run, self.found = None, end.value

    def report(self) -> Report:
        progress = {"games": self.games, "done": self.run is None}
        return progress | (report_on_fix(self.found) if self.found else {})


class DeckTest:
    def __init__(self, header: Header, earlier: Header | None, seed: int, games: int) -> None:
        """`earlier` is what it is compared with."""
        study = (header, earlier) if earlier else (header,)
        self._header: Final = header
        self._seed: Final = seed
        self._own: Final = _Run(Order(header, study, seed_from(seed, "own"), games))
        fewer = max(2, games // _FOR_EACH_EARLIER)
        self._earlier: Final = earlier and _Run(
            Order(earlier, study, seed_from(seed, "then"), fewer)
        )
        compared = self._earlier.sums if self._earlier else Sums(header.rules.players)
        self._found: Final = RunningFindings(self._own.order, self._own.sums, compared)
        self._slice = _FIRST_SLICE
        self._fixings: Final[dict[str, _Fixing]] = {}

    def next_slice(self, fix: str | None = None) -> Slice | None:
        """Of the test, or of the search for a fix. Raises KeyError if it offers no such fix."""
        if fix is not None and fix not in self._fixings:
            self._fixings[fix] = _Fixing(self._search_for(fix))
        run = self._due() if fix is None else self._fixings[fix].run
        return run.next_slice(self._slice) if run else None

    def add(self, played: Slice, sums: Sums, seconds: float, fix: str | None = None) -> None:
        """The next slice is as large as this device plays in a moment."""
        fitting = _SLICE_SECONDS * sums.games / max(seconds, _LEAST_SPEED)
        self._slice = max(1, int(min(fitting, 4 * self._slice, _LARGEST_SLICE)))
        if fix is not None:
            self._fixings[fix].add(sums)
            return
        run = self._earlier if self._earlier and played.order is self._earlier.order else self._own
        run.sums.join(sums)
        self._found.update()

    def _due(self) -> _Run | None:
        """The deck's own games lead, since its first findings are awaited. The others catch up."""
        own, earlier = self._own, self._earlier
        if earlier and not earlier.is_done:
            due = earlier.order.games * (own.sums.games / own.order.games) ** 2
            if (own.sums.games >= FEWEST_GAMES and earlier.sums.games < due) or own.is_done:
                return earlier
        return None if own.is_done else own

    def _search_for(self, fix: str) -> Search[CardFix | SeatFix | None]:
        seed, games = seed_from(self._seed, fix), self._own.order.games
        if fix == SEATS_FIX and self._found.needs_head_start:
            return even_seats(self._header, self._own.sums, seed, games)
        return CardSearch(self._header, self._found.fixable()[fix], seed, games // 2).run()

    def report(self) -> Report:
        return report_on_findings(self._found) | {
            "most_games": self._own.order.games,
            "done": self._due() is None,
            "fixes": {name: fixing.report() for name, fixing in self._fixings.items()},
        }
