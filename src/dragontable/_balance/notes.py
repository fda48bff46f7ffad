"""The notes that a worker takes on a finished game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dragontable._balance.luck import LuckTotals, Subject, Surplus
from dragontable._balance.observer import observer_for
from dragontable._game import Game, header_of
from dragontable._record.header import Header


class Notes(NamedTuple):
    rounds: int
    points: list[Counter[str]]  # For each seat, by source.
    luck: dict[Subject, Surplus]
    drawn: list[int]  # Cards, by their rows.
    played: list[int]


def notes_on(study: Sequence[Header], game: Game, *, is_brief: bool = False) -> Notes:
    """Brief ones have only what findings and fixes rest on, and take less time."""
    observer, luck_totals = (
        observer_for(header_of(game).spec.name),
        LuckTotals(game.scores, game.winners, is_brief=is_brief),
    )
    points = [Counter[str]() for _ in game.scores]
    for seat, source, gain in () if is_brief else observer.points(game):
        points[seat][source] += gain
    observer.follow_draws(game, luck_totals, tuple(header.rules.deck for header in study))
    return Notes(observer.rounds(game), points, luck_totals.totals(), *observer.uses(game))
