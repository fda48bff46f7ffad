import json
import os
import random
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import psutil
import pytest

from dragontable import arena, read_record, replay
from support.results import repeatable
from support.server import eventually, is_running
from support.tables import write_deck

EXAMPLE = Path(__file__).parents[2] / "examples" / "mybot.py"


def saved(folder):
    return [read_record(path) for path in sorted(folder.iterdir())]


def test_the_figures_are_those_of_the_records_with_seats_rotated_over_the_same_deals(tmp_path):
    bots = ["random", "easy", "normal"]
    result = arena.match("parks", bots, games=62, seed=1, workers=1, records=tmp_path)
    records = saved(tmp_path)
    assert result.games == len(records) == 62
    for standing in result.bots:
        seats = [record["players"].index(standing.name) for record in records]
        ends = list(zip(seats, map(replay, records), strict=True))
        shares = [(seat in game.winners) / len(game.winners) for seat, game in ends]
        assert standing.win_rate == pytest.approx(sum(shares) / 62)
        assert standing.score == pytest.approx(sum(game.scores[seat] for seat, game in ends) / 62)
        assert 0 < standing.ms_per_move <= standing.longest_ms
        assert all(sorted(seats[first : first + 3]) == [0, 1, 2] for first in range(0, 60, 3))
    deals = [record["log"][1] for record in records]
    assert list(Counter(deals).values()) == [3] * 20 + [2]
    assert len({tuple(record["players"]) for record in records}) == 6


@pytest.mark.long
def test_the_result_is_the_same_however_the_work_is_divided(mine):
    class Local:
        def choose(self, seen):
            return seen.legal_moves[-1]

    bots, state = ["hard:sims=20", "mybot.py:Dicer", "mybot:Seeded", Local], random.getstate()
    one, three = (arena.match("parks", bots, games=42, seed=-5, workers=n) for n in (1, 3))
    assert repeatable(one) == repeatable(three)
    assert repeatable(one) != repeatable(arena.match("parks", bots, games=42, seed=5, workers=1))
    assert random.getstate() == state


def test_a_run_without_a_seed_says_which_it_drew():
    first = arena.match("sheep", ["easy", "easy"], games=4, workers=1)
    again = arena.match("sheep", ["easy", "easy"], games=4, workers=1, seed=first.seed)
    assert repeatable(first) == repeatable(again)


def test_a_round_robin_plays_each_pair_and_rates_the_bots():
    result = arena.round_robin("parks", ["easy", "normal", "random"], games=61, seed=1, workers=1)
    assert [(match.games, *(bot.name for bot in match.bots)) for match in result.matches] == [
        (61, "easy", "normal"),
        (61, "easy", "random"),
        (61, "normal", "random"),
    ]
    easy, normal, random_ = result.bots
    assert (result.games, easy.games) == (183, 122)
    assert normal.rating_interval[0] > easy.rating > random_.rating_interval[1]
    assert [line.split()[0] for line in str(result).splitlines()[3:6]] == [
        "normal",
        "easy",
        "random",
    ]


def test_the_command_takes_options_and_a_deck_and_prints_only_json(run, mine, tmp_path):
    rows = [
        {"colour": "red", "card": "cup", "copies": 70, "points": 3, "own sheep": 1, "any sheep": 0}
    ]
    write_deck(tmp_path / "deck.csv", rows)
    flags = "--games 3 --deck deck.csv -o any-order --records out --workers 1 --json"
    outcome = run(f"arena sheep mybot.py:Dicer normal {flags}")
    printed = json.loads(outcome.out)
    assert (printed["games"], [bot["name"] for bot in printed["bots"]]) == (
        3,
        ["mybot.py:Dicer", "normal"],
    )
    assert sum(bot["win_rate"] for bot in printed["bots"]) == pytest.approx(1)
    record = saved(tmp_path / "out")[0]
    assert (record["options"], record["deck"][0]["card"]) == ({"any_order": True}, "cup")
    assert "holds records already" in run(f"arena sheep easy normal {flags}").err


