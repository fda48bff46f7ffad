"""All the tables of one host, with their routes and their connections."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator, Mapping
from typing import Final

from dragontable._table import refusals
from dragontable._table.caller import Caller, public_id
from dragontable._table.clocks import WatchedClock
from dragontable._table.connection import Channel, Connection
from dragontable._table.features.reviews import Reviews
from dragontable._table.notices.outbox import Outbox
from dragontable._table.players.chores import Chores
from dragontable._table.players.directory import Players
from dragontable._table.players.drafts import Documents
from dragontable._table.players.linking import Linker
from dragontable._table.ports import Clock, OwnBots, Pusher, Store, Thinker
from dragontable._table.protocol import frames, table_requests
from dragontable._table.protocol.parsing import read_query
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry
from dragontable._table.routes.backups import BackupRoutes
from dragontable._table.routes.base import Call, Response, Route
from dragontable._table.routes.deck_tests import DeckTestRoutes
from dragontable._table.routes.decks import DeckRoutes
from dragontable._table.routes.history import HistoryRoutes
from dragontable._table.routes.linking import LinkingRoutes
from dragontable._table.routes.listing import ListingRoutes
from dragontable._table.routes.notices import NoticeRoutes
from dragontable._table.routes.pads import PadRoutes
from dragontable._table.routes.players import PlayerRoutes
from dragontable._table.routes.puzzles import PuzzleRoutes
from dragontable._table.routes.replays import ReplayRoutes
from dragontable._table.routes.solo import SoloRoutes
from dragontable._table.routes.tables import TableRoutes
from dragontable._table.settings import HostRules, TableSettings
from dragontable._text.languages import Language, find_language

_FINAL: Final = (
    refusals.NO_SUCH_TABLE,
    refusals.DAMAGED,
    refusals.NO_COOKIE,
    refusals.NOT_UNDERSTOOD,
    refusals.REMOVED,
    refusals.NO_SPECTATORS,
)

_log: Final = logging.getLogger(__name__)


class Service:
    """A host mounts its `routes`, passes each page to `connect`, and keeps it `running`."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        thinker: Thinker,
        settings: TableSettings,
        rules: HostRules = HostRules(),  # noqa: B008  It never changes.
        pusher: Pusher | None = None,
        own_bots: OwnBots | None = None,
    ) -> None:
        watched, documents, waits = WatchedClock(clock), Documents(store.documents), settings.waits
        self.registry: Final = Registry(store.tables, watched, thinker, settings, own_bots)
        registry, listings = self.registry, store.listings
        self.players: Final = Players(documents, listings, registry, clock, rules)
        self.chores: Final = Chores(store, documents, registry, watched, waits, rules)
        players, chores = self.players, self.chores
        self.linker: Final = Linker(players, chores, registry, listings, clock, waits)
        self._store: Final = store
        self._outbox: Final = Outbox(pusher, documents, listings, registry, watched)
        self._reviews: Final = Reviews(store.archive, thinker, clock, settings)
        routes = [
            *TableRoutes(registry, players, store.decks, thinker, settings).routes(),
            *ListingRoutes(listings).routes(),
            *ReplayRoutes(registry, players, store, self._reviews, clock).routes(),
            *DeckRoutes(registry, store.decks, thinker).routes(),
            *DeckTestRoutes(thinker, settings).routes(),
            *BackupRoutes(registry, players, store, thinker, clock).routes(),
            *PlayerRoutes(players, chores, waits).routes(),
            *LinkingRoutes(self.linker, players).routes(),
            *HistoryRoutes(players, chores, registry, listings, waits).routes(),
            *SoloRoutes(players, chores, registry, listings, thinker, clock, waits).routes(),
            *PuzzleRoutes(players, store, thinker, settings).routes(),
            *PadRoutes(players, clock).routes(),
            *NoticeRoutes(pusher, documents).routes(),
        ]
        self.routes: Final = list(map(self._for_players, routes))

    async def identified(self, call: Call) -> Call:
        """`?player=` says whom it is meant for: another tab may have switched the device."""
        caller = await self.players.identify(call.caller)
        if call.query.get("player") not in {None, public_id(caller.visitor)}:
            raise Refusal(refusals.ANOTHER_PLAYER)
        return call._replace(caller=caller)

    def _for_players(self, route: Route) -> Route:
        async def handler(call: Call) -> Response:
            return await route.handler(await self.identified(call))

        return route._replace(handler=handler)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """It ends once every change that was under way has been stored."""
        parts = (self.registry, self._reviews, self.chores, self._outbox)
        tasks = [asyncio.create_task(one.run()) for one in parts]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def connect(
        self, channel: Channel, caller: Caller, code: str, query: Mapping[str, str]
    ) -> None:
        """Serves a page until it goes. Whatever ends it from our side is told in a farewell."""
        language = find_language(query.get("language"))
        try:
            joining = read_query(table_requests.Joining, query)
            reconnections = self.registry.reconnections
            caller = await self.players.identify(caller)
            name = (await self.players.profile(caller.visitor)).name
            async with self.registry.visit(code, caller) as table:
                if reconnections != self.registry.reconnections:  # It may have meant this device.
                    raise Refusal(refusals.RECONNECT)
                await Connection(
                    channel,
                    table,
                    table.state.acting_for(caller),
                    language,
                    joining,
                    registry=self.registry,
                    decks=self._store.decks,
                    players=self.players,
                ).serve(name)
        except Refusal as refusal:
            await channel.send(farewell(refusal, language))
        except Exception:
            _log.exception("A connection failed.")
            await channel.send(farewell(Refusal(refusals.FAULT), language))


def farewell(cause: Refusal, language: Language) -> str:
    frame: frames.Frame = {"farewell": cause.say(language), "final": cause.phrase in _FINAL}
    if cause.phrase is refusals.RECONNECT:
        frame["at_once"] = True
    return json.dumps(frame)
