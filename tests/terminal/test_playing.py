"""Whole sittings, with the keyboard played by a list of lines."""

import json
import os
from pathlib import Path

import pytest

from dragontable import read_record, replay
from dragontable._terminal import saves
from dragontable._timeline import up_to_line
from support.playing import example

ALWAYS_FIRST = ["1"] * 3000
WIPE = "\n" * 100


def saved(path="game.json"):
    return read_record(path)


def moves_of(seat, path="game.json"):
    return [line[3:] for line in saved(path)["log"] if line.startswith(f"{seat}: ")]


@pytest.mark.parametrize("table", ["parks", "parks -p 5", "sheep", "sheep -p 4 -o any-order"])
def test_a_person_plays_a_whole_game_against_bots_in_80_columns(run, table):
    outcome = run(f"play {table} --seed 1 --save game.json", *ALWAYS_FIRST)
    assert (outcome.status, replay(saved()).is_over) == (0, True)
    assert "won the game." in outcome.out
    assert "(winner)" in outcome.out.split("Final score:")[1]
    assert max(map(len, outcome.out.splitlines())) <= 80
    assert "\x1b" not in outcome.out


def test_bots_alone_need_no_input(run):
    run("play sheep -p random,easy,normal --seed 1 --save game.json")
    assert saved()["result"]
    assert saved()["terminal"]["bots"] == ["random", "easy", "normal"]


def test_play_alone_asks_and_asks_again_after_a_wrong_answer(run):
    answers = ["chess", "2", "9", "Ada, easy, Norma", "fast", "mob_hits_all"]
    outcome = run("play --save game.json", *answers)
    assert all(cause in outcome.prose for cause in ("no game 'chess'", "not 9", "no option 'fast'"))
    record = saved()
    assert (record["game"], record["options"]) == ("sheep", {"mob_hits_all": True})
    assert record["players"] == ["Ada", "Ember", "Norma"]
    assert record["terminal"]["bots"] == [None, "easy", None]


def test_enter_accepts_every_default(run):
    run("play --save game.json", "", "", "")
    assert (saved()["game"], saved()["players"]) == ("parks", ["You", "Ember"])


def test_leaving_during_the_questions_saves_nothing(run):
    assert "No game was started." in run("play", "1").out
    assert "No game was started." in run("play", "help", "1", "quit", "", "").out
    assert not saves.folder().exists()


class TestTyping:
    @pytest.mark.parametrize("line", ["3", "sides aba", "  SIDES   aBa ", "aba"])
    def test_a_choice_is_its_number_or_its_move(self, run, line):
        run("play parks --save game.json", line)
        assert moves_of(0) == ["sides aba"]

    @pytest.mark.parametrize(
        ("line", "reply"),
        [
            ("sdies aba", "Did you mean 'sides aba'?"),
            ("sides abc", "Sides are three letters"),
            ("place 1", "That move cannot be made now."),
            ("9", "There is no choice 9. Type a number from 1 to 8"),
            ("0", "There is no choice 0."),
            ("", "Type a number from 1 to 8, or a move such as 'sides aaa'."),
            ("1 2", "Nothing was done"),
            ("[bold]\x1b", r"'[bold]\x1b' is not a move."),
            ("help", "the game is saved after every move"),
            ("rules", "A dragon over an egg hatches it"),
            ("rules", "In this game, trend (red, red, red)"),
        ],
    )
    def test_anything_else_is_answered_and_the_question_stands(self, run, line, reply):
        outcome = run("play parks -o trend=red,red,red --save game.json", line, "8")
        assert reply in outcome.prose
        assert moves_of(0) == ["sides bbb"]

    def test_the_board_command_shows_what_is_remembered(self, run):
        outcome = run("play parks -p 3 --seed 1", "1", "1", "1", "board")
        assert "Ember holds:" in outcome.out
        assert "Moss holds:" not in outcome.out

    @pytest.mark.parametrize(
        ("line", "move"),
        [
            ("thief on Cy", "play purple-thief on 2"),
            ("Knight 3", "play orange-knight on 3"),
            ("harp", "lay yellow-harp"),
            ("thief", None),
            ("lay red-harp", None),
            ("-", None),
        ],
    )
    def test_part_of_a_move_is_enough_if_only_one_fits(self, run, line, move):
        record = up_to_line(example("sheep-01"), 4) | {"players": ["Ada", "Bo", "Cy", "Di"]}
        Path("game.json").write_text(json.dumps(record))
        run("play --resume game.json", "", line)
        assert moves_of(0)[3:] == ([move] if move else [])

    def test_a_lone_persons_only_move_is_made_for_them_visibly(self, run):
        assert "(You can only pass.)" in run("play sheep --seed 1", *["1"] * 30).out

    def test_draws_are_made_one_at_a_time_since_each_changes_the_next(self, run):
        assert "one at a time" in run("play sheep --save game.json", "1 5").out
        assert moves_of(0) == []


