"""The decks that visitors have kept. Each can be reached only by its owner."""

import json
import secrets
from typing import Final, NamedTuple

from dragontable._server import refusals
from dragontable._server.database import Database
from dragontable._server.refusals import Refusal

Rows = list[dict[str, str]]


class KeptDeck(NamedTuple):
    id: str
    game: str
    name: str
    revision: int
    rows: Rows


class KeptDecks:
    def __init__(self, database: Database) -> None:
        self._database: Final = database

    async def list_for(self, owner: str) -> list[dict[str, str]]:
        query = "SELECT id, game, name FROM decks WHERE owner = ? ORDER BY name COLLATE NOCASE"
        found = await self._database.select(query, owner)
        return [dict(zip(("id", "game", "name"), row, strict=True)) for row in found]

    async def load(self, owner: str, deck: str) -> KeptDeck:
        query = "SELECT game, name, revision, rows FROM decks WHERE owner = ? AND id = ?"
        for game, name, revision, rows in await self._database.select(query, owner, deck):
            return KeptDeck(deck, game, name, revision, json.loads(rows))
        raise Refusal(refusals.NO_SUCH_DECK)

    async def add(self, owner: str, game: str, name: str, rows: Rows) -> KeptDeck:
        kept = KeptDeck(secrets.token_hex(8), game, name, 0, rows)
        await self._database.execute(
            "INSERT INTO decks VALUES (?, ?, ?, ?, 0, ?)",
            kept.id,
            owner,
            game,
            name,
            json.dumps(rows),
        )
        return kept

    async def replace(self, owner: str, changed: KeptDeck) -> None:
        """Only the revision before it, so that two pages cannot undo each other's work."""
        await self._database.execute(
            "UPDATE decks SET name = ?1, rows = ?2, revision = ?3 "
            "WHERE owner = ?4 AND id = ?5 AND revision = ?3 - 1",
            *(changed.name, json.dumps(changed.rows), changed.revision, owner, changed.id),
        )
        if await self.load(owner, changed.id) != changed:
            raise Refusal(refusals.DECK_CHANGED)

    async def delete(self, owner: str, deck: str) -> None:
        await self._database.execute("DELETE FROM decks WHERE owner = ? AND id = ?", owner, deck)
