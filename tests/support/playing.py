import json
import random
from pathlib import Path

import pytest

from dragontable import Game, IllegalMove
from dragontable._engine.journal import Journal
from dragontable._record.header import read_header
from dragontable._record.script import Script

RECORDS = Path(__file__).parent.parent / "data" / "records"


def example(name):
    return json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))


def cut(record, lines):
    """The record as it stood after so many lines."""
    return {key: record[key] for key in record.keys() - {"result"}} | {"log": record["log"][:lines]}


def unfolding(record):
    """One game, yielded at its start and after each move of the record."""
    header = read_header(record)
    script = Script(record["log"], header.rules.notation)
    game = Game(header, header.rules.start(script, Journal()), None)
    yield game
    while script.has_more():
        game.play(*script.next_move())
        yield game


def play(game, *lines):
    """Make moves written as in a log: "0: take pile"."""
    for line in lines:
        seat, move = line.split(": ")
        game.play(int(seat), move)
    return game


def steps(game, seed=0):
    """Play random moves in a random order of seats, yielding each before it is made."""
    chooser = random.Random(seed)
    while not game.is_over:
        seat = chooser.choice(game.to_act)
        move = chooser.choice(game.legal_moves(seat))
        yield seat, move
        game.play(seat, move)


def play_randomly(game, moves=None, seed=0):
    for count, _ in enumerate(steps(game, seed)):
        if count == moves:
            break
    return game


def everything(game):
    """All that can be asked of a game."""
    seats = range(len(game.scores))
    return {
        "record": game.record(),
        "moves": [game.legal_moves(seat) for seat in seats],
        "views": [game.view(seat) for seat in [*seats, None]],
        "events": [game.events(seat) for seat in [*seats, None]],
    }


def refusal(game, line):
    """Why a move is refused; it must be, and must not be listed as legal."""
    seat, move = line.split(": ")
    assert move not in game.legal_moves(int(seat))
    with pytest.raises(IllegalMove) as caught:
        game.play(int(seat), move)
    return str(caught.value)


def told(game, seat=None):
    return [event["text"] for event in game.events(seat)]
