"""Putting the server together, and running it until it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import mimetypes
import signal
import sys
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
from dragontable._engine.quoting import harmless
from dragontable._server.addresses import is_everywhere, link_to
from dragontable._server.answers import Refusing
from dragontable._server.database import sole_use
from dragontable._server.gate import Gate
from dragontable._server.guard import Guard
from dragontable._server.hall import Hall
from dragontable._server.network import Network, configure, listen
from dragontable._server.refusals import Refusal
from dragontable._server.routes import Api
from dragontable._server.settings import Settings
from dragontable._server.store import Store
from dragontable._text.languages import ENGLISH, find_language

_PAGE: Final = Path(_web.__file__).parent
_PAGE_FOLDERS: Final = ("art", "games", "shell")
# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
_FILE_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_FILES_WANTED: Final = (10_240, 65_536)  # macOS may refuse the second.

_log: Final = logging.getLogger(__name__)


class Links(NamedTuple):
    here: str
    keepers: str  # It makes whoever opens it the keeper.
    for_others: list[str]


def serve(settings: Settings, on_ready: Callable[[Links], None]) -> None:
    """Raises ValueError, naming the cause, if it cannot start."""
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    _allow_many_files()
    # Uvicorn stops in good order and then repeats the signal, which must not cut short the rest.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        listen(settings.host, settings.port) as listener,
        sole_use(settings.data),
        contextlib.closing(Store(settings.data)) as store,
        contextlib.suppress(KeyboardInterrupt),
    ):
        app = _application(settings, listener.getsockname()[1], store, on_ready)
        asyncio.run(uvicorn.Server(configure(app, settings, lifespan=True)).serve([listener]))
    _log.info("Stopped. Every table is saved.")


def _allow_many_files() -> None:
    """Each connection is one, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _FILES_WANTED:
            with contextlib.suppress(ValueError, OSError):
                possible = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(possible, allowed), most))


def _application(
    settings: Settings, port: int, store: Store, on_ready: Callable[[Links], None]
) -> Starlette:
    gate, network = Gate(settings.limits), Network(settings, port)
    hall = Hall(settings, store, gate)
    api = Api(settings, hall, store, gate, network)

    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        if settings.lan:
            try:
                network.open_to_home(app)
            except Refusal as refusal:
                _log.warning(refusal.say(find_language(ENGLISH)))
        loopback = "::1" if ":" in settings.host else "127.0.0.1"
        here = link_to(loopback if is_everywhere(settings.host) else settings.host, port)
        async with hall.running():
            gc.freeze()  # The collector need never again look at all that has been imported.
            on_ready(Links(here, f"{here}#keeper={api.keeper_token}", network.links()))
            _log.info("Serving at %s, with the tables in %s.", here, harmless(str(settings.data)))
            yield
            await network.close()

    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/healthz", _health),
            *api.routes(),
            *(Mount(f"/{name}", StaticFiles(directory=_PAGE / name)) for name in _PAGE_FOLDERS),
        ],
        middleware=[
            Middleware(Guard, settings),
            Middleware(Refusing, gate),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # It would leave out a proxy's sub-path.
    return app


async def _page(request: Request) -> Response:
    return FileResponse(_PAGE / "index.html")


async def _health(request: Request) -> Response:
    return PlainTextResponse("ok")
