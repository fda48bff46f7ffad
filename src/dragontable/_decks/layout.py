"""Finding the cards in a sheet, and noting all else that is in it."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Final

from dragontable._decks import other_rows, problems
from dragontable._decks.headings import (
    FEWEST_HEADINGS,
    Headings,
    headings_in,
    named_among,
    with_merged_above,
)
from dragontable._decks.problems import Problem
from dragontable._decks.rows import DeckFormat, Row, whole_number
from dragontable._decks.sheets import UNSAVED, Place, Sheet, cell_name
from dragontable._decks.words import folded
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless, quote

_FORMULA_ERROR: Final = re.compile(r"#(N/?[AV]|[A-Z/0]+[!?])|Err:\d+")
_MONTHS: Final = (
    "jan|f[eé][bv]|m[aä]r|mrz|a[pv]r|ma[iy]|jui?[nl]|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz]"
)
_DATE: Final = re.compile(
    rf"\d{{1,4}}([-./])\d\d?\1\d{{2,4}}( [\d:]+)?|\d\d:\d\d:\d\d"
    rf"|\d\d?(-|\. ?)({_MONTHS})[a-zû]{{0,2}}\.?|({_MONTHS})-\d\d",
    re.IGNORECASE,
)


def is_summary(rows: Iterable[list[str]], cards: list[Row], deck_format: DeckFormat) -> bool:
    """Whether each of the rows only names one of the deck's cards again."""

    def words_in(cells: Iterable[str]) -> set[str]:
        named = (cell for cell in cells if cell and whole_number(cell) is None)
        return {deck_format.meaning_of(cell) or folded(cell) for cell in named}

    known = [words_in(map(row.text, deck_format.columns)) for row in cards]
    return all(any(words <= one for one in known) for words in map(words_in, rows))


