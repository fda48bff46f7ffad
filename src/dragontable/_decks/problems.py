"""What can be wrong with a deck, in words that the page translates."""

from collections.abc import Sequence
from typing import Final

from dragontable._engine.errors import BadDeck
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import quote
from dragontable._engine.wording import Worded, joined, translated, worded

_MOST_QUOTED: Final = 8


def deck_phrase(name: str, english: str) -> Phrase:
    return Phrase(f"deck.{name}", english)


def quoted(*texts: str) -> str:
    return ", ".join(map(quote, texts[:_MOST_QUOTED])) + "…" * (len(texts) > _MOST_QUOTED)


IN_ROW: Final = deck_phrase("in-row", "row {row}: {cause}")
IN_CELL: Final = deck_phrase("in-cell", "row {row}, {column}: {cause}")
ONE: Final = deck_phrase("one-problem", "{name}: {cause}")
SEVERAL: Final = deck_phrase("several-problems", "{name} has {count} problems:")
MEANT: Final = deck_phrase("meant", "{cause}; did you mean {text}?")
WRITE: Final = deck_phrase("write", "{cause}; write one of: {text}")

EMPTY_FILE: Final = deck_phrase("empty-file", "the file is empty")
TOO_LARGE: Final = deck_phrase("too-large", "the file is too large: the limit is {count} MB")
TOO_LARGE_UNPACKED: Final = deck_phrase(
    "too-large-unpacked", "the workbook is too large: the limit is {count} MB unpacked"
)
TOO_MANY_ROWS: Final = deck_phrase("too-many-rows", "there are more than {count} rows")
OTHER_FORMAT: Final = deck_phrase(
    "other-format", "the file is damaged, or of another kind; save it as .xlsx or as CSV"
)
PASSWORD: Final = deck_phrase("password", "the workbook has a password; save a copy without one")
TOO_MANY_CELLS: Final = deck_phrase(
    "too-many-cells",
    "the workbook has millions of cells, even if they look empty; "
    "copy the cards into a new one, or save them as CSV",
)
FAR_CELL: Final = deck_phrase(
    "far-cell",
    "cell {text} lies too far out, and makes the workbook too large; "
    "clear it, or save the cards as CSV",
)
UNCLOSED_QUOTE: Final = deck_phrase(
    "unclosed-quote", 'a quotation mark (") is not closed, and swallows the rows below'
)
NO_HEADINGS: Final = deck_phrase(
    "no-headings", "no row names the columns of a deck; start from the standard deck's file"
)
SEVERAL_SHEETS: Final = deck_phrase(
    "several-sheets", "several sheets hold cards ({text}); put one whole deck in a file"
)
OTHER_GAME: Final = deck_phrase("other-game", "these are cards of {text}")
NO_CARDS: Final = deck_phrase("no-cards", "there are no cards")
TOO_MANY_CARDS: Final = deck_phrase(
    "too-many-cards", "a deck has at most {most} cards, and this one has {count}"
)

NO_COLUMN: Final = deck_phrase("no-column", "this column is missing")
MISSPELT_COLUMN: Final = deck_phrase("misspelt-column", "{text} is not a column")
COLUMN_TWICE: Final = deck_phrase(
    "column-twice", "two columns have this name; rename or remove one"
)
ABOVE_HEADINGS: Final = deck_phrase(
    "above-headings", "this card stands above the column names; move it below them"
)
NO_HEADING: Final = deck_phrase(
    "no-heading", "{text} stands in a column without a name; move it, or name the column"
)
NOT_A_ROW: Final = deck_phrase("not-a-row", "{text} does not map columns to values")
NOT_TEXT: Final = deck_phrase("not-text", "{text} is neither text nor a number")
NO_VALUE: Final = deck_phrase(
    "no-value",
    "the formula has no saved result; open the file in a spreadsheet, and save it as .xlsx",
)
FORMULA_ERROR: Final = deck_phrase("formula-error", "{text} is an error from a formula")
SHORT_ROW: Final = deck_phrase(
    "short-row", "this row has fewer cells than the others; give it one for every column"
)
EMPTY: Final = deck_phrase("empty", "this is empty")
NO_NUMBER: Final = deck_phrase("no-number", "this is empty; write a number, or 0 for none")
NOT_IN_RANGE: Final = deck_phrase(
    "not-in-range", "{text} should be a whole number from {least} to {most}"
)
LONG_NAME: Final = deck_phrase("long-name", "a name has at most {count} characters")
NO_LETTER: Final = deck_phrase("no-letter", "the name {text} needs a letter or a digit")
TWICE: Final = deck_phrase("twice", "row {count} has {text} too; rename or remove one")
ALIKE: Final = deck_phrase(
    "alike", "{text} counts as the name of another card: {card}. Choose another name."
)

