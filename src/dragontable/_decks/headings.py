"""Finding the deck in a sheet: which row names the columns, and which rows are cards."""

from collections.abc import Iterator
from typing import Final

from dragontable._decks import problems
from dragontable._decks.problems import Problem
from dragontable._decks.rows import Layout, Row
from dragontable._decks.sheets import UNSAVED, Sheet
from dragontable._engine.quoting import harmless, quote

FEWEST_HEADINGS: Final = 3  # For a row to be taken for the column names.
_TITLE_ROWS: Final = 300


def headings_among(cells: list[str], layout: Layout) -> int:
    return len({layout.headings.meaning(cell) for cell in cells} - {None})


def fit(sheet: Sheet, layout: Layout) -> int:
    """The most columns that one of the sheet's first rows names."""
    rows = list(sheet.rows.values())[:_TITLE_ROWS]
    return max((headings_among(cells, layout) for cells in rows), default=0)


def rows_in(sheet: Sheet, layout: Layout, found: list[Problem]) -> Iterator[Row]:
    """The columns may be named again further down, as above a block of islands."""
    headings: list[str] = []
    places: dict[str, int] = {}
    for number, cells in sheet.rows.items():
        if headings_among(cells, layout) >= FEWEST_HEADINGS:
            headings, places = cells, _places(number, cells, layout, found)
        elif not headings:
            if sum(map(layout.is_value, cells)) >= 2:
                found.append(Problem(problems.ABOVE_HEADINGS).at(number))
        else:
            found.extend(one.at(number) for one in _strays(cells, headings, layout, sheet))
            padded = cells + [""] * (len(headings) - len(cells))
            names = {column: harmless(headings[place]) for column, place in places.items()}
            texts = {column: padded[place] for column, place in places.items()}
            for column in [column for column, text in texts.items() if text == UNSAVED]:
                found.append(Problem(problems.NO_VALUE).at(number, names[column]))
                del texts[column]
            if any(texts.values()):
                yield Row(number, texts, found, names)


def _places(number: int, cells: list[str], layout: Layout, found: list[Problem]) -> dict[str, int]:
    meanings = list(map(layout.headings.meaning, cells))
    places = {column: meanings.index(column) for column in meanings if column}
    for column, place in places.items():
        if meanings.count(column) > 1:
            found.append(Problem(problems.COLUMN_TWICE).at(number, harmless(cells[place])))
    nearly = {
        layout.headings.meaning(nearest): (cell, nearest)
        for cell, meaning in zip(cells, meanings, strict=True)
        if cell and not meaning and (nearest := layout.headings.nearest(cell))
    }
    for column in layout.columns + layout.optional:
        if column in nearly and column not in places:
            cell, nearest = nearly[column]
            cause = Problem(problems.MISSPELT_COLUMN, text=quote(cell))
            found.append(
                Problem(problems.MEANT, cause=cause, text=quote(nearest)).at(number, column)
            )
        elif column in layout.columns and column not in places:
            found.append(Problem(problems.NO_COLUMN).at(number, column))
    return places


def _strays(cells: list[str], headings: list[str], layout: Layout, sheet: Sheet) -> list[Problem]:
    """A cell under no name may be a note, or one that has slipped.

    In a text file, a row that is longer than the first has had its cells pushed along. Cells before
    the first name are left alone: some programs number the rows there.
    """
    first = next(place for place, heading in enumerate(headings) if heading)
    return [
        Problem(problems.NO_HEADING, text=quote(cell))
        for place, cell in enumerate(cells)
        if cell and place > first and not any(headings[place : place + 1])
        if layout.is_value(cell) or (place >= len(headings) and not sheet.name)
    ]
