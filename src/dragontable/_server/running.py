"""Putting the server together, and running it until it is told to stop."""

import asyncio
import contextlib
import logging
import mimetypes
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Final, NamedTuple

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from dragontable import _web
from dragontable._server.addresses import is_everywhere, link_to
from dragontable._server.guard import Guard
from dragontable._server.hall import Hall
from dragontable._server.network import Network, configure, listen
from dragontable._server.refusals import Refusal
from dragontable._server.routes import Api, answer_refusal
from dragontable._server.settings import Settings
from dragontable._server.store import Store
from dragontable._text.languages import ENGLISH, find_language

_PAGE: Final = Path(_web.__file__).parent
_PAGE_FOLDERS: Final = ("art", "games", "shell")
# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
_FILE_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_log: Final = logging.getLogger(__name__)


class Links(NamedTuple):
    here: str
    keepers: str  # It makes whoever opens it the keeper.
    for_others: list[str]


def serve(settings: Settings, on_ready: Callable[[Links], None]) -> None:
    """Raises ValueError, naming the cause, if it cannot start."""
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    with (
        listen(settings.host, settings.port) as listener,
        contextlib.closing(Store(settings.data)) as store,
        contextlib.suppress(KeyboardInterrupt),
    ):
        app = _application(settings, listener.getsockname()[1], store, on_ready)
        asyncio.run(uvicorn.Server(configure(app, lifespan=True)).serve([listener]))


def _application(
    settings: Settings, port: int, store: Store, on_ready: Callable[[Links], None]
) -> Starlette:
    hall, network = Hall(settings, store), Network(settings, port)
    api = Api(hall, store, network)

    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await hall.resume()
        if settings.lan:
            try:
                network.open_to_home(app)
            except Refusal as refusal:
                _log.warning(refusal.say(find_language(ENGLISH)))
        loopback = "::1" if ":" in settings.host else "127.0.0.1"
        here = link_to(loopback if is_everywhere(settings.host) else settings.host, port)
        on_ready(Links(here, f"{here}#keeper={api.keeper_token}", network.links()))
        yield
        await network.close()
        await hall.close()

    return Starlette(
        routes=[
            Route("/", _page),
            Route("/healthz", _health),
            Mount("/api", routes=api.routes()),
            *(Mount(f"/{name}", StaticFiles(directory=_PAGE / name)) for name in _PAGE_FOLDERS),
        ],
        middleware=[Middleware(Guard, settings), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refusal: answer_refusal},
        lifespan=lifespan,
    )


async def _page(request: Request) -> Response:
    return FileResponse(_PAGE / "index.html")


async def _health(request: Request) -> Response:
    return PlainTextResponse("ok")
