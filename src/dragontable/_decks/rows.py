"""A deck's rows, read cell by cell. A wrong cell is noted, and reading goes on."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from dragontable._decks import problems
from dragontable._decks.problems import Problem
from dragontable._decks.words import Spellings, unaccented
from dragontable._decks.writing import Choices
from dragontable._engine.deck import GameDeck
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import quote

LONGEST_NAME: Final = 40
_DASHES: Final = frozenset("-\u2013\u2014")
# Three zeros could be thousands.
_WHOLE: Final = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")
_WITH_EXPONENT: Final = re.compile(r"\+?([0-9]{1,9})(?:[.,]([0-9]{1,20}))?[Ee]([-+]?[0-9]{1,3})")
_FROM_FULL_WIDTH: Final = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def whole_number(text: str) -> int | None:
    """A dash is nothing."""
    plain = text.translate(_FROM_FULL_WIDTH)
    if found := _WHOLE.fullmatch("0" if plain in _DASHES else plain):
        return int(found[1])
    if found := _WITH_EXPONENT.fullmatch(plain):
        number = float(f"{found[1]}.{found[2] or 0}e{found[3]}")
        return int(number) if number.is_integer() and number < 1e9 else None
    return None


class Row:
    """Each reader returns None for a wrong cell. `headings` are the file's own column names."""

    def __init__(
        self,
        position: int,
        cells: Mapping[str, str],
        found: list[Problem],
        headings: Mapping[str, str] | None = None,
    ) -> None:
        self.position: Final = position
        self.is_from_file: Final = headings is not None
        self._cells: Final = cells
        self._found: Final = found
        self._headings: Final = headings or {}

    def note(self, column: str, problem: Problem) -> None:
        """A column that is missing has been reported once, and is not again for each row."""
        if column in self._cells:
            self._found.append(problem.at(self.position, self._headings.get(column, column)))

    def text(self, column: str) -> str:
        return self._cells.get(column, "")

    def word(self, column: str, spellings: Spellings, fault: Phrase) -> str | None:
        if (meaning := spellings.meaning(self.text(column))) is None:
            self.note(column, spellings.complaint(fault, self.text(column)))
        return meaning

    def number(self, column: str, least: int, most: int) -> int | None:
        if not (text := self.text(column)):
            self.note(column, Problem(problems.NO_NUMBER))
            return None
        number = whole_number(text)
        if number is not None and least <= number <= most:
            return number
        self.note(column, Problem(problems.NOT_IN_RANGE, text=quote(text), least=least, most=most))
        return None

    def name(self, column: str, label: str) -> str | None:
        """The name that moves and logs use for a card: lower-case letters, digits and hyphens."""
        name = "-".join(re.findall(r"[a-z0-9]+", unaccented(label[:LONGEST_NAME])))
        if any(char.isalnum() and not char.isascii() for char in unaccented(label[:LONGEST_NAME])):
            code = zlib.crc32(
                label.casefold().encode(errors="replace")
            )  # For the letters left out.
            name = f"{name or 'card'}-{code:08x}"
        if len(label) > LONGEST_NAME:
            self.note(column, Problem(problems.LONG_NAME, count=LONGEST_NAME))
        elif not name:
            phrase = problems.NO_LETTER if label else problems.EMPTY
            self.note(column, Problem(phrase, text=quote(label)))
        else:
            return name
        return None


class DeckWarning(NamedTuple):
    words: str  # A sentence that can be `translated`.
    rows: tuple[int, ...] = ()  # Of the cards that it is about, from 0.


class DeckFormat(NamedTuple):
    """A game's deck as a table, which is the `FORMAT` of its `deck` part.

    `build` raises Unreadable if any problem has been found.
    """

    columns: tuple[str, ...]
    optional: tuple[str, ...]
    headings: Spellings
    is_value: Callable[[str], bool]  # Whether a cell reads as part of a card, and not as a note.
    meaning_of: Callable[[str], str | None]  # Of any word that a card may have, in English.
    is_part: Callable[[str], bool]  # Whether it is such a word, or nearly.
    is_card: Callable[[list[str]], bool]  # Whether cells, in any order, look like a card.
    is_whole_card: Callable[[Row], bool]  # Whether it has all that makes a row a card.
    blanks_count: bool  # Whether a cell that has gone missing would pass for a blank one.
    build: Callable[[list[Row], list[Problem]], GameDeck]
    contents: Callable[[GameDeck], str]
    name_column: str  # The one that holds a card's name.
    group_column: str  # The one that a file is usually sorted by.
    group_of: Callable[[str], str | None]  # What a cell of that column means.
    group_words: Spellings  # Those that a heading may have. They all mean "group".
    count_column: str  # The one that holds the copies, if any.
    choices: Mapping[str, Choices]  # By column.
    # What looks mistaken in it, for any of these numbers of players, under checked options.
    warnings: Callable[[Any, Sequence[int], Mapping[str, Any]], Iterator[DeckWarning]]
    card_in_row: Callable[[dict[str, str], Any], str]  # As a sentence in a `Language` names it.
    built_in: tuple[str, ...] = ()  # The other decks that lie beside standard.csv, by name.
