"""The routes that only a server has: for cookies, its admin, links to other devices, and health."""

import secrets
from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from dragontable._server.http import visitors
from dragontable._server.http.mounting import call_of
from dragontable._server.lan.addresses import is_only_here
from dragontable._server.lan.network import Network
from dragontable._server.lan.qr import qr_code
from dragontable._server.limits.rate_limits import Usage
from dragontable._server.settings import Settings
from dragontable._server.sqlite.admins import Admins
from dragontable._server.sqlite.database import Database
from dragontable._table import refusals
from dragontable._table.caller import Caller, hash_of, new_key
from dragontable._table.features.seat_links import with_link
from dragontable._table.protocol import table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.routes.base import Call
from dragontable._table.routes.welcome import welcome
from dragontable._table.service import Service
from dragontable._text.languages import find_language


class ServerRoutes:
    def __init__(
        self,
        settings: Settings,
        service: Service,
        database: Database,
        usage: Usage,
        network: Network,
    ) -> None:
        self._settings: Final = settings
        self._service: Final = service
        self._registry: Final = service.registry
        self._database: Final = database
        self._admins: Final = Admins(database)
        self._usage: Final = usage
        self._network: Final = network
        # Whoever shows this is an admin: the person who started the server.
        self.admin_token: Final = secrets.token_urlsafe(16)

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self._health),
            Route("/api/welcome", self._welcome),
            Route("/api/texts", self._texts),
            Route("/api/keeper", self._become_admin, methods=["POST"]),
            Route("/api/home-network", self._open_to_home, methods=["POST"]),
            Route("/api/tables/{code}/invite", self._invite),
            Route("/api/tables/{code}/seat-link", self._make_seat_link, methods=["POST"]),
            Route("/api/me/device-link", self._make_device_link, methods=["POST"]),
        ]

    async def _call_of(self, request: Request) -> Call:
        return await self._service.identified(await call_of(request, self._usage))

    async def _health(self, request: Request) -> Response:
        if await self._database.can_save():
            return PlainTextResponse("ok")
        return PlainTextResponse("Moves cannot be saved. The server's log says why.", 503)

    async def _welcome(self, request: Request) -> Response:
        patience = {"answer_seconds": self._settings.timeouts.for_answer}
        response = JSONResponse(
            welcome(self._settings.tables.waits, list(self._settings.own_bots)) | patience
        )
        visitors.set_cookie(visitors.key_for(request), response, secure=self._is_secure(request))
        return response

    def _is_secure(self, request: Request) -> bool:
        """Not every proxy says that it took the request over TLS."""
        public = self._settings.public_url or ""
        host = request.headers.get("host", "").lower()
        return request.scope["scheme"] == "https" or public.startswith(f"https://{host}/")

    async def _texts(self, request: Request) -> Response:
        return JSONResponse(find_language(request.query_params.get("language")).page_texts())

    async def _become_admin(self, request: Request) -> Response:
        call = await self._call_of(request)
        token = call.read(table_requests.Claim).token
        if not secrets.compare_digest(token.encode(), self.admin_token.encode()):
            raise Refusal(refusals.ADMIN_ONLY)
        await self._admins.add(call.caller.device)
        if self._settings.invited_only:
            await self._service.players.invite(call.caller.visitor)
        return JSONResponse({})

    async def _open_to_home(self, request: Request) -> Response:
        if not await self._is_admin(request, (await self._call_of(request)).caller):
            raise Refusal(refusals.ADMIN_ONLY)
        self._network.open_to_home(request.app)
        return JSONResponse({})

    async def _is_admin(self, request: Request, caller: Caller) -> bool:
        here = request.client is not None and is_only_here(request.client.host)
        return here and await self._admins.includes(caller.device)

    async def _invite(self, request: Request) -> Response:
        call = await self._call_of(request)
        async with self._registry.visit(call.path["code"], call.caller) as table:
            return await self._ways_in(request, call.caller, table.state.code)

    async def _make_seat_link(self, request: Request) -> Response:
        """Its key is in the fragment, which browsers never send, and so no proxy can log."""
        call, key = await self._call_of(request), new_key()
        chair = call.read(table_requests.SeatLink).chair
        async with self._registry.visit(call.path["code"], call.caller) as table:
            owner = table.state.acting_for(call.caller)
            await table.change(lambda: with_link(table.state, owner, chair, hash_of(key)))
            return await self._ways_in(request, call.caller, table.state.code, f"/{key}")

    async def _make_device_link(self, request: Request) -> Response:
        caller = (await self._call_of(request)).caller
        key = self._service.linker.new_link(caller)
        return await self._ways_in(request, caller, "device", f"/{key}", key=key)

    async def _ways_in(
        self, request: Request, caller: Caller, code: str, ending: str = "", **more: str
    ) -> Response:
        addresses = self._network.links(request.url.hostname)
        link = f"{addresses[0]}#{code}{ending}" if addresses else None
        return JSONResponse(
            {
                "addresses": addresses,
                "link": link,
                "qr": link and qr_code(link),
                "code": code,
                "may_open": await self._is_admin(request, caller),
                **more,
            }
        )
