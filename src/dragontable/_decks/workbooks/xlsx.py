"""Surveying an .xlsx workbook. Some of its cells are rewritten."""

import functools
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final

from dragontable._decks import problems
from dragontable._decks.problems import Problem
from dragontable._decks.sheets import MOST_COLUMNS, UNSAVED, Place, cell_name
from dragontable._decks.workbooks.parsing import XmlWalk
from dragontable._decks.workbooks.survey import Survey

_REFERENCE: Final = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,7})")
_WITH_CELLS: Final = re.compile(rb"[<:](?:sheetData|si)\b")
_ASKS_TO_RECALCULATE: Final = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_MOST_NAMED: Final = 3


@dataclass
class _Seen:
    """In all parts. Of cells, only the first few are named."""

    uses: Counter[int] = field(default_factory=Counter)  # Of the shared texts.
    dropped: list[str] = field(default_factory=list)
    zeros: list[str] = field(default_factory=list)  # Formulas with that result.
    has_other_result: bool = False


def surveyed(parts: Mapping[str, bytes], survey: Survey) -> Iterator[tuple[str, bytes]]:
    lengths, seen = list[int](), _Seen()
    for name, xml in parts.items():
        if _WITH_CELLS.search(xml):
            survey.begin_sheet()
            part = _Part(xml, survey, seen)
            part.walk(xml)
            lengths += part.lengths
            yield name, part.rewritten()
        else:
            yield name, xml
    survey.count_text(sum(length * seen.uses[index] for index, length in enumerate(lengths)))
    if seen.dropped:
        survey.notes.append(Problem(problems.FAR_CELLS_LEFT_OUT, text=_listed(seen.dropped)))
    # A program that cannot calculate, such as XlsxWriter, writes 0 and leaves the rest to the next.
    is_left_undone = _ASKS_TO_RECALCULATE.search(parts.get("xl/workbook.xml", b""))
    if is_left_undone and seen.zeros and not seen.has_other_result:
        survey.notes.append(Problem(problems.ONLY_ZEROS, text=_listed(seen.zeros)))


def _name_in(cells: list[str], place: Place) -> None:
    if len(cells) <= _MOST_NAMED:
        cells.append(cell_name(place))


def _listed(cells: list[str]) -> str:
    return ", ".join(cells[:_MOST_NAMED]) + "…" * (len(cells) > _MOST_NAMED)


@functools.cache
def _column_of(letters: str) -> int:
    return functools.reduce(lambda n, one: 26 * n + ord(one) - ord("A") + 1, letters.upper(), 0) - 1


class _Part(XmlWalk):
    """A sheet, or the texts that the sheets share."""

    def __init__(self, xml: bytes, survey: Survey, seen: _Seen) -> None:
        super().__init__()
        self.lengths: Final[list[int]] = []  # Of the shared texts.
        self._xml: Final = xml
        self._survey: Final = survey
        self._seen: Final = seen
        self._rewritten: Final = bytearray()
        self._copied = 0
        self._row = self._row_of_dropped = 0
        self._column = -1
        self._began = 0
        self._tag = self._kind = self._value = ""
        self._inside: set[str] = set()

    def rewritten(self) -> bytes:
        return bytes(self._rewritten) + self._xml[self._copied :]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag
        if tag == "c":
            self._column += 1
            if found := _REFERENCE.fullmatch(attributes.get("r", "")):
                self._column, self._row = _column_of(found[1]), int(found[2])
            self._began, self._kind, self._value = self.offset, attributes.get("t", "n"), ""
            self._inside.clear()
        elif tag == "row":
            self._row, self._column = int(float(attributes.get("r", self._row + 1))), -1
        elif tag == "si":
            self._began = self.offset
        else:
            self._inside.add(tag)

    def text(self, text: str) -> None:
        if self._tag == "v":
            self._value += text

    def end(self, tag: str) -> None:
        self._tag = ""
        if tag == "si":
            self.lengths.append(self.offset - self._began)
        elif tag == "c" and self._inside:
            self._end_cell()

    def _end_cell(self) -> None:
        """A stray key can fill a cell in the last row. One cell alone is never a card."""
        place, is_wide = (self._row, self._column), self._column >= MOST_COLUMNS
        if is_wide or not (self._survey.has_room_for(place) or self._row == self._row_of_dropped):
            self._row_of_dropped = self._row_of_dropped if is_wide else self._row
            _name_in(self._seen.dropped, place)
            self._replace_cell("/>")
            return
        self._survey.count_cell(place)
        if "f" in self._inside:
            self._end_formula(place)
        if self._kind == "s" and self._value:
            self._seen.uses[int(self._value)] += 1

    def _end_formula(self, place: Place) -> None:
        # A saved result that is empty has the type of a text.
        if self._kind == "n" and not self._value:
            self._replace_cell(f' t="str"><v>{UNSAVED}</v></c>')
        elif self._value == "0":
            _name_in(self._seen.zeros, place)
        else:
            self._seen.has_other_result = True

    def _replace_cell(self, rest: str) -> None:
        self._rewritten.extend(self._xml[self._copied : self._began])
        self._rewritten.extend(f'<c r="{cell_name((self._row, self._column))}"{rest}'.encode())
        self._copied = self._xml.index(b">", self.offset) + 1
