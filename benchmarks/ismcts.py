"""`expert` against OpenSpiel's Python ISMCTS, at equal time and at equal simulations.

    uv run --group bench python benchmarks/ismcts.py

Both play inside OpenSpiel's own game loop, two to a game, and change seats on each deal. A forced
move costs neither of them anything.
"""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, Final, NamedTuple

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import dragontable.rl.openspiel
from dragontable._balance.estimates import share_of
from dragontable._games.registry import GAMES

GOAL: Final = 0.8  # The share of the wins, at equal time.
EXPLORATION: Final = 0.7  # For returns from 0 to 1.


class Budget(NamedTuple):
    unit: str  # "ms" or "sims", as in a bot's spec.
    amount: int


class Outcome(NamedTuple):
    """The lists have our figure, and then theirs."""

    share: float
    seconds: list[float]
    choices: list[int]
    their_simulations: int


class Rival:
    """It knows only simulations, so a time is met by its own pace on its last move."""

    def __init__(self, game: Any, budget: Budget, seed: int) -> None:
        self._game, self._budget, self._lots = game, budget, np.random.RandomState(seed)
        self._next = budget.amount if budget.unit == "sims" else 20
        self.simulations = 0

    def step(self, state: Any) -> int:
        evaluator = mcts.RandomRolloutEvaluator(1, self._lots)
        bot = ismcts.ISMCTSBot(
            self._game, evaluator, EXPLORATION, self._next, random_state=self._lots
        )
        bot.set_resampler(lambda root, seat: root.resample_from_infostate(seat, self._lots.uniform))
        start = time.perf_counter()
        action = int(bot.step(state))
        self.simulations += self._next
        if self._budget.unit == "ms":
            pace = self._next / (time.perf_counter() - start)
            self._next = max(2, round(pace * self._budget.amount / 1000))
        return action


def play(name: str, budget: Budget, number: int) -> Outcome:
    game = pyspiel.load_game(f"dragontable_{name}", {"players": 2, "seed": number // 2})
    expert = dragontable.new_bot(f"expert:{budget.unit}={budget.amount}", seed=number)
    rival, seat = Rival(game, budget, number), number % 2
    state, seconds, choices = game.new_initial_state(), [0.0, 0.0], [0, 0]
    while not state.is_terminal():
        if len(legal := state.legal_actions()) == 1:
            state.apply_action(legal[0])
            continue
        side, start = int(state.current_player() != seat), time.perf_counter()
        if side:
            action = rival.step(state)
        else:
            action = game.encoding.action(seat, expert.choose(state.game.seen_by(seat)))
        seconds[side] += time.perf_counter() - start
        choices[side] += 1
        state.apply_action(action)
    return Outcome(state.returns()[seat], seconds, choices, rival.simulations)


def report(outcomes: list[Outcome], budget: Budget) -> Iterator[str]:
    games, wins = len(outcomes), sum(one.share for one in outcomes)
    own = share_of(wins, games)
    yield f"expert wins {own.value:.1%} ({own.low:.1%} to {own.high:.1%}) of {games} games"
    if budget.unit == "ms":
        yield f"the goal is {GOAL:.0%}"
    choices = np.sum([one.choices for one in outcomes], axis=0)
    ours, theirs = 1000 * np.sum([one.seconds for one in outcomes], axis=0) / choices
    yield f"{ours:.1f} ms a choice against {theirs:.1f}"
    simulations = sum(one.their_simulations for one in outcomes)
    yield f"ISMCTS ran {simulations / choices[1]:.0f} simulations"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--ms", type=int, default=100, help="for a choice, at equal time")
    parser.add_argument("--sims", type=int, default=100, help="for a choice, at equal simulations")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in [arguments.game] if arguments.game else GAMES:
            for budget in Budget("ms", arguments.ms), Budget("sims", arguments.sims):
                outcomes = list(pool.map(partial(play, name, budget), range(arguments.games)))
                print(
                    f"{name}, {budget.amount} {budget.unit}:",
                    "; ".join(report(outcomes, budget)),
                    flush=True,
                )


if __name__ == "__main__":
    main()
