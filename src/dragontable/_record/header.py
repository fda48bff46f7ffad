"""All that is settled before the first card is dealt: the game, its rules and its players."""

import operator
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Final, final

from dragontable._decks import deck_from_rows, rows_of, standard_deck
from dragontable._decks.problems import Unreadable
from dragontable._engine.analyst import Analyst
from dragontable._engine.deck import GameDeck
from dragontable._engine.encoding import Encoder
from dragontable._engine.errors import BadDeck, BadRecord
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import quote
from dragontable._engine.spec import GameSpec
from dragontable._engine.wording import cause_of, worded
from dragontable._games.registry import find_game, package_of, register
from dragontable._record import causes
from dragontable._text.sentences import Narrator

FORMAT: Final = 1
_STANDARD: Final = "standard"


@final
class Header:
    def __init__(self, spec: GameSpec, players: object, options: object, deck: GameDeck) -> None:
        """Raises ValueError, saying what is allowed."""
        self.spec: Final = spec
        self.names: Final = _names(spec, players)
        self.options: Final = spec.checked_options(options)  # Only those that were given.
        self.rules: Final = spec.rules(len(self.names), self.options, deck)

    def narrator(self, *, says_you: bool = False) -> Narrator:
        return Narrator(self.names, self.rules.deck, says_you=says_you)

    def analyst(self) -> Analyst[Any]:
        return self.spec.analyst(self.rules)

    def encoder(self) -> Encoder[Any]:
        return self.spec.encoder(self.rules)

    def as_record(self) -> dict[str, Any]:
        deck = self.rules.deck
        return {
            "format": FORMAT,
            "game": self.spec.name,
            "deck": _STANDARD if deck == standard_deck(deck.game) else rows_of(deck),
            "options": deepcopy(self.options),
            "players": list(self.names),
        }

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (package_of(self.spec.name), self.as_record())


def _revive(package: str, record: dict[str, Any]) -> Header:
    """A worker process learns of a game that was registered at run time from its first task."""
    register(package)
    return read_header(record)


def _names(spec: GameSpec, players: Any) -> list[str]:
    if isinstance(players, Sequence) and not isinstance(players, str | bytes):
        for name in players:
            if not isinstance(name, str):
                raise ValueError(worded(causes.NOT_A_NAME, text=quote(name)))
        return [str.__str__(name) for name in players]  # The text itself, even of an enum.
    try:
        count = operator.index(players)
    except TypeError:
        raise ValueError(f"Players are a count or a list of names, not {quote(players)}.") from None
    spec.check_players(count)
    return [f"Player {seat + 1}" for seat in range(count)]


def read_header(record: object) -> Header:
    if not isinstance(record, Mapping):
        raise BadRecord(worded(causes.NOT_AN_OBJECT, text=quote(record)))
    version = record.get("format")
    if isinstance(version, float) and version.is_integer():  # JSON has one kind of number.
        _check_format(int(version))
    else:
        _check_format(required(record, "format", int, causes.A_NUMBER))
    name = required(record, "game", str, causes.A_GAME)
    players = required(record, "players", list, causes.NAMES)
    options = required(record, "options", Mapping, causes.AN_OBJECT)
    rows = record.get("deck")
    if rows != _STANDARD:
        required(record, "deck", list, causes.A_DECK)
    try:
        spec = find_game(name)
        deck = deck_from_rows(name, rows) if isinstance(rows, list) else standard_deck(name)
        return Header(spec, players, options, deck)
    except Unreadable as cause:
        raise BadRecord(cause_of(cause.as_error(worded(causes.ITS_DECK)))) from None
    except BadDeck as cause:
        raise BadRecord(worded(causes.WRONG_DECK, cause=cause_of(cause))) from None
    except ValueError as cause:
        raise BadRecord(cause_of(cause)) from None


def required(record: Any, key: str, kind: type, expected: Phrase) -> Any:
    if key not in record:
        raise BadRecord(worded(causes.NO_KEY, key=key))
    value = record[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(
            worded(causes.WRONG_KIND, key=key, expected=worded(expected), text=quote(value))
        )
    return value


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise BadRecord(worded(causes.NEWER_FORMAT, text=quote(version), number=FORMAT))
    if version != FORMAT:
        raise BadRecord(worded(causes.NO_SUCH_FORMAT, text=quote(version), number=FORMAT))
