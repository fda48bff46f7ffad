"""Holds each address to its share of the server, so that nobody's excess reaches other tables."""

import asyncio
import contextlib
import ipaddress
import logging
import time
from collections.abc import AsyncIterator
from typing import Final
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._server import refusals
from dragontable._server.addresses import as_address
from dragontable._server.allowance import Allowances, Tally
from dragontable._server.limits import Limits
from dragontable._server.refusals import Refusal

_HOUSEHOLD_PREFIX: Final = 64  # Whoever has one IPv6 address has all of these.

_log: Final = logging.getLogger(__name__)


def address_of(connection: HTTPConnection) -> str:
    return household_of(connection.client.host if connection.client else "")


def household_of(host: str) -> str:
    address = as_address(host)
    if not isinstance(address, ipaddress.IPv6Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, _HOUSEHOLD_PREFIX), False))


def past_limit(address: str, limit: str, phrase: Phrase) -> Refusal:
    note_excess(address, limit)
    return Refusal(phrase)


def note_excess(address: str, limit: str) -> None:
    words = "%s was refused: the limit on %s is reached."
    _log.warning(words, harmless(address), limit, extra={"topic": limit})


class Gate:
    """Its methods raise Refusal."""

    def __init__(self, limits: Limits) -> None:
        self.limits: Final = limits
        self._messages: Final = Allowances(limits.messages)
        self._requests: Final = Allowances(limits.requests)
        self._new_tables: Final = Allowances(limits.new_tables)
        self._wrong_codes: Final = Allowances(limits.wrong_codes)
        self._hints: Final = Allowances(limits.hints)
        self._reviews: Final = Allowances(limits.reviews)
        self._retelling: Final = Allowances(limits.retelling)
        self._queues: Final = WeakValueDictionary[str, asyncio.Lock]()
        self._retelling_queues: Final = WeakValueDictionary[str, asyncio.Lock]()
        self._connections: Final = Tally()

    async def count_request(self, address: str) -> None:
        await self._queue_up(address)
        if not self._requests[address].take():
            raise past_limit(address, "requests", refusals.TOO_FAST)

    async def count_message(self, address: str) -> None:
        await self._queue_up(address)
        if not self._messages[address].take():
            raise past_limit(address, "messages from one address", refusals.TOO_FAST)

    def count_new_table(self, address: str, unfinished: int) -> None:
        if unfinished >= self.limits.tables:
            raise past_limit(address, "tables (--max-tables)", refusals.NO_ROOM_FOR_TABLES)
        if not self._new_tables[address].take():
            raise past_limit(address, "new tables", refusals.TOO_MANY_NEW_TABLES)

    def count_guess(self, address: str, *, is_right: bool) -> None:
        """Past the limit a right code is refused too, or the guessing could go on."""
        allowance = self._wrong_codes[address]
        if allowance.left < 1:
            raise past_limit(address, "wrong codes", refusals.TOO_MANY_GUESSES)
        if not is_right:
            allowance.take()
            raise Refusal(refusals.NO_SUCH_TABLE)

    def count_hint(self, address: str) -> None:
        if not self._hints[address].take():
            raise past_limit(address, "hints", refusals.TOO_FAST)

    def count_review(self, address: str, waiting: int) -> None:
        if waiting >= self.limits.reviews_waiting or not self._reviews[address].take():
            raise past_limit(address, "reviews", refusals.TOO_MANY_REVIEWS)

    @contextlib.asynccontextmanager
    async def retelling(self, address: str) -> AsyncIterator[None]:
        """Waits for the address's turn, and charges it the time that the block takes."""
        await self.await_turn_to_retell(address)
        began = time.perf_counter()
        try:
            yield
        finally:
            self.count_retelling(address, time.perf_counter() - began)

    def may_retell(self, address: str) -> bool:
        """Wording a whole game's log is our costliest work, so an address has a share of time."""
        return address not in self._retelling_queues and self._retelling[address].left >= 0

    async def await_turn_to_retell(self, address: str) -> None:
        async with self._retelling_queues.setdefault(address, asyncio.Lock()):
            while (left := self._retelling[address].left) < 0:
                await asyncio.sleep(-left / self.limits.retelling.per_second)

    def count_retelling(self, address: str, seconds: float) -> None:
        self._retelling[address].charge(seconds)

    def connection_from(self, address: str) -> contextlib.AbstractContextManager[None]:
        if self._connections[address] >= self.limits.connections_per_address:
            raise past_limit(address, "connections from one address", refusals.TOO_MANY_CONNECTIONS)
        if self._connections.total >= self.limits.connections:
            raise past_limit(address, "connections (--max-connections)", refusals.SERVER_FULL)
        return self._connections.counting(address)

    async def _queue_up(self, address: str) -> None:
        """An address gets one go in each round of the event loop, however much it has waiting."""
        queue = self._queues.setdefault(address, asyncio.Lock())
        await queue.acquire()
        asyncio.get_running_loop().call_soon(queue.release)
