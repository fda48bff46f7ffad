"""Teaches the expert's networks from nothing, by self-play. Each game takes one core.

uv run --group train python tools/train.py
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import itertools
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

import dragontable
from dragontable._bots.guides import BEST
from dragontable._bots.network import HIDDEN, LARGEST_WEIGHT, UNIT, Network
from dragontable._bots.searching import WEIGHTS
from dragontable._bots.self_play import Lessons
from dragontable._engine.analyst import WHOLE
from dragontable._engine.generator import Generator, key_of
from dragontable._engine.rules import Rules

Floats = NDArray[np.float32]


class Course(NamedTuple):
    terms: int
    games: int  # In each term, at each of the tables.
    carry: int  # TD's lambda, in percent.
    tables: list[tuple[int, dict[str, Any]]]  # Players and options.


COURSES: Final = {
    "parks": Course(
        1800,
        200,
        50,
        [
            *[(players, {}) for players in (2, 2, 2, 3, 4, 5)],
            (2, {"trend": ["blue", "yellow", "yellow"]}),
            (3, {"trend": ["red", "red", "blue"]}),
        ],
    ),
    "sheep": Course(
        700,
        40,
        80,
        [
            *[(players, {}) for players in (2, 2, 2, 3, 4)],
            (2, {"any_order": True, "mob_hits_all": True}),
            (4, {"any_order": True}),
        ],
    ),
}
LIMIT: Final = int(LARGEST_WEIGHT // UNIT)
TERMS_AS_PUPIL: Final = 10
WHIMS: Final = 40
BATCH: Final = 1024
FIRST_RATE: Final = 2e-3
DECAY: Final = 0.02  # It pulls the weights of features that are seldom seen back to nothing.
SEED: Final = -1  # Strength is measured on positive seeds.


class Learner:
    """The network in floats, trained by Adam on the cross-entropy."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        self.weights: Floats = random.normal(0, 0.03, (inputs + 1, HIDDEN)).astype(np.float32)
        self.weights[-1] = np.resize([0.3, -0.3], HIDDEN)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0

    def rounded(self) -> NDArray[np.int16]:
        return np.rint(self.weights * UNIT).astype("<i2").ravel()

    def learn(self, inputs: Any, targets: Floats, rate: float) -> float:
        """Returns the mean squared error before the step."""
        hidden = np.maximum(inputs @ self.weights[:-1], 0)
        errors = 0.5 + 0.5 * np.tanh(0.5 * (hidden @ self.weights[-1])) - targets
        slopes = np.vstack(
            [inputs.T @ (np.outer(errors, self.weights[-1]) * (hidden > 0)), errors @ hidden]
        )
        self._steps += 1
        self._mean += 0.1 * (slopes - self._mean)
        self._square += max(0.002, 1 / self._steps) * (slopes * slopes - self._square)
        self.weights -= rate * (self._mean / (np.sqrt(self._square) + 0.01) + DECAY * self.weights)
        np.clip(self.weights, -LIMIT, LIMIT, out=self.weights)
        return float(np.mean(errors * errors))


def as_arrays(lessons: Lessons, inputs: int) -> tuple[Any, Floats]:
    numbers, amounts, starts, targets = (
        np.frombuffer(part, np.int64)  # type: ignore[call-overload]
        for part in (lessons.numbers, lessons.amounts, lessons.starts, lessons.targets)
    )
    values = amounts.astype(np.float32) / int(WHOLE)
    matrix = sparse.csr_array(
        (values, numbers.astype(np.int32), starts.astype(np.int32)), (len(targets), inputs)
    )
    return matrix, (targets / int(BEST)).astype(np.float32)


def train(game: str, terms: int, folder: Path) -> None:
    course, began = COURSES[game], time.monotonic()
    tables: list[Rules[Any]] = [
        dragontable.new_game(game, players, options=options)._rules
        for players, options in course.tables
    ]
    inputs, random = tables[0].analyst().features, np.random.default_rng(0)
    learner, generator = Learner(inputs, random), Generator(key_of(SEED))
    for term in range(terms):
        network, is_pupil = Network(learner.rounded().tolist()), term < TERMS_AS_PUPIL
        lessons = Lessons(generator, 95 if is_pupil else course.carry, WHIMS, is_pupil=is_pupil)
        for rules in tables:
            lessons.play(rules, network, course.games)
        matrix, targets = as_arrays(lessons, inputs)
        order = random.permutation(len(targets))
        matrix, targets, rate = matrix[order], targets[order], FIRST_RATE * (1 - term / terms)
        errors = [
            learner.learn(matrix[start:stop], targets[start:stop], rate)
            for start, stop in itertools.pairwise(range(0, len(targets), BATCH))
        ]
        if (term + 1) % max(terms // 10, 1) == 0:
            minutes, error = (time.monotonic() - began) / 60, np.sqrt(np.mean(errors))
            print(f"{game}: term {term + 1}, {minutes:.1f} min, error {error:.4f}", flush=True)
    (folder / f"{game}.bin").write_bytes(learner.rounded().tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(COURSES))
    parser.add_argument("--terms", type=int, help="fewer, for a trial")
    parser.add_argument("--into", type=Path, default=Path(WEIGHTS), help="a folder")
    arguments = parser.parse_args()
    arguments.into.mkdir(exist_ok=True)
    with ProcessPoolExecutor(len(COURSES)) as pool:
        for job in [
            pool.submit(train, game, arguments.terms or course.terms, arguments.into)
            for game, course in COURSES.items()
            if arguments.game in {None, game}
        ]:
            job.result()


if __name__ == "__main__":
    main()
