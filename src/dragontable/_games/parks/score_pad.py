"""Dragon Parks beside the real box: what the islands show is put into a state, and scored."""

import json
from typing import Annotated, Final

from librt.vecs import vec
from mypy_extensions import i64
from pydantic import Field

from dragontable._decks import standard_deck
from dragontable._engine.journal import Journal
from dragontable._engine.moves import NO_MOVE, make_move
from dragontable._engine.seats import as_list
from dragontable._games.parks.presenter import FIGURES
from dragontable._games.parks.presenter.score_sheet import SHEET_EVENTS, score_sheet
from dragontable._games.parks.rules import drafting, scoring
from dragontable._games.parks.rules.game import ParksRules
from dragontable._games.parks.rules.pieces import (
    COLOUR_NAMES,
    DRAGON,
    SPACES,
    THINGS,
    ParksDeck,
    covered,
    kinds_on,
    make_face,
)
from dragontable._games.parks.rules.state import ISLANDS, LEGEND, ROUNDS, SEASONS, ParksState
from dragontable._games.parks.spec import SPEC
from dragontable._table.features.score_pad import Scored, ScorePad, outcome_of, require_one_each
from dragontable._table.presenter import Data
from dragontable._table.protocol.fields import Body
from dragontable._table.protocol.pad_requests import one_of

_MOST_COVERED: Final = ROUNDS * SPACES  # By one player's cards in a season.
_MOST_CORRECTION: Final = 99
_USUAL_TREND: Final[list[str]] = SPEC.with_defaults({})["trend"]
_HATCHING: Final = drafting.covering_gain(THINGS["egg"], THINGS["red"])
_BITE: Final = drafting.covering_gain(THINGS["angry red"], THINGS["red"])

_Face = Annotated[list[Annotated[str, one_of(THINGS)]], Field(min_length=SPACES, max_length=SPACES)]
_Covered = Annotated[int, Field(ge=0, le=_MOST_COVERED)]


class Park(Body):
    """One player's season. As on a card, a blank space shows what the season before had."""

    islands: Annotated[list[_Face], Field(min_length=ISLANDS, max_length=ISLANDS)]
    hatched: _Covered = 0
    bites: _Covered = 0
    correction: Annotated[int, Field(ge=-_MOST_CORRECTION, le=_MOST_CORRECTION)] = 0
    legend: Annotated[int, Field(ge=0, lt=ISLANDS)] | None = None  # Or else the best island.


class Season(Body):
    trend: Annotated[str, one_of(COLOUR_NAMES)]
    parks: list[Park]


class Sheet(Body):
    seasons: Annotated[list[Season], Field(min_length=1, max_length=SEASONS)]


class ParksPad(ScorePad[Sheet]):
    sheet = Sheet

    def reference(self) -> Data:
        limits = {"most_covered": _MOST_COVERED, "most_correction": _MOST_CORRECTION}
        return FIGURES | limits | {"usual_trend": _USUAL_TREND, "colours": COLOUR_NAMES}

    def score(self, players: int, sheet: Sheet) -> Scored:
        deck = standard_deck(SPEC.name)
        assert isinstance(deck, ParksDeck)
        rules = ParksRules(players, {"trend": [one.trend for one in sheet.seasons]}, deck)
        state = rules.blank()
        state.islands = vec[i64]([0] * (players * ISLANDS))
        state.visitors = vec[i64]([drafting.STARTING_VISITORS] * players)
        state.choices = vec[i64]([NO_MOVE] * players)
        state.journal = journal = Journal()
        seasons = []
        for state.season, season in enumerate(sheet.seasons):
            require_one_each(players, len(season.parks))
            seasons.append(_score_season(state, season.parks))
        events = [event for event in journal.events if event.phrase in SHEET_EVENTS]
        rows = json.loads(score_sheet(events, list(state.visitors), state.setup.head_start))
        is_over = len(seasons) == SEASONS
        details = {"rows": rows, "seasons": seasons}
        return Scored(details, outcome_of(rules, state) if is_over else None)


def _score_season(state: ParksState, parks: list[Park]) -> list[Data]:
    """Returns what the page says of each park beside its points."""
    for seat, park in enumerate(parks):
        for island, things in enumerate(park.islands):
            shown = covered(state.island(seat, island), make_face(things))
            state.islands[seat * ISLANDS + island] = shown
        state.add_visitors(seat, park.hatched * _HATCHING + park.bites * _BITE)
        state.add_visitors(seat, park.correction)
    scoring.open_scoring(state)
    legends = {seat: parks[seat].legend for seat in as_list(state.choosers)}
    for seat, chosen in legends.items():
        legends[seat] = island = _best_island(state, seat) if chosen is None else chosen
        state.choices[seat] = make_move(LEGEND, island)
    scoring.close_scoring(state)
    return [_facts(state, seat, legends.get(seat)) for seat in range(state.players)]


def _best_island(state: ParksState, seat: int) -> int:
    return max(range(ISLANDS), key=lambda island: scoring.legend_gain(state.island(seat, island)))


def _facts(state: ParksState, seat: int, legend: int | None) -> Data:
    faces = [(state.island(seat, island), island == legend) for island in range(ISLANDS)]
    return {
        "colours": {name: state.count(seat, colour) for colour, name in enumerate(COLOUR_NAMES)},
        "dragons": state.count(seat, DRAGON),
        "sheep": state.sheep(seat),
        "legend": legend,
        "best_legend": _best_island(state, seat),
        "islands": [
            {
                "kinds": kinds_on(face) + has_legend,
                "tour": scoring.tour_gain(face, legend=has_legend),
                "legend_gain": scoring.legend_gain(face),
            }
            for face, has_legend in faces
        ],
    }


SCORE_PAD: Final = ParksPad()
