"""S2, S4 and S15: the pile, the pasture, and drawing from them."""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from dragontable._engine.arrays import sorted_copy
from dragontable._engine.messages import Message, Phrase
from dragontable._engine.seats import only
from dragontable._games.sheep.moves import PILE, PLACES, SHUFFLE
from dragontable._games.sheep.pieces import NO_CARD, back_of, backs_of, colour_of
from dragontable._games.sheep.table import DRAWING, Table

STARTING_HAND: Final[i64] = 4
SMALL_HAND: Final[i64] = 4
SMALL_HAND_DRAWS: Final[i64] = 3

DEALT: Final = Phrase("sheep.dealt", "{seat} started with the {cards}.")
PASTURE_DEALT: Final = Phrase("sheep.pasture-dealt", "Into the pasture came the {cards}.")
TOOK_FROM_PASTURE: Final = Phrase(
    "sheep.took-from-pasture", "{seat} took the {card} from pasture place {place} (now {colour})."
)
TOOK_FROM_PILE: Final = Phrase("sheep.took-from-pile", "{seat} took the {card} from the pile.")
TURNED_OVER: Final = Phrase("sheep.turned-over", "{seat} turned over the {cards}.")
RESHUFFLED: Final = Phrase(
    "sheep.reshuffled",
    "The pile ran out, and the one discard became the new pile.",
    "The pile ran out, and the {count} discards were shuffled into a new one.",
)


def deal(table: Table) -> None:
    """S2."""
    _shuffle_into_pile(table, table.setup.deck.cards)
    for seat in range(table.players):
        player = table.seats[seat]
        for _card in range(STARTING_HAND):
            player.gain(take_top_card(table))
        if table.watched:
            table.tell(Message(DEALT, audience=only(seat), seat=seat).about(player.hand))
    deal_pasture(table)


def deal_pasture(table: Table) -> None:
    table.pasture = vec[i64]([NO_CARD] * PLACES)
    for place in range(PLACES):
        table.pasture[place] = take_top_card(table)
    if table.watched:
        table.tell(Message(PASTURE_DEALT).about(backs_of(table.pasture)))


def _shuffle_into_pile(table: Table, cards: vec[i64]) -> None:
    table.pile = cards[:]
    table.pile_size = len(cards)
    table.draw(SHUFFLE, table.pile, table.pile_size)


def take_top_card(table: Table) -> i64:
    """S15: the moment the last card is taken, the discards become the new pile."""
    card = table.top_card()
    table.pile_size -= 1
    if table.pile_size == 0:
        _shuffle_into_pile(table, table.discards)
        if table.watched:
            table.tell(Message(RESHUFFLED, count=table.pile_size).about(table.discards))
        table.discards = vec[i64]()
    return card


def begin_drawing(table: Table) -> None:
    """S4: the hand's size now fixes how many are drawn."""
    small_hand = len(table.seats[table.turn].hand) < SMALL_HAND
    table.owed = SMALL_HAND_DRAWS if small_hand else table.setup.draws
    table.ask(DRAWING, table.turn)


def take(table: Table, source: i64) -> None:
    """S4."""
    if source == PILE:
        draw_from_pile(table)
    else:
        _draw_from_pasture(table, source)
    table.owed -= 1
    if table.owed > 0:
        table.ask(DRAWING, table.turn)
    else:
        turn_over_drawn(table)


def draw_from_pile(table: Table) -> None:
    if table.watched:
        table.tell(Message(TOOK_FROM_PILE, seat=table.turn, card=back_of(table.top_card())))
    card = take_top_card(table)
    table.drawn = append(table.drawn, card)


def _draw_from_pasture(table: Table, place: i64) -> None:
    card = table.pasture[place]
    if table.watched:
        event = Message(
            TOOK_FROM_PASTURE,
            seat=table.turn,
            card=back_of(card),
            place=place + 1,
            colour=colour_of(table.top_card()),
        )
        table.tell(event)
    table.grazed = True
    table.drawn = append(table.drawn, card)
    table.pasture[place] = take_top_card(table)


def turn_over_drawn(table: Table) -> None:
    player = table.seats[table.turn]
    if table.watched:
        event = Message(TURNED_OVER, audience=only(table.turn), seat=table.turn)
        table.tell(event.about(sorted_copy(table.drawn)))
    while len(table.drawn) > 0:
        table.drawn, card = pop(table.drawn)
        player.gain(card)
