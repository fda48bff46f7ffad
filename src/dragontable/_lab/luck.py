"""What the luck of the draw shows about each card.

Nobody chooses which unseen card comes, so each draw is a small randomised trial. A seat is credited
with the cards that it got, less those that it could expect to get. That surplus averages nothing
however many cards a seat draws, and whatever it can afford: it can go with winning only if the card
itself helps.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Final, NamedTuple


class Subject(NamedTuple):
    """A card, or a set of them, that is measured against the rest of its pool."""

    family: str
    name: str  # Stays the same when a card's figures change, so that two decks can be compared.
    about: str = ""


class Sums:
    """Of one game: each result times the surplus, and the surplus's variance."""

    __slots__ = ("lead", "variance", "win")

    def __init__(self) -> None:
        self.lead, self.win, self.variance = 0.0, 0.0, 0.0


class Ledger:
    def __init__(self, scores: Sequence[int], winners: Sequence[int]) -> None:
        seats = len(scores)
        self.leads: Final = [score - (sum(scores) - score) / (seats - 1) for score in scores]
        self.wins: Final = [(seat in winners) / len(winners) - 1 / seats for seat in range(seats)]
        self.sums: Final = defaultdict[Subject, Sums](Sums)

    def totals(self) -> dict[Subject, tuple[float, float, float]]:
        return {key: (one.lead, one.win, one.variance) for key, one in self.sums.items()}


class Pool:
    """Cards that nobody has seen, of which each is as likely as any other to come next."""

    def __init__(
        self, cards: Sequence[Hashable], subjects: Mapping[Any, Sequence[Subject]], ledger: Ledger
    ) -> None:
        self._size = len(cards)
        self._counts: Final = Counter(subject for card in cards for subject in subjects[card])
        self._subjects: Final = subjects
        self._ledger: Final = ledger

    def deal(self, seat: int, cards: Sequence[Hashable]) -> None:
        """All at once, since the order in which they are listed may not be that of the draw."""
        ledger, size, drawn = self._ledger, self._size, len(cards)
        lead, win = ledger.leads[seat], ledger.wins[seat]
        got = Counter(subject for card in cards for subject in self._subjects[card])
        spread = drawn * (size - drawn) / max(size - 1, 1)
        for subject, count in self._counts.items():
            if 0 < count < size and spread:
                share, sums = count / size, ledger.sums[subject]
                surplus = got.get(subject, 0) - drawn * share
                sums.lead += surplus * lead
                sums.win += surplus * win
                sums.variance += spread * share * (1 - share)
        self.remove(cards)

    def remove(self, cards: Sequence[Hashable]) -> None:
        self._size -= len(cards)
        self._counts.subtract(subject for card in cards for subject in self._subjects[card])
