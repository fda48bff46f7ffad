"""The changes that the lab may make to a card of Dragon Parks. Each space counts as one."""

from typing import TypeVar

from dragontable._balance.observer import Fault, Remedy, Row
from dragontable._games.parks.rules.pieces import COLOUR_NAMES

T = TypeVar("T")


def remedies(row: Row, fault: Fault) -> list[list[Remedy]]:
    """A strong card loses what it prints, and a weak one gains dragons of colours that it lacks."""
    spaces = {column: thing for column, thing in row.items() if column not in {"piece", "id"}}
    if row["piece"] != "card":
        return []
    if fault == "too strong":
        blanks = [(space, "") for space, thing in spaces.items() if thing]
        return [_series(steps[:-1]) for steps in _rotations(blanks)]
    shown = {thing.removeprefix("angry ") for thing in spaces.values()}
    free = [
        space for space, thing in spaces.items() if thing.removeprefix("angry ") not in COLOUR_NAMES
    ]
    free.sort(key=lambda space: bool(spaces[space]))
    lacking = [colour for colour in COLOUR_NAMES if colour not in shown]
    return [_series(list(zip(free, colours, strict=False))) for colours in _rotations(lacking)]


def _rotations(items: list[T]) -> list[list[T]]:
    return [items[start:] + items[:start] for start in range(len(items))]


def _series(steps: list[tuple[str, str]]) -> list[Remedy]:
    return [Remedy(count, dict(steps[:count])) for count in range(1, len(steps) + 1)]
