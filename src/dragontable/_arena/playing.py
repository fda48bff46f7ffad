"""Playing scheduled games. This is all that a worker does."""

import contextlib
import sys
import time
import traceback
from collections.abc import Iterator
from typing import Any, NamedTuple

from dragontable._arena.schedule import Schedule, ScheduledGame
from dragontable._engine.errors import IllegalMove
from dragontable._engine.quoting import harmless, quote
from dragontable._entrants.entrant import Entrant
from dragontable._entrants.failures import cause_in, fault_in
from dragontable._entrants.program_bot import end_game_for
from dragontable._entrants.seeding import seed_shared_generators, shared_generators_kept
from dragontable._game import Game


class Outcome(NamedTuple):
    """Of one game. The lists are by seat."""

    scheduled: ScheduledGame
    scores: list[int]
    winners: list[int]
    moves: list[int]
    seconds: list[float]
    longest: list[float]
    record: dict[str, Any] | None
    notes: Any = None


class Fault(NamedTuple):
    """A bot's failure, as plain data: the exception itself might not survive the trip."""

    bot: str
    seat: int
    seed: int
    cause: str
    details: str
    record: dict[str, Any]


class Batch(NamedTuple):
    outcomes: list[Outcome]
    fault: Fault | None  # In the game after those.
    seconds: float


def play_batch(schedule: Schedule, numbers: range) -> Batch:
    began = time.perf_counter()
    outcomes: list[Outcome] = []
    with _isolated_from_bots(schedule):
        for number in numbers:
            if isinstance(outcome := _play(schedule, number), Fault):
                return Batch(outcomes, outcome, 0)
            outcomes.append(outcome)
    return Batch(outcomes, None, time.perf_counter() - began)


@contextlib.contextmanager
def _isolated_from_bots(schedule: Schedule) -> Iterator[None]:
    """What a bot prints must not get into the results."""
    keeping = shared_generators_kept() if schedule.has_classes else contextlib.nullcontext()
    with contextlib.redirect_stdout(sys.stderr), keeping:
        yield


def _play(schedule: Schedule, number: int) -> Outcome | Fault:
    scheduled, header = schedule.scheduled(number), schedule.header
    entrants = [
        schedule.entrants[schedule.lineups[scheduled.lineup][at]] for at in scheduled.seating
    ]
    game = schedule.dealer(header, schedule.seed_for("deal", scheduled.deal))
    seeds = [schedule.seed_for("bot", number, seat) for seat in range(len(entrants))]
    if any(entrant.is_class for entrant in entrants):
        seed_shared_generators(schedule.seed_for("random", number))
    moves, seconds, longest = ([0] * len(seeds), [0.0] * len(seeds), [0.0] * len(seeds))
    seat, move, bots = 0, None, []
    try:
        for seat, entrant in enumerate(entrants):
            bots.append(entrant.new(seeds[seat]))
        while not game.is_over:
            seat = game.to_act[0]
            seen, began, move = game.seen_by(seat), time.perf_counter(), None
            move = [bots[seat].choose(seen)]
            took = time.perf_counter() - began
            game.play(seat, move[0])
            moves[seat] += 1
            seconds[seat] += took
            longest[seat] = max(longest[seat], took)
    except (Exception, SystemExit) as failure:
        if move and isinstance(failure, IllegalMove):
            cause, details = f"chose {quote(move[0])}, which is illegal. {failure}", ""
        else:
            cause, details = cause_in(failure), "" if fault_in(failure) else traceback.format_exc()
        name = harmless(entrants[seat].name)
        return Fault(name, seat, seeds[seat], cause, details, _record(game, entrants))
    finally:
        for bot in bots:
            end_game_for(bot, game)
    record = _record(game, entrants) if schedule.keeps_records else None
    notes = schedule.observer and schedule.observer(game)
    return Outcome(scheduled, game.scores, game.winners, moves, seconds, longest, record, notes)


def _record(game: Game, entrants: list[Entrant]) -> dict[str, Any]:
    return game.record() | {"players": [entrant.name for entrant in entrants]}