def test_the_example_bot_is_short_and_better_than_chance():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) <= 20
    result = arena.match("parks", [f"{EXAMPLE}:MyBot", "random"], games=20, seed=1, workers=1)
    assert result.bots[0].win_interval[0] > 0.5
    assert arena.match("sheep", [f"{EXAMPLE}:MyBot", "random"], games=1, workers=1).games == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raises", "raised ZeroDivisionError: division by zero ("),
        ("Cheats", r"chose 'pick \x1b[2J', which is illegal"),
        ("Mute", "chose None, which is illegal"),
        ("Quits", "raised SystemExit"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_record_to_reproduce_it(run, mine, name, cause):
    outcome = run(f"arena parks normal mybot.py:{name} --seed 1 --workers 1")
    game = replay(read_record("failure-1.json"))
    seat = game.view(None)["players"].index(f"mybot.py:{name}")
    assert (outcome.status, outcome.out, game.to_act[0]) == (2, "", seat)
    assert f"In game 1, mybot.py:{name} in seat {seat} {cause}" in outcome.err
    assert f"seen_by({seat})" in outcome.err
    assert not {"Traceback", "\x1b"} & {*outcome.err.split(), *outcome.err}


def test_a_failure_in_a_worker_comes_back_whole(mine):
    with pytest.raises(arena.BotFailed, match=r"mybot\.py, line \d+") as caught:
        arena.match("parks", ["normal", "mybot.py:Raises"], seed=1, workers=2)
    assert replay(caught.value.record).seen_by(caught.value.seat).view["season"] == 2
    assert "1 / 0" in caught.value.__notes__[0]
    with pytest.raises(ChildProcessError, match="A worker died"):
        arena.match("parks", ["normal", "mybot.py:Crashes"], workers=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("parks normal", "2 to 5 players"),
        ("chess easy easy", "no game 'chess'"),
        ("parks easy genius", "no bot 'genius'"),
        ("parks easy hard:fast", "A budget is"),
        ("parks easy mybot.py", "Name the class too"),
        ("parks easy other.py:Bot", "Cannot read other.py"),
        ("parks easy mybot.py:Missing", "mybot.py has no Missing"),
        ("parks easy mybot.py:Idle", "no method choose"),
        ("parks easy no.such:Bot", "No module named 'no'"),
        ("parks easy broken.py:Bot", "broken.py, line 1"),
        ("parks easy easy --games 0", "--games"),
        ("parks easy --round-robin", "at least two"),
        ("parks easy easy --records mybot.py", "Cannot save records"),
        ("parks easy easy --workers 2 --scheduler here", "not both"),
    ],
)
def test_a_wrong_argument_is_named(run, mine, arguments, cause):
    Path("broken.py").write_text("class Bot(\n")
    outcome = run(f"arena {arguments}")
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.skipif(os.name == "nt", reason="It needs Ctrl-C as a signal.")
def test_ctrl_c_prints_the_result_so_far_and_leaves_no_worker(tmp_path):
    command = [sys.executable, "-m", "dragontable", "arena", "sheep", "normal", "easy", "--json"]
    command += ["--games=10000000", "--workers=2", f"--records={tmp_path}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.json"))) > 50, seconds=60)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=30)  # The pipes close with the last worker.
        finally:
            process.kill()
    assert process.returncode == 130
    assert [line for line in err.splitlines() if "slow build" not in line] == ["Stopped early."]
    assert 50 <= json.loads(out)["games"] <= len(list(tmp_path.glob("*.json")))


def test_no_worker_outlives_an_arena_that_is_killed(mine):
    mine.write_text(
        "import os, pathlib, time\n"
        "class Sleeps:\n"
        "    def choose(self, seen):\n"
        "        pathlib.Path(f'{os.getpid()}.pid').touch()\n"
        "        time.sleep(60)\n"
    )
    command = [sys.executable, "-m", "dragontable", "arena", "parks", "easy", "mybot.py:Sleeps"]
    with subprocess.Popen([*command, "--workers=2"], stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: len(list(Path().glob("*.pid"))) == 2, seconds=60)
            workers = [int(path.stem) for path in Path().glob("*.pid")]
            arena = psutil.Process(workers[0]).parent()  # On Windows, `process` may be a launcher.
            assert process.pid in (arena.pid, arena.ppid())
            arena.kill()
            eventually(lambda: not any(map(is_running, workers)))
        finally:
            process.kill()
