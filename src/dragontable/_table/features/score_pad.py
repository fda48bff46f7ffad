"""What a game provides to score one that is played with the real box."""

import json
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from dragontable._engine.rules import Rules
from dragontable._engine.seats import as_list
from dragontable._engine.state import State
from dragontable._games.registry import GAMES, part
from dragontable._table import refusals
from dragontable._table.presenter import Data
from dragontable._table.protocol.parsing import read_body
from dragontable._table.refusals import Refusal

S = TypeVar("S", bound=BaseModel)


class Outcome(NamedTuple):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Scored(NamedTuple):
    details: Data  # For the game's own page.
    outcome: Outcome | None  # Once the sheet has a whole game.


class ScorePad(Generic[S]):
    """A sheet is what the players have entered. The game's own rules do the sums."""

    sheet: type[S]

    def reference(self) -> Data:
        """The figures and limits that the page needs before anything is entered."""
        raise NotImplementedError

    def score(self, players: int, sheet: S) -> Scored:
        """Raises Refusal if no game could look like that."""
        raise NotImplementedError


def pad_of(game: str) -> ScorePad[Any] | None:
    module = part(game, "score_pad") if game in GAMES else None
    return module.SCORE_PAD if module else None


def score(game: str, players: int, sheet: Mapping[str, Any]) -> Scored:
    """Raises Refusal, which says what is wrong with the sheet."""
    if (pad := pad_of(game)) is None:
        raise Refusal(refusals.NOT_OFFERED)
    if players not in GAMES[game].player_counts:
        raise Refusal(refusals.PAD_PLAYERS, count=players)
    return pad.score(players, read_body(pad.sheet, json.dumps(sheet).encode()))


def final_outcome(game: str, players: int, sheet: Mapping[str, Any]) -> Outcome:
    if (outcome := score(game, players, sheet).outcome) is None:
        raise Refusal(refusals.PAD_UNFINISHED)
    return outcome


def require_one_each(players: int, entries: int) -> None:
    if entries != players:
        raise Refusal(refusals.PAD_SEATS, count=players)


def outcome_of(rules: Rules[Any], state: State) -> Outcome:
    scores = tuple(rules.score(state, seat) for seat in range(state.players))
    return Outcome(scores, tuple(as_list(rules.leaders(state))))
