"""Who makes a request, and how much of the host they may use."""

import contextlib
import hashlib
import secrets
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import NamedTuple


class Quota:
    """This one has no limits. A host that strangers share overrides it, and raises Refusal."""

    def count_code(self, *, is_right: bool) -> None:
        """Of a table or an upload that is not the caller's own."""

    def count_table(self, unfinished: int = 0) -> None:
        """Or anything else that takes as much room. `unfinished` counts everyone's."""

    def count_deck(self, own: int) -> None:
        pass

    def count_player(self) -> None:
        """Or a device or a link: what someone can make without a table."""

    def count_page(self, own: int, spectators: int | None) -> None:
        """With those that are open at the table already. `spectators` is None for a player."""

    def count_chat_message(self) -> None:
        pass

    def count_hint(self) -> None:
        pass

    def count_review(self, waiting: int) -> None:
        pass

    def count_deck_test(self) -> None:
        pass

    @property
    def has_cpu_time(self) -> bool:
        """For work that grows with a game or a deck, and that all the tables wait for."""
        return True

    async def wait_for_cpu_time(self) -> None:
        pass

    def charging_cpu_time(self) -> AbstractContextManager[None]:
        """The block must not await, or it would pay for the work of others."""
        return contextlib.nullcontext()

    @contextlib.asynccontextmanager
    async def using_cpu_time(self) -> AsyncIterator[None]:
        await self.wait_for_cpu_time()
        with self.charging_cpu_time():
            yield

    def turn_for_file(self) -> AbstractAsyncContextManager[None]:
        """To have a file read or written by the Thinker."""
        return contextlib.nullcontext()

    def charge_for_file(self, cpu_seconds: float) -> None:
        pass

    def turn_for_games(self) -> AbstractAsyncContextManager[None]:
        """To have a slice of a deck's test played by the Thinker."""
        return contextlib.nullcontext()

    def charge_for_games(self, cpu_seconds: float) -> None:
        pass


class Caller(NamedTuple):
    """A host gives the hash of a browser's key as `visitor`, and `Players.identify` the rest.

    So nothing that is stored could be used to take a seat.
    """

    visitor: str  # The id of a player.
    quota: Quota = Quota()
    device: str = ""
    others: tuple[str, ...] = ()  # The players who share the device.

    @property
    def players(self) -> tuple[str, ...]:
        return (self.visitor, *self.others)


def new_key() -> str:
    return secrets.token_urlsafe(32)


def hash_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def public_id(player_or_device: str, known_to: str = "") -> str:
    """What a page may call it. With `known_to`, no two people can compare theirs."""
    return hash_of(f"{known_to} knows {player_or_device}")[:16]
