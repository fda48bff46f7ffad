"""Dragon Parks at the table: previews of every placement, running counts and the score sheet."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Final, cast

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.seats import as_list
from dragontable._game import Seen, bare_view, known_state
from dragontable._games.parks.presenter.placements import placements
from dragontable._games.parks.presenter.score_sheet import SHEET_EVENTS, score_sheet
from dragontable._games.parks.rules import drafting, scoring
from dragontable._games.parks.rules.pieces import (
    BLUE,
    THINGS,
    YELLOW,
    ParksDeck,
    things_on,
)
from dragontable._games.parks.rules.state import ISLANDS, ParksState
from dragontable._games.parks.words import thing_word
from dragontable._table.encoding import Json, merged
from dragontable._table.presenter import Data, Presenter
from dragontable._text.translator import Translator

_SCORING_SECONDS: Final = 25
_PAUSES: Final = {"sides": 0.8, "pick": 1.6, "place": 1.5, "legend": 1.5}
FIGURES: Final[Data] = {
    "hatch": drafting.HATCH_GAIN,
    "provoke": -drafting.PROVOKE_LOSS,
    "blue": scoring.BLUE_PRIZE,
    "trend": scoring.TREND_GAIN,
    "tour": list(scoring.TOUR_GAIN),
}


class ParksPresenter(Presenter):
    log_phrases: ClassVar[Mapping[str, Phrase | None]] = {
        drafting.TURNED_TILES.key: Phrase("parks.page.turned", "{seat} laid out three islands."),
        drafting.RECEIVED.key: None,
        drafting.SHOWED.key: Phrase("parks.page.showed", "{seat} picked a card with {face}."),
        drafting.PLACED.key: Phrase("parks.page.placed", "{seat} put the card on island {place}."),
    }
    move_events = frozenset(
        {drafting.TURNED_TILES, drafting.SHOWED, drafting.PLACED, scoring.SET_LEGEND}
    )
    renews_hands = True
    scoring_events = SHEET_EVENTS
    follow_up_verbs = frozenset({"place"})

    def reference(self, deck: ParksDeck, translator: Translator) -> Data:
        return {
            "things": {thing: thing_word(thing, translator.language) for thing in THINGS},
            "cards": {deck.card_name(card): things_on(deck.faces[card]) for card in deck.cards},
            **FIGURES,
        }

    def standing(self, seen: Seen, events: list[Message]) -> Json:
        known = cast("ParksState", known_state(seen))
        leads = {
            "most_blue": as_list(scoring.showing_most(known, BLUE)),
            "most_yellow": as_list(scoring.showing_most(known, YELLOW)),
            "hungry": [scoring.hungry_after(known, seat, 0, 0) for seat in range(known.players)],
        }
        sheet = score_sheet(events, bare_view(seen)["scores"], known.setup.head_start)
        return merged(leads, sheet=sheet, placements=placements(seen))

    def offers(self, seen: Seen, seat: int, translator: Translator) -> Data:
        known = cast("ParksState", known_state(seen))
        islands = [known.island(seat, island) for island in range(ISLANDS)]
        return {"legend": [scoring.legend_gain(island) for island in islands]}

    def pause_seconds(self, view: Data, latest: Iterator[Message]) -> float:
        return _PAUSES[view["phase"]]

    def occasion(self, view: Data) -> str:
        return "sides" if view["phase"] == "sides" else f"{view['season']}-{view['round']}"

    def animation_seconds(self, view: Data) -> float:
        follows_scoring = view["phase"] == "pick" and view["round"] == 1 and view["season"] > 1
        return _SCORING_SECONDS if follows_scoring or view["phase"] == "legend" else 0

    def is_next(self, view: Data, seat: int) -> bool:
        return bool(view["phase"] == "pick")


PRESENTER: Final = ParksPresenter()
