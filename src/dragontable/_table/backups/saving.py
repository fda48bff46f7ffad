"""Gathering the games and decks of a device's players."""

import itertools
import logging
import math
from typing import Final, NamedTuple

from dragontable._games.registry import GAMES
from dragontable._record.practice import marked
from dragontable._table.backups.box_games import saved_box_games
from dragontable._table.backups.file import (
    LONGEST_BACKUP,
    VERSION,
    Backup,
    SavedBoxGame,
    SavedDaily,
    SavedDeck,
    SavedGame,
    SavedPuzzles,
    SavedSeat,
    SavedSettings,
)
from dragontable._table.caller import Caller
from dragontable._table.model.state import Chair
from dragontable._table.model.storage import Listed, StoredDeck, StoredTable
from dragontable._table.players.careers import entry_of
from dragontable._table.players.directory import Players
from dragontable._table.players.drafts import Reader
from dragontable._table.players.training import training_of
from dragontable._table.ports import DeckStore, ListingStore, Store

_ROOM_FOR_SETTINGS: Final = 300_000

_log: Final = logging.getLogger(__name__)


class LeftOut(NamedTuple):
    """Numbers of games."""

    shared: int  # Still running, with someone at another device.
    older: int  # For want of room.
    damaged: int


async def backup_for(
    caller: Caller, store: Store, players: Players, *, is_export: bool = False
) -> tuple[Backup, LeftOut]:
    """Of all the players on the caller's device.

    An export has any size, and no running game, whose record holds even the bots' secrets.
    """
    people, decks = list[SavedSettings](), list[SavedDeck]()
    for number, player in enumerate(caller.players):
        settings = (await players.profile(player)).settings | await players.appearance(player)
        people.append(SavedSettings.model_validate(settings))
        decks += (
            SavedDeck(game=deck.game, name=deck.name, rows=deck.rows, player=number)
            for deck in await decks_of(player, store.decks)
        )
    room = (
        (math.inf if is_export else LONGEST_BACKUP) - _ROOM_FOR_SETTINGS - sum(map(_size_of, decks))
    )
    boxed = await saved_box_games(players.documents, caller.players)
    fitting = [one for one in boxed if (room := room - _size_of(one)) >= 0]
    listed = await games_of(caller, store.listings)
    listed = [one for one in listed if one.state.stage == "over" or not is_export]
    games, shared, damaged = list[SavedGame](), 0, 0
    for one in listed:
        try:
            game = await _saved(one, caller, store)
        except ValueError:
            _log.error("Table %s is damaged, and was left out of a backup.", one.state.code)
            damaged += 1
            continue
        if game is None:
            shared += 1
        elif (room := room - _size_of(game)) >= 0:
            games.append(game)
        else:
            break
    older = len(listed) - len(games) - shared - damaged + len(boxed) - len(fitting)
    puzzles = await _puzzles_of(caller, players.documents)
    backup = Backup(
        version=VERSION,
        players=people,
        decks=decks,
        games=games,
        puzzles=puzzles,
        box_games=fitting,
    )
    return backup, LeftOut(shared, older, damaged)


async def _puzzles_of(caller: Caller, reader: Reader) -> list[SavedPuzzles]:
    saved = []
    for (number, player), game in itertools.product(enumerate(caller.players), GAMES):
        if (whole := await training_of(reader, player, game)).answers:
            kept = whole.without(one.id for one in whole.own)
            facts = kept.only("level", "answers", "solved")
            saved.append(SavedPuzzles(game=game, player=number, missed=list(kept.missed), **facts))
    return saved


async def games_of(caller: Caller, listings: ListingStore) -> list[Listed]:
    """The device's: those in play, and then the finished ones, the latest first."""
    by_code = {
        one.state.code: one
        for player in caller.players[::-1]
        for one in await listings.every(player)
    }
    begun = (one for one in by_code.values() if one.state.stage != "lobby")
    return sorted(begun, key=lambda one: (one.state.stage == "over", -one.updated))


async def decks_of(visitor: str, store: DeckStore) -> list[StoredDeck]:
    decks = [await store.load(visitor, one["id"]) for one in await store.list_for(visitor)]
    return [deck for deck in decks if deck]


def is_secret(table: StoredTable, caller: Caller) -> bool:
    """A running game's record holds every hand, and so those at another device too."""
    owners = {chair.owner for chair in table.state.chairs} - {None}
    is_all_here = len(owners) <= 1 and owners <= set(caller.players)
    return not is_all_here and table.state.stage != "over"


async def _saved(listed: Listed, caller: Caller, store: Store) -> SavedGame | None:
    """None if it is secret. Raises ValueError if it is damaged."""
    code = listed.state.code
    table, result = await store.tables.load(code), await store.tables.result_of(code)
    if table is None or table.record is None:
        raise ValueError("Its game is missing.")
    state = table.state
    if is_secret(table, caller):
        return None
    seats = [
        await _seat(
            chair, result.seats[seat].visitor if result else chair.counts_for, listed, caller, store
        )
        for seat, chair in enumerate(state.chairs)
    ]
    async with caller.quota.using_cpu_time():
        return SavedGame(
            origin=state.origin or code,
            updated=max(listed.updated, 1),
            purpose=state.purpose,
            deck_name=state.deck_name,
            seats=seats,
            moved_for=table.stand_in_moves,  # type: ignore[arg-type]
            record=marked(table.record, is_practice=state.practice),
            hidden=not listed.is_shown,
            daily=SavedDaily(**vars(state.daily)) if state.daily else None,
        )


async def _seat(
    chair: Chair, player: str | None, table: Listed, caller: Caller, store: Store
) -> SavedSeat:
    looks, state = chair.only("portrait", "level", "hints", "guided"), table.state
    if player is None or player not in caller.players:
        return SavedSeat(kind="bot" if chair.kind == "bot" else "guest", **looks)
    entry = await entry_of(Reader(store.documents), player, state.game, table.updated, state.code)
    number, accuracy = caller.players.index(player), entry.accuracy if entry else None
    return SavedSeat(kind="own", player=number, accuracy=accuracy, **looks)


def _size_of(part: SavedBoxGame | SavedDeck | SavedGame) -> int:
    return len(part.model_dump_json().encode()) + 1
