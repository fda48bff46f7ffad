"""The bots, by level."""

from collections.abc import Callable
from typing import Final, Protocol, SupportsIndex

from dragontable._bots.simple import EasyBot, NormalBot, RandomBot
from dragontable._engine.generator import Generator, checked_seed, key_of
from dragontable._engine.quoting import listing, quote
from dragontable._game import Seen


class Bot(Protocol):
    """A bot is anything with this one method."""

    def choose(self, seen: Seen) -> str:
        """One of `seen.legal_moves`."""


LEVELS: Final[dict[str, Callable[[Generator], Bot]]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
}
DEFAULT_LEVEL: Final = "normal"
BOT_NAMES: Final = ("Ember", "Moss", "Pebble", "Soot", "Willow", "Flint", "Tansy", "Wisp", "Fern")


def new_bot(spec: str, *, seed: SupportsIndex | None = None) -> Bot:
    """A bot of the level "random", "easy" or "normal". It plays either game.

    With a seed, the same questions in the same order get the same moves.
    """
    if not isinstance(spec, str) or spec not in LEVELS:
        raise ValueError(f"There is no bot {quote(spec)}; choose {listing(list(LEVELS), 'or')}.")
    return LEVELS[spec](Generator(key_of(checked_seed(seed))))
