"""What the lab needs to know of a game. A game's `lab` part has one `OBSERVER`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from dragontable._balance.luck import LuckTotals, Subject
from dragontable._game import Game
from dragontable._games.registry import required_part

Fault = Literal["too strong", "too weak", "never used"]
Row = dict[str, str]  # By the columns of a deck file.


class Remedy(NamedTuple):
    """A change to the rows of some cards that are alike."""

    size: float  # In any unit: smaller ones are preferred.
    cells: Row


class Observer(NamedTuple):
    # Of a finished game: a seat, where some of its points came from, and how many.
    points: Callable[[Game], Iterator[tuple[int, str, int]]]
    rounds: Callable[[Game], int]
    last_round: int | None  # After which a game is stopped, if it can drag on.
    # It is given all the study's decks, so that it can group their cards alike.
    follow_draws: Callable[[Game, LuckTotals, tuple[Any, ...]], None]
    # By family of subjects, what their figures mean. The first has the cards that are summarised.
    families: Mapping[str, str]
    # For a deck among the study's: the subjects that get a verdict, with their rows from 0.
    pieces: Callable[[Any, tuple[Any, ...]], dict[Subject, tuple[int, ...]]]
    # Of a finished game, by their rows: the cards that came to a hand, and those that were played.
    uses: Callable[[Game], tuple[list[int], list[int]]]
    # Series of changes that go ever further, each in one direction.
    remedies: Callable[[Row, Fault], list[list[Remedy]]]
    # Of a row and one of these names: the cells that give it that number. Raises ValueError.
    numbers: Sequence[str] = ()
    with_number: Callable[[Row, str, int], Row] | None = None
    # A log's first lines for a seed, if a change to a card would otherwise change the whole deal.
    opening: Callable[[Any, int], list[object]] | None = None


def observer_for(game: str) -> Observer:
    """Raises ValueError if the game has no lab."""
    observer: Observer = required_part(game, "lab", "balance lab").OBSERVER
    return observer
