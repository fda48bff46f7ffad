"""Tables as CSV and .xlsx files."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from dragontable._decks.sheets import LIKE_A_FORMULA, MOST_ROWS

_WHOLE: Final = re.compile("0|[1-9][0-9]{0,8}")
_COLUMN_WIDTH: Final = 14


class Choices(NamedTuple):
    """What a spreadsheet offers in the cells of a column."""

    values: Sequence[str] | range
    allows_others: bool = False


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Text stays text in a spreadsheet. Numbers are written as they are."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    return text.getvalue()


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and LIKE_A_FORMULA.match(cell.lstrip()) else cell


def as_workbook(
    table: Sequence[Sequence[str]], choices: Mapping[str, Choices], name_column: str
) -> bytes:
    """The table's first row names its columns."""
    import xlsxwriter  # Slow to import.

    file, (headings, *rows) = io.BytesIO(), table
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, headings, workbook.add_format({"bold": True}))
        as_text = workbook.add_format({"num_format": "@"})  # Or else a typed 1-3 becomes a date.
        for column, heading in enumerate(headings):
            is_name = heading == name_column
            sheet.set_column(column, column, _COLUMN_WIDTH, as_text if is_name else None)
            if heading in choices:
                sheet.data_validation(1, column, MOST_ROWS, column, _validation(choices[heading]))
            for number, text in enumerate((row[column] for row in rows), 1):
                if _WHOLE.fullmatch(text):
                    sheet.write_number(number, column, int(text))
                elif text:
                    sheet.write_string(number, column, text)
    return file.getvalue()


def _validation(choices: Choices) -> dict[str, object]:
    values, allows_others = choices
    if isinstance(values, range):
        limits = {"minimum": values[0], "maximum": values[-1]}
        return {"validate": "integer", "criteria": "between", **limits}
    # Only a warning, since a word may be typed in another language.
    how = {"error_type": "warning", "show_error": not allows_others}
    return {"validate": "list", "source": list(values), **how}
