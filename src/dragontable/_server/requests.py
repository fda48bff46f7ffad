"""Every message that a page may send."""

import unicodedata
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from dragontable._bots import LEVELS
from dragontable._engine.quoting import harmless, listing
from dragontable._games.titles import find_title
from dragontable._server.refusals import NOT_UNDERSTOOD, Refusal
from dragontable._server.state import PORTRAITS, Kind

LONGEST_MESSAGE: Final = 16_384
LONGEST_NAME: Final = 20
LONGEST_REMARK: Final = 300
_MOST_MOVES: Final = 32


def _plain(text: str) -> str:
    """One line, without the characters that steer or reorder the text around them."""
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = "".join(char for char in spaced if harmless(char) == char)
    return kept.strip() if any(char.isprintable() and char != " " for char in kept) else ""


def _level(text: str) -> str:
    if text not in LEVELS:
        raise ValueError(f"a bot is {listing(list(LEVELS), 'or')}")
    return text


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plain)]
Portrait = Annotated[int, Field(ge=PORTRAITS[0], le=PORTRAITS[-1])]
Level = Annotated[str, AfterValidator(_level)]
MoveText = Annotated[str, Field(max_length=200)]
Pace = Literal["normal", "fast", "instant"]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class NewTable(Body):
    game: Annotated[str, AfterValidator(lambda name: find_title(name).name)]
    name: Name
    portrait: Portrait


class KeeperClaim(Body):
    token: str


class Request(Body):
    """Sent over a table's socket. The answer repeats its id."""

    id: int


class AddChair(Request):
    type: Literal["add-chair"]
    kind: Kind
    name: Name = ""


class ChangeChair(Request):
    type: Literal["change-chair"]
    chair: int
    kind: Kind
    name: Name = ""
    level: Level | None = None


class RemoveChair(Request):
    type: Literal["remove-chair"]
    chair: int


class Dress(Request):
    type: Literal["dress"]
    chair: int
    name: Name | None = None
    portrait: Portrait | None = None


class Sit(Request):
    type: Literal["sit"]
    name: Name
    portrait: Portrait


class Stand(Request):
    type: Literal["stand"]


class SetOptions(Request):
    type: Literal["options"]
    options: dict[str, Any]


class Start(Request):
    type: Literal["start"]


class Rematch(Request):
    type: Literal["rematch"]


class Move(Request):
    """Several moves are made all together or not at all. `next` becomes the seat's plan."""

    type: Literal["move"]
    seat: int
    prompt: int
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=_MOST_MOVES)]
    next: MoveText | None = None


class Plan(Request):
    type: Literal["plan"]
    seat: int
    occasion: str
    move: MoveText | None


class Rehearse(Request):
    type: Literal["rehearse"]
    seat: int
    moves: Annotated[list[MoveText], Field(max_length=_MOST_MOVES)]


class AllowAll(Request):
    type: Literal["allow-all"]
    seat: int
    on: bool


class Look(Request):
    """Lifts the curtain for one of the sender's seats, or draws it."""

    type: Literal["look"]
    seat: int | None


class SetPace(Request):
    type: Literal["pace"]
    pace: Pace


class Say(Request):
    type: Literal["say"]
    name: Name  # Used for a spectator.
    text: Annotated[str, Field(max_length=LONGEST_REMARK), AfterValidator(_plain)]


LobbyRequest = AddChair | ChangeChair | RemoveChair | Dress | Sit | Stand | SetOptions
SeatRequest = Move | Plan | Rehearse | AllowAll
AnyRequest = LobbyRequest | SeatRequest | Start | Rematch | Look | SetPace | Say

_REQUESTS: Final[TypeAdapter[AnyRequest]] = TypeAdapter(
    Annotated[AnyRequest, Field(discriminator="type")]
)


class _Numbered(BaseModel):
    id: int


def read_request(text: str | bytes) -> AnyRequest:
    try:
        return _REQUESTS.validate_json(text)
    except ValidationError as error:
        raise not_understood(error) from None


def id_of(text: str | bytes) -> int | None:
    """Even of a request that is wrong in other ways."""
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return None


def not_understood(error: ValidationError) -> Refusal:
    fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    cause = f"{place}: {fault['msg']}" if place else fault["msg"]
    return Refusal(NOT_UNDERSTOOD, text=harmless(cause[:200].rstrip(".")))
