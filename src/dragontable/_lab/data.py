"""A study as CSV."""

from collections.abc import Iterator

from dragontable._balance.estimates import Estimate
from dragontable._decks.writing import as_csv
from dragontable._engine.seats import share_of_win
from dragontable._lab.study import Study

_Row = list[object]


def estimates_csv(study: Study) -> str:
    head: _Row = ["trial", "topic", "name", "about", "value", "low", "high", "games", "finding"]
    return as_csv([head, *_estimates(study)])


def _estimates(study: Study) -> Iterator[_Row]:
    labels = [trial.label for trial in study.trials]
    for line in study.lines:
        measures = [*zip(labels, line.measures, strict=True), ("difference", line.difference)]
        for label, one in measures:
            if one:
                verdict = "yes" if study.is_finding(one) else "no" * (one.even is not None)
                yield [label, one.topic, one.name, one.about, *_figures(one.estimate), verdict]
    for topic, bars in study.spreads.items():
        for name, shares in bars:
            for label, share in zip(labels, shares, strict=True):
                yield [label, f"{topic}, share of all", name, "", *_figures(share), ""]


def _figures(estimate: Estimate) -> _Row:
    return [*(round(value, 5) for value in estimate[:3]), estimate.games]


def games_csv(study: Study) -> str:
    seats = range(study.trials[0].header.rules.players)
    head = ["trial", "game", "rounds", "moves"]
    head += [f"{what} {seat + 1}" for what in ("score", "win") for seat in seats]
    rows = (
        [
            *(trial.label, number, game.rounds, game.moves, *game.scores),
            *(round(share_of_win(seat, game.winners), 5) for seat in seats),
        ]
        for trial in study.trials
        for number, game in enumerate(trial.games, 1)
    )
    return as_csv([head, *rows])