class TestPaying:
    """Seat 0 has to pay three cards for the yellow harp, one of them yellow or wild."""

    @pytest.fixture(autouse=True)
    def paying(self, tmp_path):
        (tmp_path / "game.json").write_text(json.dumps(up_to_line(example("sheep-01"), 7)))

    def test_several_numbers_pay_several_cards(self, run):
        offered = replay(saved()).legal_moves(0)
        run("play --resume game.json", "", f"1, 2 {offered.index('pay yellow-wild') + 1}")
        assert moves_of(0)[-3:] == [*offered[:2], "pay yellow-wild"]

    def test_a_payment_that_fails_halfway_pays_nothing(self, run):
        assert "Nothing was done" in run("play --resume game.json", "", "1 2 3").out
        assert moves_of(0)[-1] == "lay yellow-harp"

    def test_a_card_may_be_named_as_it_is_spoken(self, run):
        run("play --resume game.json", "", "Red Chest")
        assert moves_of(0)[-1] == "pay red-chest"


class TestSeveralPeople:
    def test_no_screen_holds_two_peoples_questions_or_cards(self, run):
        for game in ("parks", "sheep"):
            outcome = run(f"play {game} -p Ada,easy,Bo --seed 1", *ALWAYS_FIRST)
            screens = outcome.out.split(WIPE)
            assert len(screens) > 10
            for screen in screens:
                private = [
                    any(f"{name}{words}" in screen for words in (">", " received", " turned over"))
                    for name in ("Ada", "Bo")
                ]
                assert not all(private)
            assert ">" not in screens[-1]

    def test_nothing_private_shows_before_the_next_person_is_ready(self, run):
        screens = run("play sheep -p Ada,Bo --seed 1", "", "1", "1", "pass", "pass").out.split(WIPE)
        assert "Over to Bo." in screens[-1]
        assert "hand" not in screens[-1]

    def test_a_command_at_the_hand_over_shows_no_cards(self, run):
        outcome = run("play sheep -p Ada,Bo", "rules", "board", "help", "q", "", "1")
        assert all(words in outcome.out for words in ("Shepherdess", "Pasture:", "is saved"))
        assert "Your hand" not in outcome.out

    def test_a_thief_sees_the_last_stolen_card_before_the_screen_is_cleared(self, run):
        record = example("sheep-08")
        log = record["log"]
        last = next(
            n
            for n, line in enumerate(log)
            if line.startswith("*: stolen") and log[n + 1][0] != log[n - 1][0]
        )
        Path("game.json").write_text(json.dumps(up_to_line(record, last - 1)))
        screen = run("play --resume game.json --seed 1", "", log[last - 1][3:]).out.split(WIPE)[0]
        stolen = saved()["log"][-1].removeprefix("*: stolen ").replace("-", " ")
        assert stolen.split()[1] in screen.split("> ")[-1]
        assert "Press Enter to hide your cards" in screen

    def test_after_resuming_each_hears_all_since_their_own_last_move(self, run):
        record = example("sheep-01")
        Path("game.json").write_text(
            json.dumps(up_to_line(record, record["log"].index("3: take 3")))
        )
        story = run("play --resume game.json", "").prose
        assert "Player 1 laid the yellow harp" in story
        assert "Player 2 played the orange thief" in story

    def test_each_is_told_the_final_scoring(self, run):
        last = run("play parks -p Ada,Bo --seed 1", *ALWAYS_FIRST).out.split(WIPE)[-1]
        assert "Scoring season 3." in last

    def test_a_person_without_a_dragon_is_asked_like_anyone_else(self, run, tmp_path):
        record = example("sheep-01")
        (tmp_path / "game.json").write_text(
            json.dumps(up_to_line(record, record["log"].index("2: allow")))
        )
        assert "Allow it, or block it" in run("play --resume game.json", "").out
        assert saved()["log"][-1] != "2: allow"


