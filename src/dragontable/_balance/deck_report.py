"""The report of a deck's test, as docs/http-api.md describes it."""

from typing import Any, Final

from dragontable._balance.card_fixes import CardFix
from dragontable._balance.estimates import Estimate, RunningTest
from dragontable._balance.findings import CardFinding
from dragontable._balance.luck import Subject
from dragontable._balance.observer import observer_for
from dragontable._balance.running_findings import RunningFindings
from dragontable._balance.seat_fixes import SeatFix
from dragontable._balance.sums import FIGURES, Sums

SEATS_FIX: Final = "seats"

Report = dict[str, Any]


def report_on_findings(found: RunningFindings) -> Report:
    sums, earlier = found.sums, found.earlier
    last = observer_for(found.header.spec.name).last_round
    return {
        "games": sums.games,
        "cards": _cards(found),
        "seats": [
            {
                "share": _with_range(sums.share(seat), found.test),
                "before": earlier.share(seat).value if earlier.games else None,
                "finding": found.seats.get(seat),
            }
            for seat in range(len(sums.wins) if sums.games else 0)
        ],
        "seats_fix": SEATS_FIX if found.needs_head_start else None,
        "figures": {
            name: {
                "value": sums.figures[name].value,
                "before": earlier.figures[name].value if earlier.games else None,
                "finding": found.changes.get(name),
            }
            for name in (FIGURES if sums.games else ())
        },
        "dragged_on": {"games": sums.lengths[last or -1], "round": last},
    }


def report_on_fix(fix: CardFix | SeatFix) -> Report:
    if isinstance(fix, SeatFix):
        after, change = fix.shares, Report(head_start=fix.head_start)
    else:
        after, change = [fix.after], {"cells": fix.cells}
    ranges = [{"value": one.value, "low": one.low, "high": one.high} for one in after]
    return change | {"after": ranges, "fresh_games": after[0].games, "confirmed": fix.is_confirmed}


def _cards(found: RunningFindings) -> list[Report]:
    """Those that need mending come first."""
    fixes = {one: name for name, one in found.fixable().items()}

    def card(finding: CardFinding) -> Report:
        worth = finding.subject and found.sums.worth(finding.subject)
        before = finding.subject and _worth_by_name(found.earlier, finding.subject)
        return {
            "kind": finding.kind,
            "rows": finding.rows,
            "worth": worth and _with_range(worth, found.test),
            "before": before and before.value,
            "fix": fixes.get(finding),
        }

    measured = sorted(
        map(card, found.cards.values()),
        key=lambda one: (not one["kind"].startswith("too"), -abs(one["worth"]["value"])),
    )
    return [*map(card, found.unused), *measured]


def _worth_by_name(sums: Sums, subject: Subject) -> Estimate | None:
    """A subject keeps its name when its figures change."""
    return next((sums.worth(one) for one in sums.leads if one[:2] == subject[:2]), None)


def _with_range(estimate: Estimate, test: RunningTest) -> Report:
    """Wider than a 95% interval: all of a test's ranges hold at once, and at every look."""
    reach = test.errors(estimate.games) * estimate.error
    return {"value": estimate.value, "low": estimate.value - reach, "high": estimate.value + reach}
