"""Bots think in worker processes: compiled code holds the GIL, and would stall every table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from dragontable._bots import new_bot
from dragontable._game import Seen

_MOST_WORKERS: Final = 4

_log: Final = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def choose(self, level: str, seen: Seen, seed: int | None) -> str:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_choose, level, seen, seed))
        except BrokenProcessPool:
            if self._pool is pool:  # One dead worker breaks the pool for all who wait on it.
                _log.warning("A bot's worker died, and is being replaced.")
                pool.shutdown(wait=False)
                self._pool = _new_pool()
            return _choose("easy", seen, seed)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    """Spawned, since a forked worker would hold on to the server's port."""
    workers = max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    pool.submit(os.getpid)  # Starts a worker now, and not during the first bot's turn.
    return pool


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _choose(level: str, seen: Seen, seed: int | None) -> str:
    return new_bot(level, seed=seed).choose(seen)
