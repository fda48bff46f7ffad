"""Surveying an .ods workbook, in which one element may stand for many rows or cells."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Final

from dragontable._decks.sheets import MOST_ROWS, UNSAVED
from dragontable._decks.workbooks.parsing import XmlWalk
from dragontable._decks.workbooks.survey import Span, Survey

_CELLS: Final = {"table-cell", "covered-table-cell"}


def surveyed(parts: Mapping[str, bytes], survey: Survey) -> Iterator[tuple[str, bytes]]:
    _Content(survey).walk(parts["content.xml"])
    for name in ("mimetype", "META-INF/manifest.xml", "content.xml"):
        yield name, parts[name]


def _count(attributes: dict[str, str], name: str) -> int:
    """Calamine knows only the usual prefixes."""
    return max(1, int(attributes.get(name, 1)))


class _Content(XmlWalk):
    def __init__(self, survey: Survey) -> None:
        super().__init__()
        self._survey: Final = survey
        self._merges: Final[dict[int, list[Span]]] = {}
        survey.merges = self._merges
        self._sheet = -1
        self._rows = self._columns = range(0)  # Those that the present cell stands for.
        self._cell: dict[str, str] = {}
        self._began = 0
        self._has_text = False
        self._shown = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _CELLS:
            first = self._columns.stop
            self._columns = range(
                first, first + _count(attributes, "table:number-columns-repeated")
            )
            self._cell, self._began, self._has_text = attributes, self.offset, False
        elif tag == "table-row":
            first = self._rows.stop
            self._rows = range(first, first + _count(attributes, "table:number-rows-repeated"))
            self._columns = range(0)
        elif tag == "table":
            self._survey.begin_sheet()
            self._sheet, self._rows = self._sheet + 1, range(1, 1)
        elif tag == "s":  # A run of spaces.
            self._count_text(_count(attributes, "text:c"))
        self._has_text |= tag == "p"

    def text(self, text: str) -> None:
        self._shown = text.strip() or self._shown

    def end(self, tag: str) -> None:
        cell = self._cell
        if tag not in _CELLS or not any(
            name.endswith(("value", "type", "formula")) for name in cell
        ):
            return
        rows, columns = self._rows, self._columns
        self._survey.count_cell((rows[-1], columns[-1]))
        if len(rows) * len(columns) > 1:
            self._count_text(self.offset - self._began)
        is_error = cell.get("calcext:value-type") == "error"
        if is_error or ("table:formula" in cell and self._lacks_result()):
            for place in itertools.product(rows[: MOST_ROWS + 1], columns):
                self._survey.note_not_empty(
                    self._sheet, place, self._shown if is_error else UNSAVED
                )
        height, width = (_count(cell, f"table:number-{way}-spanned") for way in ("rows", "columns"))
        if height * width > 1:
            span = (rows[0], columns[0]), (rows[0] + height - 1, columns[0] + width - 1)
            self._merges.setdefault(self._sheet, []).append(span)

    def _count_text(self, length: int) -> None:
        self._survey.count_text(length * len(self._rows) * len(self._columns))

    def _lacks_result(self) -> bool:
        return not self._has_text and not any(name.endswith("value") for name in self._cell)
