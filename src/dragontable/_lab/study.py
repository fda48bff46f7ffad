"""The estimates of one or two trials, and which of them are more than noise."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from dragontable._balance.estimates import FEWEST_GAMES, Estimate, SignificanceTest
from dragontable._balance.findings import CardFinding, card_findings
from dragontable._balance.observer import observer_for
from dragontable._decks import format_of, rows_of, warnings_about
from dragontable._engine.quoting import listing
from dragontable._lab.measures import (
    AS_WINS,
    SEAT_LEADS,
    SEATS,
    WINNERS_POINTS,
    Measure,
    Unit,
    measures_of,
    spreads_of,
)
from dragontable._lab.trial import Plan, Trial
from dragontable._record.header import Header
from dragontable._text.languages import ENGLISH, find_language

_ALIKE: Final = "Both have the same cards and rules. To compare rules, use --against-option."
_MOST_NAMED: Final = 3
_MOST_CHANGES: Final = 12
_OF_DIFFERENCES: Final[dict[Unit, Unit]] = {"share": "shift", "count": "gain"}


class Comparison(NamedTuple):
    """One measure, in each trial that has it."""

    topic: str
    name: str
    measures: list[Measure | None]

    @property
    def first(self) -> Measure:
        return next(filter(None, self.measures))

    @property
    def about(self) -> str:
        return " / ".join(dict.fromkeys(one.about for one in self.measures if one))

    @property
    def difference(self) -> Measure | None:
        """The first trial's less the second's."""
        match self.measures:
            case [Measure() as one, Measure() as other]:
                unit = _OF_DIFFERENCES.get(one.unit, one.unit)
                return one._replace(unit=unit, estimate=one.estimate.minus(other.estimate), even=0)
        return None


def figure(value: float, unit: Unit) -> str:
    text = {
        "share": f"{value:.1%}",
        "count": f"{value:z.1f}",
        "gain": f"{value:+z.1f}",
        "shift": f"{value:+z.1%}",
    }
    return text[unit]


def interval(estimate: Estimate, unit: Unit) -> str:
    return f"{figure(estimate.low, unit)} to {figure(estimate.high, unit)}"


def cards_in(header: Header, rows: Sequence[int]) -> str:
    table, name = rows_of(header.rules.deck), format_of(header.spec.name).card_in_row
    return listing([name(table[row], find_language(ENGLISH)) for row in rows])


def with_interval(estimate: Estimate, unit: Unit) -> str:
    return f"{figure(estimate.value, unit)} ({interval(estimate, unit)})"


def in_full(measure: Measure) -> str:
    return with_interval(measure.estimate, measure.unit)


class Study:
    def __init__(self, trials: Sequence[Trial], plan: Plan) -> None:
        self.trials: Final = trials
        self.spec: Final = trials[0].header.spec
        self.families: Final = observer_for(self.spec.name).families
        self.spreads: Final = spreads_of(trials)
        sources = dict.fromkeys(source for trial in trials for source in trial.points)
        each = [{one[:2]: one for one in measures_of(trial, sources)} for trial in trials]
        keys = dict.fromkeys(key for measures in each for key in measures)
        self.lines: Final = [
            Comparison(*key, [measures.get(key) for measures in each]) for key in keys
        ]
        questions = [one for line in self.lines for one in (*line.measures, line.difference)]
        # Twice as many, to cover asking of any card whether it is far ahead of the next.
        self.significance: Final = SignificanceTest(
            2 * sum(one.even is not None for one in questions if one)
        )
        games = listing([f"{count:,}" for count in dict.fromkeys(len(t.games) for t in trials)])
        self.setting: Final = (
            f"{games} games{' each' * (len(trials) > 1)} of {trials[0].header.rules.players} "
            f"{plan.bot.name} bots, from seed {plan.seed}."
        )

    def on(self, topic: str) -> list[Comparison]:
        return [line for line in self.lines if line.topic == topic]

    def is_finding(self, measure: Measure | None) -> bool:
        if measure is None or measure.even is None:
            return False
        return self.significance.is_passed_by(measure.estimate.minus(measure.even))

    def findings(self) -> dict[str, list[str]]:
        """Sentences, under a heading for each trial and one for how they differ."""
        if any(len(trial.games) < FEWEST_GAMES for trial in self.trials):
            too_few = f"No findings: it takes {FEWEST_GAMES} games to tell anything from noise."
            return {trial.label: [*self._of_play(trial), too_few] for trial in self.trials}
        found = {
            trial.label: [
                *self._of_play(trial),
                *self._of_seats(index),
                *self._of_cards(index),
            ]
            for index, trial in enumerate(self.trials)
        }
        if len(self.trials) > 1:
            found[" less ".join(trial.label[0] for trial in self.trials)] = self._changes()
        return found

    def _measures(self, topic: str, index: int) -> list[Measure]:
        found = filter(None, (line.measures[index] for line in self.on(topic)))
        return sorted(found, key=lambda measure: -measure.estimate.value)

    def card_findings(self, trial: Trial) -> list[CardFinding]:
        decks = tuple(one.header.rules.deck for one in self.trials)
        pieces = observer_for(self.spec.name).pieces(trial.header.rules.deck, decks)
        return card_findings(trial.sums, pieces, self.significance)

    def _of_play(self, trial: Trial) -> Iterator[str]:
        header, sums, last = trial.header, trial.sums, observer_for(self.spec.name).last_round
        for warning in warnings_about(header.rules.deck, header.rules.players, header.options):
            yield f"Warning: {warning.words}"
        if count := sums.lengths[last or -1]:
            yield f"{count:,} of {sums.games:,} games dragged on to round {last}, the limit."
        found = self.card_findings(trial)
        if rows := [row for one in found if one.kind == "never used" for row in one.rows]:
            yield f"Never played, though often drawn: {cards_in(header, rows)}."

    def _of_seats(self, index: int) -> Iterator[str]:
        wins, leads = self._measures(SEATS, index), self._measures(SEAT_LEADS, index)
        fair = figure(1 / len(wins), "share")
        for one in filter(self.is_finding, wins):
            side = "an advantage" if one.estimate.value > 1 / len(wins) else "a disadvantage"
            yield f"{one.name} has {side}, and wins {in_full(one)} where {fair} is fair."
        if not any(map(self.is_finding, wins)):
            yield f"No seat advantage is found: no seat's share of the wins is clearly off {fair}."
            for one in filter(self.is_finding, leads):
                yield f"{one.name}'s lead in points is {in_full(one)}, though."

    def _of_cards(self, index: int) -> Iterator[str]:
        cards = self._measures(next(iter(self.families)), index)
        clear = list(filter(self.is_finding, cards))
        strong = [one for one in clear if one.estimate.value > 0]
        weak = [one for one in reversed(clear) if one.estimate.value < 0]
        if strong[:1] == cards[:1] and len(cards) > 1 and self._is_far_ahead(cards):
            yield f"Stronger than every other card: {_named(strong.pop(0))}."
        for words, group in ("Above average", strong), ("Below average", weak):
            if group:
                more = [f"{len(group) - _MOST_NAMED} more"] * (len(group) > _MOST_NAMED)
                yield f"{words}, in points: {listing([*map(_named, group[:_MOST_NAMED]), *more])}."
        if not clear:
            yield "No card is clearly above or below average."

    def _is_far_ahead(self, cards: list[Measure]) -> bool:
        """Cards of one pool are not independent, so their errors are simply added."""
        best, *others = (one.estimate for one in cards)
        return all(
            self.significance.is_passed_by(best.minus(one)._replace(error=best.error + one.error))
            for one in others
        )

    def _changes(self) -> list[str]:
        if self.trials[0].header.as_record() == self.trials[1].header.as_record():
            return [_ALIKE, *self._differences()]
        return self._differences()

    def _differences(self) -> list[str]:
        differences = [
            line.difference
            for line in self.lines
            if line.topic not in {SEAT_LEADS, WINNERS_POINTS} and not line.topic.endswith(AS_WINS)
        ]
        clear = [one for one in differences if one and self.is_finding(one)]
        clearest = sorted(clear, key=lambda one: one.estimate.error / abs(one.estimate.value))
        named = [one for one in clear if one in clearest[:_MOST_CHANGES]]
        more = [f"{len(clear) - len(named)} more are marked in the report."] * (clear != named)
        sentences = [f"{one.topic}, {one.name}: {in_full(one)}." for one in named]
        return sentences + more or ["No difference is found."]


def _named(measure: Measure) -> str:
    return f"{measure.name} {in_full(measure)}"
