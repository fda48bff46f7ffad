"""The routes for decks: a visitor's own, their files, and the deck at a table."""

import re
import secrets
from functools import partial
from typing import Final

from dragontable._decks import deck_from_rows, rows_of, standard_deck
from dragontable._decks.sheets import MOST_BYTES
from dragontable._game import rules_of
from dragontable._games.registry import GAMES, has_part
from dragontable._table import refusals
from dragontable._table.features import decks
from dragontable._table.features.file_jobs import run_file_job
from dragontable._table.model.spec import chosen_deck
from dragontable._table.model.storage import StoredDeck
from dragontable._table.ports import DeckStore, Thinker
from dragontable._table.protocol import deck_requests
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry
from dragontable._table.routes.base import CREATED, Call, Response, Route, json_response

LONGEST_DECK: Final = 300_000  # As the editor sends it.
_MEDIA_TYPES: Final = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class DeckRoutes:
    def __init__(self, registry: Registry, store: DeckStore, thinker: Thinker) -> None:
        self._registry: Final = registry
        self._store: Final = store
        self._thinker: Final = thinker

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/deck-files", self._read_file, MOST_BYTES),
            Route("GET", "/api/decks", self._list),
            Route("POST", "/api/decks", self._add, LONGEST_DECK),
            Route("GET", "/api/decks/{code}", self._show),
            Route("PUT", "/api/decks/{code}", self._change, LONGEST_DECK),
            Route("DELETE", "/api/decks/{code}", self._delete),
            Route("GET", "/api/decks/{code}/file", self._download),
            Route("GET", "/api/tables/{code}/deck", self._show_at_table),
        ]

    async def _read_file(self, call: Call) -> Response:
        job = partial(decks.read_file, call.body, call.language.code)
        return json_response(await run_file_job(self._thinker, call.caller, job, len(call.body)))

    async def _list(self, call: Call) -> Response:
        return json_response(await self._store.list_for(call.caller.visitor))

    async def _add(self, call: Call) -> Response:
        wish, (owner, quota, *_) = call.read(deck_requests.NewDeck, LONGEST_DECK), call.caller
        deck = standard_deck(_with_decks(wish.game))
        if wish.rows is not None:
            async with quota.using_cpu_time():
                deck = decks.checked(wish.game, wish.rows, call.language)
        others = await self._store.list_for(owner)
        quota.count_deck(len(others))
        name = decks.free_name(wish.name or GAMES[wish.game].label, others)
        stored = StoredDeck(secrets.token_hex(8), wish.game, name, 0, rows_of(deck))
        await self._store.add(owner, stored)
        return json_response({"id": stored.id}, CREATED)

    async def _show(self, call: Call) -> Response:
        stored = await self._own_or_standard(call)
        async with call.caller.quota.using_cpu_time():
            shown = decks.as_shown(deck_from_rows(stored.game, stored.rows), call.language)
        return json_response(stored._asdict() | shown)

    async def _change(self, call: Call) -> Response:
        wish, (owner, quota, *_) = call.read(deck_requests.ChangedDeck, LONGEST_DECK), call.caller
        stored = await self._load(call)
        if wish.revision != stored.revision:
            raise Refusal(refusals.DECK_CHANGED)
        if not wish.name:
            raise Refusal(refusals.DECK_NAME_NEEDED)
        async with quota.using_cpu_time():
            shown = decks.as_shown(
                decks.checked(stored.game, wish.rows, call.language), call.language
            )
        others = [one for one in await self._store.list_for(owner) if one["id"] != stored.id]
        name = decks.free_name(wish.name, others)
        stored = stored._replace(name=name, revision=stored.revision + 1, rows=shown["rows"])
        if not await self._store.replace(owner, stored):
            raise Refusal(refusals.DECK_CHANGED)
        return json_response(stored._asdict() | shown)

    async def _delete(self, call: Call) -> Response:
        await self._store.delete(call.caller.visitor, call.path["code"])
        return json_response({})

    async def _download(self, call: Call) -> Response:
        _, game, name, _, rows = await self._own_or_standard(call)
        kind = "xlsx" if call.query.get("as") == "xlsx" else "csv"
        job = partial(decks.write_file, game, rows, kind)
        file = await run_file_job(self._thinker, call.caller, job)
        stem = "-".join(re.findall(r"\w+", name)) or game
        return Response(file, media_type=_MEDIA_TYPES[kind], file_name=f"{stem}.{kind}")

    async def _show_at_table(self, call: Call) -> Response:
        async with self._registry.visit(call.path["code"], call.caller) as table:
            state, position = table.state, table.position
        _with_decks(state.game)
        async with call.caller.quota.using_cpu_time():
            deck = chosen_deck(state) if position is None else rules_of(position.game).deck
            return json_response(decks.as_shown(deck, call.language) | {"name": state.deck_name})

    async def _own_or_standard(self, call: Call) -> StoredDeck:
        """A game's name stands for its standard deck."""
        if (game := call.path["code"]) in GAMES:
            return StoredDeck(game, game, game, 0, rows_of(standard_deck(_with_decks(game))))
        return await self._load(call)

    async def _load(self, call: Call) -> StoredDeck:
        if (stored := await self._store.load(call.caller.visitor, call.path["code"])) is None:
            raise Refusal(refusals.NO_SUCH_DECK)
        return stored


def _with_decks(game: str) -> str:
    if not has_part(game, "deck"):
        raise Refusal(refusals.NOT_OFFERED)
    return game
