"""All that the tables need from their host: a Clock, a Thinker, a Store, and perhaps more."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar

from dragontable._game import Game, Seen
from dragontable._table.documents import DocumentStore
from dragontable._table.model.frozen import Frozen
from dragontable._table.model.state import ChatMessage
from dragontable._table.model.storage import Change, Listed, Result, StoredDeck, StoredTable

T = TypeVar("T")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970. It may jump either way."""

    def steady(self) -> float:
        """Seconds since any moment. Setting the clock does not change it."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        """By the steady time."""

    def utc_offset(self, zone: str, time: float) -> float | None:
        """In seconds, for a name such as Europe/Paris. None if it is not known here."""


# Each has a queue of its own, so that neither files nor reviews can hold up a game. The games that
# test a deck queue with the reviews.
JobKind = Literal["play", "file", "review"]


class Done(NamedTuple, Generic[T]):
    value: T
    seconds: float  # Without its time in the queue.
    cpu_seconds: float


class JobFailed(Exception):
    """The job raised an error, took too long, or lost its worker. The text goes into a log."""

    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds: Final = seconds


class Thinker(Protocol):
    """Does slow work where it cannot stall the tables."""

    async def run(self, job: Callable[[], T], kind: JobKind, cost: int = 0) -> Done[T]:
        """Raises JobFailed. The job and its value can be pickled. The least `cost` goes first."""

    def backlog(self) -> float:
        """The jobs of the kind "play" that are waiting, for each worker."""


BotTrouble = Literal["slow", "stopped", "nonsense"]


class OwnBotFailed(Exception):
    """The host has logged the cause. Players are told only its kind, since it may hold a secret."""

    def __init__(self, trouble: BotTrouble) -> None:
        super().__init__(trouble)
        self.trouble: Final = trouble


class OwnBots(Protocol):
    """Those that whoever runs the host has added."""

    @property
    def names(self) -> Sequence[str]: ...

    async def choose(
        self, name: str, code: str, seen: Seen, seed: int | None, record: Callable[[], Any]
    ) -> str:
        """A legal move at that table. Raises OwnBotFailed, and then keeps the game's `record`."""

    def end(self, code: str, game: Game) -> None:
        """It may be called more than once."""


class Subscription(Frozen):
    """A browser's address at its push service, and the keys that encrypt for it."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    expires: float | None = None


class PushAnswer(NamedTuple):
    status: int | None  # None if the service gave none.
    retry_after: float | None = None  # In seconds.


class Pusher(Protocol):
    async def public_key(self) -> str: ...

    def check(self, subscription: Subscription) -> None:
        """Raises Refusal if nothing could be sent to it. It contacts nobody."""

    async def send(self, to: Subscription, message: bytes, topic: str, seconds: int) -> PushAnswer:
        """The service keeps it for so many seconds, or until the next of that topic."""


class TableStore(Protocol):
    async def load(self, code: str) -> StoredTable | None:
        """Raises Refusal if it cannot be read just now, and anything else if it is damaged."""

    def save(self, *changes: Change) -> Awaitable[None]:
        """All of them or none, with their `documents`."""

    async def delete(self, code: str) -> None:
        """With all that belongs to it."""

    async def is_member(self, visitor: str, code: str) -> bool | None:
        """None if there is no such table."""

    async def result_of(self, code: str) -> Result | None: ...

    async def add_chat_message(self, code: str, message: ChatMessage) -> None:
        """Only the last `CHAT_KEPT` stay."""

    async def replace_chat(self, code: str, chat: Sequence[ChatMessage]) -> None: ...

    async def chat_by(self, author: str) -> list[tuple[str, ChatMessage]]:
        """What is `said_by` that player, each with its table's code."""

    async def count_unfinished(self, changed_since: float) -> int: ...

    async def due(self, now: float) -> list[str]:
        """The codes of those that must be loaded: in play, unless `set_due` has said otherwise."""

    async def set_due(self, times: Mapping[str, float | None]) -> None:
        """By code. None is never. It holds until the table's next change."""

    async def unstarted(self, unchanged_since: float) -> list[str]: ...

    async def delete_unstarted(self, code: str) -> None:
        """One that has started stays."""


class ListingStore(Protocol):
    """A visitor's tables, the latest change first. Damaged ones are left out."""

    async def latest(self, visitor: str, most: int) -> list[Listed]:
        """Without the hidden ones."""

    async def unfinished(self, visitor: str) -> list[Listed]:
        """With the hidden ones."""

    async def finished(self, visitor: str, skip: int, most: int) -> list[Listed]:
        """Without the hidden ones."""

    async def count_finished(self, visitor: str) -> int: ...

    async def every(self, visitor: str) -> list[Listed]:
        """With the hidden ones."""

    async def with_codes(self, codes: Sequence[str]) -> dict[str, Listed]:
        """Whoever's they are."""

    async def set_hidden(self, visitor: str, code: str, is_hidden: bool) -> None:
        """It holds until the table's next change that others can see."""


class ArchiveStore(Protocol):
    """Uploaded records and reviews, as JSON."""

    async def load_record(self, code: str) -> str | None: ...

    async def add_record(self, code: str, record: str, now: float) -> None: ...

    async def load_review(self, key: str) -> bytes | None: ...

    async def add_review(self, key: str, review: str) -> None: ...

    async def delete_review(self, key: str) -> None: ...


class DeckStore(Protocol):
    """Each deck can be reached only by its owner."""

    async def list_for(self, owner: str) -> Sequence[Mapping[str, str]]:
        """The `id`, `game` and `name` of each, by name."""

    async def load(self, owner: str, deck: str) -> StoredDeck | None: ...

    async def add(self, owner: str, deck: StoredDeck) -> None: ...

    async def replace(self, owner: str, deck: StoredDeck) -> bool:
        """False, with no change, unless the stored revision is the one before."""

    async def delete(self, owner: str, deck: str) -> None: ...

    async def transfer(self, owner: str, new_owner: str) -> None:
        """All of them."""


class Store(NamedTuple):
    """A write returns once it would outlast a crash. Or it raises Refusal, and wrote nothing."""

    tables: TableStore
    listings: ListingStore
    archive: ArchiveStore
    decks: DeckStore
    documents: DocumentStore
