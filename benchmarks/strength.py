"""How the bots fare against each other: two players, with seats swapped on each deal.

uv run python benchmarks/strength.py
"""

import argparse
import statistics
import sys
from typing import Final

import dragontable

# The stronger bot, the weaker one, and the share of wins that the stronger must reach.
MATCHES: Final = [("normal", "random", 0.90), ("easy", "random", 0.75), ("normal", "easy", 0.70)]
FIRST_SEED: Final = 1_000_000  # The bots' weights were chosen on seeds below this.
Z_95: Final = 1.96


def share_of_win(name: str, levels: list[str], seat: int, seed: int) -> float:
    game = dragontable.new_game(name, len(levels), seed=seed)
    bots = [dragontable.new_bot(level, seed=2 * seed + n) for n, level in enumerate(levels)]
    while not game.is_over:
        mover = game.to_act[0]
        game.play(mover, bots[mover].choose(game.seen_by(mover)))
    return 1 / len(game.winners) if seat in game.winners else 0


def share_of_deal(name: str, bot: str, rival: str, seed: int) -> float:
    first = share_of_win(name, [bot, rival], 0, seed)
    return (first + share_of_win(name, [rival, bot], 1, seed)) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="each is played twice")
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().deals)
    missed = False
    for name in ("parks", "sheep"):
        for bot, rival, target in MATCHES:
            # A deal's two games are not independent, so the interval is taken over deals.
            shares = [share_of_deal(name, bot, rival, seed) for seed in seeds]
            mean = statistics.mean(shares)
            margin = Z_95 * statistics.stdev(shares) / len(shares) ** 0.5
            missed |= mean < target
            print(
                f"{name}: {bot} against {rival}: {mean:.1%} +/- {margin:.1%} (target {target:.0%})"
            )
    sys.exit("A target was missed." if missed else 0)


if __name__ == "__main__":
    main()
