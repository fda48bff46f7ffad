"""A host for the tables with no process, socket, disk or thread, and a clock turned by hand.

Time passes only when a test says so, or waits for a frame.
"""

import asyncio
import collections
import heapq
import itertools

import httpx

from dragontable._clock import SystemClock
from dragontable._table.caller import Caller, Quota, hash_of
from dragontable._table.ports import Done, JobFailed
from dragontable._table.refusals import Refusal
from dragontable._table.routes.base import Call, find_route, refusal_response
from dragontable._table.service import Service
from dragontable._table.settings import HostRules, TableSettings, Waits
from support.guests import Guest, Tab, key_of, table_with
from support.memory_store import Disk

_PATIENCE = 600  # Seconds, for a frame or an answer.


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self._steady, self._offset = 0.0, 1_800_000_000.0
        self._alarms, self._numbers = [], itertools.count()

    def now(self):
        return self._steady + self._offset

    def steady(self):
        return self._steady

    def call_later(self, seconds, callback):
        alarm = Alarm(callback)
        heapq.heappush(self._alarms, (self._steady + seconds, next(self._numbers), alarm))
        return alarm

    utc_offset = SystemClock.utc_offset

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    def set_by(self, seconds):
        """As a person does, and as a laptop's sleep does, for which the steady time stops."""
        self._offset += seconds

    def freeze_for(self, seconds):
        """As SIGSTOP does: time passes, and no alarm rings until afterwards."""
        self._steady += seconds

    def ring_next(self, until):
        """False, at that time, if no alarm is due before it."""
        if not self._alarms or self._alarms[0][0] > until:
            self._steady = max(self._steady, until)
            return False
        moment, _, alarm = heapq.heappop(self._alarms)
        self._steady = max(self._steady, moment)
        if alarm.callback:
            alarm.callback()
        return True


class InlineThinker:
    """Each job waits for `waits` and takes `seconds`. The next `faults` are raised instead."""

    def __init__(self, clock):
        self._clock, self.waits, self.seconds, self.faults = clock, 0, 0, []
        self.refuses = set()  # Kinds of job.

    async def run(self, job, kind, cost=0):
        if self.waits + self.seconds:
            await self._clock.sleep(self.waits + self.seconds)
        if self.faults:
            raise self.faults.pop()
        if kind in self.refuses:
            raise JobFailed("was refused")
        return Done(job(), self.seconds, self.seconds)

    def backlog(self):
        return 0


class Loop(asyncio.SelectorEventLoop):
    def run_apart(self, work):
        """Playwright may have a loop of its own running in this thread."""
        other = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            return self.run_until_complete(work)
        finally:
            asyncio._set_running_loop(other)

    async def idle(self):
        """Until nothing else is left to do without time passing."""
        while self._ready:
            await asyncio.sleep(0)


class Socket:
    """Both ends of a connection: the page's as in `websockets`, and the table's Channel."""

    def __init__(self, host):
        self._host, self._to_table, self.unread = host, asyncio.Queue(), collections.deque()
        self.on_frame = lambda text: None

    def send(self, text):
        self._to_table.put_nowait(text if isinstance(text, bytes) else text.encode())

    def recv(self, timeout=None):
        if not self._host.run(_PATIENCE if timeout is None else timeout, lambda: self.unread):
            raise TimeoutError
        return self.unread.popleft()

    def close(self):
        self._to_table.put_nowait(None)
        self._host.run()

    def channel(self):
        async def send(text):
            self.on_frame(text)
            self.unread.append(text)

        return collections.namedtuple("Channel", "receive send")(self._to_table.get, send)


class MemoryTab(Tab):
    PATIENCE = None


class MemoryGuest(Guest):
    def __init__(self, host, name, quota):
        self.name, self._host, self._caller = name, host, Caller(hash_of(key_of(name)), quota)
        self.http = httpx.Client(base_url="http://x/api/", transport=httpx.MockTransport(self._ask))

    def visit(self, code, language="en", **query):
        return MemoryTab(self.dial(code, language, **query), code)

    def dial(self, code, language="en", **query):
        socket, query = Socket(self._host), {key: str(value) for key, value in query.items()}
        query["language"] = language
        self._host.begin(self._host.service.connect(socket.channel(), self._caller, code, query))
        return socket

    def _ask(self, request):
        route, parts = find_route(self._host.service.routes, request.method, request.url.path)
        call = Call(self._caller, parts, dict(request.url.params), request.read())
        try:
            answer = self._host.wait_for(route.handler(call))
        except Refusal as refusal:
            answer = refusal_response(refusal, call.language)
        return httpx.Response(answer.status, content=answer.body)


class MemoryHost:
    def __init__(self, seed=1, rules=None, pusher=None, own_bots=None, **waits):
        self._host_parts = (rules or HostRules(), pusher, own_bots)
        self.clock, self._loop, self._tasks = ManualClock(), Loop(), []
        self.disk, self.thinker = Disk(self.clock.sleep), InlineThinker(self.clock)
        self._settings = TableSettings(
            Waits(**waits), seed, coach_effort=0.05, deck_test_games=1200
        )
        self._start()

    def _start(self):
        async def serve():
            async with self.service.running():
                await asyncio.Event().wait()

        self.service = Service(
            self.disk.store, self.clock, self.thinker, self._settings, *self._host_parts
        )
        self.begin(serve())
        self.run()

    def _crash(self):
        """Even a write that is under way is cut off."""
        while tasks := asyncio.all_tasks(self._loop):
            for task in tasks:
                task.cancel()
            self.run()
        for task in self._tasks:
            assert task.cancelled() or not task.exception(), task.exception()
        self._tasks.clear()

    def restart(self, after=0):
        self._crash()
        self.run(after)
        self._start()

    def close(self):
        self._crash()
        self._loop.close()

    def begin(self, work):
        self._tasks.append(self._loop.create_task(work))

    def wait_for(self, work):
        task = self._loop.create_task(work)
        assert self.run(_PATIENCE, task.done), "It never ended."
        return task.result()

    def run(self, seconds=0, until=lambda: False):
        """Lets that much time pass, or less if the condition comes to hold. Returns that."""

        async def turn_clock():
            end = self.clock.steady() + seconds
            await self._loop.idle()
            while not until() and self.clock.ring_next(end):
                await self._loop.idle()

        self._loop.run_apart(turn_clock())
        return until()

    def guest(self, name, quota=None):
        return MemoryGuest(self, name, quota or Quota())

    def store_table(self, game, *owners, **arrangement):
        self.clock.freeze_for(0.001)  # Before and after, so that a list of tables has an order.
        change = table_with(game, *owners, now=self.clock.now(), **arrangement)
        self.wait_for(self.disk.store.tables.save(change))
        self.clock.freeze_for(0.001)
        return change.state.code

    def log_of(self, code):
        return [line for line, _ in self.disk.rows[code].lines]
