from types import SimpleNamespace

import pytest

from dragontable._server import pacing
from dragontable._server.state import Chair, TableState
from dragontable._server.stewards import STEWARDS
from support.playing import play
from support.sheep import sheep


def table_with(hand, *paces, spectator=None):
    """Seat 1 is asked whether it blocks. Each pace is a person's."""
    people = [Chair(id=n, kind="person", owner=f"person {n}") for n in range(len(paces))]
    chairs = (*people, *[Chair(id=9, kind="bot")] * (2 - len(people)))
    game = play(sheep("red-knight", hand), "0: pass", "0: play red-knight on 1")
    wishes = {chair.owner: pace for chair, pace in zip(people, paces, strict=True)}
    wishes |= {"watcher": spectator} if spectator else {}
    return SimpleNamespace(
        state=TableState(code="X", game="sheep", host="person 0", chairs=chairs),
        steward=STEWARDS["sheep"],
        viewers=[SimpleNamespace(visitor=visitor, pace=pace) for visitor, pace in wishes.items()],
        game_in_play=lambda: game,
    )


def bots_pause(table):
    return pacing.pause(table, "bot", 1, persons=99)


@pytest.mark.parametrize("pace", ["normal", "fast", "instant"])
def test_a_bot_takes_as_long_without_a_dragon_as_with_one(pace):
    pauses = {bots_pause(table_with(hand, pace)) for hand in ("blue-dragon", "blue-ring")}
    assert len(pauses) == 1
    assert pauses.pop() >= pacing.THINKING_COVER


def test_the_slowest_player_sets_the_pace_and_a_spectator_does_not():
    relaxed, brisk = (bots_pause(table_with("blue-ring", pace)) for pace in ("normal", "fast"))
    assert relaxed > brisk
    assert bots_pause(table_with("blue-ring", "fast", "normal")) == relaxed
    assert bots_pause(table_with("blue-ring", "fast", spectator="normal")) == brisk


def test_allowing_everything_takes_a_persons_time_at_any_pace():
    assert pacing.pause(table_with("blue-ring", "instant", "instant"), "waiver", 1, persons=3) == 3
