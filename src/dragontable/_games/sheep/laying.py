"""S5 and S6: laying treasures and caves, and paying."""

from typing import Final

from mypy_extensions import i64

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.seats import only
from dragontable._games.sheep.pieces import CAVE, colour_of, front_of, is_treasure, pays_as
from dragontable._games.sheep.player import Player
from dragontable._games.sheep.scoring import points_for_laying, score
from dragontable._games.sheep.table import PAYING, Table

LAID: Final = Phrase("sheep.laid", "{seat} laid the {card}: {points:+}, now {total}.")
PAID: Final = Phrase("sheep.paid", "{seat} paid with the {card}.")
GOAL_REACHED: Final = Phrase(
    "sheep.goal-reached", "{seat} reached {count} treasures: this round is the last."
)

NOT_LAYABLE: Final = Phrase(
    "sheep.not-layable", "The {card} cannot be laid: only treasures and caves can."
)
TOO_FEW_CARDS: Final = Phrase(
    "sheep.too-few-cards", "The {card} costs {face}, and you hold too few other cards."
)
TOO_FEW_OF_COLOUR: Final = Phrase(
    "sheep.too-few-of-colour",
    "The {card} costs {face}, and too few of your other cards are {colour} or wild.",
)
SECOND_CAVE: Final = Phrase("sheep.second-cave", "You already have a cave of that colour.")
TOO_MANY_CAVES: Final = Phrase(
    "sheep.too-many-caves", "You already have as many caves as this game allows."
)
WRONG_COLOUR: Final = Phrase(
    "sheep.wrong-colour", "The {card} cannot pay: the rest must be in the treasure's colour."
)


def can_lay(table: Table, player: Player, card: i64) -> bool:
    """The hottest test of a rollout: `&` and `|` spare it the branches of `and` and `or`."""
    affordable = _has_cards_for(table, player, card) & _has_colour_for(table, player, card)
    cave_fits = _has_room_for_cave(table, player) & (not player.has_cave(colour_of(card)))
    return is_treasure(card) & affordable | (front_of(card) == CAVE) & cave_fits


def why_not_lay(table: Table, player: Player, card: i64) -> Phrase | None:
    if can_lay(table, player, card):
        return None
    if is_treasure(card):
        return TOO_FEW_OF_COLOUR if _has_cards_for(table, player, card) else TOO_FEW_CARDS
    if front_of(card) == CAVE:
        return SECOND_CAVE if player.has_cave(colour_of(card)) else TOO_MANY_CAVES
    return NOT_LAYABLE


def _has_cards_for(table: Table, player: Player, treasure: i64) -> bool:
    """The treasure is still in the hand, and cannot pay for itself."""
    return len(player.hand) - 1 >= table.setup.deck.price[treasure]


def _has_colour_for(table: Table, player: Player, treasure: i64) -> bool:
    return player.payers(colour_of(treasure)) - 1 >= table.setup.deck.own_price[treasure]


def _has_room_for_cave(table: Table, player: Player) -> bool:
    return player.cave_count() < table.setup.most_caves


def lay(table: Table, seat: i64, card: i64) -> None:
    deck = table.setup.deck
    table.may_lay = False
    if table.watched:
        points = points_for_laying(table, table.seats[seat], card)
        total = score(table, seat) + points
        table.tell(Message(LAID, seat=seat, card=card, points=points, total=total))
    table.seats[seat].lay(card)
    if is_treasure(card):
        table.treasure = card
        table.owed = deck.price[card]
        table.owed_own = deck.own_price[card]
        table.ask(PAYING, seat)


def can_pay(table: Table, card: i64) -> bool:
    """A card of the treasure's colour settles that part of the price first, so the rest of the
    hand can always finish. Any other card needs a part of the price that is for any colour.
    """
    return (table.owed > table.owed_own) | pays_as(card, colour_of(table.treasure))


def pay(table: Table, seat: i64, card: i64) -> None:
    table.discard(seat, card)
    if table.watched:
        table.tell(Message(PAID, seat=seat, card=card))
    table.owed -= 1
    if table.owed_own > 0 and pays_as(card, colour_of(table.treasure)):
        table.owed_own -= 1
    if table.owed > 0:
        table.ask(PAYING, seat)
    elif table.watched and table.seats_at_goal() == only(seat):
        table.tell(Message(GOAL_REACHED, seat=seat, count=table.setup.goal))
