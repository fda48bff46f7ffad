"""The format of a backup, and checking a file against it."""

import json
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from dragontable._bots import bots_for
from dragontable._daily.dates import LAST_DAY
from dragontable._daily.deals import PLAYERS_AT_A_DAILY
from dragontable._decks import deck_from_rows, rows_of
from dragontable._decks.problems import Unreadable
from dragontable._engine.errors import BadRecord
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._engine.wording import translated
from dragontable._games.registry import has_part
from dragontable._puzzles.library import DIFFICULTIES
from dragontable._table import refusals
from dragontable._table.features import uploads
from dragontable._table.features.score_pad import final_outcome
from dragontable._table.model.own_bots import own_name
from dragontable._table.model.state import PORTRAITS, RIVALS_PORTRAITS, GameName, Purpose, Rows
from dragontable._table.model.viewer import Pace
from dragontable._table.players.profiles import MOST_PLAYERS
from dragontable._table.protocol.fields import DeckName, Id, Level, Name, Portrait, Word
from dragontable._table.protocol.pad_requests import PAD_ID
from dragontable._table.protocol.solo_requests import Offset
from dragontable._text.languages import Language, find_language

KIND: Final = "dragontable-backup"
VERSION: Final = 1
MEGABYTE: Final = 1_000_000
LONGEST_BACKUP: Final = 20 * MEGABYTE

_NO_BACKUP: Final = Phrase("backup.none", "It is not a backup from Dragontable.")
_A_RECORD: Final = Phrase(
    "backup.a-record", "It is the record of one game. Use “Open a record” on the home page."
)
_NEWER: Final = Phrase(
    "backup.newer", "It comes from a newer Dragontable. Update this one, and read it again."
)
_BAD_ENTRY: Final = Phrase("backup.bad-entry", "Its entry “{text}” is missing or wrong.")
_BAD_GAME: Final = Phrase("backup.bad-game", "Game {count}: {text}")
_BAD_BOX_GAME: Final = Phrase("backup.bad-box-game", "Game {count} with the box: {text}")
_BAD_DECK: Final = Phrase("backup.bad-deck", "Deck {count}: {text}")
_SEATS_DIFFER: Final = Phrase("backup.seats-differ", "Its seats do not fit its record.")


_PlayerNumber = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
_RivalsPortrait = Annotated[
    int, Field(ge=min(RIVALS_PORTRAITS.values()), le=max(RIVALS_PORTRAITS.values()))
]
_PuzzleIds = Annotated[list[Word], Field(max_length=1000)]


class _Part(BaseModel):
    # Most runs never see a backup, and need not wait for these to be built.
    model_config = ConfigDict(frozen=True, defer_build=True)


class SavedSeat(_Part):
    kind: Literal["own", "guest", "bot"]  # A guest sat at another device.
    portrait: Portrait | _RivalsPortrait
    level: Level | None = None
    hints: bool = False
    guided: bool = False
    player: _PlayerNumber = 0  # Of one that is "own".
    accuracy: Annotated[float, Field(ge=0, le=100)] | None = None

    @model_validator(mode="after")
    def _only_bots_have_levels_and_rivals_faces(self) -> Self:
        if (self.kind == "bot") != (self.level is not None):
            raise ValueError("level")
        if self.level is None and self.portrait not in PORTRAITS:
            raise ValueError("portrait")
        return self


class SavedDaily(_Part):
    day: Annotated[int, Field(ge=0, le=LAST_DAY)]
    seed: Id
    begun: Annotated[float, Field(ge=0, le=2**40)]
    offset: Offset
    is_first: bool


class SavedGame(_Part):
    origin: Annotated[str, Field(pattern=r"^\w{1,32}$")]
    updated: Annotated[float, Field(ge=1, allow_inf_nan=False)]
    purpose: Purpose = "match"
    deck_name: DeckName | None = None
    seats: list[SavedSeat]
    moved_for: dict[int, Literal["stand-in", "timer"]] = {}  # By line of the log.
    record: dict[str, Any]
    hidden: bool = False  # From the home page.
    daily: SavedDaily | None = None


class SavedPerson(_Part):
    name: Name
    portrait: Portrait
    player: _PlayerNumber | None = None


class SavedBoxGame(_Part):
    id: Annotated[str, Field(pattern=PAD_ID)]
    game: GameName
    finished: Annotated[float, Field(ge=0, le=2**40)]
    changed: Annotated[float, Field(ge=0, le=2**40)]
    people: Annotated[list[SavedPerson], Field(max_length=len(PORTRAITS))]
    sheet: dict[str, Any]
    # Reading works these out again.
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


class SavedDeck(_Part):
    game: GameName
    name: Annotated[DeckName, Field(min_length=1)]
    rows: Rows
    player: _PlayerNumber = 0


class SavedPuzzles(_Part):
    """Those from a player's own games come back with their reviews."""

    game: GameName
    level: Annotated[float, Field(ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])]
    answers: Id
    solved: _PuzzleIds
    missed: _PuzzleIds
    player: _PlayerNumber = 0


