"""The routes under /api. They serve our own page, and may change with it."""

import io
import json
import secrets
from typing import Final, TypeVar

import segno
from pydantic import ValidationError
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from dragontable._bots import LEVELS
from dragontable._engine.options import Option, Series
from dragontable._games.titles import TITLES
from dragontable._server import refusals, requests, visitors
from dragontable._server.addresses import is_only_here
from dragontable._server.connection import Connection
from dragontable._server.hall import Hall
from dragontable._server.network import Network
from dragontable._server.refusals import Refusal
from dragontable._server.state import PORTRAITS, TableState
from dragontable._server.stewards.base import Data
from dragontable._server.store import Store
from dragontable._server.viewer import Viewer
from dragontable._server.visitors import visitor_of
from dragontable._text.languages import LANGUAGES, Language, find_language

_STATUSES: Final = {
    refusals.NO_SUCH_TABLE: 404,
    refusals.KEEPER_ONLY: 403,
    refusals.NO_COOKIE: 401,
    refusals.NOT_UNDERSTOOD: 400,
    refusals.NOT_SAVED: 507,
}
_CONFLICT: Final = 409

B = TypeVar("B", bound=requests.Body)


class Api:
    def __init__(self, hall: Hall, store: Store, network: Network) -> None:
        self._hall: Final = hall
        self._store: Final = store
        self._network: Final = network
        # Whoever shows this is the keeper: the person who started the server.
        self.keeper_token: Final = secrets.token_urlsafe(16)

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/welcome", self._welcome),
            Route("/texts", self._texts),
            Route("/keeper", self._claim_keeper, methods=["POST"]),
            Route("/home-network", self._open_to_home, methods=["POST"]),
            Route("/tables", self._list_tables),
            Route("/tables", self._open_table, methods=["POST"]),
            Route("/tables/{code}/listing", self._unlist_table, methods=["DELETE"]),
            Route("/tables/{code}/invite", self._invite),
            Route("/tables/{code}/invite.svg", self._invite_picture),
            Route("/tables/{code}/record", self._record),
            WebSocketRoute("/tables/{code}/socket", self._socket),
        ]

    async def _welcome(self, request: Request) -> Response:
        games = {
            name: {
                "fewest": title.player_counts[0],
                "most": title.player_counts[-1],
                "options": [_option(option) for option in title.options.values()],
            }
            for name, title in TITLES.items()
        }
        response = JSONResponse(
            {
                "games": games,
                "levels": list(LEVELS),
                "languages": LANGUAGES,
                "portraits": list(PORTRAITS),
                "longest_name": requests.LONGEST_NAME,
                "longest_remark": requests.LONGEST_REMARK,
            }
        )
        secure = request.url.scheme == "https"
        visitors.hand_over(visitors.key_for(request), response, secure=secure)
        return response

    async def _texts(self, request: Request) -> Response:
        return JSONResponse(_language_of(request).page_texts())

    async def _claim_keeper(self, request: Request) -> Response:
        token = (await _body(request, requests.KeeperClaim)).token
        if not secrets.compare_digest(token.encode(), self.keeper_token.encode()):
            raise Refusal(refusals.KEEPER_ONLY)
        await self._store.add_keeper(visitor_of(request))
        return JSONResponse({})

    async def _open_to_home(self, request: Request) -> Response:
        if not await self._is_keeper(request):
            raise Refusal(refusals.KEEPER_ONLY)
        self._network.open_to_home(request.app)
        return JSONResponse({})

    async def _is_keeper(self, request: Request) -> bool:
        here = request.client is not None and is_only_here(request.client.host)
        return here and await self._store.is_keeper(visitor_of(request))

    async def _list_tables(self, request: Request) -> Response:
        visitor = visitor_of(request)
        tables = await self._store.tables_of(visitor)
        return JSONResponse([_summary(state, updated, visitor) for state, updated in tables])

    async def _open_table(self, request: Request) -> Response:
        code = await self._hall.open(visitor_of(request), await _body(request, requests.NewTable))
        return JSONResponse({"code": code}, 201)

    async def _unlist_table(self, request: Request) -> Response:
        await self._store.unlist_for(visitor_of(request), request.path_params["code"].upper())
        return JSONResponse({})

    async def _invite(self, request: Request) -> Response:
        table = await self._hall.find(request.path_params["code"])
        return JSONResponse(
            {
                "addresses": self._network.links(request.url.hostname),
                "link": await self._link_to_table(request),
                "code": table.state.code,
                "may_open": await self._is_keeper(request),
            }
        )

    async def _invite_picture(self, request: Request) -> Response:
        link = await self._link_to_table(request)
        if link is None:
            raise Refusal(refusals.NO_HOME_NETWORK)
        picture = io.BytesIO()
        code = segno.make(link, error="m", micro=False)
        code.save(picture, kind="svg", dark="#2b1a10", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _link_to_table(self, request: Request) -> str | None:
        table = await self._hall.find(request.path_params["code"])
        addresses = self._network.links(request.url.hostname)
        return f"{addresses[0]}#{table.state.code}" if addresses else None

    async def _record(self, request: Request) -> Response:
        """Until the game is over, its record holds the secrets."""
        table = await self._hall.find(request.path_params["code"])
        if table.game is None or not table.game.is_over:
            raise Refusal(refusals.NOT_OVER)
        name = f"{table.state.game}-{table.state.code}.json"
        return Response(
            json.dumps(table.game.record(), ensure_ascii=False, indent=1) + "\n",
            media_type="application/json",
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
        )

    async def _socket(self, socket: WebSocket) -> None:
        await socket.accept()
        language = _language_of(socket)
        try:
            visitor = visitor_of(socket)
            table = await self._hall.find(socket.path_params["code"])
        except Refusal as refusal:
            await socket.send_json({"farewell": refusal.say(language)})
            await socket.close()
            return
        await Connection(socket, self._hall, table, Viewer(visitor, language)).serve()


async def answer_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    status = _STATUSES.get(refusal.phrase, _CONFLICT)
    return JSONResponse({"refusal": refusal.say(_language_of(request))}, status)


def _language_of(connection: HTTPConnection) -> Language:
    return find_language(connection.query_params.get("language"))


async def _body(request: Request, kind: type[B]) -> B:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > requests.LONGEST_MESSAGE:
            raise Refusal(refusals.NOT_UNDERSTOOD, text="too long")
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        raise requests.not_understood(error) from None


def _option(option: Option) -> Data:
    return {"name": option.name, "words": option.words if isinstance(option, Series) else None}


def _summary(state: TableState, updated: float, visitor: str) -> Data:
    own = state.seats_of(visitor)
    return {
        "code": state.code,
        "game": state.game,
        "stage": state.stage,
        "updated": updated,
        "chairs": [
            chair.model_dump(include={"kind", "name", "portrait"}) for chair in state.chairs
        ],
        "my_turn": any(seat in state.due for seat in own),
        "winners": state.winners,
    }
