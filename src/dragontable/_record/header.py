"""All that is settled before the first card is dealt: the game, its rules and its players."""

import operator
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Final, final

from dragontable._decks import deck_from_rows, rows_of, standard_deck
from dragontable._decks.problems import Unreadable
from dragontable._engine.deck import Deck
from dragontable._engine.errors import BadDeck, BadRecord
from dragontable._engine.quoting import quote
from dragontable._engine.title import Title
from dragontable._games.titles import find_title
from dragontable._text.sentences import Narrator

FORMAT: Final = 1
_STANDARD: Final = "standard"


@final
class Header:
    def __init__(self, title: Title, players: object, options: object, deck: Deck) -> None:
        """Raises ValueError, saying what is allowed."""
        self.title: Final = title
        self.names: Final = _names(title, players)
        self.options: Final = title.checked_options(options)  # Only those that were given.
        self.rules: Final = title.rules(len(self.names), self.options, deck)

    def narrator(self, *, says_you: bool = False) -> Narrator:
        return Narrator(self.names, self.rules.deck, says_you=says_you)

    def as_record(self) -> dict[str, Any]:
        deck = self.rules.deck
        return {
            "format": FORMAT,
            "game": self.title.name,
            "deck": _STANDARD if deck == standard_deck(deck.game) else rows_of(deck),
            "options": deepcopy(self.options),
            "players": list(self.names),
        }

    def __reduce__(self) -> tuple[object, ...]:
        return read_header, (self.as_record(),)


def _names(title: Title, players: Any) -> list[str]:
    if isinstance(players, Sequence) and not isinstance(players, str | bytes):
        for name in players:
            if not isinstance(name, str):
                raise ValueError(f"A player's name is text, not {quote(name)}.")
        return [str.__str__(name) for name in players]  # The text itself, even of an enum.
    try:
        count = operator.index(players)
    except TypeError:
        raise ValueError(f"Players are a count or a list of names, not {quote(players)}.") from None
    title.check_players(count)
    return [f"Player {seat + 1}" for seat in range(count)]


def read_header(record: object) -> Header:
    if not isinstance(record, Mapping):
        raise BadRecord(f"A record is a JSON object, not {quote(record)}.")
    _check_format(required(record, "format", int, "a whole number"))
    name = required(record, "game", str, "the name of a game")
    players = required(record, "players", list, "a list of names")
    options = required(record, "options", Mapping, "an object")
    rows = record.get("deck")
    if rows != _STANDARD:
        required(record, "deck", list, f"'{_STANDARD}' or a list of rows")
    try:
        title = find_title(name)
        deck = deck_from_rows(name, rows) if isinstance(rows, list) else standard_deck(name)
        return Header(title, players, options, deck)
    except Unreadable as cause:
        raise BadRecord(str(cause.as_error("The record's deck"))) from None
    except BadDeck as cause:
        raise BadRecord(f"The record's deck is wrong. {cause}") from None
    except ValueError as cause:
        raise BadRecord(str(cause)) from None


def required(record: Any, key: str, kind: type, expected: str) -> Any:
    if key not in record:
        raise BadRecord(f"The record has no '{key}'.")
    value = record[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(f"The record's '{key}' should be {expected}, not {quote(value)}.")
    return value


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise BadRecord(
            f"The record has format {quote(version)}, which is newer than this Dragontable reads "
            f"(format {FORMAT}). Upgrade Dragontable to open it."
        )
    if version != FORMAT:
        raise BadRecord(f"There is no record format {quote(version)}; the first is {FORMAT}.")
