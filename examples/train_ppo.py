"""Trains sb3-contrib's MaskablePPO on Dragon Parks for two, and enters it in the arena.

pip install ".[rl]" sb3-contrib
python examples/train_ppo.py
dragontable arena parks examples/train_ppo.py:Trained easy
"""

import argparse
import time
from functools import cache, partial
from typing import Any, Final

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from dragontable import Seen, arena, rl

MODEL: Final = "parks_ppo.zip"
ENCODING: Final = rl.Encoding("parks", 2)
STAGE: Final = 16 * 256 * 10  # Steps between two points of the curve.

torch.set_num_threads(1)  # The network is too small to share out.


@cache
def saved_model() -> Any:
    return MaskablePPO.load(MODEL)


class Trained:
    """A bot: it turns what its seat has seen into numbers, and the policy's action into a move."""

    def __init__(self, model: Any = None) -> None:
        self.model = model or saved_model()

    def choose(self, seen: Seen) -> str:
        observation, mask = ENCODING.observe(seen), ENCODING.mask(seen)
        action, _ = self.model.predict(observation, action_masks=mask, deterministic=True)
        return ENCODING.move(seen.view["seat"], action)


def win_rate(model: Any, opponent: str, games: int, seed: int) -> arena.Standing:
    bot = partial(Trained, model)
    return arena.match("parks", [bot, opponent], games=games, seed=seed, workers=1).bots[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy, and save it as " + MODEL)
    parser.add_argument("--stages", type=int, default=20, help=f"each of {STAGE:,} steps")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    # A reward for each point of lead teaches far sooner than the win alone.
    make = partial(rl.gym_env, "parks", 2, "random", score_shaping=0.05, skip_forced=True)
    env = make_vec_env(make, 16, arguments.seed)
    model = MaskablePPO(
        "MlpPolicy",
        env,
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gae_lambda=0.8,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=arguments.seed,
    )
    start = time.monotonic()
    print("minutes    steps  wins against random")
    for stage in range(arguments.stages + 1):
        if stage > 0:
            model.learn(STAGE, reset_num_timesteps=False)
        rate = win_rate(model, "random", games=200, seed=1).win_rate
        minutes = (time.monotonic() - start) / 60
        print(f"{minutes:7.1f} {model.num_timesteps:8}  {rate:.1%}", flush=True)
    model.save(MODEL)

    for opponent in ("random", "easy", "normal"):
        own = win_rate(model, opponent, games=1000, seed=2)
        low, high = own.win_interval
        print(f"In new games against {opponent}: {own.win_rate:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
