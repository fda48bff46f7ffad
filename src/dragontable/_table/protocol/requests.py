"""Every message that a page may send."""

from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dragontable._bots import ALL_IN_WORDS, LEVELS
from dragontable._bots.rivals import RIVAL_LEVELS
from dragontable._table.model.names import plain
from dragontable._table.model.own_bots import own_name
from dragontable._table.model.state import LONGEST_NAME, PORTRAITS, GameName, Kind, Rows, Tempo
from dragontable._table.model.viewer import Pace
from dragontable._table.settings import DAY

LONGEST_CHAT_MESSAGE: Final = 300
LONGEST_DECK_NAME: Final = 40
MOST_MUTED: Final = 100
_MOST_MOVES: Final = 32
_MOST_OPTIONS: Final = 16


def _plain_within(length: int) -> AfterValidator:
    """Normalizing can lengthen a text."""
    return AfterValidator(lambda text: plain(text)[:length])


def _level(text: str) -> str:
    if text not in LEVELS and text not in RIVAL_LEVELS and not own_name(text):
        raise ValueError(f"a bot is {ALL_IN_WORDS}, or one of the welcome's own_bots")
    return text


Name = Annotated[str, Field(max_length=LONGEST_NAME), _plain_within(LONGEST_NAME)]
DeckName = Annotated[str, Field(max_length=LONGEST_DECK_NAME), _plain_within(LONGEST_DECK_NAME)]
ChatText = Annotated[
    str, Field(max_length=LONGEST_CHAT_MESSAGE), _plain_within(LONGEST_CHAT_MESSAGE)
]
DeckId = Annotated[str, Field(max_length=40)]
Portrait = Annotated[int, Field(ge=PORTRAITS[0], le=PORTRAITS[-1])]
Level = Annotated[str, AfterValidator(_level)]
Id = Annotated[int, Field(ge=0, lt=2**53)]
Timer = Annotated[int, Field(ge=1, le=30 * DAY)]
PublicId = Annotated[str, Field(max_length=16)]
Word = Annotated[str, Field(max_length=40)]
MoveText = Annotated[str, Field(max_length=200)]
Moves = Annotated[list[MoveText], Field(max_length=_MOST_MOVES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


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
    options: Annotated[dict[str, Any], Field(max_length=_MOST_OPTIONS)] = {}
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


class NewDeck(Body):
    """Without rows, it is a copy of the standard one."""

    game: GameName
    name: DeckName
    rows: Rows | None = None
    notes: list[str] | None = None  # Ignored, so that what was read from a file can be sent whole.


class ChangedDeck(Body):
    revision: int  # The one that was changed.
    name: DeckName
    rows: Rows


class NewDeckTest(Body):
    """Rows that are left out are those of the standard deck."""

    game: GameName
    players: int
    rows: Rows | None = None
    against: Rows | None = None


class MoreGames(Body):
    fix: Annotated[str, Field(max_length=20)] | None = None  # Without one, they are for the test.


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


class Request(Body):
    """Sent over a table's socket. The answer repeats its id."""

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
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=_MOST_MOVES)]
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
    orders: Annotated[dict[Word, Word], Field(max_length=_MOST_OPTIONS)]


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
