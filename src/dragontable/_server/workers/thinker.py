"""A queue and some workers for each kind of job."""

import asyncio
import contextlib
import itertools
import os
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, Final, NamedTuple, TypeVar

from dragontable._pool import Priority, cores
from dragontable._server.limits.values import Timeouts
from dragontable._server.workers.worker import Hung, Worker
from dragontable._table.ports import Done, JobFailed, JobKind

_MOST_FOR_PLAY: Final = 4
_IDLE_SECONDS: Final = 30
_SMALL_FILE: Final = 100_000  # Bytes. The largest deck takes a fifth of that.
_FOR_FILES: Final = 1_500_000_000  # Bytes of memory. Only a file made to do harm comes near it.

T = TypeVar("T")


class _Kind(NamedTuple):
    workers: int
    priority: Priority
    seconds: float  # For one job.
    modules: Sequence[str]
    stays_ready: bool = False  # Otherwise its workers start when needed, and end when idle.
    most_bytes: int | None = None


class _Job(NamedTuple):
    cost: int
    number: int
    work: Callable[[], Any]
    outcome: asyncio.Future[Done[Any]]


class ProcessThinker:
    def __init__(self, timeouts: Timeouts) -> None:
        for_play = max(1, min(cores() - 1, _MOST_FOR_PLAY))
        for_files = ["dragontable._table.features.decks", "python_calamine", "xlsxwriter"]
        self._kinds: Final[dict[str, _Kind]] = {
            "play": _Kind(for_play, "low", timeouts.for_bot, ["dragontable._table.jobs"], True),
            "small file": _Kind(1, "low", timeouts.for_small_file, for_files, False, _FOR_FILES),
            "file": _Kind(1, "low", timeouts.for_file, for_files, False, _FOR_FILES),
            "review": _Kind(cores(), "idle", timeouts.for_review_part, []),
        }
        self._queues: Final = {kind: asyncio.PriorityQueue[_Job]() for kind in self._kinds}
        self._numbers: Final = itertools.count()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # If the server is killed, a process clears the pools' semaphores away, and would warn.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        tasks = [
            asyncio.create_task(_work(kind, self._queues[name]))
            for name, kind in self._kinds.items()
            for _ in range(kind.workers)
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def run(self, job: Callable[[], T], kind: JobKind, cost: int = 0) -> Done[T]:
        """Small files have a worker to themselves, which a slow one cannot keep for long."""
        if kind == "file" and cost <= _SMALL_FILE:
            with contextlib.suppress(Hung):
                return await self._queue_up(job, "small file", cost)
        return await self._queue_up(job, kind, cost)

    async def _queue_up(self, job: Callable[[], T], kind: str, cost: int) -> Done[T]:
        outcome: asyncio.Future[Done[T]] = asyncio.get_running_loop().create_future()
        self._queues[kind].put_nowait(_Job(cost, next(self._numbers), job, outcome))
        return await outcome

    def backlog(self) -> float:
        return self._queues["play"].qsize() / self._kinds["play"].workers


async def _work(kind: _Kind, jobs: asyncio.PriorityQueue[_Job]) -> None:
    worker = Worker(kind.priority, kind.modules, kind.most_bytes)
    try:
        while True:
            if kind.stays_ready:
                with contextlib.suppress(JobFailed):  # The next job will report it.
                    await worker.start()
            try:
                async with asyncio.timeout(None if kind.stays_ready else _IDLE_SECONDS):
                    job = await jobs.get()
            except TimeoutError:
                await worker.stop()
            else:
                await _do(job, worker, kind.seconds)
    finally:
        await worker.stop()


async def _do(job: _Job, worker: Worker, seconds: float) -> None:
    """Whoever asked for it may have stopped waiting, before it or meanwhile."""
    if job.outcome.cancelled():
        return
    with contextlib.suppress(asyncio.InvalidStateError):
        try:
            job.outcome.set_result(await worker.run(job.work, seconds))
        except JobFailed as failure:
            job.outcome.set_exception(failure)
