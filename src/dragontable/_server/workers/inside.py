"""What runs in a worker, around each job. It imports little, to keep workers small."""

import contextlib
import faulthandler
import importlib
import os
import sys
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def warm_up(modules: Sequence[str], most_bytes: int | None) -> int:
    """So that no job's time includes these imports. Returns the process's id."""
    if most_bytes and sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # It has a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    for module in modules:
        importlib.import_module(module)
    return os.getpid()


def timed(job: Callable[[], T], limit: float) -> tuple[T, float, float]:
    """Its value, its seconds, and its CPU seconds."""
    # This watchdog needs no GIL, so it ends a hung worker even if the server has died.
    faulthandler.dump_traceback_later(2 * limit, exit=True)
    try:
        began, used = time.perf_counter(), time.process_time()
        return job(), time.perf_counter() - began, time.process_time() - used
    finally:
        faulthandler.cancel_dump_traceback_later()
