"""The example records, which were not written by this engine."""

import pytest

from dragontable import BadRecord, replay
from dragontable._timeline import positions, up_to_line
from support.playing import RECORDS, example

NAMES = sorted(path.stem for path in RECORDS.glob("*.json"))
ILLEGAL = [name for name in NAMES if name.startswith("illegal")]
WHOLE = [name for name in NAMES if name not in ILLEGAL]


def test_all_the_examples_are_here():
    assert (len(WHOLE), len(ILLEGAL)) == (17, 6)


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_game_replays_to_its_result_and_is_written_back_the_same(name):
    record = example(name)
    game = replay(record)
    assert {"scores": game.scores, "winners": game.winners} == record["result"]
    assert game.record() | {"checks": record["checks"]} == record


@pytest.mark.parametrize("name", WHOLE)
def test_the_number_of_moves_and_the_scores_are_right_at_every_move(name):
    record = example(name)
    games = positions(record)
    seats = [int(line[0]) for line in record["log"] if not line.startswith("*")]
    game, checks = next(games), []
    for seat in seats:
        choices = len(game.legal_moves(seat))
        checks.append([choices, *next(games).scores])
    assert checks == record["checks"]


@pytest.mark.parametrize("name", ILLEGAL)
def test_an_illegal_last_line_is_named_and_quoted(name):
    record = example(name)
    log = record["log"]
    assert not replay(up_to_line(record, len(log) - 1)).is_over
    with pytest.raises(
        BadRecord, match=f"Log line {len(log)}, '{log[-1]}', is wrong. .* not in your"
    ):
        replay(record)
