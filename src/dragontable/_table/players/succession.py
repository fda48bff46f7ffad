"""What becomes of a player's things when they join another player, or are deleted.

Every step can be made again after a crash, and then changes nothing more.
"""

import asyncio
import contextlib
import logging
from typing import Final

from dragontable._games.registry import GAMES
from dragontable._table.documents import under
from dragontable._table.features.reviews import review_key_of
from dragontable._table.model.storage import NAMESAKES, StoredTable
from dragontable._table.players import box_games, careers, days, friends, reseating, training
from dragontable._table.players.careers import Career, Entry
from dragontable._table.players.drafts import Draft
from dragontable._table.ports import Clock, Store
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry

_ENTRIES_AT_ONCE: Final = 20  # Then the tables get their turn.

_log: Final = logging.getLogger(__name__)


class Succession:
    """`new` is the player who takes over, or None."""

    def __init__(
        self, old: str, new: str | None, store: Store, registry: Registry, clock: Clock
    ) -> None:
        self._old: Final = old
        self._new: Final = new
        self._store: Final = store
        self._registry: Final = registry
        self._clock: Final = clock

    async def pass_on_tables_and_decks(self) -> None:
        for _ in range(2):  # A rematch may begin during the first round.
            listed = await self._store.listings.every(self._old)
            listed.sort(key=lambda one: one.state.stage == "over")
            hidden = {one.state.code for one in listed if not one.is_shown}
            codes = [one.state.code for one in listed]
            codes += [code for code, _ in await self._store.tables.chat_by(self._old)]
            namesakes = await self._store.documents.read(under(f"{NAMESAKES}/{self._old}"))
            codes += [key.rpartition("/")[2] for key in namesakes]
            for code in dict.fromkeys(codes):
                try:
                    await self._pass_on_table(code)
                except Refusal:
                    raise
                except Exception:  # Damage can take any shape, and must not hold up the rest.
                    _log.error("Table %s is damaged, and keeps its players.", code)
                if self._new and code in hidden:
                    await self._store.listings.set_hidden(self._new, code, True)
        if self._new:
            await self._store.decks.transfer(self._old, self._new)
        for deck in await self._store.decks.list_for(self._old):
            await self._store.decks.delete(self._old, deck["id"])

    async def pass_on_history(self, draft: Draft) -> None:
        for game in GAMES if self._new else ():
            await self._join_careers(draft, game)
            await self._join_solo_play(draft, game)
        await box_games.hand_over(draft, self._old, self._new)
        careers.clear_careers(draft, self._old)
        days.clear_days(draft, self._old)
        training.clear_training(draft, self._old)
        draft.clear(f"{NAMESAKES}/{self._old}")
        await friends.hand_over(draft, self._old, self._new)

    async def _join_solo_play(self, draft: Draft, game: str) -> None:
        assert self._new is not None
        await days.hand_over(draft, self._old, self._new, game)
        added = await training.training_of(draft, self._old, game)
        await training.add_training(draft, self._new, game, added)

    async def _join_careers(self, draft: Draft, game: str) -> None:
        """The games are gone through again in their order, so that the rating is of them all."""
        assert self._new is not None
        # Games with the box are handed over afterwards, with their sheets.
        added = [one for one in await careers.entries_of(draft, self._old, game) if not one.box]
        if not added:
            return
        entries: dict[tuple[float, str], Entry] = {}
        for entry in added + await careers.entries_of(draft, self._new, game):
            key = (entry.finished, entry.origin or entry.code)
            entries[key] = _one_of(entry, entries.get(key))
        careers.clear_entries(draft, self._new, game)
        career = Career()
        for number, key in enumerate(sorted(entries), 1):
            career, entry = career.with_entry(entries[key])
            careers.put_entry(draft, self._new, entry)
            if number % _ENTRIES_AT_ONCE == 0:
                await asyncio.sleep(0)
        careers.put_career(draft, self._new, game, career)

    async def _pass_on_table(self, code: str) -> None:
        tables, old, new = self._store.tables, self._old, self._new
        async with self._registry.taken_out(code):
            table, result = await tables.load(code), await tables.result_of(code)
            if table is None:
                return
            if (chat := reseating.chat_after(table.chat, old, new)) != table.chat:
                await tables.replace_chat(code, chat)
            if not reseating.mentions(table.state, old):
                return
            if new is None:
                await forget_review(self._store, table)
            if new is None and reseating.is_alone(table.state, old):
                await tables.delete(code)
            else:
                await tables.save(reseating.change_for(table, result, old, new, self._clock.now()))


def _one_of(entry: Entry, twin: Entry | None) -> Entry:
    """Both players have it if they sat at that table, or if one read it from the other's backup."""
    if twin is None:
        return entry
    if twin.code == entry.code:
        return entry.as_only_played()
    return min(entry, twin, key=lambda one: len(one.unrated))


async def forget_review(store: Store, table: StoredTable) -> None:
    """It holds the players' names."""
    with contextlib.suppress(ValueError):
        if key := review_key_of(table):
            await store.archive.delete_review(key)
