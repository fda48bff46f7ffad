"""Dragons and Sheep beside the real box: treasures and caves are laid in a state, and scored."""

from typing import Annotated, Final

from pydantic import Field

from dragontable._decks import standard_deck
from dragontable._engine.messages import Phrase
from dragontable._games.sheep.deck import MOST_POINTS
from dragontable._games.sheep.rules import laying, scoring
from dragontable._games.sheep.rules.game import SheepRules
from dragontable._games.sheep.rules.pieces import (
    CAVE,
    COLOUR_NAMES,
    FIRST_TREASURE,
    SheepDeck,
    make_card,
)
from dragontable._games.sheep.rules.player import Player
from dragontable._games.sheep.rules.state import LONGEST_GOAL, SheepState
from dragontable._games.sheep.spec import SPEC
from dragontable._table.features.score_pad import Scored, ScorePad, outcome_of, require_one_each
from dragontable._table.presenter import Data
from dragontable._table.protocol.fields import Body
from dragontable._table.protocol.pad_requests import one_of
from dragontable._table.refusals import Refusal

_TOO_MANY_CAVES: Final = Phrase(
    "sheep.pad.caves", "A player may have one cave of a colour, and {count} in all."
)
_TOO_MANY_TREASURES: Final = Phrase(
    "sheep.pad.treasures", "A player can have at most {count} treasures."
)

_Colour = Annotated[str, one_of(COLOUR_NAMES)]
_Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class Hoard(Body):
    treasures: dict[_Colour, list[_Points]] = Field(default={})  # A box has other points.
    caves: list[_Colour] = Field(default=[])
    head_start: _Points = 0


class Sheet(Body):
    hoards: list[Hoard]


class SheepPad(ScorePad[Sheet]):
    sheet = Sheet

    def reference(self) -> Data:
        setups = {str(players): _rules([0] * players).setup for players in SPEC.player_counts}
        return {
            "most_points": MOST_POINTS,
            "most_treasures": LONGEST_GOAL,
            "most_caves": {players: setup.most_caves for players, setup in setups.items()},
            "goal": {players: setup.goal for players, setup in setups.items()},
        }

    def score(self, players: int, sheet: Sheet) -> Scored:
        require_one_each(players, len(sheet.hoards))
        rules = _rules([hoard.head_start for hoard in sheet.hoards])
        state = rules.blank()
        for player, hoard in zip(state.seats, sheet.hoards, strict=True):
            _lay_out(state, player, hoard)
        details = {"hoards": [_facts(player) for player in state.seats]}
        return Scored(details, outcome_of(rules, state))


def _rules(head_start: list[int]) -> SheepRules:
    deck = standard_deck(SPEC.name)
    assert isinstance(deck, SheepDeck)
    return SheepRules(len(head_start), SPEC.with_defaults({}) | {"head_start": head_start}, deck)


def _lay_out(state: SheepState, player: Player, hoard: Hoard) -> None:
    if sum(map(len, hoard.treasures.values())) > LONGEST_GOAL:
        raise Refusal(_TOO_MANY_TREASURES, count=LONGEST_GOAL)
    for colour, row in hoard.treasures.items():
        for points in row:
            player.gain(treasure := make_card(COLOUR_NAMES.index(colour), FIRST_TREASURE))
            player.lay(treasure, points)
    for colour in hoard.caves:
        player.gain(cave := make_card(COLOUR_NAMES.index(colour), CAVE))
        if not laying.can_lay(state, player, cave):
            raise Refusal(_TOO_MANY_CAVES, count=state.setup.most_caves)
        player.lay(cave, 0)


def _facts(player: Player) -> Data:
    return {
        "treasures": player.treasures,
        "treasure_points": player.treasure_points,
        "caves": {
            name: scoring.cave_bonus(player, colour)
            for colour, name in enumerate(COLOUR_NAMES)
            if player.has_cave(colour)
        },
    }


SCORE_PAD: Final = SheepPad()
