"""A sheet of a workbook, or the text of a CSV file, as a grid of text."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from dragontable._decks import problems
from dragontable._decks.problems import Problem, Unreadable

MOST_BYTES: Final = 5_000_000
MOST_ROWS: Final = 2000  # That have anything in them.
MOST_COLUMNS: Final = 200
TITLE_ROWS: Final = 300  # The column names stand in one of so many first rows.
UNSAVED: Final = "\ue000unsaved"  # In place of a formula's result.
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
LIKE_A_FORMULA: Final = re.compile(r"'*[=+\-@]")
_LONGEST_CELL: Final = 200  # Far more than any name. To normalise a text can take quadratic time.
_DELIMITERS: Final = ",;\t"
_ENCODINGS: Final = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be"]
_ANY_MESS: Final = 10  # A table of names and numbers need not look like prose.
_END: Final = "\0end"

Place = tuple[int, int]  # A row from 1, and a column from 0.


class Sheet(NamedTuple):
    name: str  # Empty for a text file.
    rows: dict[int, list[str]]  # By number, without the empty ones.
    # For a row with a cell of several lines: the cells that it would be without its quotes.
    quoted: dict[int, list[str]]
    fault: Problem | None = None  # It counts only if the deck is in this sheet.
    merged: Mapping[Place, Place] = {}  # For an empty cell, the first of those it is merged with.


def tidied(cell: object) -> str:
    if cell is None:
        return ""
    text = str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
    return unicodedata.normalize("NFC", " ".join(text.split())[:_LONGEST_CELL])


def column_letters(column: int) -> str:
    """As a spreadsheet names the column, which is counted from 0."""
    before, letter = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)


def cell_name(place: Place) -> str:
    return f"{column_letters(place[1])}{place[0]}"


def text_in(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import.

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS)
    texts = [match for match in matches if "\0" not in str(match)]
    if not texts:
        raise Unreadable([Problem(problems.OTHER_FORMAT)])
    # The best is first. But in a short file it may rate a garbled reading above valid UTF-8.
    return str(max(texts, key=lambda match: match.encoding == "utf_8"))


def readings_of_text(text: str) -> list[Sheet]:
    """One for each delimiter that it might have."""
    if not text.strip():
        raise Unreadable([Problem(problems.EMPTY_FILE)])
    declared = re.match(r'"?sep=([^\w"\r\n])', text, re.IGNORECASE)
    delimiters = dict.fromkeys((declared[1] if declared else "") + _DELIMITERS)
    direct, split_again = list[Sheet](), list[Sheet]()
    for delimiter in delimiters:
        sheet, cells = _delimited(text, delimiter)
        direct.append(sheet)
        split_again += readings_of_one_column(sheet, cells, delimiter)
    return direct + split_again


def _delimited(text: str, delimiter: str) -> tuple[Sheet, dict[int, list[str]]]:
    """With its cells as they were typed."""
    lines, sheet, number = io.StringIO(f"{text}\n{_END}", newline=""), Sheet("", {}, {}), 0
    typed: dict[int, list[str]] = {}
    try:
        for number, cells in enumerate(_reader(lines, delimiter), 1):
            if cells == [_END]:
                return sheet, typed
            if any(cell.strip() for cell in cells):
                typed[number], sheet.rows[number] = cells[:MOST_COLUMNS], _texts(cells)
            if quoted := "\n".join(cell for cell in cells if "\n" in cell or "\r" in cell):
                parts = re.split(f"[\r\n{re.escape(delimiter)}]", quoted)
                sheet.quoted[number] = parts[:MOST_COLUMNS]
            if len(sheet.rows) > MOST_ROWS:
                fault = Problem(problems.TOO_MANY_ROWS, count=MOST_ROWS)
                return sheet._replace(fault=fault), typed
    except csv.Error:
        number += 1
    return sheet._replace(fault=Problem(problems.UNCLOSED_QUOTE).at(number)), typed


def readings_of_one_column(
    sheet: Sheet, typed: Mapping[int, list[str]], outer: str = ","
) -> Iterator[Sheet]:
    """If it is a CSV file that was opened with the wrong delimiter, and saved.

    A line that happened to have the `outer` delimiter in it was cut there, and is joined again.
    """
    firsts = [cells[0] for cells in itertools.islice(typed.values(), TITLE_ROWS)]
    for delimiter in _DELIMITERS:
        if not any(cell.count(delimiter) > 1 for cell in firsts):
            continue
        lines = {number: outer.join(cells).rstrip(outer) for number, cells in typed.items()}
        if delimiter == outer:  # Its empty last cells count.
            lines = {number: max(line, typed[number][0], key=len) for number, line in lines.items()}
        try:
            rows = {
                number: _texts(next(_reader([line], delimiter))) for number, line in lines.items()
            }
        except csv.Error:
            continue
        yield sheet._replace(rows={n: cells for n, cells in rows.items() if any(cells)}, merged={})


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _texts(cells: list[str]) -> list[str]:
    return [_unguarded(tidied(cell)) for cell in cells[:MOST_COLUMNS]]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and LIKE_A_FORMULA.match(cell) else cell
