"""What is found out about a workbook before calamine reads it."""

from dataclasses import dataclass, field
from typing import Final

from dragontable._decks import problems
from dragontable._decks.problems import Problem, Unreadable
from dragontable._decks.sheets import MOST_COLUMNS, Place, cell_name

MOST_UNPACKED: Final = 25_000_000
MOST_CELLS: Final = 1_500_000  # From A1 to the last cell of each sheet, empty ones included.

Span = tuple[Place, Place]  # The first and the last of some merged cells.


def too_large() -> Unreadable:
    return Unreadable([Problem(problems.TOO_LARGE_UNPACKED, count=MOST_UNPACKED // 1_000_000)])


def too_many_cells() -> Unreadable:
    return Unreadable([Problem(problems.TOO_MANY_CELLS)])


@dataclass
class Survey:
    """Sheets are known by their index."""

    file: bytes = b""  # For calamine.
    merges: dict[int, list[Span]] | None = None  # None if calamine can tell.
    # By row and column, the texts of cells that calamine would give as empty.
    not_empty: dict[int, dict[int, dict[int, str]]] = field(default_factory=dict)
    notes: list[Problem] = field(default_factory=list)
    _earlier_cells: int = 0
    _rows: int = 0
    _columns: int = 0
    _text: int = 0

    def begin_sheet(self) -> None:
        self._earlier_cells += self._rows * self._columns
        self._rows = self._columns = 0

    def has_room_for(self, place: Place) -> bool:
        cells = max(self._rows, place[0]) * max(self._columns, place[1] + 1)
        return self._earlier_cells + cells <= MOST_CELLS

    def count_cell(self, place: Place) -> None:
        """One that is not empty. Raises Unreadable."""
        if not self.has_room_for(place):
            raise Unreadable([Problem(problems.FAR_CELL, text=cell_name(place))])
        self._rows, self._columns = max(self._rows, place[0]), max(self._columns, place[1] + 1)

    def count_text(self, length: int) -> None:
        """A file may hold a text once, which calamine copies into every cell that has it."""
        self._text += length
        if self._text > MOST_UNPACKED:
            raise too_large()

    def note_not_empty(self, sheet: int, place: Place, text: str) -> None:
        if place[1] < MOST_COLUMNS:
            self.not_empty.setdefault(sheet, {}).setdefault(place[0], {})[place[1]] = text
