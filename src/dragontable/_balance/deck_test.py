"""A test of a deck that is looked at while it runs, and the searches for its fixes.

It plays no game itself. It says which are due next, and is given their sums.
"""

from typing import Any, Final, NamedTuple

from dragontable._balance.card_fixes import CardFix, CardSearch, Search, remedies_for
from dragontable._balance.estimates import FEWEST_GAMES, Estimate, RunningTest
from dragontable._balance.findings import (
    CardFinding,
    card_findings,
    needs_head_start,
    seat_findings,
)
from dragontable._balance.luck import Subject
from dragontable._balance.observer import observer_for
from dragontable._balance.playing import Order, seed_from
from dragontable._balance.seat_fixes import SeatFix, even_seats
from dragontable._balance.sums import FIGURES, Sums
from dragontable._record.header import Header

_FIRST_SLICE: Final = 20  # Games.
_LARGEST_SLICE: Final = 1000
_SLICE_SECONDS: Final = 0.4
_FOR_EACH_EARLIER: Final = 2  # So many games with the deck, for one with what it is compared to.
_LEAST_SPEED: Final = 1e-6

Report = dict[str, Any]  # As docs/http-api.md describes it.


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
        self._pieces: Final = observer_for(header.spec.name).pieces(
            header.rules.deck, tuple(one.rules.deck for one in study)
        )
        self._test: Final = RunningTest(len(self._pieces) + header.rules.players + len(FIGURES))
        self._slice = _FIRST_SLICE
        self._findings: Final[dict[tuple[int, ...], CardFinding]] = {}
        self._unused: list[CardFinding] = []
        self._seats: Final[dict[int, str]] = {}
        self._needs_head_start = False
        self._changes: Final[dict[str, str]] = {}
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
        self._look()

    def _due(self) -> _Run | None:
        """The deck's own games lead, since its first findings are awaited. The others catch up."""
        own, earlier = self._own, self._earlier
        if earlier and not earlier.is_done:
            due = earlier.order.games * (own.sums.games / own.order.games) ** 2
            if (own.sums.games >= FEWEST_GAMES and earlier.sums.games < due) or own.is_done:
                return earlier
        return None if own.is_done else own

    def _look(self) -> None:
        """What was once clear stays so: the test's promise covers every moment."""
        sums, test = self._own.sums, self._test
        found = card_findings(sums, self._pieces, test)
        self._unused = [one for one in found if one.subject is None]
        for one in (one for one in found if one.subject):
            known = self._findings.setdefault(one.rows, one)
            if known.kind != known.fault and (one.fault or not known.fault):
                self._findings[one.rows] = one
        self._seats.update(seat_findings(sums, test))
        self._needs_head_start |= needs_head_start(sums, test)
        for name in FIGURES:
            now, then = sums.figure(name), self._earlier and self._earlier.sums.figure(name)
            if now and then and test.is_passed_by(now.minus(then)):
                self._changes[name] = "more" if now.value > then.value else "less"

    def _fixable(self) -> dict[str, CardFinding]:
        found = [*self._findings.values(), *self._unused]
        return {_key_of(one): one for one in found if remedies_for(self._header, one)}

    def _search_for(self, fix: str) -> Search[CardFix | SeatFix | None]:
        seed, games = seed_from(self._seed, fix), self._own.order.games
        if fix == "seats" and self._needs_head_start:
            return even_seats(self._header, self._own.sums, seed, games)
        return CardSearch(self._header, self._fixable()[fix], seed, games // 2).run()

    def report(self) -> Report:
        sums, fixable = self._own.sums, self._fixable()
        then = self._earlier.sums if self._earlier and self._earlier.sums.games else None
        last = observer_for(self._header.spec.name).last_round
        cards = [self._card(one, _key_of(one) in fixable) for one in self._findings.values()]
        cards.sort(
            key=lambda card: (not card["kind"].startswith("too"), -abs(card["worth"]["value"]))
        )
        return {
            "games": sums.games,
            "most_games": self._own.order.games,
            "done": self._due() is None,
            "cards": [*(self._card(one, _key_of(one) in fixable) for one in self._unused), *cards],
            "seats": [
                {
                    "share": self._with_range(sums.share(seat)),
                    "before": then and then.share(seat).value,
                    "finding": self._seats.get(seat),
                }
                for seat in range(len(sums.wins) if sums.games else 0)
            ],
            "seats_fix": "seats" if self._needs_head_start else None,
            "figures": {
                name: {
                    "value": sums.figures[name].value,
                    "before": then and then.figures[name].value,
                    "finding": self._changes.get(name),
                }
                for name in (FIGURES if sums.games else ())
            },
            "dragged_on": {"games": sums.lengths[last or -1], "round": last},
            "fixes": {name: _progress_of(fixing) for name, fixing in self._fixings.items()},
        }

    def _card(self, finding: CardFinding, is_fixable: bool) -> Report:
        worth = finding.subject and self._own.sums.worth(finding.subject)
        before = finding.subject and self._worth_before(finding.subject)
        return {
            "kind": finding.kind,
            "rows": finding.rows,
            "worth": worth and self._with_range(worth),
            "before": before and before.value,
            "fix": _key_of(finding) if is_fixable else None,
        }

    def _worth_before(self, subject: Subject) -> Estimate | None:
        """A subject keeps its name when its figures change."""
        if self._earlier is None:
            return None
        sums = self._earlier.sums
        return next((sums.worth(one) for one in sums.leads if one[:2] == subject[:2]), None)

    def _with_range(self, estimate: Estimate) -> Report:
        """Wider than a 95% interval: all of a test's ranges hold at once, and at every look."""
        reach = self._test.errors(estimate.games) * estimate.error
        return {
            "value": estimate.value,
            "low": estimate.value - reach,
            "high": estimate.value + reach,
        }


def _key_of(finding: CardFinding) -> str:
    return f"{'card' if finding.subject else 'unused'}-{finding.rows[0]}"


def _progress_of(fixing: _Fixing) -> Report:
    found, report = fixing.found, {"games": fixing.games, "done": fixing.run is None}
    if found is None:
        return report
    if isinstance(found, SeatFix):
        after, change = found.shares, Report(head_start=found.head_start)
    else:
        after, change = [found.after], {"cells": found.cells}
    ranges = [{"value": one.value, "low": one.low, "high": one.high} for one in after]
    return (
        report
        | change
        | {"after": ranges, "fresh_games": after[0].games, "confirmed": found.is_confirmed}
    )
