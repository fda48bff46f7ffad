"""The bots of a session at the terminal."""

import time
from typing import Any, Final

from dragontable._bots import built_in_bot, seconds_allowed
from dragontable._daily.deals import seed_of_move
from dragontable._engine.generator import key_of
from dragontable._engine.quoting import harmless, quote
from dragontable._entrants.entrant import checked_time_limit, entrant_for
from dragontable._entrants.failures import cause_in, way_to_reproduce
from dragontable._entrants.program_bot import end_game_for
from dragontable._entrants.seeding import seeded_bot
from dragontable._entrants.specs import is_own
from dragontable._game import header_of, journal_of
from dragontable._seeds import hashed_seed
from dragontable._terminal.saves import Save
from dragontable._terminal.screen import Screen

_STAND_IN: Final = "random"


class Bots:
    def __init__(self, save: Save, screen: Screen, time_limit: float | None) -> None:
        """Raises ValueError if someone's own bot cannot be made."""
        self._save: Final = save
        self._screen: Final = screen
        checked_time_limit(time_limit)
        game = header_of(save.game).spec.name
        self._own: Final[dict[int, Any]] = {}
        self._seeds: Final = [_hidden(save.seed, seat) for seat in range(len(save.bots))]
        for seat, spec in enumerate(save.bots):
            if is_own(spec):
                self._own[seat] = seeded_bot(entrant_for(spec, game, time_limit), self._seeds[seat])
        self._have_failed: Final[set[int]] = set()

    def move_for(self, seat: int, spec: str) -> str:
        return self._own_move(seat, spec) if seat in self._own else self._built_in_move(seat, spec)

    def end(self) -> None:
        for bot in self._own.values():
            end_game_for(bot, self._save.game)

    def _built_in_move(self, seat: int, level: str) -> str:
        # A fresh bot for each move, so that a seeded game goes on the same way when resumed.
        seed, log = self._save.seed, journal_of(self._save.game).log
        if seed is not None and self._save.daily:
            seed = seed_of_move(seed, seat, sum(entry.seat == seat for entry in log))
        elif seed is not None:
            seed = seed << 32 | len(log)
        bot = built_in_bot(level, seed=seed)
        seen = self._save.game.seen_by(seat)
        due = time.monotonic() + (seconds_allowed(level, seen) if None in self._save.bots else 0)
        move = bot.choose(seen)
        time.sleep(max(0, due - time.monotonic()))
        return move

    def _own_move(self, seat: int, spec: str) -> str:
        seen = self._save.game.seen_by(seat)
        try:
            move = self._own[seat].choose(seen)
            if isinstance(move, str) and move in seen.legal_moves:
                return move
            cause = f"chose {quote(move)}, which is illegal."
        except (Exception, SystemExit) as failure:
            cause = cause_in(failure)
        self._screen.warn(f"{harmless(spec)} in seat {seat} {cause}")
        if seat not in self._have_failed:
            self._have_failed.add(seat)
            record, folder = self._save.game.record(), self._save.path.parent
            self._screen.say_unbroken(way_to_reproduce(record, seat, self._seeds[seat], folder))
        self._screen.say("A move is made for it.")
        return self._built_in_move(seat, _STAND_IN)


def _hidden(seed: int | None, seat: int) -> int:
    """A bot's seed must not lead back to the deal's."""
    return hashed_seed(f"{key_of(seed)} {seat}", size=4)
