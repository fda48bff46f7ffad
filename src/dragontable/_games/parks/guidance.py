"""What a player is told about their next move: the prompt, previews and refusals."""

from typing import Final

from mypy_extensions import i64

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.moves import object_of, verb_of
from dragontable._engine.rules import NOT_NOW
from dragontable._games.parks.drafting import (
    HATCH_GAIN,
    PROVOKE_LOSS,
    dragons_provoked,
    eggs_hatched,
)
from dragontable._games.parks.pieces import covered, kinds_on
from dragontable._games.parks.scoring import hungry_after, legend_gain
from dragontable._games.parks.table import LEGEND, PICK, PLACE, Table

_PROMPTS: Final = (
    Phrase("parks.ask-sides", "Choose which side of each of your tiles is up."),
    Phrase("parks.ask-pick", "Pick a card from your hand."),
    Phrase("parks.ask-place", "Place card {card} on one of your islands."),
    Phrase("parks.ask-legend", "Set the legendary dragon above one of your islands."),
)
NOT_IN_HAND: Final = Phrase("parks.not-in-hand", "Card {card} is not in your hand.")

WOULD_SHOW: Final = Phrase("parks.would-show", "{face}")
WOULD_HATCH: Final = Phrase("parks.would-hatch", "hatches {count} ({points:+})")
WOULD_PROVOKE: Final = Phrase("parks.would-provoke", "provokes {count} ({points:+})")
WOULD_STARVE: Final = Phrase("parks.would-starve", "{count} hungry in the park")
WOULD_LEAVE_KINDS: Final = Phrase(
    "parks.would-leave-kinds", "{count} kind here", "{count} kinds here"
)
WOULD_RAISE_TOUR: Final = Phrase("parks.would-raise-tour", "{points:+} on the tour")


def prompt(table: Table, seat: i64) -> Message:
    card = table.shown_pick(seat) if table.phase == PLACE else 0
    return Message(_PROMPTS[table.phase], card=card)


def refusal(table: Table, seat: i64, move: i64) -> Message | None:
    if verb_of(move) != table.phase:
        return Message(NOT_NOW)
    if table.phase == PICK and object_of(move) not in table.hand(seat):
        return Message(NOT_IN_HAND, card=object_of(move))
    return None


def preview(table: Table, seat: i64, move: i64) -> list[Message]:
    if table.phase == PICK:
        return [Message(WOULD_SHOW, card=object_of(move))]
    if table.phase == PLACE:
        return _preview_placement(table, seat, table.island(seat, object_of(move)))
    if table.phase == LEGEND:
        return [Message(WOULD_RAISE_TOUR, points=legend_gain(table.island(seat, object_of(move))))]
    return []


def _preview_placement(table: Table, seat: i64, island: i64) -> list[Message]:
    face = table.setup.deck.faces[table.shown_pick(seat)]
    after = covered(island, face)
    eggs, bites = eggs_hatched(island, face), dragons_provoked(island, face)
    effects = [
        Message(WOULD_HATCH, count=eggs, points=HATCH_GAIN * eggs),
        Message(WOULD_PROVOKE, count=bites, points=-PROVOKE_LOSS * bites),
        Message(WOULD_LEAVE_KINDS, count=kinds_on(after)),
        Message(WOULD_STARVE, count=hungry_after(table, seat, island, after)),
    ]
    return [effect for effect in effects if effect.count > 0]
