"""The routes for a player's finished games, and for the friends whom they were played with."""

from typing import Final

from dragontable._games.registry import GAMES
from dragontable._table import refusals
from dragontable._table.caller import public_id
from dragontable._table.features import invitations
from dragontable._table.model.state import NOBODY
from dragontable._table.players import careers, friends, standings
from dragontable._table.players.careers import career_of
from dragontable._table.players.chores import Chores
from dragontable._table.players.directory import Players
from dragontable._table.ports import ListingStore
from dragontable._table.protocol import player_requests, table_requests
from dragontable._table.protocol.parsing import read_query
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry, as_code
from dragontable._table.routes.base import CREATED, Call, Response, Route, json_response
from dragontable._table.settings import Waits


class HistoryRoutes:
    def __init__(
        self,
        players: Players,
        chores: Chores,
        registry: Registry,
        listings: ListingStore,
        waits: Waits,
    ) -> None:
        self._players: Final = players
        self._documents: Final = players.documents
        self._chores: Final = chores
        self._registry: Final = registry
        self._listings: Final = listings
        self._waits: Final = waits

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/me/history/{game}", self._history),
            Route("GET", "/api/me/friends/{game}", self._friends),
            Route("GET", "/api/me/results/{code}", self._result),
            Route("POST", "/api/invitations", self._invite),
            Route("DELETE", "/api/tables/{code}/invitation", self._decline),
        ]

    async def _history(self, call: Call) -> Response:
        player, game = call.caller.visitor, _game_in(call)
        before = read_query(player_requests.HistoryPage, call.query).before
        await self._chores.catch_up(self._waits.for_counting)
        career = await career_of(self._documents, player, game)
        page = await standings.page_of_games(self._documents, self._listings, player, game, before)
        return json_response(standings.career_as_shown(career, game, call.language) | page)

    async def _friends(self, call: Call) -> Response:
        player, game = call.caller.visitor, _game_in(call)
        await self._chores.catch_up(self._waits.for_counting)
        await call.caller.quota.wait_for_cpu_time()
        return json_response(await standings.friends_as_shown(self._documents, player, game))

    async def _result(self, call: Call) -> Response:
        """What a game has brought each player of the device who sat at it."""
        await self._chores.catch_up(self._waits.for_counting)
        code, shown = as_code(call.path["code"]), []
        for table in (await self._listings.with_codes([code])).values():
            game = table.state.game
            for player in call.caller.players:
                if entry := await careers.entry_of(
                    self._documents, player, game, table.updated, code
                ):
                    career = await career_of(self._documents, player, game)
                    earned = standings.achievements_as_shown(career, game, call.language)
                    new = [one for one in earned if one["earned"] and one["earned"].code == code]
                    shown.append(standings.entry_as_shown(entry, table) | {"achievements": new})
        return json_response(shown)

    async def _invite(self, call: Call) -> Response:
        """Whoever has muted the caller is not told, and nor is the caller."""
        wish, caller = call.read(table_requests.Invitation), call.caller
        await self._players.require_invited(caller)
        host, known = caller.visitor, standings.FRIENDS_SHOWN
        others = await friends.latest_friends(self._documents, host, known)
        other = next((one for one in others if public_id(one, known_to=host) == wish.friend), "")
        if (friend := await friends.friend_of(self._documents, host, other)) is None:
            raise Refusal(refusals.NO_SUCH_PLAYER)
        profile = await self._players.profile(other)
        is_muted = public_id(host, known_to=other) in profile.settings.get("mutedPeople", [])
        spec = invitations.spec_for(
            host, wish, NOBODY if is_muted else other, profile.name or friend.name
        )
        return json_response({"code": await self._registry.open(spec, caller)}, CREATED)

    async def _decline(self, call: Call) -> Response:
        async with self._registry.visit(call.path["code"], call.caller) as table:
            if table.state.invites(call.caller.visitor):
                await table.change(lambda: invitations.decline(table.state, call.caller.visitor))
        return json_response({})


def _game_in(call: Call) -> str:
    if call.path["game"] not in GAMES:
        raise Refusal(refusals.NOT_OFFERED)
    return call.path["game"]
