"""The routes for opening a table, and for what is asked of one outside its connection."""

import re
from functools import partial
from typing import Final

from dragontable._table import refusals
from dragontable._table.caller import Caller, hash_of
from dragontable._table.features import hints, seat_links, set_up, stand_ins, tutorials
from dragontable._table.features.recap import recap_for
from dragontable._table.model.state import Chair, TableState
from dragontable._table.players import ladder
from dragontable._table.players.careers import career_of
from dragontable._table.players.directory import Players
from dragontable._table.ports import DeckStore, Thinker
from dragontable._table.presenter import translator_for
from dragontable._table.protocol import table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry
from dragontable._table.routes.base import CREATED, Call, Response, Route, json_response
from dragontable._table.settings import TableSettings


class TableRoutes:
    def __init__(
        self,
        registry: Registry,
        players: Players,
        decks: DeckStore,
        thinker: Thinker,
        settings: TableSettings,
    ) -> None:
        self._players: Final = players
        self._registry: Final = registry
        self._decks: Final = decks
        self._thinker: Final = thinker
        self._settings: Final = settings

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/tables", self._open),
            Route("POST", "/api/tables/{code}/leave", self._leave),
            Route("POST", "/api/tables/{code}/hint", self._hint),
            Route("GET", "/api/tables/{code}/recap/{seat}", self._recap),
            Route("POST", "/api/tables/{code}/claim", self._claim),
        ]

    async def _open(self, call: Call) -> Response:
        wish, caller = call.read(table_requests.NewTable), call.caller
        await self._players.require_invited(caller)
        if not wish.lesson:
            step = await self._step_of(caller.visitor, wish.game) if wish.matched else None
            spec = await set_up.spec_for(
                caller.visitor, wish, self._decks, step, self._registry.own_bots_names
            )
        elif wish.deck is None and wish.set_up is None:
            spec = tutorials.spec_for(caller.visitor, wish, self._settings.seed)
        else:
            raise Refusal(refusals.STARTED_ALREADY)
        return json_response({"code": await self._registry.open(spec, caller)}, CREATED)

    async def _step_of(self, player: str, game: str) -> int | None:
        return ladder.step_for(await career_of(self._players.documents, player, game), game)

    async def _leave(self, call: Call) -> Response:
        async with self._registry.visit(call.path["code"], call.caller) as table:
            await table.change(
                partial(stand_ins.leave, table, table.state.acting_for(call.caller).visitor)
            )
        return json_response({})

    async def _hint(self, call: Call) -> Response:
        wish, caller = call.read(table_requests.Hint), call.caller
        caller.quota.count_hint()
        async with self._registry.visit(call.path["code"], caller) as table:
            visitor = table.state.acting_for(caller).visitor
            tips = await hints.give(table, visitor, wish, self._thinker, call.language)
        return json_response(tips)

    async def _recap(self, call: Call) -> Response:
        seat = int(call.path["seat"]) if re.fullmatch(r"[0-9]", call.path["seat"]) else -1
        async with (
            self._registry.visit(call.path["code"], call.caller) as table,
            call.caller.quota.using_cpu_time(),
        ):
            table.state.require_owner(table.state.acting_for(call.caller).visitor, seat)
            translator = translator_for(table.in_play.game, call.language)
            return json_response(recap_for(table, seat, translator))

    async def _claim(self, call: Call) -> Response:
        """A key fits its seat in every rematch since, too. The answer is about the latest."""
        wish, caller = call.read(table_requests.SeatClaim), call.caller
        link = hash_of(wish.token)
        if not (fitting := await self._fitting(call.path["code"], caller, link)):
            raise Refusal(refusals.LINK_USED)
        latest, chair = fitting[-1]
        own = [one.name for one in latest.chairs if one.owner == caller.visitor]
        moves = chair.owner == caller.visitor or not (own and wish.only_if_unseated)
        # The latest first: if a write fails, the seat that matters is not the one left behind.
        for state, _ in reversed(fitting) if moves else []:
            await self._take_seat(state.code, caller, link)
        answer = {"code": latest.code, "moved": moves, "seated_as": own}
        return json_response(answer | {"name": chair.name, "portrait": chair.portrait})

    async def _take_seat(self, code: str, caller: Caller, link: str) -> None:
        async with self._registry.visit(code, caller, has_key=True) as table:
            await table.change(lambda: seat_links.claimed(table.state, caller.visitor, link))

    async def _is_makers(self, chair: Chair) -> bool:
        """A seat's link ends when its player removes the device that made it."""
        if not chair.link_device:
            return True
        return chair.owner in (await self._players.identify(Caller(chair.link_device))).players

    async def _fitting(
        self, code: str | None, caller: Caller, link: str
    ) -> list[tuple[TableState, Chair]]:
        found = []
        while code is not None:
            async with self._registry.visit(code, caller, has_key=True) as table:
                state = table.state
            if (seat := seat_links.seat_with(state, link)) is None:
                break
            if not await self._is_makers(chair := state.chairs[seat]):
                break
            found.append((state, chair))
            code = state.rematch
        return found
