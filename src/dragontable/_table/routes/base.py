"""What a route is, in terms that need no web framework."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Final, NamedTuple, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from dragontable._table import refusals
from dragontable._table.caller import Caller
from dragontable._table.protocol.parsing import LONGEST_MESSAGE, read_body
from dragontable._table.refusals import Refusal
from dragontable._text.languages import Language, find_language

_STATUSES: Final = {
    refusals.NOT_UNDERSTOOD: 400,
    refusals.TOO_DEEP: 400,
    refusals.BAD_RECORD: 400,
    refusals.BAD_DECK: 400,
    refusals.CANNOT_TEST: 400,
    refusals.BAD_BACKUP: 400,
    refusals.CARD_TWICE: 400,
    refusals.NO_COOKIE: 401,
    refusals.ADMIN_ONLY: 403,
    refusals.NOT_YOUR_SEAT: 403,
    refusals.NO_HINTS: 403,
    refusals.LINK_USED: 403,
    refusals.REMOVED: 403,
    refusals.NO_SPECTATORS: 403,
    refusals.INVITED_ONLY: 403,
    refusals.INVITATION_USED: 403,
    refusals.LINK_EXPIRED: 403,
    refusals.WRONG_KEY: 403,
    refusals.UNKNOWN_PUSH_SERVICE: 403,
    refusals.NO_SUCH_PLAYER: 404,
    refusals.NO_SUCH_DEVICE: 404,
    refusals.NO_SUCH_TABLE: 404,
    refusals.NO_SUCH_POSITION: 404,
    refusals.NO_SUCH_DECK: 404,
    refusals.NO_SUCH_TEST: 404,
    refusals.NO_SUCH_PUZZLE: 404,
    refusals.TOO_LONG: 413,
    refusals.RECORD_TOO_LARGE: 413,
    refusals.BACKUP_TOO_LARGE: 413,
    refusals.TOO_FAST: 429,
    refusals.TOO_MANY_GUESSES: 429,
    refusals.TOO_MANY_NEW_TABLES: 429,
    refusals.TOO_MANY_REVIEWS: 429,
    refusals.FAULT: 500,
    refusals.NO_ROOM_FOR_TABLES: 503,
    refusals.NOT_SAVED: 507,
    refusals.DATA_GONE: 507,
}
_CONFLICT: Final = 409
CREATED: Final = 201

M = TypeVar("M", bound=BaseModel)


class Call(NamedTuple):
    caller: Caller
    path: Mapping[str, str]  # The parts that the route's path names in braces.
    query: Mapping[str, str]
    body: bytes

    @property
    def language(self) -> Language:
        return find_language(self.query.get("language"))

    def read(self, kind: type[M], most: int = LONGEST_MESSAGE) -> M:
        if len(self.body) > most:
            raise Refusal(refusals.TOO_LONG, count=most)
        return read_body(kind, self.body)


class Response(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = "application/json"
    file_name: str | None = None  # For a download.


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Call], Awaitable[Response]]
    longest_body: int = LONGEST_MESSAGE  # A host may stop reading once it has more than this.


def find_route(routes: Iterable[Route], method: str, path: str) -> tuple[Route, dict[str, str]]:
    """With the parts of its path, for a host that has no router of its own."""
    for route in (one for one in routes if one.method == method):
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path):
            return route, found.groupdict()
    raise Refusal(refusals.NOT_UNDERSTOOD, text=f"{method} {path}")


def json_response(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status)


def refusal_response(refusal: Refusal, language: Language) -> Response:
    return json_response(
        {"refusal": refusal.say(language)}, _STATUSES.get(refusal.phrase, _CONFLICT)
    )
