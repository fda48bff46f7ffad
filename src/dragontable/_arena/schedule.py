"""Which games are played. Each follows from its number alone, so any worker can play any."""

import random
from collections.abc import Callable
from typing import NamedTuple

from dragontable._entrants.entrant import Entrant
from dragontable._game import Game, deal
from dragontable._record.header import Header
from dragontable._seeds import hashed_seed

Lineup = tuple[int, ...]  # Entrants, by their numbers.


class ScheduledGame(NamedTuple):
    lineup: int
    deal: int
    seating: Lineup  # By seat: a place in the lineup.


class Schedule(NamedTuple):
    """Deal by deal: each lineup plays a deal once in every rotation of the seats."""

    header: Header
    entrants: tuple[Entrant, ...]
    lineups: tuple[Lineup, ...]
    games_each: int  # For each lineup.
    seed: int
    keeps_records: bool
    repeats_deals: bool = True  # If not, every game has a deal of its own.
    observer: Callable[[Game], object] | None = None  # It takes notes on each finished game.
    dealer: Callable[[Header, int], Game] = deal

    @property
    def games(self) -> int:
        return self.games_each * len(self.lineups)

    @property
    def has_classes(self) -> bool:
        return any(entrant.is_class for entrant in self.entrants)

    @property
    def has_programs(self) -> bool:
        return any(entrant.is_program for entrant in self.entrants)

    def scheduled(self, number: int) -> ScheduledGame:
        seats, lineups = len(self.lineups[0]), len(self.lineups)
        if not self.repeats_deals:
            return ScheduledGame(number % lineups, number, tuple(range(seats)))
        deal, rest = divmod(number, seats * lineups)
        rotations = min(seats, self.games_each - deal * seats)  # The last deal may be cut short.
        lineup, rotation = divmod(rest, rotations)
        # Drawn anew for each deal, or else each bot would always pass its cards to the same one.
        order = sorted(range(seats), key=lambda place: self.seed_for("order", deal, place))
        return ScheduledGame(lineup, deal, (*order[rotation:], *order[:rotation]))

    def seed_for(self, purpose: str, *numbers: int) -> int:
        words = " ".join([purpose, *(f"{number:x}" for number in (self.seed, *numbers))])
        return hashed_seed(words)


def any_seed() -> int:
    """Short enough to type again."""
    return random.SystemRandom().randrange(10**9)
