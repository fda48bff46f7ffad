"""The bodies and queries of the routes for tables and their replays."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from dragontable._table.model.state import PORTRAITS, GameName, Tempo
from dragontable._table.protocol.fields import (
    MOST_OPTIONS,
    Body,
    DeckId,
    Id,
    Level,
    Name,
    Portrait,
    PublicId,
    Timer,
)


class SetUpChair(Body):
    kind: Literal["person", "bot"]
    name: Name = ""
    portrait: Portrait | None = None
    level: Level | None = None
    head_start: int = 0
    guided: bool = False
    hints: bool = False


class SetUp(Body):
    """Of an earlier table. Whatever no longer holds is left as usual."""

    chairs: Annotated[list[SetUpChair], Field(max_length=len(PORTRAITS))]
    options: Annotated[dict[str, Any], Field(max_length=MOST_OPTIONS)] = {}
    deck: DeckId | None = None
    tempo: Tempo = "live"
    timer: Timer | None = None


class NewTable(Body):
    game: GameName
    name: Name
    portrait: Portrait
    lesson: bool = False
    deck: DeckId | None = None
    set_up: SetUp | None = None
    matched: bool = False  # Whether its bots are to be rivals of the host's strength.


class Invitation(Body):
    game: GameName
    name: Name
    portrait: Portrait
    friend: PublicId


class PlayOn(Body):
    position: int
    seat: int
    level: Level | None = None


class Hint(Body):
    seat: int
    prompt: int


class SeatLink(Body):
    chair: int


class Claim(Body):
    """Of a seat, or to be the server's admin."""

    token: str


class SeatClaim(Claim):
    only_if_unseated: bool = False


class Pages(BaseModel):
    """From a query, where numbers are text."""

    running: Id = 0
    finished: Id = 0


class Joining(BaseModel):
    """From the query of a table's socket."""

    recent: Id | None = None  # The most entries of the log that are sent unasked.
    screen: bool = False  # Whether it is a big screen, which only watches.
