"""Reviews are made one at a time, in processes that get only the time that nobody else wants."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from dragontable._coach.review import Review, review_key
from dragontable._server import refusals
from dragontable._server.gate import Gate
from dragontable._server.refusals import Refusal
from dragontable._server.settings import Settings
from dragontable._server.store import Store
from dragontable._server.thinking import start_worker, stop_worker

_KEPT_IN_MEMORY: Final = 20  # Of those that the disk would not take.

_log: Final = logging.getLogger(__name__)


class Waiting(NamedTuple):
    ahead: int  # Other reviews.
    share_done: float


@dataclass
class _Job:
    record: dict[str, Any]
    share_done: float = 0


class Reviewer:
    def __init__(self, settings: Settings, store: Store, gate: Gate) -> None:
        self._settings: Final = settings
        self._store: Final = store
        self._gate: Final = gate
        self._jobs: Final[dict[str, _Job]] = {}
        self._queue: Final = asyncio.Queue[str]()
        self._unsaved: Final[dict[str, Review]] = {}

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        work = asyncio.create_task(self._work())
        try:
            yield
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def review(self, record: dict[str, Any], asker: str | None) -> Review | Waiting:
        """With an address as the `asker`, it is begun if need be."""
        key = review_key(record)
        if key not in self._jobs:
            with contextlib.suppress(ValueError):  # One that is missing or damaged is made anew.
                kept = self._unsaved.get(key)
                return kept or Review.model_validate_json(await self._store.load_review(key))
        if key not in self._jobs:
            if asker is None:
                raise Refusal(refusals.REVIEW_FAILED)
            self._gate.count_review(asker, len(self._jobs))
            self._jobs[key] = _Job(record)
            self._queue.put_nowait(key)
        return Waiting(list(self._jobs).index(key), self._jobs[key].share_done)

    async def _work(self) -> None:
        while True:
            key = await self._queue.get()
            try:
                async with asyncio.timeout(self._settings.waits.for_review):
                    review = await self._made(self._jobs[key])
                await self._keep(key, review)
            except Exception as cause:
                _log.warning("A review failed (%s).", type(cause).__name__)
            del self._jobs[key]

    async def _made(self, job: _Job) -> Review:
        process = await start_worker(self._settings.review_worker)
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            process.stdin.write(json.dumps([job.record, self._settings.coach_effort]).encode())
            process.stdin.close()
            while not (line := await process.stdout.readuntil()).startswith(b"{"):
                job.share_done = float(line)
            return Review.model_validate_json(line)
        finally:
            await stop_worker(process)

    async def _keep(self, key: str, review: Review) -> None:
        try:
            await self._store.add_review(key, review.model_dump_json())
        except Refusal:
            self._unsaved[key] = review
            for old in list(self._unsaved)[:-_KEPT_IN_MEMORY]:
                del self._unsaved[old]
