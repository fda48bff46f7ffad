"""All the tables: opening them, and finding them by their codes."""

import asyncio
import logging
import secrets
from typing import Final

from dragontable._server import lobby, refusals, requests
from dragontable._server.autopilot import Autopilot
from dragontable._server.refusals import Refusal
from dragontable._server.settings import Settings
from dragontable._server.state import TableState
from dragontable._server.store import Store, Stored
from dragontable._server.table import Table
from dragontable._server.thinking import Thinkers

# No vowels, so that a code spells no word, and no pair that is easily mistaken.
_CODE_LETTERS: Final = "BCDFGHJKLMNPQRTVWXZ34679"
_CODE_LENGTH: Final = 6

_log: Final = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings: Final = settings
        self._store: Final = store
        self._thinkers: Final = Thinkers()
        self._tables: Final[dict[str, Table]] = {}
        self._autopilots: Final[list[Autopilot]] = []
        self._door: Final = asyncio.Lock()  # So that no table is loaded, or code given, twice.

    async def resume(self) -> None:
        """Bots carry on whether or not anyone has come back yet."""
        for code in await self._store.codes_in_play():
            try:
                await self.find(code)
            except Refusal:
                continue

    async def close(self) -> None:
        for autopilot in self._autopilots:
            await autopilot.stop()
        self._thinkers.close()

    async def find(self, code: str) -> Table:
        code = code.upper()
        if code not in self._tables:
            async with self._door:
                if code not in self._tables:
                    await self._load(code)
        return self._tables[code]

    async def open(self, host: str, wish: requests.NewTable) -> str:
        """A lobby that the host left untouched serves again, so that they do not pile up."""
        for state, _ in await self._store.tables_of(host):
            if state == lobby.new_table(state.code, host, wish):
                return state.code
        async with self._door:
            table = await self._add(lobby.new_table(await self._new_code(), host, wish))
        return table.state.code

    async def open_rematch(self, finished: TableState) -> str:
        async with self._door:
            table = await self._add(lobby.rematch_of(finished, await self._new_code()))
        await table.start(finished.host)
        return table.state.code

    async def _load(self, code: str) -> None:
        try:
            stored = await self._store.load(code) if code.isascii() else None
            if stored is None:
                raise Refusal(refusals.NO_SUCH_TABLE)
            self._set_up(stored)
        except ValueError as cause:
            _log.error("The table %s is damaged: %s", code, cause)
            raise Refusal(refusals.DAMAGED) from None

    async def _add(self, state: TableState) -> Table:
        await self._store.save(state, None)
        return self._set_up(Stored(state, None, []))

    def _set_up(self, stored: Stored) -> Table:
        table = Table(stored, self._store, self._settings.seed)
        self._tables[stored.state.code] = table
        self._autopilots.append(Autopilot(table, self._thinkers, self._settings.time_scale))
        return table

    async def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            if not await self._store.has(code):
                return code
