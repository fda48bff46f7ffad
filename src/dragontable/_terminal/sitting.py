"""One sitting at the terminal: bots and people move in turn, and each move is saved."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from rich.markdown import Markdown

from dragontable._bots import new_bot
from dragontable._engine.errors import IllegalMove
from dragontable._engine.quoting import harmless
from dragontable._terminal import choices
from dragontable._terminal.saves import Save
from dragontable._terminal.screen import Screen
from dragontable._text import boards
from dragontable._text.sentences import shown_names

_RECAP_EVENTS: Final = 8
_COMMANDS: Final = ["board", "help", "quit", "rules"]
_HELP: Final = """\
Type the number of a choice, or the move itself; Tab completes it.
To pay or discard several cards at once, type all their numbers: 1 3 4.
When there is only one choice, Enter makes it.
  board  the whole table, with all that you remember
  rules  how to play
  quit   stop for now; the game is saved after every move"""


class Leaving(Exception):
    """A person asked to stop."""


class Sitting:
    def __init__(self, save: Save, screen: Screen) -> None:
        self._save = save
        self._game = save.game
        self._screen = screen
        self._names = shown_names(save.game._header.names)
        self._people = [seat for seat, bot in enumerate(save.bots) if bot is None]
        self._shared = len(self._people) > 1
        # Whose secrets the screen may show now; None when anyone may be looking.
        self._viewer = self._people[0] if len(self._people) == 1 else None
        self._moves_made = len(save.game._journal.log)
        self._board_is_stale = True
        self._shown_hand: object = None
        self._unsaved = False
        # By viewer: how many events they have been told, and how many public ones that covered.
        self._told = {
            viewer: max(len(self._game._events(viewer)) - _RECAP_EVENTS, 0)
            for viewer in [None, *self._people]
        }
        self._told_in_public = dict.fromkeys(self._people, self._told[None])

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def play(self) -> None:
        """Play until the game is over, or until someone leaves."""
        try:
            self._play_to_the_end()
        except (Leaving, EOFError, KeyboardInterrupt):
            self._hide_secrets()
            return
        self._hide_secrets()
        if self._shared:
            self._told[None] = min(self._told_in_public.values())
        self._narrate()
        self._screen.show("", boards.board(self._game.view(self._viewer)))

    def _play_to_the_end(self) -> None:
        last_mover = None
        while not self._game.is_over:
            seat = min(self._game.to_act, key=self._precedence)
            if seat != last_mover and not self._shared:
                self._narrate()
            level = self._save.bots[seat]
            for move in self._ask_person(seat) if level is None else [self._ask_bot(seat, level)]:
                self._make_move(seat, move)
            last_mover = seat

    def _precedence(self, seat: int) -> tuple[bool, bool]:
        """When several owe a move: bots first, then whoever has the screen already."""
        return seat in self._people, seat != self._viewer

    def _ask_bot(self, seat: int, level: str) -> str:
        # A fresh bot for each move, so that a seeded game goes on the same way when resumed.
        seed = self._save.seed
        bot = new_bot(level, seed=None if seed is None else seed << 32 | self._moves_made)
        return bot.choose(self._game.seen_by(seat))

    def _make_move(self, seat: int, move: str) -> None:
        with _interrupts_held_back():
            self._game.play(seat, move)
            self._moves_made = len(self._game._journal.log)
            self._board_is_stale |= seat != self._viewer
            self._write_save()

    def _write_save(self) -> None:
        try:
            self._save.write()
        except OSError as error:
            if not self._unsaved:
                self._screen.warn(
                    f"The game could not be saved: {error.strerror}. Every move will try again."
                )
            self._unsaved = True
        else:
            self._unsaved = False

    def _narrate(self) -> None:
        events = self._game._events(self._viewer)
        news = events[self._told[self._viewer] :]
        self._told[self._viewer] = len(events)
        if self._viewer is not None:
            self._told_in_public[self._viewer] = len(self._game._events(None))
        self._board_is_stale |= any(event.phrase.heading for event in news)
        self._screen.narrate(self._game._header.narrator(), news)

    def _hide_secrets(self) -> None:
        if self._shared and self._viewer is not None:
            self._screen.wipe()
            self._viewer = None

    def _hand_over(self, seat: int) -> None:
        self._hide_secrets()
        name = self._names[seat]
        self._screen.say(f"\nOver to {name}. Everyone else, look away!", "bold")
        if self._screen.ask(f"{name}, press Enter ", []).lower() == "quit":
            raise Leaving
        self._viewer = seat
        self._board_is_stale = True

    def _ask_person(self, seat: int) -> list[str]:
        if seat != self._viewer:
            self._hand_over(seat)
        self._narrate()
        legal = self._game.legal_moves(seat)
        # Among people, skipping a question would tell the others that there was no choice.
        if len(legal) == 1 and not self._shared:
            self._screen.say(f"  (Your only move: {legal[0]})", "dim")
            return legal
        self._show_position(seat)
        while True:
            line = self._screen.ask(f"{self._names[seat]}> ", legal + _COMMANDS)
            try:
                if not self._obey(seat, line.lower()):
                    return choices.read_moves(self._game, seat, line)
            except IllegalMove as refusal:
                self._screen.warn(harmless(str(refusal)))

    def _show_position(self, seat: int) -> None:
        view = self._game.view(seat)
        hand = view["seats"][seat]["hand"]
        self._screen.say("")
        if self._board_is_stale:
            self._screen.show(boards.board(view))
        if self._board_is_stale or hand != self._shown_hand:
            self._screen.show(boards.desk(view))
        self._board_is_stale, self._shown_hand = False, hand
        self._show_question(seat)

    def _show_question(self, seat: int) -> None:
        seen = self._game.seen_by(seat)
        self._screen.say(seen._prompt(), "bold")
        self._screen.show(choices.numbered(seen))

    def _obey(self, seat: int, command: str) -> bool:
        """Carry out a command. Returns whether the line was one."""
        view = self._game.view(seat)
        match command:
            case "quit" | "q" | "exit":
                raise Leaving
            case "help" | "h" | "?":
                self._screen.say(_HELP)
            case "rules":
                self._screen.show(Markdown(boards.rules_summary(view["game"])))
                self._show_options()
            case "board":
                self._screen.show(boards.board(view), boards.details(view), boards.desk(view))
            case _:
                return False
        self._screen.say("")
        self._show_question(seat)
        return True

    def _show_options(self) -> None:
        header = self._game._header
        for name, value in header.rules.options.items():
            option = header.title.options[name]
            if value != option.default:
                setting = f" ({', '.join(value)})" if isinstance(value, list) else ""
                self._screen.say(f"In this game, {name}{setting}: {option.meaning}.")


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """Ctrl-C takes effect after the block, so that a move that was made is also saved."""
    interrupts = []
    previous = signal.signal(signal.SIGINT, lambda number, frame: interrupts.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if interrupts:
        raise KeyboardInterrupt
