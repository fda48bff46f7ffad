"""Dragon Parks, as a search sees it."""

from typing import final

from mypy_extensions import i64

from dragontable._engine.analyst import Analyst, Features
from dragontable._games.parks.features import FEATURES, describe
from dragontable._games.parks.table import ISLANDS, LEGEND, PICK, ROUNDS, SEASONS, Table


@final
class ParksAnalyst(Analyst[Table]):
    def __init__(self, players: i64) -> None:
        # Rules of thumb always play to the end, so `outlook` has no future to guess.
        super().__init__(FEATURES, players * (ROUNDS * SEASONS + 1), players * ROUNDS)

    def progress(self, state: Table) -> i64:
        return state.rounds_placed() * state.players

    def reopen(self, state: Table) -> None:
        state.ask(state.phase, state.choosers)

    def outlook(self, state: Table, seat: i64) -> i64:
        return 100 * state.visitors[seat]

    def sequels(self, state: Table, move: i64) -> i64:
        """A pick is as good as its best island."""
        return ISLANDS if state.phase == PICK else i64(state.phase != LEGEND)

    def describe(self, state: Table, seat: i64, move: i64, sequel: i64, features: Features) -> None:
        describe(state, seat, move, sequel, features)
