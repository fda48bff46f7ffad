"""Workbooks, which calamine reads: .xlsx, .ods and .xls.

Each is surveyed first, for what calamine cannot tell or would choke on. It takes a formula without
a result for an empty cell, gives no errors or merges of an .ods file, and makes every sheet a dense
grid.
"""

import bisect
import datetime
import io
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from dragontable._decks import problems
from dragontable._decks.problems import Problem, Unreadable
from dragontable._decks.sheets import (
    MOST_COLUMNS,
    MOST_ROWS,
    Place,
    Sheet,
    readings_of_one_column,
    tidied,
)
from dragontable._decks.workbooks.survey import Span, Survey

_ZIP: Final = b"PK\x03\x04"
_COMPOUND_FILE: Final = b"\xd0\xcf\x11\xe0"


class Workbook(NamedTuple):
    readings: list[list[Sheet]]  # For each visible sheet: as it is, and then any others.
    notes: list[Problem]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def workbook_in(data: bytes) -> Workbook:
    """Raises Unreadable."""
    import python_calamine as calamine

    from dragontable._decks.workbooks import archive, xls

    try:
        survey = (archive if data.startswith(_ZIP) else xls).surveyed(data)
        book = calamine.load_workbook(io.BytesIO(survey.file))
        readings, notes = [], survey.notes
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            if about.visible != calamine.SheetVisibleEnum.Visible:
                notes.append(Problem(problems.HIDDEN_SHEET, text=problems.quoted(about.name)))
                continue
            sheet = book.get_sheet_by_index(index, load_merged_cells=survey.merges is None)
            readings.append(_readings(sheet, index, survey))
        return Workbook(readings, notes)
    except calamine.PasswordError:
        raise Unreadable([Problem(problems.PASSWORD)]) from None
    except (Unreadable, KeyboardInterrupt):
        raise
    except BaseException:  # A damaged file can make it raise anything, and a panic is no Exception.
        raise Unreadable([Problem(problems.OTHER_FORMAT)]) from None


def _readings(source: Any, index: int, survey: Survey) -> list[Sheet]:
    typed, rows, fault = dict[int, list[str]](), dict[int, list[str]](), None
    not_empty = survey.not_empty.get(index, {})
    margin = [""] * (source.start or (0, 0))[1]
    lines = source.iter_rows(preserve_errors=True) if source.start else []
    for number, values in enumerate(lines, 1):
        if values.count("") == len(values) and number not in not_empty:
            continue
        cells = list(map(_as_typed, (margin + values)[:MOST_COLUMNS]))
        for column, text in not_empty.get(number, {}).items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        if any(texts := [cell and tidied(cell) for cell in cells]):
            typed[number], rows[number] = cells, texts
        if len(rows) > MOST_ROWS:
            fault = Problem(problems.TOO_MANY_ROWS, count=MOST_ROWS)
            break
    if survey.merges is None:
        spans = [((a + 1, b), (c + 1, d)) for (a, b), (c, d) in source.merged_cell_ranges]
    else:
        spans = survey.merges.get(index, [])
    sheet = Sheet(source.name, rows, {}, fault, _merged(rows, spans))
    return [sheet, *readings_of_one_column(sheet, typed)]


def _as_typed(value: Any) -> str:
    if isinstance(value, str):
        return value
    if type(value) is datetime.date:  # Cards in stored games have its time in their names too.
        return str(datetime.datetime.combine(value, datetime.time()))
    return tidied(getattr(value, "value", value))  # An error has its text there.


def _merged(rows: dict[int, list[str]], spans: Iterable[Span]) -> dict[Place, Place]:
    numbers, merged = list(rows), dict[Place, Place]()
    for first, last in spans:
        if not any(rows.get(first[0], [])[first[1] : first[1] + 1]):
            continue
        start, end = bisect.bisect_left(numbers, first[0]), bisect.bisect_right(numbers, last[0])
        columns = range(first[1], min(last[1] + 1, MOST_COLUMNS))
        for place in ((numbers[at], column) for at in range(start, end) for column in columns):
            if place in merged:  # Only a damaged file has merges that overlap.
                break
            merged[place] = first
    return {place: first for place, first in merged.items() if place != first}
