"""Adding what a backup has, and a device's players lack. It only ever adds, and only for them."""

import secrets
from collections import defaultdict
from typing import Final, NamedTuple

from dragontable._game import header_of, replay
from dragontable._games.registry import has_part
from dragontable._puzzles.library import puzzles_of
from dragontable._record.practice import is_practice
from dragontable._table.backups.box_games import GAMES_AT_ONCE, add_box_games
from dragontable._table.backups.file import Backup, SavedDeck, SavedGame, SavedPuzzles
from dragontable._table.backups.saving import decks_of, games_of, is_secret
from dragontable._table.caller import Caller
from dragontable._table.features import decks
from dragontable._table.model.position import Position
from dragontable._table.model.prompts import in_step
from dragontable._table.model.spec import spec_from_record
from dragontable._table.model.state import NOBODY, Chair, DailyTry
from dragontable._table.model.storage import Change, Mover, StoredDeck, StoredTable
from dragontable._table.model.updates import result_for
from dragontable._table.players import days
from dragontable._table.players.days import Day
from dragontable._table.players.directory import Players
from dragontable._table.players.shared_device import players_for
from dragontable._table.players.training import Training, add_training
from dragontable._table.ports import Clock, Store
from dragontable._table.registry import Registry

# Finished games take room and nothing else, so they count as new tables by their size.
_LINES_FOR_A_TABLE: Final = 20_000
_PERSONAL: Final = {"name", "portrait", "language", "pace", "readsAloud", "explained"}


class Restored(NamedTuple):
    """Numbers of things."""

    games: int  # New, or further on.
    decks: int
    known: int  # That were here already.


class Restorer:
    """For one reading of one backup."""

    def __init__(
        self, caller: Caller, store: Store, registry: Registry, players: Players, clock: Clock
    ) -> None:
        self._caller: Final = caller
        self._store: Final = store
        self._registry: Final = registry
        self._players: Final = players
        self._clock: Final = clock
        self._codes: Final = defaultdict[str, list[str]](list)  # By origin.
        self._readers = [caller.visitor]  # For each of the backup's players, one of this device.

    @property
    def is_callers_own(self) -> bool:
        """Or else it was saved by another player of this device."""
        return self._readers[0] == self._caller.visitor

    async def restore(self, backup: Backup) -> Restored:
        """Every limit is checked before the first game or deck is written."""
        new_games = await self._missing(backup.games)
        await self._count_tables(new_games)
        for _ in range(0, len(backup.box_games), GAMES_AT_ONCE):
            self._caller.quota.count_table()
        if backup.players:
            people = [
                one.model_dump(include=_PERSONAL, exclude_none=True) for one in backup.players
            ]
            found = await players_for(people, self._caller, self._players, is_caller_among=True)
            self._readers = [self._caller.visitor if one == NOBODY else one for one in found]
        new_decks = await self._new_decks(backup.decks)
        for owner, deck in new_decks:
            await self._store.decks.add(owner, deck)
        # The oldest first, since a rating follows the order in which results are counted.
        for game in sorted(new_games, key=lambda game: game.updated):
            await self._add(game)
        await self._add_puzzles(backup.puzzles)
        games = len(new_games) + await add_box_games(
            self._players.documents, backup.box_games, self._readers, self._clock.now()
        )
        in_file = len(backup.games) + len(backup.box_games) + len(backup.decks)
        return Restored(games, len(new_decks), in_file - games - len(new_decks))

    async def _add_puzzles(self, saved: list[SavedPuzzles]) -> None:
        async with self._players.documents.changing() as draft:
            for one in (one for one in saved if has_part(one.game, "puzzles")):
                library = puzzles_of(one.game)
                training = Training(
                    level=one.level,
                    answers=one.answers,
                    solved=tuple(puzzle for puzzle in one.solved if puzzle in library),
                    missed={puzzle: 0 for puzzle in one.missed if puzzle in library},
                )
                await add_training(draft, self._readers[one.player], one.game, training)

    async def _new_decks(self, saved: list[SavedDeck]) -> list[tuple[str, StoredDeck]]:
        """Each with its owner."""
        new = []
        for owner in dict.fromkeys(self._readers):
            kept = await decks_of(owner, self._store.decks)
            names = [{"name": deck.name} for deck in kept]
            own = [deck for deck in saved if self._readers[deck.player] == owner]
            for deck in _missing_decks(own, kept):
                self._caller.quota.count_deck(len(names))
                names.append({"name": (name := decks.free_name(deck.name, names))})
                new.append((owner, StoredDeck(secrets.token_hex(8), deck.game, name, 0, deck.rows)))
        return new

    async def _missing(self, games: list[SavedGame]) -> list[SavedGame]:
        for one in await games_of(self._caller, self._store.listings):
            self._codes[one.state.origin or one.state.code].append(one.state.code)
        logs: dict[str, list[list[str]]] = {}
        missing = []
        for game in games:
            if game.origin not in logs:
                logs[game.origin] = await self._comparable_logs(game.origin)
            if not any(_begins_with(log, game.record["log"]) for log in logs[game.origin]):
                logs[game.origin].append(game.record["log"])
                missing.append(game)
        return missing

    async def _comparable_logs(self, origin: str) -> list[list[str]]:
        """None that is secret, or a guess at its cards would learn whether it is right."""
        logs = []
        for code in self._codes[origin]:
            try:
                table = await self._store.tables.load(code)
            except ValueError:
                continue  # The backup has what is damaged here.
            if table and table.record and not is_secret(table, self._caller):
                logs.append(table.record["log"])
        return logs

    async def _count_tables(self, games: list[SavedGame]) -> None:
        running = sum("result" not in game.record for game in games)
        lines = sum(len(game.record["log"]) for game in games)
        unfinished = await self._registry.count_unfinished()
        for number in range(running):
            self._caller.quota.count_table(unfinished + number)
        for _ in range(0, lines, _LINES_FOR_A_TABLE):
            self._caller.quota.count_table()

    async def _add(self, game: SavedGame) -> None:
        """A game that has gone on elsewhere takes the place of its earlier self."""
        async with self._caller.quota.using_cpu_time():
            change = _change_for(game, self._readers, self._clock.now())

        def further_on(table: StoredTable) -> Change | None:
            members = table.state.members()
            is_earlier = table.record and _begins_with(game.record["log"], table.record["log"])
            is_own = members <= {*self._caller.players, *self._readers}
            if (
                table.state.stage == "over"
                or not is_earlier
                or not is_own
                or is_secret(table, self._caller)
            ):
                return None
            return _under(table.state.code, change)._replace(former_members=members, cut_at=0)

        for code in self._codes[game.origin]:
            if await self._registry.overwrite(code, further_on):
                return
        self._codes[game.origin].append(
            code := await self._registry.add(lambda new: _under(new, change))
        )
        if (daily := change.state.daily) and daily.is_first and change.result is None:
            async with self._players.documents.changing() as draft:
                await days.note(
                    draft, change.state.host, change.state.game, Day(daily=daily, code=code)
                )
        for player in change.state.members() if game.hidden else ():
            await self._store.listings.set_hidden(player, code, True)


