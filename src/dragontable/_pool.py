"""Worker processes, one for each core."""

import contextlib
import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Executor


def cores() -> int:
    """Those that this process may use, within any container's limit."""
    import loky

    return int(loky.cpu_count())


@contextlib.contextmanager
def pool_of(count: int) -> Iterator[Executor]:
    """Unlike the standard pool, loky's needs no `__main__` guard, and takes local classes."""
    import loky

    # Each worker has one core, so a bot's numerical library must not start a thread for every core.
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    environment = {name: os.environ.get(name, value) for name, value in threads.items()}
    pool = loky.ProcessPoolExecutor(count, initializer=_follow_parent, env=environment)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and does not outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    parent = os.getppid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