class TestSaving:
    @pytest.mark.parametrize("game", ["parks", "sheep"])
    def test_a_seeded_game_left_and_resumed_ends_as_an_unbroken_one(self, run, game):
        run(f"play {game} -p 3 --seed 4 --save whole.json", *ALWAYS_FIRST)
        assert "The game is saved." in run(f"play {game} -p 3 --seed 4", "1", "1", "1").out
        assert run("play --resume", "1", "1", "quit").status == 0
        run("play --resume", *ALWAYS_FIRST)
        [path] = saves.folder().iterdir()
        assert saved(path) == saved("whole.json")

    def test_resume_takes_the_latest_unfinished_game_of_the_kind_asked_for(self, run):
        for age, table in enumerate(
            ["sheep -p easy,easy", "parks -p Ada,easy", "sheep -p Bo,easy"]
        ):
            before = set(saves.folder().glob("*"))
            run(f"play {table}")
            [path] = set(saves.folder().glob("*")) - before
            os.utime(path, (1000 - age, 1000 - age))
        (saves.folder() / "parks-damaged.json").write_text("{")
        outcome = run("play --resume")
        assert "Ada>" in outcome.out
        assert "parks-damaged.json is truncated" in outcome.err
        assert "Bo>" in run("play sheep --resume").out

    def test_any_record_can_be_played_on_with_bots_and_keeps_its_other_keys(self, run):
        Path("game.json").write_text(
            json.dumps(up_to_line(example("parks-01"), 9) | {"note": "mine"})
        )
        run("play --resume game.json -p easy,normal")
        assert (saved()["note"], replay(saved()).is_over) == ("mine", True)

    def test_resuming_can_seat_other_players(self, run):
        run("play parks -p Ada,easy --save game.json")
        assert "At the table: Ada and Tom." in run("play Parks --resume game.json -p Ada,Tom").out
        assert (saved()["players"], saved()["terminal"]["bots"]) == (["Ada", "Tom"], [None, None])

    def test_resuming_into_a_new_file_leaves_the_old_one(self, run):
        run("play parks --save old.json")
        old = saved("old.json")
        run("play --resume old.json --save game.json", "1")
        assert (saved("old.json"), moves_of(0)) == (old, ["sides aaa"])

    @pytest.mark.parametrize(
        "notes",
        [3, {"bots": ["easy"]}, {"bots": [None, "genius"]}, {"bots": [[], 1]}, {"seed": "x"}],
    )
    def test_damaged_notes_in_a_save_are_bad_input(self, run, notes):
        Path("game.json").write_text(
            json.dumps(up_to_line(example("parks-01"), 9) | {"terminal": notes})
        )
        assert run("play --resume game.json").status == 2

    def test_a_disk_that_fills_up_is_reported_once_and_play_goes_on(self, run, monkeypatch):
        writes = []

        def fsync(descriptor):
            writes.append(descriptor)
            if 3 <= len(writes) < 9:
                raise OSError(28, "No space left on device")

        monkeypatch.setattr(os, "fsync", fsync)
        outcome = run("play parks --save game.json", *ALWAYS_FIRST)
        assert outcome.prose.count("could not be saved: No space left on device") == 1
        assert replay(saved()).is_over
