"""Holds each address to its share of the server, so that nobody's excess reaches other tables."""

import asyncio
import contextlib
import ipaddress
import logging
import time
from collections.abc import AsyncIterator, Iterator
from functools import cached_property
from typing import Final
from weakref import WeakValueDictionary

from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._server.lan.addresses import as_address
from dragontable._server.limits.counters import InUse, TokenBucket, TokenBuckets
from dragontable._server.limits.values import Limits, Rate
from dragontable._table import refusals
from dragontable._table.caller import Quota
from dragontable._table.refusals import Refusal

_HOUSEHOLD_PREFIX: Final = 64  # Whoever has one IPv6 address has all of these.
_COARSEST_CPU_TICK: Final = 0.016  # That of Windows, in seconds.

_log: Final = logging.getLogger(__name__)


def household_of(host: str) -> str:
    address = as_address(host)
    if not isinstance(address, ipaddress.IPv6Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, _HOUSEHOLD_PREFIX), False))


def note_excess(address: str, limit: str) -> None:
    words = "%s was refused: the limit on %s is reached."
    _log.warning(words, harmless(address), limit, extra={"topic": limit})


class _TimeBudget:
    """Seconds for each address. Work is charged afterwards, and whoever is in debt waits."""

    def __init__(self, rate: Rate) -> None:
        self._rate: Final = rate
        self._buckets: Final = TokenBuckets(rate)
        self._queues: Final = WeakValueDictionary[str, asyncio.Lock]()
        self.waiting: Final = InUse()

    def is_free(self, address: str) -> bool:
        return address not in self._queues and self._buckets[address].left >= 0

    @contextlib.asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        async with self._queues.setdefault(address, asyncio.Lock()):
            while (left := self._buckets[address].left) < 0:
                await asyncio.sleep(-left / self._rate.per_second)
            yield

    def charge(self, address: str, seconds: float) -> None:
        self._buckets[address].charge(seconds)


class Usage:
    """What all the addresses have used."""

    def __init__(self, limits: Limits) -> None:
        self.limits: Final = limits
        self.messages: Final = TokenBuckets(limits.messages)
        self.requests: Final = TokenBuckets(limits.requests)
        self.new_tables: Final = TokenBuckets(limits.new_tables)
        self.new_players: Final = TokenBuckets(limits.new_players)
        self.wrong_codes: Final = TokenBuckets(limits.wrong_codes)
        self.hints: Final = TokenBuckets(limits.hints)
        self.reviews: Final = TokenBuckets(limits.reviews)
        self.deck_tests: Final = TokenBuckets(limits.deck_tests)
        self.cpu: Final = _TimeBudget(limits.cpu_seconds)
        self.files: Final = _TimeBudget(limits.file_seconds)
        self.games: Final = _TimeBudget(limits.game_seconds)
        self.connections: Final = InUse()
        self.queues: Final = WeakValueDictionary[str, asyncio.Lock]()