# Notes on a file that could be read.
TITLE_LEFT_OUT: Final = deck_phrase(
    "title-left-out", "this stands above the column names, and was left out: {text}"
)
HEADING_LEFT_OUT: Final = deck_phrase("heading-left-out", "this heading was left out: {text}")
TOTAL_LEFT_OUT: Final = deck_phrase("total-left-out", "this row of totals was left out: {text}")
BESIDE: Final = deck_phrase("beside", "the table or notes beside the cards were left out: {text}")
OTHER_COLUMNS: Final = deck_phrase(
    "other-columns", "columns that are not part of a deck were left out: {text}"
)
OTHER_SHEETS: Final = deck_phrase("other-sheets", "other sheets were left out: {text}")
HIDDEN_SHEET: Final = deck_phrase("hidden-sheet", "a hidden sheet was left out: {text}")
FAR_CELLS_LEFT_OUT: Final = deck_phrase(
    "far-cells-left-out", "cells that lie far from the cards were left out: {text}"
)
ONLY_ZEROS: Final = deck_phrase(
    "only-zeros",
    "every formula gives 0, so they may never have been worked out ({text}); "
    "have a spreadsheet program recalculate the file, and save it",
)
TURNED_DATE: Final = deck_phrase(
    "turned-date",
    "the spreadsheet seems to have made a date of the name in cell {cell}: {text}; "
    "format the cell as text, and type it again",
)
TOTAL_AS_CARD: Final = deck_phrase(
    "total-as-card", "{text} was read as a card; if it is a row of totals, remove it"
)
MERGED_SPACE: Final = deck_phrase(
    "merged-space", "cell {cell} is merged with another, and so was read as {text} too"
)


class Problem:
    """An argument that is itself a problem is put into words first."""

    def __init__(self, phrase: Phrase, **arguments: object) -> None:
        self.phrase: Final = phrase
        self.arguments: Final = arguments
        self.row = 0
        self.cause = self  # Without the row and the column.

    def at(self, row: int, column: str = "") -> "Problem":
        placed = Problem(IN_CELL if column else IN_ROW, row=row, column=column, cause=self)
        placed.row, placed.cause = row, self
        return placed

    def say(self) -> str:
        """In English that can be `translated`."""
        words = {
            name: value.say() if isinstance(value, Problem) else value
            for name, value in self.arguments.items()
        }
        return worded(self.phrase, **words)

    def as_sentence(self) -> str:
        def finished(text: str) -> str:
            return text[0].upper() + text[1:] + ("" if text.endswith(("?", "…")) else ".")

        words = self.say()
        return Worded(finished(words), lambda language: finished(translated(words, language)))


class Unreadable(Exception):
    """With every problem that could be found, from the top down."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__()
        self.problems: Final = sorted(problems, key=lambda problem: problem.row)

    def as_error(self, subject: str) -> BadDeck:
        first, *others = lines = [problem.say() for problem in self.problems]
        if not others:
            stop = "" if first.endswith("?") else "."
            return BadDeck(joined("", [worded(ONE, name=subject, cause=first), stop]))
        return BadDeck(joined("\n  ", [worded(SEVERAL, name=subject, count=len(lines)), *lines]))
