"""Two workloads timed in turns, so that a busy moment on the machine slows both alike."""

import argparse
import statistics
from typing import NamedTuple

from dragontable._speed import Workload, rate


class Rates(NamedTuple):
    """Each is a median over the slices; the ratio is that of neighbouring ones."""

    ours: float
    theirs: float
    ratio: float


class Timing(NamedTuple):
    slices: int
    seconds: float

    def compare(self, ours: Workload, theirs: Workload) -> Rates:
        pairs = [(rate(ours, self.seconds), rate(theirs, self.seconds)) for _ in range(self.slices)]
        our_rate, their_rate = map(statistics.median, zip(*pairs, strict=True))
        return Rates(our_rate, their_rate, statistics.median(mine / other for mine, other in pairs))


def timing_from_flags(description: str | None, *, slices: int) -> Timing:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--slices", type=int, default=slices)
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a slice")
    return Timing(**vars(parser.parse_args()))