class AddressQuota(Quota):
    """For one request or connection."""

    def __init__(self, usage: Usage, host: str) -> None:
        self._usage: Final = usage
        self._limits: Final = usage.limits
        self._address: Final = household_of(host)
        self._queue: Final = usage.queues.setdefault(self._address, asyncio.Lock())

    async def count_request(self) -> None:
        await self._queue_up()
        self._take(self._usage.requests, "requests", refusals.TOO_FAST)

    async def count_message(self) -> None:
        """A new connection counts as one."""
        if not self._own_messages.take():
            raise self._past("messages", refusals.TOO_FAST)
        await self._queue_up()
        self._take(self._usage.messages, "messages from one address", refusals.TOO_FAST)

    def connected(self) -> contextlib.AbstractContextManager[None]:
        connections = self._usage.connections
        if connections[self._address] >= self._limits.connections_per_address:
            raise self._past("connections from one address", refusals.TOO_MANY_CONNECTIONS)
        if connections.total >= self._limits.connections:
            raise self._past("connections (--max-connections)", refusals.SERVER_FULL)
        return connections.counting(self._address)

    def count_code(self, *, is_right: bool) -> None:
        """Past the limit a right code is refused too, or the guessing could go on."""
        bucket = self._usage.wrong_codes[self._address]
        if bucket.left < 1:
            raise self._past("wrong codes", refusals.TOO_MANY_GUESSES)
        if not is_right:
            bucket.take()

    def count_table(self, unfinished: int = 0) -> None:
        if unfinished >= self._limits.tables:
            raise self._past("tables (--max-tables)", refusals.NO_ROOM_FOR_TABLES)
        self._take(self._usage.new_tables, "new tables", refusals.TOO_MANY_NEW_TABLES)

    def count_deck(self, own: int) -> None:
        if own >= self._limits.own_decks:
            raise Refusal(refusals.TOO_MANY_DECKS, count=own)
        self.count_table()

    def count_player(self) -> None:
        self._take(self._usage.new_players, "new players and keys", refusals.TOO_FAST)

    def count_page(self, own: int, spectators: int | None) -> None:
        if own >= self._limits.tabs_per_table:
            raise self._past("tabs", refusals.TOO_MANY_TABS)
        if spectators is not None and spectators >= self._limits.spectators_per_table:
            raise self._past("spectators", refusals.TOO_MANY_SPECTATORS)

    def count_chat_message(self) -> None:
        if not self._own_chat.take():
            raise Refusal(refusals.TOO_FAST)

    def count_hint(self) -> None:
        self._take(self._usage.hints, "hints", refusals.TOO_FAST)

    def count_review(self, waiting: int) -> None:
        if waiting >= self._limits.reviews_waiting:
            raise self._past("reviews", refusals.TOO_MANY_REVIEWS)
        self._take(self._usage.reviews, "reviews", refusals.TOO_MANY_REVIEWS)

    def count_deck_test(self) -> None:
        self._take(self._usage.deck_tests, "tests of decks", refusals.TOO_FAST)

    @property
    def has_cpu_time(self) -> bool:
        return self._usage.cpu.is_free(self._address)

    async def wait_for_cpu_time(self) -> None:
        async with self._usage.cpu.turn(self._address):
            pass

    @contextlib.contextmanager
    def charging_cpu_time(self) -> Iterator[None]:
        """The clock on the wall is exact, but runs on while this process is held up."""
        began, used = time.perf_counter(), time.thread_time()
        try:
            yield
        finally:
            at_most = time.thread_time() - used + _COARSEST_CPU_TICK
            self._usage.cpu.charge(self._address, min(time.perf_counter() - began, at_most))

    def turn_for_file(self) -> contextlib.AbstractAsyncContextManager[None]:
        return self._turn(self._usage.files, self._limits.files_waiting, "files waiting")

    def charge_for_file(self, cpu_seconds: float) -> None:
        self._usage.files.charge(self._address, cpu_seconds)

    def turn_for_games(self) -> contextlib.AbstractAsyncContextManager[None]:
        return self._turn(self._usage.games, self._limits.slices_waiting, "tests running")

    def charge_for_games(self, cpu_seconds: float) -> None:
        self._usage.games.charge(self._address, cpu_seconds)

    @contextlib.asynccontextmanager
    async def _turn(self, budget: _TimeBudget, most: int, limit: str) -> AsyncIterator[None]:
        if budget.waiting[self._address] >= most:
            raise self._past(limit, refusals.TOO_FAST)
        with budget.waiting.counting(self._address):
            async with budget.turn(self._address):
                yield

    @cached_property
    def _own_messages(self) -> TokenBucket:
        return TokenBucket(self._limits.own_messages)

    @cached_property
    def _own_chat(self) -> TokenBucket:
        return TokenBucket(self._limits.own_chat)

    def _take(self, buckets: TokenBuckets, limit: str, phrase: Phrase) -> None:
        if not buckets[self._address].take():
            raise self._past(limit, phrase)

    def _past(self, limit: str, phrase: Phrase) -> Refusal:
        note_excess(self._address, limit)
        return Refusal(phrase)

    async def _queue_up(self) -> None:
        """An address gets one go in each round of the event loop, however much it has waiting."""
        await self._queue.acquire()
        asyncio.get_running_loop().call_soon(self._queue.release)
