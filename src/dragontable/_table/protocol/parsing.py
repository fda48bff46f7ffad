"""Reading a request. Whatever is wrong with it is a Refusal that names the cause."""

import itertools
import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Final, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from dragontable._engine.quoting import harmless
from dragontable._table.protocol.fields import Id
from dragontable._table.protocol.requests import AnyRequest
from dragontable._table.refusals import NOT_UNDERSTOOD, TOO_DEEP, Refusal

LONGEST_MESSAGE: Final = 16_384
DEEPEST_NESTING: Final = 8
_STRINGS_AND_BRACKETS: Final = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([][{}])', re.DOTALL)
_REQUESTS: Final[TypeAdapter[AnyRequest]] = TypeAdapter(
    Annotated[AnyRequest, Field(discriminator="type")]
)

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


class _Numbered(BaseModel):
    id: Id


def read_request(text: bytes) -> AnyRequest:
    return _read(_REQUESTS.validate_json, text)


def read_body(kind: type[M], text: bytes) -> M:
    return _read(kind.model_validate_json, text)


def read_query(kind: type[M], query: Mapping[str, str]) -> M:
    return read_body(kind, json.dumps(dict(query)).encode())


def id_of(text: bytes) -> int | None:
    """Even of a request that is wrong in other ways."""
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return None


def _read(validate: Callable[[bytes], T], text: bytes) -> T:
    if text.count(b"[") + text.count(b"{") > DEEPEST_NESTING:
        brackets = b"".join(_STRINGS_AND_BRACKETS.findall(text))
        depths = itertools.accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(depth > DEEPEST_NESTING for depth in depths):
            raise Refusal(TOO_DEEP, count=DEEPEST_NESTING)
    try:
        return validate(text)
    except ValidationError as error:
        fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    cause = f"{place}: {fault['msg']}" if place else fault["msg"]
    raise Refusal(NOT_UNDERSTOOD, text=harmless(cause[:200].rstrip(".")))
