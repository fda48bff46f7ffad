"""`serve --bot`, with real programs."""

import pytest

from dragontable import read_record, replay
from support import program
from support.server import eventually, is_running, running_server

CHATTY = """
import os

class Chatty:
    def __init__(self, dies=False):
        self.told, self.dies = [], dies

    def choose(self, seen):
        print("thinking")
        if self.dies:
            os._exit(9)
        self.told += seen.events(len(self.told))
        assert self.told == seen.events()
        return seen.legal_moves[-1]
"""


def table_of(ada, *levels):
    tab = ada.open_table("parks")
    for seat, level in enumerate(levels, 1):
        tab.ask("change-chair", chair=tab.chair(seat)["id"], kind="bot", level=level)
    tab.ask("start")
    return tab


def play_until(tab, condition):
    while not tab.wait_until(lambda: condition() or tab["play"]["due"]) or not condition():
        tab.move(tab.desk["legal"][0])


def is_over(tab):
    return lambda: tab["table"]["stage"] == "over"


def test_a_class_and_a_program_play_a_game_and_hear_how_it_ended(tmp_path, guest):
    (tmp_path / "chatty.py").write_text(CHATTY)
    bots = [f"Talker={tmp_path / 'chatty.py'}:Chatty", f"Last one={program.spec(tmp_path)}"]
    with running_server(tmp_path / "data", may_warn=True, bots=bots) as server:
        ada = guest("Ada", server)
        assert ada.http.get("welcome").json()["own_bots"] == ["own:Talker", "own:Last one"]
        tab = table_of(ada, "own:Talker", "own:Last one")
        play_until(tab, is_over(tab))
        assert [chair["name"] for chair in tab["table"]["chairs"]] == ["Ada", "Talker", "Last one"]
        [pid] = program.heard(tmp_path)
        eventually(lambda: program.heard(tmp_path)[pid][-1].get("scores") == tab.view["scores"])
        started = server.descendants
    assert "WARNING" not in server.log
    assert eventually(lambda: not any(map(is_running, [pid, *started])))


@pytest.mark.long
def test_a_move_is_made_for_one_that_fails_and_its_game_is_kept(tmp_path, guest):
    (tmp_path / "chatty.py").write_text(CHATTY)
    bots = [f"Dies={tmp_path / 'chatty.py'}:Chatty:dies=True"]
    bots.append(f"Slow={program.spec(tmp_path, 'sleep')}")
    with running_server(tmp_path / "data", may_warn=True, bots=bots, time_limit=2) as server:
        tab = table_of(guest("Ada", server), "own:Dies", "own:Slow")
        play_until(tab, lambda: [tab.chair(n)["trouble"] for n in (1, 2)] == ["stopped", "slow"])
    assert f"Dies in seat 1 at table {tab.code} exited with status 9" in server.log
    assert 2 in replay(read_record(tmp_path / "data" / "bot-failure-2.json")).to_act
    assert eventually(lambda: not any(map(is_running, program.heard(tmp_path))))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bot mybot.py:MyBot", "--bot takes a name"),
        ("--bot Ada=hard", "a class or a program"),
        ("--bot Ada=gone.py:Bot", "Cannot read gone.py"),
        ("--bot Ada=exec:gone", "no program 'gone'"),
        ("--bot Ada=random:Random", "a class or a program"),
        ("--bot Ada=json:JSONDecoder", "no method choose"),
    ],
)
def test_a_wrong_bot_stops_the_server_from_starting(run, flags, cause):
    outcome = run(f"serve --no-open --port 0 --data data {flags}")
    assert (outcome.status, cause in outcome.err) == (2, True)
