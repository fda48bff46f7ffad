"""What the luck of the draw shows about each card.

Nobody chooses which unseen card comes, so each draw is a small randomised trial. A seat is credited
with the cards that it got, less those that it could expect to get. That surplus averages nothing
however many cards a seat draws, and whatever it can afford: it can go with winning only if the card
itself helps.
"""

import operator
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from dragontable._engine.seats import share_of_win

_NONE: Final = (0.0, 0.0, 0.0)
_ROUNDING: Final = 1e-9


class Subject(NamedTuple):
    """A card, or a set of them, that is measured against the rest of its pool."""

    family: str
    name: str  # Stays the same when a card's figures change, so that two decks can be compared.
    about: str = ""


class Surplus(NamedTuple):
    """Of one game: each result times the surplus, and the surplus's variance."""

    lead: float
    win: float
    variance: float


class LuckTotals:
    def __init__(
        self, scores: Sequence[int], winners: Sequence[int], *, is_brief: bool = False
    ) -> None:
        self.is_brief: Final = is_brief  # Whether only the subjects that get a verdict are wanted.
        seats = len(scores)
        self.leads: Final = [score - (sum(scores) - score) / (seats - 1) for score in scores]
        self.wins: Final = [share_of_win(seat, winners) - 1 / seats for seat in range(seats)]
        self.pools: Final[list[UnseenCards]] = []

    def totals(self) -> dict[Subject, Surplus]:
        """Without those that every draw, or none, would have brought."""
        totals: dict[Subject, Surplus] = {}
        for pool in self.pools:
            for subject, own in pool.surpluses():
                other = totals.get(subject)
                totals[subject] = Surplus(*map(operator.add, own, other)) if other else own
        return totals


class UnseenCards:
    """Cards that nobody has seen, of which each is as likely as any other to come next.

    What a draw leads one to expect of a subject follows from its count alone. So the pool keeps
    running sums for a single copy, and a subject's are corrected only when its count changes.
    """

    def __init__(
        self,
        cards: Sequence[Hashable],
        subjects: Mapping[Any, Sequence[Subject]],
        luck_totals: LuckTotals,
    ) -> None:
        self._size = len(cards)
        self._subjects: Final = subjects
        self._leads, self._wins = luck_totals.leads, luck_totals.wins
        self._counts: Final = Counter(subject for card in cards for subject in subjects[card])
        self._corrections: Final[dict[Subject, tuple[float, float, float]]] = {}
        # For one copy: the expected results, and the variance's terms in the count and its square.
        self._lead = self._win = self._linear = self._square = 0.0
        luck_totals.pools.append(self)

    def deal(self, seat: int, cards: Sequence[Hashable]) -> None:
        """All at once, since the order in which they are listed may not be that of the draw."""
        size, drawn, lead, win = self._size, len(cards), self._leads[seat], self._wins[seat]
        spread = drawn * (size - drawn) / max(size - 1, 1)
        self._lead += lead * drawn / size
        self._win += win * drawn / size
        self._linear += spread / size
        self._square += spread / size**2
        self.remove(cards, lead, win)

    def remove(self, cards: Sequence[Hashable], lead: float = 0, win: float = 0) -> None:
        """With the results of whoever got them."""
        self._size -= len(cards)
        for subject in (subject for card in cards for subject in self._subjects[card]):
            count, so_far = self._counts[subject], self._corrections.get(subject, _NONE)
            self._counts[subject] = count - 1
            self._corrections[subject] = (
                so_far[0] + lead - self._lead,
                so_far[1] + win - self._win,
                so_far[2] + self._linear - (2 * count - 1) * self._square,
            )

    def surpluses(self) -> Iterator[tuple[Subject, Surplus]]:
        for subject, count in self._counts.items():
            lead, win, variance = self._corrections.get(subject, _NONE)
            variance += count * (self._linear - count * self._square)
            if variance > _ROUNDING:
                yield subject, Surplus(lead - count * self._lead, win - count * self._win, variance)
