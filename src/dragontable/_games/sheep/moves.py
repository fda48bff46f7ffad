"""The verbs of Dragons and Sheep, and the details that an action can carry."""

from typing import Final

from mypy_extensions import i64

from dragontable._engine.moves import FIRST_DETAIL, SECOND_DETAIL, part_of, with_part

TAKE: Final = 0
LAY: Final = 1
PAY: Final = 2
PLAY: Final = 3
PASS: Final = 4
ALLOW: Final = 5
BLOCK: Final = 6
STEAL: Final = 7
DISCARD: Final = 8
VOTE: Final = 9

# The verbs of chance.
SHUFFLE: Final = 0
STOLEN: Final = 1

# What can be taken: the places of the pasture, from 0, and then the pile.
PLACES: Final = 4
PILE: Final = 4

NO: Final = 0
YES: Final = 1
NO_TARGET: Final = -1


def on_target(move: i64, seat: i64) -> i64:
    """A detail of 0 is absent, so the seat is stored plus one."""
    return with_part(move, FIRST_DETAIL, seat + 1)


def target_of(move: i64) -> i64:
    return part_of(move, FIRST_DETAIL) - 1


def with_wizard(move: i64, wizard: i64) -> i64:
    return with_part(move, SECOND_DETAIL, wizard)


def wizard_of(move: i64) -> i64:
    return part_of(move, SECOND_DETAIL)
