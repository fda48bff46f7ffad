"""A bots' worker whose behaviour goes by the name on the seat."""

import os
import sys
import time

from dragontable._server import worker

COMMAND = [sys.executable, __file__]


def answer(question):
    name = question.seen.view["players"][question.seen.seat]
    if name == "Hangs":
        print("0 0 INFO A bot hangs.", file=sys.stderr, flush=True)
        sum(range(10**15))  # It holds the GIL, as compiled code does.
    if name == "Dies":
        os._exit(3)
    if name == "Ponders":
        time.sleep(0.3)
    return "cheat" if name == "Cheats" else worker.think(question)


if __name__ == "__main__":
    worker.work(answer)
