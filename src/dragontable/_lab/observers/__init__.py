"""An observer for each game, and the notes that a worker takes with it."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from dragontable._game import Game
from dragontable._lab.luck import Ledger, Subject
from dragontable._lab.observers import parks, sheep
from dragontable._record.header import Header

OBSERVERS: Final = {"parks": parks.OBSERVER, "sheep": sheep.OBSERVER}


class Notes(NamedTuple):
    rounds: int
    points: list[Counter[str]]  # For each seat, by source.
    luck: dict[Subject, tuple[float, float, float]]


def notes_on(study: Sequence[Header], game: Game) -> Notes:
    observer, ledger = OBSERVERS[game._header.title.name], Ledger(game.scores, game.winners)
    points = [Counter[str]() for _ in game.scores]
    for seat, source, gain in observer.points(game):
        points[seat][source] += gain
    observer.follow_draws(game, ledger, tuple(header.rules.deck for header in study))
    return Notes(observer.rounds(game), points, ledger.totals())
