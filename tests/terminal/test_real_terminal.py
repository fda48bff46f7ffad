"""The real program on a pseudo-terminal, with a terminal emulator for a screen."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest

from dragontable import read_record
from dragontable._timeline import up_to_line
from support.playing import example

pytest.importorskip("termios", reason="needs a pseudo-terminal")

import pexpect
import pyte

TIMEOUT = 30


class Terminal:
    def __init__(self, arguments, **environment):
        self.screen = pyte.HistoryScreen(80, 24, history=1000)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "dragontable", "play", "--pace", "0", *arguments.split()],
            env=os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
            encoding="utf-8",
            dimensions=(24, 80),
            timeout=TIMEOUT,
        )

    def wait_for(self, text):
        self.process.expect_exact(text)
        output = self.process.before + ("" if text is pexpect.EOF else text)
        self.raw += output
        self.stream.feed(output)

    def answer(self, prompt, line):
        self.wait_for(prompt)
        self.process.sendline(line)

    def all_that_can_be_scrolled_to(self):
        past = ["".join(row[x].data for x in range(80)) for row in self.screen.history.top]
        return "\n".join(past + self.screen.display)


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    terminals = []

    def start_terminal(arguments, **environment):
        terminals.append(Terminal(arguments, **environment))
        return terminals[-1]

    yield start_terminal
    for terminal in terminals:
        terminal.process.close(force=True)


@pytest.mark.parametrize("leave", ["ctrl-c", "ctrl-d", "kill"])
def test_however_a_game_stops_every_move_is_kept_and_it_goes_on(start, leave):
    terminal = start("parks --seed 1 --save game.json")
    terminal.answer("You> ", "aba")
    terminal.answer("You> ", "1")
    terminal.wait_for("You> ")
    if leave == "kill":
        terminal.process.kill(signal.SIGKILL)
    else:
        terminal.process.sendcontrol(leave[-1])
    terminal.wait_for(pexpect.EOF)
    assert terminal.process.wait() == (None if leave == "kill" else 0)
    assert "Traceback" not in terminal.raw
    assert len([line for line in read_record("game.json")["log"] if line[0] == "0"]) == 2

    terminal = start("--resume game.json")
    terminal.wait_for("You> ")
    assert "Place card" in terminal.all_that_can_be_scrolled_to()


def test_the_screen_and_its_scrollback_are_cleared_between_two_people(start):
    terminal = start("sheep -p Ada,Bo --seed 1")
    terminal.answer("Ada, press Enter ", "")
    for line in ("1", "1", "pass"):
        terminal.answer("Ada> ", line)
    terminal.wait_for("Ada> ")
    assert "Ada turned over" in terminal.all_that_can_be_scrolled_to()
    terminal.process.sendline("pass")
    terminal.wait_for("Bo, press Enter ")
    words = " ".join(terminal.all_that_can_be_scrolled_to().split())
    assert words == "Over to Bo. Everyone else, look away! Bo, press Enter"


def test_a_doubled_enter_does_not_show_the_next_persons_cards(start):
    terminal = start("sheep -p Ada,Bo --seed 1")
    terminal.answer("Ada, press Enter ", "")
    for line in ("1", "1", "pass", "pass\n"):
        terminal.answer("Ada> ", line)
    terminal.answer("Bo, press Enter ", "quit")
    terminal.wait_for(pexpect.EOF)
    assert "Bo>" not in terminal.raw


def test_on_a_short_screen_a_seasons_scoring_waits_to_be_read(start):
    record = up_to_line(example("parks-01"), 15) | {"terminal": {"bots": [None, "easy"]}}
    Path("game.json").write_text(json.dumps(record))
    terminal = start("--resume game.json --pace 0.001")
    terminal.wait_for("Press Enter to go on ")
    assert "Scoring season 1." in "\n".join(terminal.screen.display)


def test_the_board_is_coloured_and_reads_the_same_without_colour(start):
    boards = {}
    for no_colour in ("", "1"):
        terminal = start("sheep --seed 1", NO_COLOR=no_colour)
        terminal.wait_for("You> ")
        assert ("38;5;" in terminal.raw) == (not no_colour)
        boards[no_colour] = terminal.all_that_can_be_scrolled_to()
    assert boards[""] == boards["1"]


def test_a_terminal_that_has_only_ascii_gets_a_board(start):
    terminal = start("parks -p Zoë,easy", PYTHONUTF8="0", PYTHONIOENCODING="ascii")
    terminal.wait_for("> ")
    assert terminal.raw.isascii()
    assert "| Zo?" in terminal.all_that_can_be_scrolled_to()
