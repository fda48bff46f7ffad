"""What has become clear about a deck, while its games are still coming in."""

from typing import Final

from dragontable._balance.card_fixes import remedies_for
from dragontable._balance.estimates import RunningTest
from dragontable._balance.findings import (
    CardFinding,
    card_findings,
    needs_head_start,
    seat_findings,
)
from dragontable._balance.observer import observer_for
from dragontable._balance.playing import Order
from dragontable._balance.sums import FIGURES, Sums


class RunningFindings:
    """What was once clear stays so: the test's promise covers every moment."""

    def __init__(self, order: Order, sums: Sums, earlier: Sums) -> None:
        """Both sums grow. `earlier` is what it is compared with, and may stay empty."""
        self.header: Final = order.header
        self.sums: Final = sums
        self.earlier: Final = earlier
        self._pieces: Final = observer_for(order.header.spec.name).pieces(
            order.header.rules.deck, tuple(one.rules.deck for one in order.study)
        )
        self.test: Final = RunningTest(len(self._pieces) + len(sums.wins) + len(FIGURES))
        self.cards: Final[dict[tuple[int, ...], CardFinding]] = {}
        self.unused: list[CardFinding] = []
        self.seats: Final[dict[int, str]] = {}
        self.needs_head_start = False
        self.changes: Final[dict[str, str]] = {}

    def update(self) -> None:
        sums, test = self.sums, self.test
        found = card_findings(sums, self._pieces, test)
        self.unused = [one for one in found if one.subject is None]
        for one in (one for one in found if one.subject):
            known = self.cards.setdefault(one.rows, one)
            if known.kind != known.fault and (one.fault or not known.fault):
                self.cards[one.rows] = one
        self.seats.update(seat_findings(sums, test))
        self.needs_head_start |= needs_head_start(sums, test)
        for name in FIGURES:
            now, then = sums.figure(name), self.earlier.figure(name)
            if now and then and test.is_passed_by(now.minus(then)):
                self.changes[name] = "more" if now.value > then.value else "less"

    def fixable(self) -> dict[str, CardFinding]:
        """By the name that a page asks for the fix with."""
        return {
            f"{'card' if one.subject else 'unused'}-{one.rows[0]}": one
            for one in [*self.cards.values(), *self.unused]
            if remedies_for(self.header, one)
        }
