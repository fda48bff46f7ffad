"""Random play, entirely inside the compiled engine."""

from typing import Any

from mypy_extensions import i64

from dragontable._engine.chance import SeededChance
from dragontable._engine.generator import Generator
from dragontable._engine.moves import MoveList
from dragontable._engine.rules import Rules
from dragontable._engine.seats import NOBODY, first_of
from dragontable._engine.state import State


def roll_out(rules: Rules[Any], state: State, generator: Generator, moves: MoveList) -> i64:
    """Play uniformly random legal moves to the end of the game, and count them."""
    played: i64 = 0
    while state.waiting != NOBODY:
        seat = first_of(state.waiting)
        moves.clear()
        rules.list_moves(state, seat, moves)
        rules.apply(state, seat, moves.at(generator.below(moves.count)))
        played += 1
    return played


def play_random_games(rules: Rules[Any], games: i64, generator: Generator) -> i64:
    """Set up and play whole random games, and count the players' moves."""
    moves = MoveList()
    played: i64 = 0
    for _ in range(games):
        state = rules.start(SeededChance(generator.next_key()), None)
        played += roll_out(rules, state, generator, moves)
    return played
