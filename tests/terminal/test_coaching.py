import pytest

from dragontable import read_record
from dragontable._coach import hints

START = "--seed 1 --save game.json"


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(hints, "_TURNS", 200)


def saved():
    return read_record("game.json")


@pytest.mark.parametrize(("name", "move"), [("parks", "sides "), ("sheep", "take ")])
def test_alone_a_hint_is_given_and_marks_the_game_for_good(run, name, move):
    run(f"play {name} {START}")
    assert "practice" not in saved()
    outcome = run("play --resume game.json", "hint")
    assert f"% {move}" in outcome.prose.split("Your chance of winning after:")[1]
    assert max(map(len, outcome.out.splitlines())) <= 80
    run("play --resume game.json", "1")
    assert saved()["practice"] is True


def test_among_people_only_those_named_get_a_hint(run):
    refused = run(f"play parks -p Ada,Bo --hints bo {START}", "", "hint")
    assert "Hints are allowed for Bo." in refused.out
    assert "only those named in --hints" in refused.prose
    assert "practice" not in saved()
    assert "Your chance" in run("play --resume game.json", "", "1", "", "", "hint").out
    assert "'Cy', who is no person" in run("play --resume game.json --hints Cy").err


@pytest.mark.parametrize("name", ["parks", "sheep"])
def test_undo_goes_back_over_the_bots_moves_as_far_as_the_start(run, name):
    run(f"play {name} {START}")
    start = saved()["log"]
    outcome = run("play --resume game.json", *["1"] * 8, *["undo"] * 9)
    assert "You have no move to take back." in outcome.out
    assert (saved()["log"], saved()["practice"]) == (start, True)


@pytest.mark.parametrize(("answer", "moves_left"), [("yes", 0), ("no", 1), ("", 1)])
def test_among_people_undo_needs_everyones_yes(run, answer, moves_left):
    outcome = run(f"play sheep -p Ada,Bo {START}", "", "take 1", "undo", answer)
    assert "Bo, do you agree?" in outcome.out
    assert saved()["log"].count("0: take 1") == moves_left
    assert ("practice" in saved()) == (not moves_left)
