"""The tables in SQLite. One thread does all the work, so the event loop never waits for a disk."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

from dragontable._engine.quoting import harmless
from dragontable._server.refusals import NOT_SAVED, Refusal
from dragontable._server.state import Remark, TableState

FILE_NAME: Final = "tables.sqlite3"
REMARKS_SHOWN: Final = 100
_TABLES_LISTED: Final = 100
_VERSION: Final = 1
_SCHEMA: Final = f"""
BEGIN;
-- `header` is a record without its log; null until the game begins.
CREATE TABLE tables (
    code TEXT PRIMARY KEY, state TEXT NOT NULL, header TEXT, updated REAL NOT NULL
);
CREATE TABLE log (
    code TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (code, number)
) WITHOUT ROWID;
CREATE TABLE chat (
    code TEXT NOT NULL, number INTEGER NOT NULL, remark TEXT NOT NULL, PRIMARY KEY (code, number)
) WITHOUT ROWID;
CREATE TABLE members (
    visitor TEXT NOT NULL, code TEXT NOT NULL, PRIMARY KEY (visitor, code)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (code);
CREATE TABLE keepers (visitor TEXT PRIMARY KEY) WITHOUT ROWID;
PRAGMA user_version = {_VERSION};
COMMIT;
"""

_log: Final = logging.getLogger(__name__)

T = TypeVar("T")


class Stored(NamedTuple):
    state: TableState
    record: dict[str, Any] | None
    chat: list[Remark]


class Progress(NamedTuple):
    """What a game has added since it was last stored."""

    header: dict[str, Any] | None
    first_line: int
    lines: list[str]


class Store:
    def __init__(self, folder: Path) -> None:
        """Raises ValueError, naming the cause, if the database cannot be used."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            path.touch(mode=0o600)  # It holds every hand of every game.
            self._database: Final = _opened(path)
        except (OSError, sqlite3.Error) as cause:
            raise ValueError(f"Tables cannot be kept in {harmless(str(path))}: {cause}") from None
        self._thread: Final = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def load(self, code: str) -> Stored | None:
        def read(database: sqlite3.Connection) -> Stored | None:
            row = database.execute("SELECT state, header FROM tables WHERE code = ?", (code,))
            if (found := row.fetchone()) is None:
                return None
            state, header = found
            log = database.execute("SELECT line FROM log WHERE code = ? ORDER BY number", (code,))
            record = header and json.loads(header) | {"log": [line for (line,) in log]}
            chat = database.execute(
                "SELECT remark FROM chat WHERE code = ? ORDER BY number DESC LIMIT ?",
                (code, REMARKS_SHOWN),
            )
            remarks = [Remark.model_validate_json(remark) for (remark,) in chat]
            return Stored(TableState.model_validate_json(state), record, remarks[::-1])

        return await self._run(read)

    async def tables_of(self, visitor: str) -> list[tuple[TableState, float]]:
        """With the time of each one's last change, latest first."""
        rows = await self._select(
            "SELECT state, updated FROM tables JOIN members USING (code) WHERE visitor = ? "
            "ORDER BY updated DESC LIMIT ?",
            visitor,
            _TABLES_LISTED,
        )
        return [(TableState.model_validate_json(state), updated) for state, updated in rows]

    async def codes_in_play(self) -> list[str]:
        rows = await self._select(
            "SELECT code FROM tables WHERE json_valid(state) "
            "AND json_extract(state, '$.stage') = 'playing'"
        )
        return [code for (code,) in rows]

    async def has(self, code: str) -> bool:
        return bool(await self._select("SELECT 1 FROM tables WHERE code = ?", code))

    async def is_keeper(self, visitor: str) -> bool:
        return bool(await self._select("SELECT 1 FROM keepers WHERE visitor = ?", visitor))

    async def save(self, state: TableState, progress: Progress | None) -> None:
        """Raises Refusal, and then has written nothing."""

        def write(database: sqlite3.Connection) -> None:
            code = state.code
            # All players are shown the time, so a plan or a setting must not change it.
            is_private = progress is not None and not progress.lines
            header = json.dumps(progress.header) if progress and progress.header else None
            database.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET "
                "state = excluded.state, header = coalesce(excluded.header, header), "
                "updated = iif(?, updated, excluded.updated)",
                (code, state.model_dump_json(), header, time.time(), is_private),
            )
            if progress:
                lines = enumerate(progress.lines, progress.first_line)
                database.executemany(
                    "INSERT INTO log VALUES (?, ?, ?)", [(code, *line) for line in lines]
                )
            if state.stage == "lobby":
                database.execute("DELETE FROM members WHERE code = ?", (code,))
            if state.rematch is None:
                members = [(visitor, code) for visitor in state.members()]
                database.executemany("INSERT OR IGNORE INTO members VALUES (?, ?)", members)

        await self._write(write)

    async def add_remark(self, code: str, remark: Remark) -> None:
        said = remark.model_dump_json()
        await self._execute("INSERT INTO chat VALUES (?, ?, ?)", code, remark.number, said)

    async def add_keeper(self, visitor: str) -> None:
        await self._execute("INSERT OR IGNORE INTO keepers VALUES (?)", visitor)

    async def unlist_for(self, visitor: str, code: str) -> None:
        """The table and its seats stay: it leaves the visitor's list until play goes on."""
        await self._execute("DELETE FROM members WHERE visitor = ? AND code = ?", visitor, code)

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda database: database.execute(query, values).fetchall())

    async def _execute(self, statement: str, *values: object) -> None:
        await self._write(lambda database: database.execute(statement, values))

    async def _write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        def transaction(database: sqlite3.Connection) -> None:
            with database:
                work(database)

        try:
            await self._run(transaction)
        except sqlite3.Error as cause:
            _log.error("A change could not be saved: %s", cause)
            raise Refusal(NOT_SAVED) from None

    async def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._database)


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, check_same_thread=False)
    try:
        [version] = database.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            raise sqlite3.DatabaseError("a newer Dragontable wrote it. Upgrade to open it.")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        if version == 0:
            database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database
