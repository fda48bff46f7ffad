"""The row that names a deck's columns."""

import itertools
from collections.abc import Iterator
from typing import Final, NamedTuple

from dragontable._decks import problems
from dragontable._decks.problems import Problem
from dragontable._decks.rows import DeckFormat
from dragontable._decks.sheets import TITLE_ROWS, Sheet
from dragontable._engine.quoting import harmless, quote

FEWEST_HEADINGS: Final = 3  # For a row to be taken for the column names.
_MOST_CHECKED: Final = 20  # Of the other names, for a slip in spelling. That is slow.


class Headings(NamedTuple):
    cells: list[str]  # Without those of a table beside the deck.
    places: dict[str, int]  # By the deck's columns.
    ends: set[int]  # The places right after each run of names that has one of those.
    faults: list[Problem]
    notes: list[Problem]


def named_among(cells: list[str], deck_format: DeckFormat) -> set[str]:
    return {column for cell in cells if cell and (column := deck_format.headings.meaning(cell))}


def with_merged_above(sheet: Sheet, number: int) -> list[str]:
    """The row's cells, with any that are merged from above: column names may take two rows."""
    cells = sheet.rows[number]
    if not sheet.merged:
        return cells
    firsts = (sheet.merged.get((number, column)) for column in range(len(cells)))
    return [
        cell or (sheet.rows[first[0]][column] if first and first[1] == column else "")
        for column, (cell, first) in enumerate(zip(cells, firsts, strict=True))
    ]


def fit(sheet: Sheet, deck_format: DeckFormat) -> int:
    """The most columns that one of the sheet's first rows names."""
    rows = (with_merged_above(sheet, number) for number in itertools.islice(sheet.rows, TITLE_ROWS))
    return max((len(named_among(cells, deck_format)) for cells in rows), default=0)


def headings_in(number: int, row: list[str], deck_format: DeckFormat) -> Headings:
    cells = _without_side_tables(row, deck_format)
    meanings = list(map(deck_format.headings.meaning, cells))
    places = {column: meanings.index(column) for column in meanings if column}
    faults = [
        Problem(problems.COLUMN_TWICE).at(number, harmless(cells[place]))
        for column, place in places.items()
        if meanings.count(column) > 1
    ]
    others = [cell for cell, meaning in zip(cells, meanings, strict=True) if cell and not meaning]
    misspelt = {
        deck_format.headings.meaning(nearest): (cell, nearest)
        for cell in others[:_MOST_CHECKED]
        if (nearest := deck_format.headings.nearest(cell))
    }
    notes = []
    for column in (one for one in deck_format.headings.meanings if one not in places):
        problem = Problem(problems.NO_COLUMN)
        if column in misspelt:
            cell, nearest = misspelt[column]
            cause = Problem(problems.MISSPELT_COLUMN, text=quote(cell))
            problem = Problem(problems.MEANT, cause=cause, text=quote(nearest))
        if column in deck_format.columns:
            faults.append(problem.at(number, column))
        elif column in misspelt:  # Files with such a column have always opened.
            notes.append(problem.at(number))
    if others:
        notes.append(Problem(problems.OTHER_COLUMNS, text=problems.quoted(*others)))
    ends = {span.stop for span in _blocks(cells) if any(meanings[span])}
    return Headings(cells, places, ends, faults, notes)


def _without_side_tables(cells: list[str], deck_format: DeckFormat) -> list[str]:
    """A side table stands apart, repeats a name of the deck's, and lacks one that a deck needs."""
    blocks = [(span, named_among(cells[span], deck_format)) for span in _blocks(cells)]
    main, names = max(blocks, key=lambda block: len(block[1]))
    kept = list(cells)
    for span, own in blocks:
        if span != main and own & names and not own >= set(deck_format.columns):
            kept[span] = [""] * len(cells[span])
    return kept


def _blocks(cells: list[str]) -> Iterator[slice]:
    for is_named, group in itertools.groupby(range(len(cells)), lambda place: bool(cells[place])):
        if is_named:
            places = list(group)
            yield slice(places[0], places[-1] + 1)
