"""Running sums over games. They take the same room however many there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from dragontable._balance.estimates import Estimate, ratio_of, share_of
from dragontable._balance.luck import Subject
from dragontable._balance.notes import Notes
from dragontable._engine.seats import share_of_win
from dragontable._statistics import Ratio

FIGURES: Final = ("rounds", "score", "margin")
_CLOSE: Final = 2  # Points, either way.


class Sums:
    def __init__(self, players: int) -> None:
        self.games = 0
        self.wins: Final = [0.0] * players
        self.figures: Final = dict.fromkeys(FIGURES, Ratio())
        self.leads: Final = defaultdict[Subject, Ratio](Ratio)
        self.lengths: Final = Counter[int]()  # Games, by their rounds.
        self.drawn: Final = Counter[int]()  # Cards, by their rows.
        self.played: Final = Counter[int]()
        self.close_seats = 0  # That won or lost by little.

    def add(self, scores: Sequence[int], winners: Sequence[int], notes: Notes) -> None:
        first, second = sorted(scores, reverse=True)[:2]
        values = notes.rounds, sum(scores) / len(scores), first - second
        for name, value in zip(FIGURES, values, strict=True):
            self.figures[name] = self.figures[name].with_sample(value, 1)
        for seat, score in enumerate(scores):
            self.wins[seat] += share_of_win(seat, winners)
            self.close_seats += (first - second if score == first else first - score) <= _CLOSE
        for subject, (lead, _, variance) in notes.luck.items():
            self.leads[subject] = self.leads[subject].with_sample(lead, variance)
        self.lengths[notes.rounds] += 1
        self.drawn.update(notes.drawn)
        self.played.update(notes.played)
        self.games += 1

    def join(self, other: "Sums") -> None:
        for seat, wins in enumerate(other.wins):
            self.wins[seat] += wins
        for name, ratio in other.figures.items():
            self.figures[name] = self.figures[name].joined_with(ratio)
        for subject, ratio in other.leads.items():
            self.leads[subject] = self.leads[subject].joined_with(ratio)
        self.lengths.update(other.lengths)
        self.drawn.update(other.drawn)
        self.played.update(other.played)
        self.close_seats += other.close_seats
        self.games += other.games

    def share(self, seat: int) -> Estimate:
        return share_of(self.wins[seat], self.games)

    def figure(self, name: str) -> Estimate | None:
        return ratio_of(self.figures[name])

    def worth(self, subject: Subject) -> Estimate | None:
        """In points of lead."""
        return ratio_of(self.leads.get(subject, Ratio()))

    def share_for_a_point(self) -> float:
        """About how much more of the wins one point more would give a seat."""
        return self.close_seats / (2 * _CLOSE + 1) / (self.games * len(self.wins))
