"""Making deck files, and reading them."""

import csv
import io
import zipfile

import openpyxl
import pytest

from dragontable._decks import file_in, standard_deck, table_of
from dragontable._decks.problems import Unreadable


def grid(game):
    return [list(row) for row in table_of(standard_deck(game))]


def text_of(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*, merged=(), change=lambda book: None, **sheets):
    """`merged` are ranges of the first sheet."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    change(book)
    book.save(file)
    return file.getvalue()


def with_edit(book, member, old, new):
    """A zipped workbook, with the last of some bytes replaced."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as given, zipfile.ZipFile(file, "w", 8) as made:
        for name in given.namelist():
            data = given.read(name)
            assert name != member or old in data
            made.writestr(name, new.join(data.rsplit(old, 1)) if name == member else data)
    return file.getvalue()


def _read(file):
    return file_in(file.encode() if isinstance(file, str) else file)


def deck_in(file):
    return _read(file).cards


def notes_on(file):
    return [note.say() for note in _read(file).notes]


def problems_in(file):
    with pytest.raises(Unreadable) as failure:
        _read(file)
    return [problem.say() for problem in failure.value.problems]
