"""What the games so far show clearly about the cards and the seats."""

from collections.abc import Iterator, Mapping
from typing import Final, Literal, NamedTuple

from dragontable._balance.estimates import FEWEST_GAMES, Estimate, SignificanceTest
from dragontable._balance.luck import Subject
from dragontable._balance.observer import Fault
from dragontable._balance.sums import Sums

# How far a card may be from the others, as a share of an average score. It is less for a weak one,
# which can be spent or passed on.
_TOLERANCES: Final = {"too strong": 1 / 60, "too weak": 1 / 100}
SEAT_TOLERANCE: Final = 0.025  # As a share of the wins.
# To call a card unused. The bots play a unicorn once in 170 draws, which is not never.
_FEWEST_DRAWS: Final = 1500
_LEAST_LUCK: Final = 30  # The variance of a card's draws. With less, its estimate is lopsided.


class CardFinding(NamedTuple):
    kind: Fault | Literal["strong", "weak"]  # Those two are real, but may be too small to mind.
    rows: tuple[int, ...]
    subject: Subject | None = None  # None for one that is never used.
    fault: Fault | None = None  # What there is to mend, going by the estimate.


def tolerance(sums: Sums, fault: Fault) -> float:
    """In points."""
    return _TOLERANCES[fault] * sums.figures["score"].value


def card_findings(
    sums: Sums, pieces: Mapping[Subject, tuple[int, ...]], test: SignificanceTest
) -> list[CardFinding]:
    """The furthest out of line come first."""
    worths = {
        subject: worth
        for subject in pieces
        if (worth := sums.worth(subject)) and sums.leads[subject].below >= _LEAST_LUCK
    }
    found = [
        _finding(subject, pieces[subject], worths[subject], sums, test)
        for subject in sorted(worths, key=lambda subject: -abs(worths[subject].value))
        if test.is_passed_by(worths[subject])
    ]
    return [*found, *_never_used(sums, pieces)]


def _finding(
    subject: Subject, rows: tuple[int, ...], worth: Estimate, sums: Sums, test: SignificanceTest
) -> CardFinding:
    fault: Fault = "too strong" if worth.value > 0 else "too weak"
    excess = abs(worth.value) - tolerance(sums, fault)
    if excess > test.errors(worth.games) * worth.error:
        return CardFinding(fault, rows, subject, fault)
    kind: Literal["strong", "weak"] = "strong" if worth.value > 0 else "weak"
    return CardFinding(kind, rows, subject, fault if excess > 0 else None)


def _never_used(sums: Sums, pieces: Mapping[Subject, tuple[int, ...]]) -> Iterator[CardFinding]:
    for rows in pieces.values() if sums.games >= FEWEST_GAMES else ():
        unused = [row for row in rows if not sums.played[row]]
        if len(unused) < len(rows):  # Then each must show it alone.
            unused = [row for row in unused if sums.drawn[row] >= _FEWEST_DRAWS]
        if sum(sums.drawn[row] for row in unused) >= _FEWEST_DRAWS:
            yield CardFinding("never used", tuple(unused), None, "never used")


def seat_findings(sums: Sums, test: SignificanceTest) -> dict[int, Literal["gains", "loses"]]:
    gaps = [sums.share(seat).minus(1 / len(sums.wins)) for seat in range(len(sums.wins))]
    return {
        seat: "gains" if gap.value > 0 else "loses"
        for seat, gap in enumerate(gaps)
        if test.is_passed_by(gap)
    }


def needs_head_start(sums: Sums, test: SignificanceTest) -> bool:
    fair = 1 / len(sums.wins)
    seats = seat_findings(sums, test)
    return any(abs(sums.share(seat).value - fair) > SEAT_TOLERANCE for seat in seats)