def _missing_decks(saved: list[SavedDeck], kept: list[StoredDeck]) -> list[SavedDeck]:
    """By their cards, since a name may have been changed. Each kept deck answers for one."""
    spare, missing = [(deck.game, deck.rows) for deck in kept], []
    named = {(deck.game, deck.name) for deck in kept}
    for deck in sorted(saved, key=lambda one: (one.game, one.name) not in named):
        if (deck.game, deck.rows) in spare:
            spare.remove((deck.game, deck.rows))
        else:
            missing.append(deck)
    return missing


def _begins_with(log: list[str], start: list[str]) -> bool:
    return log[: len(start)] == start


def _change_for(game: SavedGame, readers: list[str], now: float) -> Change:
    """A whole table, but for its code. Every person in it sits at the readers' device."""
    players = [readers[one.player] if one.kind == "own" else NOBODY for one in game.seats]
    visitor = next((one for one in readers if one in players), readers[0])
    record, position, time = game.record, Position(replay(game.record)), min(game.updated, now)
    chairs = tuple(
        Chair(
            id=seat,
            kind="bot" if saved.level else "person",
            name=name,
            owner=None if saved.level else visitor,
            player=None if saved.level or players[seat] == visitor else players[seat],
            **saved.model_dump(exclude={"kind", "player", "accuracy"}),
        )
        for seat, (name, saved) in enumerate(zip(record["players"], game.seats, strict=True))
    )
    state = spec_from_record(record, visitor, chairs, game.purpose).state("")
    state = in_step(state, position, now).but(
        origin=game.origin,
        lesson=False,
        daily=game.daily and DailyTry(**dict(game.daily)),
        practice=state.practice or is_practice(record),
        deck_name=None if state.deck_name is None else game.deck_name or "",
    )
    movers = {line: _mover(game, line, entry.seat) for line, entry in enumerate(position.log)}
    lines = [(number, line, movers[number]) for number, line in enumerate(record["log"])]
    change = Change(state, frozenset(), time, header_of(position.game).as_record(), lines=lines)
    if position.to_act:
        return change
    result = result_for(state, position, movers, time)
    seats = (
        one.but(accuracy=saved.accuracy)
        for one, saved in zip(result.seats, game.seats, strict=True)
    )
    return change._replace(result=result.but(seats=tuple(seats)))


def _mover(game: SavedGame, line: int, seat: int) -> Mover | None:
    if seat not in range(len(game.seats)):
        return None  # Chance.
    return "bot" if game.seats[seat].level else game.moved_for.get(line, "person")


def _under(code: str, change: Change) -> Change:
    result = change.result and change.result.but(code=code)
    return change._replace(state=change.state.but(code=code), result=result)
