"""Rows among the cards that are none: totals, and headings of groups.

Only a row that is no whole card is asked about. One that could be a mistyped card is neither.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Final

from dragontable._decks.rows import DeckFormat, Row, whole_number
from dragontable._decks.sheets import UNSAVED
from dragontable._decks.words import COLOURS, Spellings, folded

_WORDS: Final = Spellings(
    COLOURS
    | {
        "total": "totals, sum, subtotal, subtotals, count, number, average, mean, summary, Summe, "
        "Summen, gesamt, insgesamt, zusammen, Gesamtsumme, Gesamtzahl, Gesamtanzahl, Anzahl, "
        "Zwischensumme, Teilergebnis, Ergebnis, Gesamtergebnis, Durchschnitt, Mittelwert, "
        "totaux, totale, somme, nombre, moyenne, Σ, ∑",
        "group": "cards, treasures, actions, caves, islands, tiles, specials, others, dragons, "
        "Karten, Schätze, Schatzkarten, Aktionen, Aktionskarten, Höhlen, Inseln, Drachen, "
        "Inselplättchen, Sonderkarten, Sonstige, cartes, trésors, grottes, îles, tuiles, autres",
        "filler": "all, of, in, the, for, per, grand, sub, deck, points, copies, sheep, action, "
        "special, other, alle, aller, der, im, für, pro, Punkte, Schafe, de, des, du, les, en, "
        "par, tous, toutes, sous, général, moutons, exemplaires",
    }
)
_FIGURE: Final = re.compile(r"[-+]?[\d\s.,%]+|#.*")
_FEWEST_SUMMED: Final = 3  # With fewer rows, a card's copies might equal their sum by chance.


def _kinds_of_words(text: str) -> set[str | None]:
    return {_WORDS.meaning(word) for word in re.findall(r"[^\W\d_]+|∑", folded(text))}


def is_named_as_total(text: str) -> bool:
    kinds = _kinds_of_words(text)
    return "total" in kinds and None not in kinds


def _is_figure(text: str) -> bool:
    return text == UNSAVED or whole_number(text) is not None or bool(_FIGURE.fullmatch(text))


def is_total(
    texts: Mapping[str, str],
    beside: Sequence[str],
    above: Sequence[Sequence[Row]],
    deck_format: DeckFormat,
) -> bool:
    """`beside` are the row's other cells. `above` are the groups of cards that it might sum."""
    labels = {column: text for column, text in texts.items() if text and not _is_figure(text)}
    kinds = _kinds_of_words(" ".join(labels.values()))
    group = deck_format.group_of(labels.get(deck_format.group_column, ""))
    others = [text for column, text in labels.items() if column != deck_format.group_column]
    if None in kinds and not (group and None not in _kinds_of_words(" ".join(others))):
        # "Total so far" in the place of a colour is no card either.
        return "total" in _kinds_of_words(labels.get(deck_format.group_column, "")) and not others
    if "total" in kinds:
        return True
    if "group" in kinds:
        return not any(map(deck_format.is_value, labels.values()))
    if others or not any(map(_is_figure, filter(None, texts.values()))):
        return False
    if not (count := deck_format.count_column):
        return not labels and not texts.get(deck_format.name_column)
    if not labels and (texts.get(count) == UNSAVED or any(map(is_named_as_total, beside))):
        return True
    stated = whole_number(texts.get(count) or texts.get(deck_format.name_column, ""))
    return any(stated == _sum_of(rows, group, deck_format) for rows in above if stated)


def _sum_of(rows: Sequence[Row], group: str | None, deck_format: DeckFormat) -> int | None:
    counts = [
        whole_number(row.text(deck_format.count_column)) or 0
        for row in rows
        if group in {None, deck_format.group_of(row.text(deck_format.group_column))}
    ]
    return sum(counts) if len(counts) >= _FEWEST_SUMMED else None


def is_heading(
    texts: Mapping[str, str], is_at_margin: bool, next_group: str | None, deck_format: DeckFormat
) -> bool:
    """`texts` are its own cells. `next_group` is that of the row below, if it begins one."""
    filled = [(column, text) for column, text in texts.items() if text]
    if len(filled) != 1:
        return False
    [(column, text)] = filled
    words = [word for word in re.split(r"[\s,;|]+", text) if word]
    if _is_figure(text) or deck_format.is_card(words):
        return False
    if group := deck_format.group_of(text):
        return group == next_group
    if "group" in _kinds_of_words(text):
        return True
    if deck_format.is_part(text) or (len(words) == 2 and all(map(deck_format.is_part, words))):
        return False
    return is_at_margin and column != deck_format.name_column
