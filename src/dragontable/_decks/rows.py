"""A deck's rows, read cell by cell with errors that say where."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Final

from dragontable._engine.deck import MOST_CARDS
from dragontable._engine.errors import BadDeck
from dragontable._engine.quoting import listing, quote

_LONGEST_NAME: Final = 40


class Row:
    def __init__(self, position: int, cells: object) -> None:
        self.position = position
        if not isinstance(cells, Mapping):
            raise BadDeck(f"Row {position} should map columns to values, but is {quote(cells)}.")
        self._cells = cells

    def wrong(self, column: str, cause: str) -> BadDeck:
        return BadDeck(f"Row {self.position}, {column}: {cause}.")

    def text(self, column: str) -> str:
        if column not in self._cells:
            raise self.wrong(column, "this column is missing")
        cell = self._cells[column]
        if cell is None:
            return ""
        if isinstance(cell, bool) or not isinstance(cell, str | int):
            raise self.wrong(column, f"{quote(cell)} is neither text nor a whole number")
        return str(cell).strip()

    def word(self, column: str, allowed: Collection[str]) -> str:
        word = self.text(column).lower()
        if word not in allowed:
            words = listing([choice or "blank" for choice in allowed], "or")
            raise self.wrong(column, f"{quote(word)} should be {words}")
        return word

    def number(self, column: str, least: int, most: int) -> int:
        text = self.text(column)
        if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise self.wrong(column, f"{quote(text)} should be a number from {least} to {most}")
        return int(text)

    def name(self, column: str, label: str) -> str:
        """The name that moves and logs use for a card: lower-case letters, digits and hyphens."""
        if len(label) > _LONGEST_NAME:
            raise self.wrong(column, f"a name has at most {_LONGEST_NAME} characters")
        plain = unicodedata.normalize("NFKD", label.casefold())
        unaccented = "".join(char for char in plain if not unicodedata.combining(char))
        name = "-".join(re.findall(r"[a-z0-9]+", unaccented))
        if not name:
            raise self.wrong(column, f"the name {quote(label)} needs a Latin letter or a digit")
        return name


def check_size(count: int, pieces: str) -> None:
    if count > MOST_CARDS:
        raise BadDeck(f"A deck has at most {MOST_CARDS} {pieces}, and this one has {count}.")
