"""Rows among the cards that are none: totals, and headings of groups.

Only a row that is no whole card is asked about. One that could be a mistyped card is neither.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from dragontable._decks.rows import DeckFormat, Row, whole_number
from dragontable._decks.sheets import UNSAVED
from dragontable._decks.words import COLOURS, Spellings, folded

_WORDS: Final = Spellings(
    COLOURS
    | {
        "total": "totals, sum, subtotal, subtotals, count, number, average, mean, summary, all, "
        "Summen, insgesamt, zusammen, Teilergebnis, Ergebnis, Durchschnitt, Mittelwert, alle, "
        "totaux, totale, somme, nombre, nb, moyenne, tous, toutes, Σ, ∑",
        "group": "cards, specials, others, Karten, Sonderkarten, Sonstige, cartes, autres",
        "filler": "of, in, the, for, per, grand, sub, deck, points, pts, pcs, copies, action, "
        "special, other, aller, der, im, für, pro, Punkte, Stück, de, des, du, les, en, par, sous, "
        "général, exemplaires",
    }
)
_GERMAN_TOTAL: Final = re.compile(r"gesamt.*|.*(summe|anzahl)")
_FIGURE: Final = re.compile(r"[-+]?[\d\s.,%]+|#.*")
_FEWEST_SUMMED: Final = 3  # With fewer rows, a card's copies might equal their sum by chance.


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|∑", folded(text))


def _kinds_of_words(text: str, deck_format: DeckFormat) -> set[str | None]:
    return {
        "total"
        if _GERMAN_TOTAL.fullmatch(word)
        else _WORDS.meaning(word) or deck_format.group_words.meaning(word)
        for word in _words_in(text)
    }


def is_named_as_total(text: str, deck_format: DeckFormat) -> bool:
    kinds = _kinds_of_words(text, deck_format)
    return "total" in kinds and None not in kinds


def _is_figure(text: str) -> bool:
    return text == UNSAVED or whole_number(text) is not None or bool(_FIGURE.fullmatch(text))


class OtherRow(NamedTuple):
    texts: Mapping[str, str]  # By the deck's columns, without those that are merged from elsewhere.
    cells: Sequence[str]  # With those beside the deck.
    above: Sequence[Sequence[Row]]  # The groups of cards that it might sum.
    below: Mapping[str, str]
    begins_group: bool  # Whether the row below does.
    is_at_margin: bool
    is_merged_across: bool
    deck_format: DeckFormat

    @property
    def _first(self) -> str:
        """What stands where a card has its colour or its piece."""
        return self.texts.get(self.deck_format.group_column, "")

    @property
    def _name(self) -> str:
        return self.texts.get(self.deck_format.name_column, "")

    @property
    def _has_label(self) -> bool:
        return any(is_named_as_total(cell, self.deck_format) for cell in self.cells)

    def _kinds(self, text: str) -> set[str | None]:
        return _kinds_of_words(text, self.deck_format)

    def is_total(self) -> bool:
        first, name, deck_format = self._first, self._name, self.deck_format
        if UNSAVED in {first, name} and not self._has_label:
            return False
        name_kinds = set() if _is_figure(name) else self._kinds(name)
        if None in name_kinds:  # It has a name, unless that is a wordy total's.
            return "total" in name_kinds and not first and self._is_sum()
        if "total" in name_kinds or "total" in self._kinds(first):
            return True
        others = [text for text in self.texts.values() if text not in {"", first, name}]
        if not all(_is_figure(text) or text[0].isdigit() for text in others):
            return False
        if "group" in name_kinds:  # "19 cards" is a count, where "dragons" may be a card.
            return name[0].isdigit() or not (first or deck_format.is_part(name))
        if "group" in self._kinds(first):
            return bool(name or others) and not (
                name_kinds or any(map(deck_format.is_part, others))
            )
        if not deck_format.count_column:
            return not (first or name or any(map(deck_format.is_part, others)))
        has_no_result = self.texts.get(deck_format.count_column) == UNSAVED
        if not (first or name_kinds) and (has_no_result or self._has_label):
            return True
        is_misspelt = deck_format.is_part(first) and not deck_format.group_of(first)
        return not (name_kinds or is_misspelt) and self._is_sum()

    def _is_sum(self) -> bool:
        count, column = self.deck_format.count_column, self.deck_format.group_column
        group_of, stated = (
            self.deck_format.group_of,
            whole_number(self.texts.get(count) or self._name),
        )
        for rows in self.above if count and stated else ():
            summed = [
                row for row in rows if group_of(self._first) in {None, group_of(row.text(column))}
            ]
            counts = [whole_number(row.text(count)) or 0 for row in summed]
            if len(counts) >= _FEWEST_SUMMED and sum(counts) == stated:
                return True
        return False

    def is_heading(self) -> bool:
        filled, deck_format = [text for text in self.texts.values() if text], self.deck_format
        if len(filled) == 1:
            return self._is_heading_alone(filled[0])
        if deck_format.group_of(self._first) and filled == [self._first, self._name]:
            return self._kinds(self._name) == {"group"} and not deck_format.is_part(self._name)
        # The column names of a summary.
        return any(map(deck_format.headings.meaning, filled)) and all(
            deck_format.headings.meaning(text)
            or (_words_in(text) and None not in self._kinds(text))
            for text in filled
        )

    def _is_heading_alone(self, text: str) -> bool:
        deck_format, words = self.deck_format, _words_in(text)
        parts, numbers = list(filter(deck_format.is_part, words)), re.findall(r"\d+", text)
        if _is_figure(text) or (numbers and len(parts) > 1 and len(parts) >= len(words) - 1):
            return False
        if self.is_merged_across:
            return True
        coming = deck_format.group_of(self.below.get(deck_format.group_column, ""))
        others = [word for word in words if deck_format.group_of(word) != coming]
        if coming and others != words and not any(map(deck_format.meaning_of, others)):
            # Such as "Red:", or "Island 7" above 7a.
            is_of_next = numbers == re.findall(r"\d+", self.below.get(deck_format.name_column, ""))
            if self.begins_group or (numbers and is_of_next):
                return True
        if deck_format.meaning_of(text):
            return False
        if "group" in self._kinds(text):
            return True
        is_like_part = deck_format.is_part(text) or (len(parts) > 1 and parts == words)
        return self.is_at_margin and text != self._name and not is_like_part
