"""A bot for either game. Try it: dragontable arena parks examples/mybot.py:MyBot easy"""

import random

from dragontable import Seen


class MyBot:
    def choose(self, seen: Seen) -> str:
        deals = [random.getrandbits(32) for _ in range(8)]  # Each candidate meets the same.
        return max(seen.legal_moves, key=lambda move: sum(lead(seen, move, n) for n in deals))


def lead(seen: Seen, move: str, deal: int) -> int:
    """Our lead a few random moves later, in a game that fits all that we know."""
    game, seat = seen.imagine(deal), seen.view["seat"]
    game.play(seat, move)
    for mover in (game.to_act[0] for _ in range(8) if not game.is_over):
        game.play(mover, random.choice(game.legal_moves(mover)))
    return int(game.scores[seat] * len(game.scores) - sum(game.scores))
