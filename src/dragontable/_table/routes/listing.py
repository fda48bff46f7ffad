"""The routes for a visitor's list of tables."""

import math
from typing import Final

from dragontable._table.model.storage import Listed
from dragontable._table.ports import ListingStore
from dragontable._table.presenter import Data
from dragontable._table.protocol import table_requests
from dragontable._table.protocol.parsing import read_query
from dragontable._table.registry import as_code
from dragontable._table.routes.base import Call, Response, Route, json_response

PAGE_SIZE: Final = 10
_LATEST_LISTED: Final = 100


class ListingRoutes:
    def __init__(self, store: ListingStore) -> None:
        self._store: Final = store

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/tables", self._latest),
            Route("GET", "/api/my-tables", self._overview),
            Route("DELETE", "/api/tables/{code}/listing", self._hide),
            Route("PUT", "/api/tables/{code}/listing", self._show),
        ]

    async def _latest(self, call: Call) -> Response:
        visitor = call.caller.visitor
        return json_response(_summaries(await self._store.latest(visitor, _LATEST_LISTED), visitor))

    async def _overview(self, call: Call) -> Response:
        """All that await the visitor, hidden or not, and a page each of the rest."""
        visitor, wish = call.caller.visitor, read_query(table_requests.Pages, call.query)
        unfinished = await self._store.unfinished(visitor)
        awaiting = [one for one in unfinished if one.state.awaits(visitor)]
        others = [one for one in unfinished if one.is_shown and not one.state.awaits(visitor)]
        running = _page_among(len(others), wish.running)
        running["tables"] = _summaries(others[running["page"] * PAGE_SIZE :][:PAGE_SIZE], visitor)
        finished = _page_among(await self._store.count_finished(visitor), wish.finished)
        over = await self._store.finished(visitor, finished["page"] * PAGE_SIZE, PAGE_SIZE)
        finished["tables"] = _summaries(over, visitor)
        return json_response(
            {"awaiting": _summaries(awaiting, visitor), "running": running, "finished": finished}
        )

    async def _hide(self, call: Call) -> Response:
        await self._store.set_hidden(call.caller.visitor, as_code(call.path["code"]), True)
        return json_response({})

    async def _show(self, call: Call) -> Response:
        await self._store.set_hidden(call.caller.visitor, as_code(call.path["code"]), False)
        return json_response({})


def _page_among(count: int, wanted: int) -> Data:
    """A page past the end becomes the last, since a list can shrink while it is being read."""
    pages = max(1, math.ceil(count / PAGE_SIZE))
    return {"page": min(wanted, pages - 1), "pages": pages}


def _summaries(tables: list[Listed], visitor: str) -> list[Data]:
    return [_summary(table, visitor) for table in tables]


def _summary(table: Listed, visitor: str) -> Data:
    state = table.state
    own, chairs = state.seats_of(visitor), state.chairs
    return {
        "code": state.code,
        "game": state.game,
        "stage": state.stage,
        "tempo": state.tempo,
        "updated": table.updated,
        "chairs": [chair.only("kind", "name", "portrait") for chair in chairs],
        "my_turn": any(seat in state.due for seat in state.seats_for(visitor)),
        "stand_in": any(chairs[seat].has_stand_in for seat in own),
        "winners": state.winners,
        "practice": state.practice,
        "daily": state.daily_date,
        # Not `due`, which would tell who has answered early or always allows.
        "awaited": [seat for seat, chair in enumerate(chairs) if chair.awaited_since is not None],
        "rematch_offered": state.offers_rematch(visitor),
        "invited": state.invites(visitor),
    }
