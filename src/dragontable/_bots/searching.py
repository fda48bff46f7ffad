"""The bots that search."""

import array
import math
import os
import sys
from functools import cache
from time import perf_counter
from typing import Any, Final

from dragontable._bots.guides import Experience, Guide, RulesOfThumb
from dragontable._bots.network import Network
from dragontable._bots.search import Budget, Search
from dragontable._bots.simple import moves_owed
from dragontable._engine.analyst import FULL_EFFORT, Analyst
from dragontable._engine.generator import Generator
from dragontable._game import Seen

# The longest turn is six budgets, and must stay under three seconds.
USUAL_MS: Final = 450
WEIGHTS: Final = os.path.join(os.path.dirname(__file__), "weights")
_TIME_SEARCHED: Final = 0.97  # The rest is for the last steps, and for winding up.

# In percent. A network that expects its own kind at a large table plays too much for safety.
_CASUAL_RIVALS: Final = {("parks", 2): 50, ("parks", 3): 100, ("parks", 4): 100, ("parks", 5): 100}


class SearchingBot:
    def __init__(self, generator: Generator, *, sims: int = 0, ms: int = USUAL_MS) -> None:
        self._generator: Final = generator
        self._sims: Final = sims
        self._ms: Final = 0 if sims else ms

    def choose(self, seen: Seen | Any) -> str:
        """One of `seen.legal_moves`. Raises ValueError if the seat owes no move."""
        began, legal = perf_counter(), moves_owed(seen)
        if legal.count == 1:
            return seen.legal_moves[0]
        guide = self._guide(seen)
        share = _share_of_budget(guide.analyst, seen)
        budget = Budget(
            math.ceil(self._sims * share), _TIME_SEARCHED * self._ms / 1000 * share, began
        )
        # With a generator of its own, how far this search gets leaves later ones alone.
        generator = Generator(self._generator.next_key())
        search = Search(guide, seen._known, seen._memory, generator, budget)
        while search.step():  # Not compiled, so that Ctrl-C is noticed.
            pass
        return seen._header.rules.notation.write(search.best_move)

    def _seconds_allowed(self, seen: Seen) -> float:
        return self._ms / 1000 * _share_of_budget(seen._header.rules.analyst(), seen)

    def _guide(self, seen: Seen) -> Guide:
        raise NotImplementedError


class HardBot(SearchingBot):
    def _guide(self, seen: Seen) -> Guide:
        return RulesOfThumb(seen._header.rules)


class ExpertBot(SearchingBot):
    def _guide(self, seen: Seen) -> Guide:
        return experience_for(seen)


def experience_for(seen: Seen) -> Experience:
    rules, game = seen._header.rules, seen._header.title.name
    return Experience(rules, network_for(game), _CASUAL_RIVALS.get((game, rules.players), 0))


def _share_of_budget(analyst: Analyst[Any], seen: Seen) -> float:
    return int(analyst.effort(seen._known)) / int(FULL_EFFORT)


@cache
def network_for(game: str) -> Network:
    """A weights file is nothing but little-endian 16-bit integers."""
    with open(os.path.join(WEIGHTS, f"{game}.bin"), "rb") as file:
        weights = array.array("h", file.read())
    if sys.byteorder == "big":
        weights.byteswap()
    return Network(weights.tolist())
