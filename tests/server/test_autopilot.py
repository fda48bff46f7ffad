"""The server's own moves, on a clock that jumps to the next thing due."""

import asyncio
import selectors
from concurrent.futures import ThreadPoolExecutor

import pytest

from dragontable._server import moves, requests
from dragontable._server.autopilot import Autopilot
from dragontable._server.clock import Clock
from dragontable._server.limits import Waits
from dragontable._server.state import Chair, TableState
from dragontable._server.store import Stored
from dragontable._server.table import Table
from support.playing import play, told
from support.sheep import dealt


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._jump
        super().__init__(selector)

    def _jump(self, timeout):
        assert timeout is not None, "Nothing is left to happen."
        self.now += timeout
        return []

    def time(self):
        return self.now


class Disk:
    def __init__(self, seconds):
        self.seconds = seconds

    async def save(self, state, progress, before):
        await asyncio.sleep(self.seconds)


class Thinker:
    def __init__(self, seconds, failures=0):
        self.seconds, self.failures = seconds, failures

    async def choose(self, level, seen, seed):
        await asyncio.sleep(self.seconds)
        self.failures -= 1
        if self.failures >= 0:
            raise OSError("No worker could be started.")
        return "allow"


def answered(chair, thinker=None, *, disk_seconds=0, meanwhile=None):
    """When, and in which words, the server answers a knight for the seat."""
    game = dealt(
        "red-knight red-ring red-harp red-gems red-tree red-mob",
        "blue-dragon blue-ring blue-harp blue-gems",
    )
    play(game, "0: pass", "0: play red-knight on 1")
    chairs = (Chair(id=0, kind="person", owner="Ada"), chair)
    state = moves.settled(TableState(code="X", game="sheep", host="Ada", chairs=chairs), game, 0)

    async def watch():
        table = Table(
            Stored(state, game.record(), []), Disk(disk_seconds), Clock(Waits(), 0), seed=1
        )
        changed = asyncio.Event()
        table.listeners.append(lambda: table.game.record() != game.record() and changed.set())
        autopilot = Autopilot(table, thinker, time_scale=1)
        if meanwhile:
            await meanwhile(table)
        await changed.wait()
        await autopilot.stop()
        return round(asyncio.get_running_loop().time(), 3), told(table.game)[len(told(game))]

    def run():
        with asyncio.Runner(loop_factory=JumpingLoop) as runner:
            return runner.run(watch())

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        return thread.submit(run).result()


BOT = Chair(id=1, kind="bot", level="normal")


def test_a_bots_move_appears_at_the_same_time_however_long_it_thought():
    assert {answered(BOT, Thinker(seconds)) for seconds in (0, 0.05, 1)} == {
        (1.4, "Bo allowed it.")
    }


def test_a_bot_that_overruns_its_pause_still_hides_its_exact_time():
    assert answered(BOT, Thinker(2.01)) == answered(BOT, Thinker(2.07))


def test_a_bot_that_fails_is_tried_again(caplog):
    assert answered(BOT, Thinker(0, failures=1))[1] == "Bo allowed it."
    assert "could not move for seat 1" in caplog.text


@pytest.mark.parametrize("changed_at", [0.5, 1.39])
def test_a_plan_that_is_changed_in_time_is_the_one_played(changed_at, caplog):
    async def change(table):
        await asyncio.sleep(changed_at)
        wish = {"seat": 1, "occasion": "1-0", "move": "block blue-dragon"}
        await table.plan("Bo", requests.Plan(id=1, type="plan", **wish))

    bo = Chair(id=1, kind="person", owner="Bo", plan="allow")
    assert answered(bo, disk_seconds=0.05, meanwhile=change)[1].startswith("Bo blocked")
    assert not caplog.text
