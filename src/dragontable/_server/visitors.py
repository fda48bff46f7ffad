"""There are no accounts: a browser is known by a random key in a cookie.

A visitor is the hash of that key, so nothing that is stored could be used to take a seat.
"""

import hashlib
import re
import secrets
from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import Response

from dragontable._server.refusals import NO_COOKIE, Refusal

_COOKIE: Final = "dragontable"
_KEY: Final = re.compile(r"[\w-]{43}", re.ASCII)
_LONGEST_LIFE: Final = 400 * 24 * 3600  # Browsers allow no more.


def key_for(connection: HTTPConnection) -> str:
    """The browser's key, or a new one."""
    key = connection.cookies.get(_COOKIE, "")
    return key if _KEY.fullmatch(key) else secrets.token_urlsafe(32)


def hand_over(key: str, response: Response, *, secure: bool) -> None:
    response.set_cookie(_COOKIE, key, max_age=_LONGEST_LIFE, httponly=True, secure=secure)


def visitor_with(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def visitor_of(connection: HTTPConnection) -> str:
    key = connection.cookies.get(_COOKIE, "")
    if not _KEY.fullmatch(key):
        raise Refusal(NO_COOKIE)
    return visitor_with(key)
