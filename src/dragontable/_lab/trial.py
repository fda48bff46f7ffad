"""Playing the games of a study through the arena, and adding up what is noted of them."""

import contextlib
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from dragontable._arena.matches import outcomes, runner_from
from dragontable._arena.playing import Outcome
from dragontable._arena.schedule import Schedule
from dragontable._balance.luck import Subject
from dragontable._balance.notes import Notes, notes_on
from dragontable._balance.playing import Order, deal_by_name
from dragontable._balance.sums import Sums
from dragontable._entrants.entrant import Entrant
from dragontable._progress import progress_of
from dragontable._record.header import Header
from dragontable._statistics import Ratio


class GameSummary(NamedTuple):
    scores: list[int]
    winners: list[int]
    rounds: int
    moves: int


class Trial:
    """One deck under one set of rules."""

    def __init__(self, label: str, header: Header) -> None:
        self.label: Final = label
        self.header: Final = header
        self.games: Final[list[GameSummary]] = []
        # By source, for the games in which it gave any: the mean of all seats, and of the winners.
        self.points: Final = defaultdict[str, list[tuple[float, float]]](list)
        self.sums: Final = Sums(header.rules.players)
        self.wins: Final = defaultdict[Subject, Ratio](Ratio)

    def add(self, outcome: Outcome) -> None:
        notes: Notes = outcome.notes
        for source in dict.fromkeys(source for own in notes.points for source in own):
            gains = [own[source] for own in notes.points]
            of_winners = statistics.fmean(gains[seat] for seat in outcome.winners)
            self.points[source].append((statistics.fmean(gains), of_winners))
        for subject, (_, win, variance) in notes.luck.items():
            self.wins[subject] = self.wins[subject].with_sample(win, variance)
        self.sums.add(outcome.scores, outcome.winners, notes)
        self.games.append(
            GameSummary(outcome.scores, outcome.winners, notes.rounds, sum(outcome.moves))
        )


class Plan(NamedTuple):
    bot: Entrant
    games: int  # Of each trial.
    seed: int
    workers: int | None = None
    scheduler: str | None = None


def _schedule(order: Order, plan: Plan) -> Schedule:
    return Schedule(
        order.header,
        (plan.bot,),
        ((0,) * order.header.rules.players,),
        order.games,
        order.seed,
        keeps_records=False,
        repeats_deals=False,
        observer=partial(notes_on, order.study),
    )


def run(trials: Sequence[Trial], plan: Plan, *, shows_progress: bool = False) -> None:
    """No two games share a deal, even across trials, so all are independent."""
    total, study = plan.games * len(trials), tuple(trial.header for trial in trials)
    with (
        runner_from(plan.workers, plan.scheduler) as runner,
        progress_of("games", is_shown=shows_progress) as reach,
    ):
        for index, trial in enumerate(trials):
            order = Order(trial.header, study, 2 * plan.seed + index, plan.games)
            for outcome in outcomes(
                _schedule(order, plan),
                runner,
                lambda _: reach(sum(len(one.games) for one in trials), total),
            ):
                trial.add(outcome)


@contextlib.contextmanager
def playing_orders(plan: Plan, total: int = 0) -> Iterator[Callable[[Order], Sums]]:
    """It shows its progress. Without a `total` of games, that grows with each order."""
    before = 0

    def play(order: Order) -> Sums:
        nonlocal before
        brief_notes = partial(notes_on, order.study, is_brief=True)
        sums, schedule = Sums(order.header.rules.players), _schedule(order, plan)
        for outcome in outcomes(
            schedule._replace(dealer=deal_by_name, observer=brief_notes),
            runner,
            lambda done: reach(before + done, total or before + order.games),
        ):
            sums.add(outcome.scores, outcome.winners, outcome.notes)
        before += order.games
        return sums

    with (
        runner_from(plan.workers, plan.scheduler) as runner,
        progress_of("games", is_shown=True) as reach,
    ):
        yield play
