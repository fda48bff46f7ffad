"""There are no accounts: a browser is known by a random key in a cookie.

A visitor is the hash of that key, so nothing that is stored could be used to take a seat.
"""

import hashlib
import re
import secrets
from typing import Final, NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from dragontable._server.gate import address_of
from dragontable._server.refusals import NO_COOKIE, Refusal

_COOKIE: Final = "dragontable"
_KEY: Final = re.compile(r"[\w-]{43}", re.ASCII)
_LONGEST_LIFE: Final = 400 * 24 * 3600  # Browsers allow no more.


class Caller(NamedTuple):
    visitor: str
    address: str


def new_key() -> str:
    return secrets.token_urlsafe(32)


def key_for(connection: HTTPConnection) -> str:
    """The browser's key, or a new one."""
    key = connection.cookies.get(_COOKIE, "")
    return key if _KEY.fullmatch(key) else new_key()


def hand_over(key: str, response: Response, *, secure: bool) -> None:
    """With no path, it goes only to our /api, wherever a proxy has put that."""
    response.set_cookie(_COOKIE, key, _LONGEST_LIFE, path=None, httponly=True, secure=secure)


def hash_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def caller_of(connection: HTTPConnection) -> Caller:
    key = connection.cookies.get(_COOKIE, "")
    if not _KEY.fullmatch(key):
        raise Refusal(NO_COOKIE)
    return Caller(hash_of(key), address_of(connection))
