"""All reading of decks: the standard ones, deck files, and the rows written into a record."""

import csv
import io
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
    reader = csv.DictReader(io.StringIO(read_text(path, _MOST_MEGABYTES, BadDeck), newline=""))
    try:
        rows = [Row(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise BadDeck(f"The deck is not CSV: {error}.") from None
    return _LAYOUTS[game].build(rows)


def deck_from_rows(game: str, rows: list[object]) -> Deck:
    return _LAYOUTS[game].build([Row(position, cells) for position, cells in enumerate(rows, 1)])


def rows_of(deck: Deck) -> list[dict[str, str]]:
    return [dict(zip(_LAYOUTS[deck.game].columns, row, strict=True)) for row in deck.rows]
