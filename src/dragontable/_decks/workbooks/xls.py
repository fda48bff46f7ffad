"""Surveying an .xls workbook, which is a series of binary records."""

import io
import struct
from collections.abc import Iterator
from typing import Final

import olefile

from dragontable._decks import problems
from dragontable._decks.problems import Problem, Unreadable
from dragontable._decks.sheets import UNSAVED, Place
from dragontable._decks.workbooks.survey import Survey

_END: Final = 0x000A
_FORMULA: Final = 0x0006
_PASSWORD: Final = 0x002F
_SHEET: Final = 0x0085
_NUMBERS: Final = 0x00BD  # Several cells of a row. Its last two bytes are the last column.
_DIMENSIONS: Final = 0x0200
_VALUES: Final = {_FORMULA, _NUMBERS, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E}
_EMPTY_RESULT: Final = b"\x03\0\0\0\0\0\xff\xff"
_LARGEST_GRID: Final = 65_537 * 257


def surveyed(data: bytes) -> Survey:
    """A formula that was never worked out looks like one whose result is empty.

    But a program that saved any result has saved them all.
    """
    survey, stream = Survey(data), _stream_in(data)
    blanks, has_results = list[tuple[int, Place]](), False
    for sheet, records in enumerate(_sheets_in(stream)):
        survey.begin_sheet()
        for kind, body in records:
            if kind == _DIMENSIONS:
                _check_dimensions(body)
            elif kind in _VALUES:
                row, column = struct.unpack_from("<HH", body)
                last = int.from_bytes(body[-2:], "little") if kind == _NUMBERS else column
                survey.count_cell((row + 1, last))
                if kind == _FORMULA and body[6:14] == _EMPTY_RESULT:
                    blanks.append((sheet, (row + 1, column)))
                else:
                    has_results |= kind == _FORMULA
    for sheet, place in [] if has_results else blanks:
        survey.note_not_empty(sheet, place, UNSAVED)
    return survey


def _stream_in(data: bytes) -> bytes:
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        if file.exists("EncryptedPackage"):  # An .xlsx file with a password is wrapped like this.
            raise Unreadable([Problem(problems.PASSWORD)])
        name = "Workbook" if file.exists("Workbook") else "Book"
        if file.get_size(name) > len(data):
            raise ValueError("The stream is longer than its file.")
        return bytes(file.openstream(name).read())


def _sheets_in(stream: bytes) -> Iterator[Iterator[tuple[int, bytes]]]:
    starts = []
    for kind, body in _records(stream, 0, len(stream)):
        if kind == _PASSWORD:
            raise Unreadable([Problem(problems.PASSWORD)])
        if kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
    ordered = sorted(starts)
    ends = dict(zip(ordered, [*ordered[1:], len(stream)], strict=True))
    if len(ends) < len(starts):
        raise ValueError("Two sheets begin at one place.")
    return (_records(stream, start, ends[start]) for start in starts)


def _records(stream: bytes, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    while start < end:
        kind, size = struct.unpack_from("<HH", stream, start)
        if kind == _END:
            return
        yield kind, stream[start + 4 : start + 4 + size]
        start += 4 + size
    raise ValueError("The records run on into the next sheet.")


def _check_dimensions(body: bytes) -> None:
    """Calamine reserves room for what a sheet declares, and ends the program if there is none."""
    top, bottom, left, right = struct.unpack_from("<IIHH" if len(body) > 10 else "<HHHH", body)
    if not (top <= bottom and left <= right and (bottom + 1) * (right + 1) <= _LARGEST_GRID):
        raise ValueError("No sheet is of that size.")