class Layout:
    """A sheet's `cards`. What is wrong goes to `found`, and what was left out to `notes`.

    The columns may be named again further down, as above a block of islands.
    """

    def __init__(self, sheet: Sheet, deck_format: DeckFormat, found: list[Problem]) -> None:
        self.cards: Final[list[Row]] = []
        self.notes: Final[list[Problem]] = []
        self._sheet: Final = sheet
        self._format: Final = deck_format
        self._found: Final = found
        self._headings = Headings([], {}, set(), [], [])
        self._group_began = 0  # Among the cards.
        self._beside: Final[list[Place]] = []
        self._has_side_table = False
        self._like_cards: Final[dict[int, list[str]]] = {}  # In a side table.
        # Where many rows spell out their empty last cells, a short one has lost some, but which?
        padded = sum(not cells[-1] for cells in sheet.rows.values())
        self._is_padded: Final = not sheet.name and padded >= len(sheet.rows) / 4
        numbers = list(sheet.rows)
        for number, below in zip(numbers, [*numbers[1:], 0], strict=True):
            self._read(number, below)
        self._finish()

    def _read(self, number: int, below: int) -> None:
        cells, deck_format = self._sheet.rows[number], self._format
        if deck_format.is_card(self._sheet.quoted.get(number, [])):
            self._found.append(Problem(problems.UNCLOSED_QUOTE).at(number))
        elif self._names_columns(row := self._with_names_above(number)):
            self._headings = headings_in(number, row, deck_format)
            self._has_side_table |= self._headings.cells != row
            self._group_began = len(self.cards)
            self._note_loose(number, cells)
        elif self._headings.cells:
            self._read_below_headings(number, below)
        elif deck_format.is_card(cells):
            self._found.append(Problem(problems.ABOVE_HEADINGS).at(number))
        elif not cells[0].lower().startswith("sep="):
            self._leave_out(problems.TITLE_LEFT_OUT, number)

    def _with_names_above(self, number: int) -> list[str]:
        """Column names may take two rows, as with `top` above `left` and `right`."""
        cells, upper, meaning = (
            self._sheet.rows[number],
            self._headings.cells,
            self._format.headings.meaning,
        )
        if self._headings.faults:
            padded = [*upper, *[""] * len(cells)]
            spread: Iterator[str] = itertools.accumulate(padded, lambda last, one: one or last)
            pairs = list(zip(spread, cells, strict=False))
            lower = [
                cell if not cell or meaning(cell) else f"{name} {cell}" for name, cell in pairs
            ]
            if all(map(meaning, filter(None, lower))):
                return [
                    own or name for own, name in itertools.zip_longest(lower, upper, fillvalue="")
                ]
        return with_merged_above(self._sheet, number)

    def _names_columns(self, cells: list[str]) -> bool:
        """The names of a side table may stand in any row."""
        named = named_among(cells, self._format)
        if len(named) < FEWEST_HEADINGS:
            return False
        own = [
            cell for place in self._headings.places.values() for cell in cells[place : place + 1]
        ]
        if self._headings.faults or named_among(own, self._format):
            return True
        # A whole set, with no card beside it, begins a block further along.
        is_beside = any(own) or (self._headings.cells and not named >= set(self._format.columns))
        self._has_side_table |= bool(is_beside)
        return not is_beside

    def _read_below_headings(self, number: int, below: int) -> None:
        cells, headings, deck_format = self._sheet.rows[number], self._headings, self._format
        own, texts = self._texts(number, with_merged=False), self._texts(number)
        self._note_loose(number, cells)
        self.notes.extend(headings.notes)
        headings.notes.clear()
        is_in_doubt = any(own.values()) and not deck_format.is_whole_card(Row(number, texts, []))
        if is_in_doubt and (kind := self._other_kind(number, below, own, texts)):
            self._leave_out(kind, number)
            self._group_began = len(self.cards)
            return
        # They count only now, since the names of a summary, or a first row of two, may be few.
        self._found.extend(headings.faults)
        headings.faults.clear()
        is_short = len(cells) <= max(headings.places.values())
        if deck_format.blanks_count and self._is_padded and is_short:
            self._found.append(Problem(problems.SHORT_ROW).at(number))
        if any(own.values()):
            self._add_card(number, texts)

    def _texts(self, number: int, *, with_merged: bool = True) -> dict[str, str]:
        def text_at(place: Place) -> str:
            return "".join(self._sheet.rows.get(place[0], [])[place[1] : place[1] + 1])

        merged = self._sheet.merged if with_merged else {}
        return {
            column: text_at((number, at)) or text_at(merged.get((number, at), (0, 0)))
            for column, at in self._headings.places.items()
        }

    def _other_kind(
        self, number: int, below: int, own: dict[str, str], texts: dict[str, str]
    ) -> Phrase | None:
        deck_format, places, following = self._format, self._headings.places, self._texts(below)
        column, group_of = deck_format.group_column, deck_format.group_of
        last = group_of(self.cards[-1].text(column)) if self.cards else None
        group, coming = (group_of(one.get(column, "")) for one in (texts, following))
        at = min(place for name, place in places.items() if own[name])
        row = other_rows.OtherRow(
            own,
            self._sheet.rows[number],
            [] if group and group == coming else [self.cards, self.cards[self._group_began :]],
            following,
            begins_group=coming != last,
            is_at_margin=at == min(places.values()),
            is_merged_across=self._sheet.merged.get((number, at + 1)) == (number, at),
            deck_format=deck_format,
        )
        if row.is_heading():
            return problems.HEADING_LEFT_OUT
        return problems.TOTAL_LEFT_OUT if row.is_total() else None

    def _add_card(self, number: int, texts: dict[str, str]) -> None:
        cells, places = self._headings.cells, self._headings.places
        names = {column: harmless(cells[place]) for column, place in places.items()}
        for column, text in list(texts.items()):
            if text == UNSAVED or _FORMULA_ERROR.fullmatch(text):
                phrase = problems.NO_VALUE if text == UNSAVED else problems.FORMULA_ERROR
                self._found.append(Problem(phrase, text=quote(text)).at(number, names[column]))
                del texts[column]
        if any(texts.values()):
            self.cards.append(Row(number, texts, self._found, names))
            self.notes.extend(one.at(number) for one in self._doubts(number, texts))

    def _doubts(self, number: int, texts: dict[str, str]) -> Iterator[Problem]:
        deck_format, places = self._format, self._headings.places
        name = texts.get(deck_format.name_column, "")
        if _DATE.fullmatch(name):
            cell = cell_name((number, places[deck_format.name_column]))
            yield Problem(problems.TURNED_DATE, cell=cell, text=quote(name))
        elif other_rows.is_named_as_total(name, deck_format):
            yield Problem(problems.TOTAL_AS_CARD, text=quote(name))
        for column, at in places.items():
            is_merged = (number, at) in self._sheet.merged and column != deck_format.group_column
            if is_merged and deck_format.blanks_count and column in texts:
                cell = cell_name((number, at))
                yield Problem(problems.MERGED_SPACE, cell=cell, text=quote(texts[column]))

    def _leave_out(self, phrase: Phrase, number: int) -> None:
        shown = [cell for cell in self._sheet.rows[number] if cell and cell != UNSAVED]
        self.notes.append(Problem(phrase, text=problems.quoted(*shown) or "''").at(number))

    def _note_loose(self, number: int, cells: list[str]) -> None:
        """Cells under no name may be notes, or a second block of cards, or one that has slipped.

        In a text file, a row that is longer than the first has had its cells pushed along.
        """
        headings, deck_format = self._headings.cells, self._format
        loose = {
            at: cell for at, cell in enumerate(cells) if cell and not any(headings[at : at + 1])
        }
        if not loose:
            return
        first, text = next(iter(loose.items()))
        stands_apart = first > len(headings) and (len(loose) > 1 or not deck_format.is_value(text))
        strays = [
            cell
            for at, cell in loose.items()
            if (at >= len(headings) and not self._sheet.name and not stands_apart)
            or (at in self._headings.ends and deck_format.is_value(cell))
        ]
        if deck_format.is_card(list(loose.values())):
            self._like_cards[number] = list(loose.values())
        elif strays:
            self._found.append(Problem(problems.NO_HEADING, text=quote(strays[0])).at(number))
        self._beside.extend((number, at) for at in loose)

    def _finish(self) -> None:
        if not self.cards:
            self._found.extend(self._headings.faults)
        for number, cells in self._like_cards.items():
            if not (self._has_side_table and is_summary([cells], self.cards, self._format)):
                self._found.append(Problem(problems.NO_HEADING, text=quote(cells[0])).at(number))
        if self._beside:
            rows, columns = zip(*self._beside, strict=True)
            corners = cell_name((min(rows), min(columns))), cell_name((max(rows), max(columns)))
            self.notes.append(Problem(problems.BESIDE, text=":".join(dict.fromkeys(corners))))
