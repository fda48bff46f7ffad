"""Classes and programs, named in the one way, from Python and on the command line."""

import json
import pickle
import random
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from dragontable import arena, new_bot, new_game, read_record, replay
from dragontable._entrants.processes import stop_all_programs
from dragontable._entrants.specs import read_class_spec
from dragontable._games.registry import find_game
from dragontable._terminal.seating import read_seats
from support import program
from support.browsing import skip_or_fail
from support.playing import play_randomly
from support.results import repeatable
from support.server import eventually, is_running

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize(
    "name", ["parks", pytest.param("sheep", marks=pytest.mark.long)]
)
NTH = """
class Nth:
    def __init__(self, index=0, note=None, seed=None):
        self.index, self.note, self.seed = index, note, seed

    def choose(self, seen):
        return seen.legal_moves[self.index]
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    Path("nth.py").write_text(NTH)
    yield
    stop_all_programs()


def all_ended(folder):
    return eventually(lambda: not any(map(is_running, program.heard(folder))))


def sittings_in(messages):
    assert re.fullmatch("(sc+e)+", "".join(one["type"][0] for one in messages))
    starts = [at for at, one in enumerate(messages) if one["type"] == "start"]
    return [messages[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]


def played_by(bot, game):
    while not game.is_over:
        game.play(game.to_act[0], bot.choose(game.seen_by(game.to_act[0])))
    return game


@pytest.mark.parametrize(
    ("spec", "read"),
    [
        ("a.b:C", ("a.b", "C", {})),
        (r"C:\a b\c.py:D:to=C:\e.npy", (r"C:\a b\c.py", "D", {"to": r"C:\e.npy"})),
        ("a.py:B:c=[1,2],d=true, e=1e-3", ("a.py", "B", {"c": [1, 2], "d": True, "e": 0.001})),
        ("a.py:B:c='3',d=,e=x=y", ("a.py", "B", {"c": "3", "d": "", "e": "x=y"})),
    ],
)
def test_a_class_takes_parameters_as_literals_or_as_text(spec, read):
    assert read_class_spec(spec) == read


def test_new_bot_makes_a_class_with_its_parameters_and_seed():
    for place in "nth.py", "nth":
        bot = new_bot(f"{place}:Nth:index=-1,note=hi", seed=5)
        assert vars(bot) == {"index": -1, "note": "hi", "seed": 5}


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("nth.py", "Name the class too"),
        ("nth.py:Nth:index", "as in mybot.py:MyBot or mybot.py:MyBot:depth=3"),
        ("nth.py:Nth:3", "Name the class too"),
        ("nth.py:Nth:depth=3", "unexpected keyword argument 'depth'"),
        ("gone.py:Nth", "Cannot read gone.py"),
        ("exec:", "Give a command"),
        ("exec:no-such-program x", "no program 'no-such-program'"),
        ("exec:nth.py", "begin with what runs it"),
        ("exec:a 'b", "No closing quotation"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(spec, cause):
    with pytest.raises(ValueError, match=cause):
        new_bot(spec)


@pytest.mark.parametrize("limit", [0, -1, float("nan"), "3", True])
def test_a_time_limit_is_a_positive_number(limit):
    with pytest.raises(ValueError, match="seconds above 0"):
        arena.match("parks", ["easy", "easy"], time_limit=limit)


@each_game
@pytest.mark.parametrize("workers", [1, 2])
def test_a_program_hears_its_own_seat_and_is_used_again(name, workers, tmp_path):
    bots = [program.spec(tmp_path), program.spec(tmp_path), "nth.py:Nth:index=-1"]
    options = {"goal": 3} if name == "sheep" else {}
    arena.match(name, bots, games=6, seed=1, workers=workers, records="kept", options=options)
    heard = program.heard(tmp_path)
    assert len(heard) <= 2 * workers
    assert not any(map(is_running, heard))
    games = [replay(read_record(path)) for path in Path("kept").iterdir()]
    sittings = [one for messages in heard.values() for one in sittings_in(messages)]
    assert len(sittings) == 12
    for start, *questions, end in sittings:
        assert (start["protocol"], start["game"], start["players"]) == (1, name, 3)
        assert start["options"] == options
        assert {one["view"]["seat"] for one in questions} == {start["seat"]}
        told = [(one["key"], one["args"]) for question in questions for one in question["events"]]
        assert any(
            (game.scores, game.winners) == (end["scores"], end["winners"])
            and told
            == [(one["key"], one["args"]) for one in game.events(start["seat"])][: len(told)]
            for game in games
        )
    assert replay(games[0].record() | {"deck": start["deck"]}).is_over


def test_one_bot_may_play_all_seats_game_after_game_and_after_a_take_back(tmp_path):
    bot = new_bot(program.spec(tmp_path), seed=7)
    played_by(bot, new_game("parks", 2, seed=1))
    game = played_by(pickle.loads(pickle.dumps(bot)), new_game("parks", 2, seed=2))
    earlier = play_randomly(new_game("parks", 2, seed=2), 9)
    bot.end(played_by(bot, earlier))
    stop_all_programs()
    sittings = [one for heard in program.heard(tmp_path).values() for one in sittings_in(heard)]
    assert [start["seed"] for start, *_ in sittings] == [7] * 6
    assert [end["winners"] for *_, end in sittings].count(earlier.winners) == 2
    assert game.is_over


def test_a_replayed_game_goes_on_in_the_same_sitting(tmp_path):
    bot, game = new_bot(program.spec(tmp_path)), new_game("parks", 2, seed=1)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.seen_by(0)) if seat == 0 else game.legal_moves(1)[0])
        game = replay(game.record(), seed=1)
    [heard] = program.heard(tmp_path).values()
    assert [one["type"] for one in heard].count("start") == 1


def test_a_program_may_exit_after_each_game(tmp_path):
    bots = [program.spec(tmp_path, "one-game"), "easy"]
    assert arena.match("parks", bots, games=3, workers=1).games == 3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("sleep", "gave no answer within the time limit of 1 s"),
        ("child", "gave no answer"),
        ("exit", "exited with status 3"),
        ("flood", "flooded its output"),
        ("nonsense", r"answered 'hello [^\x1b]+', and not a move such as"),
        ("deep", "and not a move"),
        ("list", "and not a move"),
        ("illegal", "chose 'fly', which is not in its legal_moves"),
        ("twice", "without being asked|not in its legal_moves"),
    ],
)
def test_a_broken_program_is_named_with_cause_and_record_and_is_ended(fault, cause, tmp_path):
    spec = program.spec(tmp_path, fault)
    limit = 1 if fault in {"sleep", "child"} else None
    with pytest.raises(arena.BotFailed, match=cause) as failure:
        arena.match("parks", ["easy", spec], seed=1, workers=1, time_limit=limit)
    assert failure.value.bot == spec
    assert failure.value.seat in replay(failure.value.record).to_act
    assert all_ended(tmp_path)


@pytest.mark.parametrize("workers", [1, 2])
def test_no_program_outlives_a_killed_arena(workers, tmp_path):
    words = ["arena", "parks", "easy", program.spec(tmp_path, "child"), f"--workers={workers}"]
    command = [sys.executable, "-m", "dragontable", *words]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        eventually(lambda: [] in program.heard(tmp_path).values(), 30)
        started = [one.pid for one in psutil.Process(process.pid).children(recursive=True)]
        process.kill()
    assert all_ended(tmp_path)
    assert eventually(lambda: not any(map(is_running, started)))


@each_game
def test_the_example_in_javascript_beats_random(name, run):
    if not shutil.which("node"):
        skip_or_fail("Node", "install it")
    shutil.copy(ROOT / "examples/mybot.js", "mybot.js")
    outcome = run(
        f"arena {name} 'exec:node mybot.js' random --games 60 --seed 1 --workers 1 --json"
    )
    assert json.loads(outcome.out)["bots"][0]["win_rate"] > 0.6


def test_the_bot_of_the_manual_beats_easy():
    page = (ROOT / "docs/own-bots.md").read_text(encoding="utf-8")
    first, better = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[:2]
    for source, beats_easy in (first, False), (better, True):
        Path("mybot.py").write_text(source)
        result = arena.match("parks", ["mybot.py:MyBot", "easy"], games=40, seed=1, workers=1)
        low, high = result.bots[0].win_interval
        assert (low > 0.5, high > 0.5) == (beats_easy, beats_easy)


class WithNumPy:
    def choose(self, seen):
        return seen.legal_moves[np.random.randint(len(seen.legal_moves))]


def test_a_match_repeats_with_a_bot_that_uses_numpy_and_leaves_its_generator_alone():
    before = np.random.get_state()[1].tolist(), random.getstate()
    one, other = (
        repeatable(arena.match("parks", [WithNumPy, "random"], games=4, seed=1, workers=1))
        for _ in range(2)
    )
    assert one == other
    assert before == (np.random.get_state()[1].tolist(), random.getstate())


def test_the_lab_takes_both_and_names_a_failure(run, tmp_path):
    flags = "--games 4 --workers 1 -p 2"
    assert run(f"lab parks --bot nth.py:Nth:index=1 {flags}").status == 0
    assert run(f'lab parks --bot "{program.spec(tmp_path)}" {flags}').status == 0
    outcome = run(f'lab parks --bot "{program.spec(tmp_path, "exit")}" {flags} --out failed')
    assert (outcome.status, "exited with status 3" in outcome.err) == (2, True)
    assert not replay(read_record("failed/failure-1.json")).is_over


class TestAtTheTerminal:
    @pytest.mark.parametrize("bot", ["Ada's.py:B", "Bots.smart:B", "exec:b 'c,d'", "b:C:d=1,e=2"])
    def test_a_list_of_players_is_split_between_them(self, bot):
        seats = read_seats(find_game("parks"), f"{bot},easy")
        assert [seat.bot for seat in seats] == [bot, "easy"]

    def test_a_class_and_a_program_play_and_people_keep_odd_names(self, run, tmp_path):
        players = f"Team:Red,nth.py:Nth:index=-1,note=[1,2],O'Neil,{program.spec(tmp_path)}"
        run(f'play parks -p "{players}" --save game.json', *["", "1"] * 200)
        record = read_record("game.json")
        assert record["players"] == ["Team:Red", "Ember", "O'Neil", "Moss"]
        assert "1: sides bbb" in record["log"]
        stop_all_programs()
        [heard] = program.heard(tmp_path).values()
        assert sittings_in(heard)[-1][-1]["winners"] == record["result"]["winners"]

    def test_a_saved_game_never_starts_one_so_it_is_named_again(self, run, tmp_path):
        outcome = run("play parks -p Me,nth.py:Nth --save game.json", "1", "quit")
        command = shlex.split(outcome.out.splitlines()[-1])  # On Windows, it has quotes.
        assert command[-4:] == ["--resume", "game.json", "-p", "Me,nth.py:Nth"]
        assert "nth" not in Path("game.json").read_text()
        assert "Name the players again" in run("play --resume game.json").err
        assert run("play --resume game.json -p Me,nth.py:Nth", "1").status == 0
        record = read_record("game.json")
        for spec in program.spec(tmp_path), "nth.py:Nth":
            Path("game.json").write_text(json.dumps(record | {"terminal": {"bots": [None, spec]}}))
            assert "There is no bot" in run("play --resume game.json").err
        assert program.heard(tmp_path) == {}

    @pytest.mark.parametrize("is_program", [False, True])
    def test_a_move_is_made_for_one_that_fails(self, run, tmp_path, is_program):
        spec = program.spec(tmp_path, "exit") if is_program else "nth.py:Nth:index=3"
        outcome = run(f'play parks -p "easy,{spec}" --save game.json')
        assert ("exited with status 3" if is_program else "raised IndexError") in outcome.prose
        assert read_record("game.json")["result"]
        assert 1 in replay(read_record("failure-1.json")).to_act
        assert not Path("failure-2.json").exists()

    def test_a_seed_repeats_a_game_with_a_bot_that_uses_random(self, run):
        for file in "ab":
            run(f"play parks -p easy,{ROOT / 'examples/mybot.py'}:MyBot --seed 1 --save {file}")
        assert read_record("a")["log"] == read_record("b")["log"]
