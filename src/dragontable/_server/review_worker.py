"""A process that reviews the record on its standard input. It prints its progress, then that."""

import contextlib
import json
import os
import sys
from typing import Final

from dragontable._server.worker import say, serve_the_server

_LOWEST_PRIORITY: Final = 19


def work() -> None:
    serve_the_server(_LOWEST_PRIORITY)
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # The processes that this one starts inherit it.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # If this is killed, its pool's semaphores are cleared away by a process that would warn of it.
    os.environ["PYTHONWARNINGS"] = "ignore"
    from dragontable._coach.review import review_of
    from dragontable._game import replay

    record, effort = json.load(sys.stdin)
    with contextlib.suppress(BrokenPipeError):
        review = review_of(
            replay(record), lambda done, total: say(f"{done / total}"), effort=effort
        )
        say(review.model_dump_json())


if __name__ == "__main__":
    work()
