"""Checking, showing, reading and writing decks."""

import itertools
from collections.abc import Mapping, Sequence
from typing import cast

from dragontable._decks import (
    as_file,
    deck_from_rows,
    file_in,
    format_of,
    player_counts,
    rows_of,
    warnings_about,
)
from dragontable._decks.problems import ALIKE, TWICE, Problem, Unreadable
from dragontable._engine.deck import GameDeck
from dragontable._engine.quoting import quote
from dragontable._engine.wording import translated
from dragontable._table import refusals
from dragontable._table.model.state import Rows
from dragontable._table.presenter import Data, presenter_for
from dragontable._table.protocol.fields import LONGEST_DECK_NAME
from dragontable._table.refusals import Refusal
from dragontable._text.languages import Language, find_language
from dragontable._text.translator import Translator


def read_file(file: bytes, language: str) -> Data:
    """A job: the file's game and rows, and notes on what was left out; or else all its problems."""
    words = find_language(language)
    try:
        deck, notes = file_in(file)
    except Unreadable as cause:
        return {"problems": [translated(one.say(), words) for one in cause.problems]}
    said = [translated(note.as_sentence(), words) for note in notes]
    return {"game": deck.game, "rows": rows_of(deck), "notes": said}


def write_file(game: str, rows: Rows, kind: str) -> bytes:
    """A job."""
    return as_file(deck_from_rows(game, rows), kind)


def checked(game: str, rows: Rows, language: Language) -> GameDeck:
    """As the editor sends it."""
    try:
        return deck_from_rows(game, rows, as_typed=True)
    except Unreadable as cause:
        raise _refusal_for(cause.problems[0], game, rows, language) from None


def as_shown(deck: GameDeck, language: Language) -> Data:
    return {
        "game": deck.game,
        "rows": rows_of(deck),
        "players": player_counts(deck),
        "warnings": [
            {"text": translated(words, language), "rows": rows}
            for words, rows in warnings_about(deck)
        ],
        "reference": presenter_for(deck.game).reference(deck, Translator([], deck, language)),
    }


def free_name(name: str, others: Sequence[Mapping[str, str]]) -> str:
    taken = {other["name"].casefold() for other in others}
    stem = name[: LONGEST_DECK_NAME - 4]
    names = itertools.chain([name], (f"{stem} {number}" for number in itertools.count(2)))
    return next(one for one in names if one.casefold() not in taken)


def _refusal_for(placed: Problem, game: str, rows: Rows, language: Language) -> Refusal:
    """The editor shows no rows, so a card that is in the way is named instead."""
    problem = placed.cause
    if problem.phrase is TWICE:
        first, second = rows[cast("int", problem.arguments["count"]) - 1], rows[placed.row - 1]
        column, card = format_of(game).name_column, format_of(game).card_in_row(first, language)
        if first[column].casefold() == second[column].casefold():
            return Refusal(refusals.CARD_TWICE, text=card)
        problem = Problem(ALIKE, text=quote(second[column]), card=card)
    return Refusal(refusals.BAD_DECK, text=translated(problem.say(), language))
