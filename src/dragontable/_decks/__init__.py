"""All reading of decks: the standard ones, deck files, and the rows written into a record."""

import csv
import io
import itertools
import os
from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from dragontable._decks import parks, sheep
from dragontable._decks.rows import Row
from dragontable._engine.deck import Deck
from dragontable._engine.errors import BadDeck
from dragontable._engine.quoting import quote
from dragontable._files import read_text

_MOST_MEGABYTES: Final = 1


class _Layout(NamedTuple):
    columns: tuple[str, ...]
    build: Callable[[list[Row]], Deck]


_LAYOUTS: Final = {
    "parks": _Layout(parks.COLUMNS, parks.build),
    "sheep": _Layout(sheep.COLUMNS, sheep.build),
}


@cache
def standard_deck(game: str) -> Deck:
    return read_deck(game, os.path.join(os.path.dirname(__file__), f"{game}.csv"))


def read_deck(game: str, path: object) -> Deck:
    if not isinstance(path, str | os.PathLike):
        raise BadDeck(f"A deck is given as the path of its file, not {quote(path)}.")
    layout = _LAYOUTS[game]
    text = read_text(path, _MOST_MEGABYTES, BadDeck)
    try:
        first, *lines = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True)
    except csv.Error as error:
        raise BadDeck(f"The deck is not CSV: {error}.") from None
    columns = [cell.strip().lower() for cell in first]
    if any(columns.count(column) != 1 for column in layout.columns):
        raise BadDeck(
            f"The deck's first line should name the columns '{','.join(layout.columns)}', "
            f"but is {quote(','.join(first))}."
        )
    rows = []
    for position, cells in enumerate(lines, 2):
        if any(cell.strip() for cell in cells[len(columns) :]):
            raise BadDeck(f"Row {position} has more cells than there are columns.")
        if any(cell.strip() for cell in cells):
            rows.append(Row(position, dict(itertools.zip_longest(columns, cells))))
    return layout.build(rows)


def deck_from_rows(game: str, rows: list[object]) -> Deck:
    return _LAYOUTS[game].build([Row(position, cells) for position, cells in enumerate(rows, 1)])


def rows_of(deck: Deck) -> list[dict[str, str]]:
    return [dict(zip(_LAYOUTS[deck.game].columns, row, strict=True)) for row in deck.rows]
