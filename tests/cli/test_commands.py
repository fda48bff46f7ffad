import json
import shutil

import pytest

from dragontable import COMPILED
from dragontable._timeline import up_to_line
from support.playing import RECORDS, example


@pytest.fixture(autouse=True)
def records(tmp_path):
    shutil.copytree(RECORDS, tmp_path, dirs_exist_ok=True)


def test_the_help_lists_the_subcommands(run):
    outcome = run("--help")
    assert outcome.status == 0
    assert all(name in outcome.out for name in ("serve", "play", "replay", "bench"))


def test_the_version_says_which_build_it_is(run):
    assert run("--version").out.endswith("(compiled)\n" if COMPILED else "(slow build)\n")


def test_the_rules_can_be_read_before_playing(run):
    assert "A dragon over an egg hatches it" in run("rules parks").prose


def test_replay_prints_the_result_as_json(run):
    outcome = run("replay sheep-04.json --json")
    assert (outcome.status, json.loads(outcome.out)) == (0, {"scores": [54, 54], "winners": [0, 1]})


def test_replay_retells_the_game_with_its_scoring_step_by_step(run):
    story = run("replay parks-01.json").out
    scoring = story[story.index("Scoring season 3.") :]
    steps = ["Blue:", "Yellow:", "Trend:", "Tour:", "Feeding:", "fewest dragons", "Player 2 won"]
    assert sorted(steps, key=scoring.index) == steps
    assert max(map(len, story.splitlines())) <= 80


def test_replay_keeps_an_unfinished_games_secrets_unless_a_seat_is_named(run, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(up_to_line(example("sheep-01"), 1)))
    assert "knight" not in run("replay game.json").out
    assert "Unfinished: waiting for Player 1." in run("replay game.json").out
    assert "orange knight" in run("replay game.json --seat 0").prose


def test_names_stay_text_in_the_terminal(run, tmp_path):
    record = example("parks-01") | {"players": ["[red]:cow:{0}[/]", "\x1b[2J\u202e\nBo"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    story = run("replay game.json").out
    assert "[red]:cow:{0}[/] put card" in story
    assert r"\x1b[2J\u202e\nBo won the game." in story
    assert not {"\x1b", "\u202e"} & set(story)


def test_bench_reports_three_rates_for_each_game(run):
    report = json.loads(run("bench --json --seconds 0.001").out)
    assert report.pop("compiled") is COMPILED
    assert list(report) == ["parks", "sheep"]
    for rates in report.values():
        assert list(rates) == ["rollout_moves_per_s", "python_moves_per_s", "clones_per_s"]
        assert min(rates.values()) > 0
    assert "Dragons and Sheep" in run("bench --seconds 0.001").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay gone.json", "Cannot read gone.json"),
        ("replay README.md --json", "README.md is not JSON"),
        ("replay illegal-parks-01.json", "Log line 40, '1: pick 6', is wrong."),
        ("replay parks-01.json --seat 2", "There is no seat 2"),
        ("bench --seconds nan", "--seconds"),
        ("play chess", "There is no game 'chess'"),
        ("play parks -p 6", "2 to 5 players, not 6"),
        ("play parks -p -1", "2 to 5 players, not -1"),
        ("play sheep -p Ada", "with commas between"),
        ("play sheep -p Ada,Ada", "Two players are called 'Ada'"),
        ("play sheep -p 3,easy", "Give one number"),
        ("play sheep -p Ada, Bo", "without spaces"),
        ("rules chess", "There is no game 'chess'"),
        ("play sheep -p Ada,,Bo", "A seat has no name"),
        ("play sheep -p Ada,nromal", "There is no bot 'nromal'"),
        ("play sheep -o trend", "has no option 'trend'"),
        ("play sheep -o any_order=maybe", "true or false, not 'maybe'"),
        ("play parks -o trend=red,pink,red", "list of 3 out of"),
        ("play parks --seed x", "--seed"),
        ("play parks --pace nan", "--pace"),
        ("play parks --save parks-01.json", "parks-01.json exists already"),
        ("play parks --save parks-01.json/game.json", "Cannot save to"),
        pytest.param(f"play parks --save {'x' * 300}", "Cannot save to", id="name too long"),
        ("play parks parks-01.json", "add --resume"),
        ("play --resume", "There is no unfinished game"),
        ("play --resume illegal-sheep-01.json", "Log line 557"),
        ("play sheep --resume parks-01.json", "is a game of Dragon Parks"),
        ("play --resume parks-01.json -p 3", "has 2 players, not 3"),
        ("play --resume parks-01.json -o trend=red,red,red", "options and deck cannot change"),
    ],
)
def test_bad_input_names_its_cause_exits_with_2_and_changes_no_file(run, tmp_path, command, cause):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before, outcome = files(), run(command)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert files() == before
