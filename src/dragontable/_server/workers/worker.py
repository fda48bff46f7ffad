"""One worker process, which is replaced when it fails."""

import asyncio
import contextlib
import math
import re
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from typing import Final, TypeVar

from dragontable._pool import Priority, pool_of
from dragontable._server.workers.inside import timed, warm_up
from dragontable._table.ports import Done, JobFailed
from dragontable._windows_job import end_with_this_process

_SECONDS_TO_START: Final = 60

T = TypeVar("T")


class Hung(JobFailed):
    pass


class _Gone(JobFailed):
    """The worker died before it was given the job."""


class Worker:
    """It has a pool to itself, since a pool can end a job only by ending all its workers."""

    def __init__(
        self, priority: Priority, modules: Sequence[str], most_bytes: int | None = None
    ) -> None:
        self._priority: Final = priority
        self._warm_up: Final = partial(warm_up, modules, most_bytes)
        self._pool: Executor | None = None
        self._closing = contextlib.ExitStack()

    async def start(self) -> None:
        """Unless it is running. Raises JobFailed."""
        if self._pool is None:
            pid = await self._call(self._warm_up, _SECONDS_TO_START)
            if sys.platform == "win32":
                end_with_this_process(pid)

    async def stop(self) -> None:
        if self._pool is not None:
            self._pool, closing = None, self._closing.pop_all()
            await asyncio.to_thread(closing.close)

    async def run(self, job: Callable[[], T], seconds: float) -> Done[T]:
        """The time runs once the worker has started."""
        with contextlib.suppress(_Gone):
            return await self._run_once(job, seconds)
        return await self._run_once(job, seconds)

    async def _run_once(self, job: Callable[[], T], seconds: float) -> Done[T]:
        await self.start()
        return Done(*await self._call(partial(timed, job, seconds), seconds))

    async def _call(self, function: Callable[[], T], seconds: float) -> T:
        began, outcome = time.monotonic(), None
        kind: type[JobFailed]
        try:
            self._pool = self._pool or self._closing.enter_context(pool_of(1, self._priority))
            outcome = asyncio.wrap_future(self._pool.submit(function))
            return await _within(seconds, outcome)
        except TimeoutError:
            kind, words = Hung, "hung"
        except BrokenExecutor as cause:
            status = re.search(r"\{(.*)\}", str(cause))
            kind = _Gone if outcome is None else JobFailed
            words = f"lost its worker ({status[1] if status else 'no status'})"
        except Exception as cause:  # Its text could quote a secret.
            kind, words = JobFailed, f"failed ({type(cause).__name__})"
        failure = kind(words, min(time.monotonic() - began, seconds))
        await self.stop()
        raise failure


async def _within(seconds: float, outcome: asyncio.Future[T]) -> T:
    """It counts in steps, so that a time for which this process was stopped is only one."""
    steps = math.ceil(seconds) + 1
    try:
        for _ in range(steps):
            await asyncio.wait([outcome], timeout=seconds / steps)
            if outcome.done():
                return outcome.result()
        raise TimeoutError
    finally:
        # Cancelling it would upset the pool, which reports its end even after a shutdown.
        outcome.add_done_callback(lambda done: done.cancelled() or done.exception())
