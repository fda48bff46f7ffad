"""Telling people at a table apart: two names that look alike count as one."""

import itertools
import json
import pkgutil
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Final

from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._table import refusals
from dragontable._table.model.state import LONGEST_NAME
from dragontable._table.refusals import Refusal
from dragontable._text.languages import LANGUAGES, find_language

_EMPTY_SEAT: Final = Phrase("seat.empty", "Empty seat")  # As the page has it.
_DIRECTION_MARK: Final = "\u200e"  # The table has them around letters that run right to left.
_UNSEEN_NAMES: Final = ("VARIATION SELECTOR", "GRAPHEME JOINER", "FILLER", "PATTERN BLANK")
_BLANKS: Final = " \u115f\u1160\u2800\u3164\uffa0"  # They count as printable.


def plain(text: str) -> str:
    """One line, without the characters that steer or reorder the text around them."""
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = "".join(char for char in spaced if harmless(char) == char)
    return kept.strip() if any(char.isprintable() and char not in _BLANKS for char in kept) else ""


def look_alike(name: str, others: Iterable[str]) -> str | None:
    """The first of the others that the name could be taken for, or the page's own word."""
    shapes = _shapes(name)
    return next((other for other in (*others, *_reserved()) if shapes & _shapes(other)), None)


def free_name(name: str, others: list[str]) -> str:
    """The name, with a number if it needs one."""
    if not name:
        raise Refusal(refusals.NAME_NEEDED)
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in itertools.count(2))
    return next(one for one in itertools.chain([name], numbered) if not look_alike(one, others))


def require_free(name: str, others: list[str]) -> None:
    if not name:
        raise Refusal(refusals.NAME_NEEDED)
    if other := look_alike(name, others):
        if other in others and other.casefold() == name.casefold():
            raise Refusal(refusals.NAME_TAKEN, text=name)
        raise Refusal(refusals.NAME_ALIKE, text=other)


def _shapes(name: str) -> set[tuple[str, str]]:
    """Only with its case kept does I pass for l, or else Ian would be Lan."""
    letters = "".join(filter(_is_seen, unicodedata.normalize("NFKD", name)))
    every, foreign = _models()
    return {
        ("as typed", letters.translate(every)),
        ("in any case", letters.translate(foreign).casefold()),
        ("in any case", letters.casefold().translate(foreign)),
    }


def _is_seen(char: str) -> bool:
    is_blank = unicodedata.category(char) in {"Cf", "Zs"}
    return not is_blank and not any(word in unicodedata.name(char, "") for word in _UNSEEN_NAMES)


@cache
def _models() -> tuple[dict[int, str], dict[int, str]]:
    """For each character, the one that it can be taken for: of all, and of those beyond ASCII.

    Unicode's table links a model to all its look-alikes, and each of those to the model alone.
    """
    # Its module would keep this table in memory, with a second one, and import an HTTP client.
    table, every = (
        json.loads(pkgutil.get_data("confusable_homoglyphs", "confusables.json") or ""),
        {},
    )
    for key, alike in table.items():
        model = min(key, alike[0]["c"], key=lambda one: (-len(table[one]), one))
        char, model = key.strip(_DIRECTION_MARK), model.strip(_DIRECTION_MARK)
        # "m" is not taken for "rn": Amie and Arnie are two people.
        if len(char) == 1 and (len(model) == 1 or not char.isascii()):
            every[ord(char)] = model
    return every, {code: model for code, model in every.items() if not chr(code).isascii()}


@cache
def _reserved() -> list[str]:
    return [find_language(code).template(_EMPTY_SEAT) for code in LANGUAGES]
