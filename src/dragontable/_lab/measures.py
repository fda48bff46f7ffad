"""A trial's games, reduced to estimates."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from dragontable._balance.estimates import Estimate, mean_of, ratio_of, share_of
from dragontable._balance.observer import observer_for
from dragontable._lab.trial import GameSummary, Trial

SEATS: Final = "Wins by seat"
SEAT_LEADS: Final = "Lead by seat"
GAMES: Final = "Scores and length"
TIES: Final = "Ties"
POINTS: Final = "Where the points come from"
WINNERS_POINTS: Final = "Where the winners' points come from"
AS_WINS: Final = ", as a chance to win"
_MOST_BARS: Final = 24

Unit = Literal["share", "count", "gain", "shift"]  # The last two are differences, with a sign.


class Measure(NamedTuple):
    topic: str
    name: str
    unit: Unit
    estimate: Estimate
    even: float | None = None  # What it would be if there were nothing to find.
    about: str = ""


def margin_of(game: GameSummary) -> int:
    first, second = sorted(game.scores, reverse=True)[:2]
    return first - second


def measures_of(trial: Trial, sources: Iterable[str]) -> list[Measure]:
    """Any of the `sources` of points that this trial lacks has given none."""
    points = _of_points(trial, sources)
    return [*_of_seats(trial), *_of_games(trial.games), *points, *_of_cards(trial)]


def _of_seats(trial: Trial) -> Iterator[Measure]:
    games, seats = trial.games, int(trial.header.rules.players)
    for seat in range(seats):
        yield Measure(SEATS, f"Player {seat + 1}", "share", trial.sums.share(seat), 1 / seats)
    for seat in range(seats):
        leads = [(seats * game.scores[seat] - sum(game.scores)) / (seats - 1) for game in games]
        yield Measure(SEAT_LEADS, f"Player {seat + 1}", "gain", mean_of(leads), 0)


def _of_games(games: list[GameSummary]) -> Iterator[Measure]:
    figures: dict[str, Callable[[GameSummary], float]] = {
        "Score": lambda game: statistics.fmean(game.scores),
        "Winning score": lambda game: max(game.scores),
        "Winning margin": margin_of,
        "Rounds": lambda game: game.rounds,
        "Moves": lambda game: game.moves,
    }
    for name, figure in figures.items():
        yield Measure(GAMES, name, "count", mean_of(list(map(figure, games))))
    level = sum(margin_of(game) == 0 for game in games)
    shared = sum(len(game.winners) > 1 for game in games)
    yield Measure(TIES, "Level on points at the top", "share", share_of(level, len(games)))
    yield Measure(TIES, "Shared win", "share", share_of(shared, len(games)))


def _of_points(trial: Trial, names: Iterable[str]) -> Iterator[Measure]:
    points = {name: trial.points.get(name, []) for name in names}
    sources = sorted(points.items(), key=lambda item: -sum(mean for mean, _ in item[1]))
    for index, topic in enumerate([POINTS, WINNERS_POINTS]):
        for source, means in sources:
            values = [pair[index] for pair in means] + [0] * (len(trial.games) - len(means))
            yield Measure(topic, source, "count", mean_of(values))


def _of_cards(trial: Trial) -> Iterator[Measure]:
    """Strongest first. A card that every draw would bring cannot be measured."""
    leads = {subject: found for subject in trial.sums.leads if (found := trial.sums.worth(subject))}
    for family in observer_for(trial.header.spec.name).families:
        subjects = [subject for subject in leads if subject.family == family]
        for subject in sorted(subjects, key=lambda subject: -leads[subject].value):
            yield Measure(family, subject.name, "gain", leads[subject], 0, subject.about)
            if wins := ratio_of(trial.wins[subject]):
                yield Measure(family + AS_WINS, subject.name, "shift", wins, None, subject.about)


Bars = list[tuple[str, list[Estimate]]]  # For each range of values, each trial's share.


def spreads_of(trials: Sequence[Trial]) -> dict[str, Bars]:
    """Of those figures that vary."""
    figures: dict[str, Callable[[GameSummary], list[int]]] = {
        "Scores": lambda game: game.scores,
        "Winning margins": lambda game: [margin_of(game)],
        "Rounds": lambda game: [game.rounds],
    }
    spreads = {name: _bars(trials, figure) for name, figure in figures.items()}
    return {name: bars for name, bars in spreads.items() if len(bars) > 1}


def _bars(trials: Sequence[Trial], figure: Callable[[GameSummary], list[int]]) -> Bars:
    counts = [Counter(value for game in one.games for value in figure(game)) for one in trials]
    least, most = min(map(min, counts)), max(map(max, counts))
    width = math.ceil((most - least + 1) / _MOST_BARS)

    def share(trial: Trial, counted: Counter[int], start: int) -> Estimate:
        within = sum(counted[value] for value in range(start, start + width))
        return share_of(within * len(trial.games) / counted.total(), len(trial.games))

    return [
        (
            f"{start} to {start + width - 1}" if width > 1 else str(start),
            [share(trial, counted, start) for trial, counted in zip(trials, counts, strict=True)],
        )
        for start in range(least - least % width, most + 1, width)
    ]