class SavedSettings(_Part):
    """The page keeps these itself. Any may be missing."""

    name: Name | None = None
    portrait: Portrait | None = None
    language: Annotated[str, Field(max_length=20)] | None = None
    pace: Pace | None = None
    volume: Annotated[float, Field(ge=0, le=1)] | None = None
    muted: bool | None = None
    vibrates: bool | None = None
    readsAloud: bool | None = None  # noqa: N815  The page's own names.
    showsHandOnly: bool | None = None  # noqa: N815
    explained: Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=500)] = []


class Backup(_Part):
    kind: str = KIND
    version: Annotated[int, Field(ge=1)]
    settings: SavedSettings | None = None
    # Of one device, with the one who saved it first. Without any, all is the reader's.
    players: Annotated[list[SavedSettings], Field(max_length=MOST_PLAYERS)] = []
    decks: list[SavedDeck]
    games: list[SavedGame]
    puzzles: Annotated[list[SavedPuzzles], Field(max_length=10 * MOST_PLAYERS)] = []
    box_games: list[SavedBoxGame] = []


class _Fault(Exception):
    """Its text is for the player."""

    def __init__(self, language: Language, phrase: Phrase, count: int = 0, text: str = "") -> None:
        super().__init__(language.template(phrase).format(count=count, text=text))


def read_backup(file: bytes, language_code: str) -> Backup | str:
    """A job: the backup with every game and deck checked, or else what is wrong with it."""
    language = find_language(language_code)
    try:
        backup = _parsed(uploads.json_in(file), language)
        games = [_checked_game(game, n, language) for n, game in enumerate(backup.games, 1)]
        decks = [_checked_deck(deck, n, language) for n, deck in enumerate(backup.decks, 1)]
        boxed = [_checked_box_game(one, n, language) for n, one in enumerate(backup.box_games, 1)]
    except BadRecord as cause:
        return uploads.in_words(cause, language)
    except _Fault as fault:
        return str(fault)
    return backup.model_copy(update={"games": games, "decks": decks, "box_games": boxed})


def _parsed(given: dict[str, Any], language: Language) -> Backup:
    if given.get("kind") != KIND:
        raise _Fault(language, _A_RECORD if "log" in given else _NO_BACKUP)
    if isinstance(version := given.get("version"), int) and version > VERSION:
        raise _Fault(language, _NEWER)
    try:
        backup = Backup.model_validate(given)
    except ValidationError as error:
        place = (part + 1 if isinstance(part, int) else part for part in error.errors()[0]["loc"])
        raise _Fault(language, _BAD_ENTRY, text=harmless("/".join(map(str, place))[:200])) from None
    seats = [seat for game in backup.games for seat in game.seats]
    numbers = [seat.player for seat in seats] + [deck.player for deck in backup.decks]
    numbers += [one.player for one in backup.puzzles]
    numbers += [one.player or 0 for game in backup.box_games for one in game.people]
    if max(numbers, default=0) >= max(len(backup.players), 1):
        raise _Fault(language, _BAD_ENTRY, text="players")
    return backup


def _checked_game(game: SavedGame, number: int, language: Language) -> SavedGame:
    if len(json.dumps(game.record)) > uploads.LONGEST_RECORD:
        raise _Fault(language, _BAD_GAME, number, language.template(refusals.RECORD_TOO_LARGE))
    try:
        record = uploads.cleaned(game.record)
    except BadRecord as cause:
        raise _Fault(language, _BAD_GAME, number, uploads.in_words(cause, language)) from None
    portraits, levels = (
        {seat.portrait for seat in game.seats},
        {one.level for one in game.seats if not own_name(one.level)},
    )
    is_seated = len(portraits) == len(game.seats) == len(record["players"])
    is_seated &= game.daily is None or len(game.seats) == PLAYERS_AT_A_DAILY
    if not is_seated or not levels <= {None, *bots_for(record["game"])}:
        raise _Fault(language, _BAD_GAME, number, language.template(_SEATS_DIFFER))
    return game.model_copy(update={"record": record})


def _checked_box_game(game: SavedBoxGame, number: int, language: Language) -> SavedBoxGame:
    try:
        outcome = final_outcome(game.game, len(game.people), game.sheet)
    except refusals.Refusal as cause:
        if cause.phrase in {refusals.NOT_UNDERSTOOD, refusals.TOO_DEEP}:
            raise _Fault(language, _BAD_ENTRY, text=f"box_games/{number}/sheet") from None
        raise _Fault(language, _BAD_BOX_GAME, number, cause.say(language)) from None
    return game.model_copy(update=outcome._asdict())


def _checked_deck(deck: SavedDeck, number: int, language: Language) -> SavedDeck:
    if not has_part(deck.game, "deck"):
        raise _Fault(language, _BAD_DECK, number, language.template(refusals.NOT_OFFERED))
    try:
        return deck.model_copy(update={"rows": rows_of(deck_from_rows(deck.game, deck.rows))})
    except Unreadable as cause:
        words = translated(cause.problems[0].say(), language)
        raise _Fault(language, _BAD_DECK, number, words) from None
