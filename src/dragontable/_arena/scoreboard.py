"""Adding games up, in the same small space however many they are."""

import dataclasses
from typing import Final, NamedTuple

from dragontable._arena import estimates, ratings
from dragontable._arena.playing import Outcome
from dragontable._arena.results import Result, Standing
from dragontable._arena.schedule import Schedule
from dragontable._engine.seats import share_of_win
from dragontable._statistics import Ratio

_WIN: Final = 60  # It can be split evenly among up to six winners.


class _Totals(NamedTuple):
    """One bot's games. The latest deal stays open, since more of its games may follow."""

    wins: Ratio = Ratio()
    scores: Ratio = Ratio()
    deal: int = -1
    open_wins: int = 0
    open_score: int = 0
    open_games: int = 0
    moves: int = 0
    seconds: float = 0
    longest: float = 0

    def with_game(self, outcome: Outcome, seat: int) -> "_Totals":
        old = self if outcome.scheduled.deal == self.deal else self.closed()
        share = round(_WIN * share_of_win(seat, outcome.winners))
        return _Totals(
            old.wins,
            old.scores,
            outcome.scheduled.deal,
            old.open_wins + share,
            old.open_score + outcome.scores[seat],
            old.open_games + 1,
            old.moves + outcome.moves[seat],
            old.seconds + outcome.seconds[seat],
            max(old.longest, outcome.longest[seat]),
        )

    def closed(self) -> "_Totals":
        if not self.open_games:
            return self
        wins = self.wins.with_sample(self.open_wins, self.open_games)
        scores = self.scores.with_sample(self.open_score, self.open_games)
        return _Totals(wins, scores, -1, 0, 0, 0, self.moves, self.seconds, self.longest)

    def standing(self, name: str) -> Standing:
        wins, scores, *_ = self.closed()
        return Standing(
            name=name,
            games=int(wins.below),
            win_rate=wins.value / _WIN,
            win_interval=estimates.share_interval(wins, _WIN),
            score=scores.value,
            score_interval=estimates.mean_interval(scores),
            ms_per_move=1000 * self.seconds / max(self.moves, 1),
            longest_ms=1000 * self.longest,
        )


class Scoreboard:
    def __init__(self, schedule: Schedule, *, is_round_robin: bool) -> None:
        self._schedule: Final = schedule
        self._is_round_robin: Final = is_round_robin
        # By lineup, or None for all of them, and entrant.
        self._totals: Final[dict[tuple[int | None, int], _Totals]] = {}

    def add(self, outcome: Outcome) -> None:
        """Games must come in the schedule's order."""
        lineup = outcome.scheduled.lineup
        entrants = [self._schedule.lineups[lineup][place] for place in outcome.scheduled.seating]
        changed = {
            (scope, entrant): self._totals.get((scope, entrant), _Totals()).with_game(outcome, seat)
            for seat, entrant in enumerate(entrants)
            for scope in ([lineup, None] if self._is_round_robin else [lineup])
        }
        self._totals.update(changed)  # In one step, so that Ctrl-C cannot count half a game.

    def result(self) -> Result | None:
        """None until every lineup has played."""
        lineups = self._schedule.lineups
        if (len(lineups) - 1, lineups[-1][0]) not in self._totals:
            return None
        matches = tuple(self._result(scope, lineup) for scope, lineup in enumerate(lineups))
        if not self._is_round_robin:
            return matches[0]
        overall = self._result(None, tuple(range(len(self._schedule.entrants))))
        bots = tuple(
            dataclasses.replace(
                bot, rating=rating, rating_interval=(rating - margin, rating + margin)
            )
            for bot, (rating, margin) in zip(overall.bots, self._ratings(), strict=True)
        )
        games = sum(match.games for match in matches)
        return dataclasses.replace(overall, games=games, bots=bots, matches=matches)

    def _result(self, scope: int | None, entrants: tuple[int, ...]) -> Result:
        schedule = self._schedule
        bots = tuple(self._totals[scope, n].standing(schedule.entrants[n].name) for n in entrants)
        game = schedule.header.spec.name
        return Result(game=game, games=bots[0].games, seed=schedule.seed, bots=bots)

    def _ratings(self) -> list[tuple[float, float]]:
        pairings = []
        for scope, (first, second) in enumerate(self._schedule.lineups):
            wins = self._totals[scope, first].closed().wins
            worth = estimates.effective_games(wins, _WIN)
            pairings.append(ratings.Pairing(first, second, wins.value / _WIN, worth))
        return ratings.rate(pairings, len(self._schedule.entrants))
