"""Every message that a page may send over a table's socket."""

from typing import Annotated, Any, Literal

from pydantic import Field

from dragontable._table.model.state import Kind, Tempo
from dragontable._table.model.viewer import Pace
from dragontable._table.protocol.fields import (
    MOST_MOVES,
    MOST_OPTIONS,
    Body,
    ChatText,
    DeckId,
    Id,
    Level,
    Moves,
    MoveText,
    Name,
    Portrait,
    PublicId,
    Timer,
    Word,
)


class Request(Body):
    """The answer repeats its id."""

    id: Id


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


class SetAppearance(Request):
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


class SetHeadStart(Request):
    type: Literal["head-start"]
    chair: int
    points: int


class UsualSetUp(Request):
    type: Literal["usual-set-up"]


class SetDeck(Request):
    type: Literal["deck"]
    deck: DeckId | None


class SetTempo(Request):
    type: Literal["tempo"]
    tempo: Tempo
    timer: Timer | None


class HandOver(Request):
    type: Literal["hand-over"]
    chair: int


class ReplaceBot(Request):
    type: Literal["replace-bot"]
    chair: int
    level: Level


class Reclaim(Request):
    type: Literal["reclaim"]
    chair: int


class AllowHints(Request):
    type: Literal["allow-hints"]
    chair: int
    on: bool


class Guide(Request):
    type: Literal["guide"]
    chair: int
    on: bool


class TakeBack(Request):
    type: Literal["take-back"]
    so_far: int  # The take-backs that the page knows of, so that a resend is not a second one.
    seat: int | None = None  # The one that the page shows.


class Consent(Request):
    type: Literal["consent"]
    number: int
    seat: int
    agrees: bool


class EndTutorial(Request):
    type: Literal["end-lesson"]


class Ping(Request):
    """A page cannot see the socket's own pings, and has to find out that its connection is dead."""

    type: Literal["ping"]


class Start(Request):
    type: Literal["start"]


class Rematch(Request):
    type: Literal["rematch"]


class WantRematch(Request):
    """Offers, accepts or declines one. None takes an answer back."""

    type: Literal["want-rematch"]
    wanted: bool | None
    at_once: bool = False  # Without those who are not ready.


class Move(Request):
    """Several moves are made all together or not at all. `next` becomes the seat's plan."""

    type: Literal["move"]
    seat: int
    prompt: int
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=MOST_MOVES)]
    next: MoveText | None = None


class Plan(Request):
    type: Literal["plan"]
    seat: int
    occasion: str
    move: MoveText | None


class DryRun(Request):
    type: Literal["rehearse"]
    seat: int
    moves: Moves


class AllowAll(Request):
    type: Literal["allow-all"]
    seat: int
    on: bool


class SetOrders(Request):
    type: Literal["orders"]
    seat: int
    orders: Annotated[dict[Word, Word], Field(max_length=MOST_OPTIONS)]


class TakeOwnSeat(Request):
    type: Literal["take-own-seat"]
    chair: int


class SetAccess(Request):
    type: Literal["access"]
    chat: bool | None = None
    spectators: bool | None = None


class Remove(Request):
    type: Literal["remove"]
    person: PublicId


class Readmit(Request):
    type: Literal["readmit"]


class Mute(Request):
    type: Literal["mute"]
    person: PublicId
    on: bool


class SetLooking(Request):
    """A page that is hidden gets notices as one that is closed does."""

    type: Literal["looking"]
    on: bool


class Look(Request):
    """Lifts the curtain for one of the sender's seats, or draws it."""

    type: Literal["look"]
    seat: int | None
    until_done: bool = False  # Whether it falls as soon as the seat has done its part.


class SetPace(Request):
    type: Literal["pace"]
    pace: Pace


class Say(Request):
    type: Literal["say"]
    name: Name  # Used for a spectator.
    text: ChatText
    key: Annotated[str, Field(max_length=40)] | None = None  # The same again is not said twice.


class Earlier(Request):
    """Asks for the entries of the log before those that the page has."""

    type: Literal["earlier"]
    before: int


AnyRequest = (
    AddChair
    | ChangeChair
    | RemoveChair
    | SetAppearance
    | Sit
    | Stand
    | SetOptions
    | SetHeadStart
    | UsualSetUp
    | SetDeck
    | SetTempo
    | HandOver
    | ReplaceBot
    | Reclaim
    | AllowHints
    | Guide
    | TakeBack
    | Consent
    | EndTutorial
    | Ping
    | Start
    | Rematch
    | WantRematch
    | Move
    | Plan
    | DryRun
    | AllowAll
    | SetOrders
    | TakeOwnSeat
    | SetAccess
    | Remove
    | Readmit
    | Mute
    | SetLooking
    | Look
    | SetPace
    | Say
    | Earlier
)
