"""S7 to S13: playing an action, answering it, and what it does."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.moves import ABSENT, object_of
from dragontable._engine.seats import EVERYONE, NOBODY, first_after, only, without
from dragontable._games.sheep.drawing import draw_from_pile, turn_over_drawn
from dragontable._games.sheep.moves import NO_TARGET, STOLEN, target_of, wizard_of
from dragontable._games.sheep.pieces import (
    DRAGON,
    KNIGHT,
    MOB,
    THIEF,
    UNICORN,
    WIZARD,
    back_of,
    colour_of,
    front_of,
    is_action,
)
from dragontable._games.sheep.player import UNHINDERED, WILL_MISS, Player
from dragontable._games.sheep.table import ANSWERING, MOBBED, STEALING, Table

THIEF_TAKES: Final[i64] = 2
SHEPHERDESS_DRAWS: Final[i64] = 2

PLAYED: Final = Phrase("sheep.played", "{seat} played the {card}.")
PLAYED_ON: Final = Phrase("sheep.played-on", "{seat} played the {card} on {target}.")
PLAYED_UNICORN: Final = Phrase(
    "sheep.played-unicorn", "{seat} played the {card}: safe until the next turn."
)
ADDED_WIZARD: Final = Phrase("sheep.added-wizard", "{seat} added the {card}: nobody may block.")
ALLOWED: Final = Phrase("sheep.allowed", "{seat} allowed it.")
BLOCKED: Final = Phrase("sheep.blocked", "{seat} blocked it with the {card}.")
MOB_MISSED: Final = Phrase("sheep.mob-missed", "The mob found nobody to hit.")
LOST_TO_MOB: Final = Phrase("sheep.lost-to-mob", "{seat} lost the {card} to the mob.")
KNIGHTED: Final = Phrase("sheep.knighted", "{seat} will miss the next turn.")
STOLE: Final = Phrase("sheep.stole", "{seat} stole the {card} from {target}.")

NOT_AN_ACTION: Final = Phrase(
    "sheep.not-an-action",
    "The {card} cannot be played by itself: only a mob, knight, thief, shepherdess or unicorn can.",
)
NEEDS_TARGET: Final = Phrase(
    "sheep.needs-target", "The {card} needs a target: add 'on' and an opponent's seat."
)
TAKES_NO_TARGET: Final = Phrase("sheep.takes-no-target", "The {card} takes no target.")
NO_SUCH_OPPONENT: Final = Phrase("sheep.no-such-opponent", "No opponent sits in that seat.")
PROTECTED: Final = Phrase("sheep.protected", "A unicorn protects {target}.")
KNIGHTED_ALREADY: Final = Phrase(
    "sheep.knighted-already",
    "A knight has already struck {target}: nobody misses two turns in a row.",
)
NOTHING_TO_STEAL: Final = Phrase(
    "sheep.nothing-to-steal", "There is nothing to steal from {target}."
)
NOT_A_WIZARD: Final = Phrase("sheep.not-a-wizard", "Only a wizard can be added to an action.")
UNICORN_ALONE: Final = Phrase(
    "sheep.unicorn-alone", "A unicorn cannot be blocked, so it takes no wizard."
)
NOT_A_DRAGON: Final = Phrase("sheep.not-a-dragon", "The {card} cannot block: only a dragon can.")


def needs_target(card: i64) -> bool:
    return front_of(card) == KNIGHT or front_of(card) == THIEF


def why_not_play(table: Table, card: i64, target: i64) -> Phrase | None:
    if not is_action(card):
        return NOT_AN_ACTION
    if not needs_target(card):
        return None if target == NO_TARGET else TAKES_NO_TARGET
    if target == NO_TARGET:
        return NEEDS_TARGET
    if target == table.turn or target >= table.players:
        return NO_SUCH_OPPONENT
    return _why_not_strike(card, table.seats[target])


def _why_not_strike(card: i64, victim: Player) -> Phrase | None:
    if victim.is_protected():
        return PROTECTED
    if front_of(card) == KNIGHT:
        return None if victim.knight == UNHINDERED else KNIGHTED_ALREADY
    return None if len(victim.hand) > 0 else NOTHING_TO_STEAL


def why_not_add(card: i64, wizard: i64) -> Phrase | None:
    if front_of(wizard) != WIZARD:
        return NOT_A_WIZARD
    return UNICORN_ALONE if front_of(card) == UNICORN else None


def play(table: Table, seat: i64, move: i64) -> None:
    """S7, S12, S13."""
    card = object_of(move)
    table.may_play = False
    if front_of(card) == UNICORN:
        table.seats[seat].lose(card)
        table.seats[seat].unicorn = card
        if table.watched:
            table.tell(Message(PLAYED_UNICORN, seat=seat, card=card))
        return

    table.action = move
    table.discard(seat, card)
    if table.watched:
        phrase = PLAYED_ON if needs_target(card) else PLAYED
        table.tell(Message(phrase, seat=seat, card=card, target=target_of(move)))
    wizard = wizard_of(move)
    if wizard == ABSENT:
        table.queue = who_may_answer(table, move)
    else:
        table.discard(seat, wizard)
        if table.watched:
            table.tell(Message(ADDED_WIZARD, seat=seat, card=wizard))
    _ask_next_answer(table)


def who_may_answer(table: Table, move: i64) -> i64:
    """S12: whoever it would hit and holds any card is asked, so that asking gives nothing away."""
    if front_of(object_of(move)) == MOB:
        return hit_by_mob(table)
    target = target_of(move)
    asked: i64 = NOBODY
    for seat in range(table.players):
        concerned = seat != table.turn if target == NO_TARGET else seat == target
        if concerned and len(table.seats[seat].hand) > 0:
            asked |= only(seat)
    return asked


def hit_by_mob(table: Table) -> i64:
    """S8: the unprotected opponents who have a card to lose."""
    hit: i64 = NOBODY
    for seat in range(table.players):
        player = table.seats[seat]
        if seat != table.turn and not player.is_protected() and mob_toll(player) > 0:
            hit |= only(seat)
    return hit


def mob_toll(player: Player) -> i64:
    return len(player.hand) // 2


def theft_toll(victim: Player) -> i64:
    return min(len(victim.hand), THIEF_TAKES)


def _next_in_queue(table: Table) -> i64:
    seat = first_after(table.queue, table.turn)
    table.queue = without(table.queue, seat)
    return seat


def _ask_next_answer(table: Table) -> None:
    if table.queue != NOBODY:
        table.ask(ANSWERING, _next_in_queue(table))
    else:
        _take_effect(table)


def allow(table: Table, seat: i64) -> None:
    if table.watched:
        table.tell(Message(ALLOWED, seat=seat))
    _ask_next_answer(table)


def can_block(card: i64) -> bool:
    return front_of(card) == DRAGON


def block(table: Table, seat: i64, dragon: i64) -> None:
    table.discard(seat, dragon)
    table.queue = NOBODY
    if table.watched:
        table.tell(Message(BLOCKED, seat=seat, card=dragon))


def _take_effect(table: Table) -> None:
    front = front_of(object_of(table.action))
    target = target_of(table.action)
    if front == MOB:
        _raise_mob(table)
    elif front == KNIGHT:
        table.seats[target].knight = WILL_MISS
        if table.watched:
            table.tell(Message(KNIGHTED, seat=target))
    elif front == THIEF:
        table.owed = theft_toll(table.seats[target])
        table.ask(STEALING, table.turn)
    else:
        for _card in range(SHEPHERDESS_DRAWS):
            draw_from_pile(table)
        turn_over_drawn(table)


def _raise_mob(table: Table) -> None:
    """S8. Going clockwise from the player's left, the player comes last."""
    table.queue = hit_by_mob(table)
    if table.setup.mob_hits_all and mob_toll(table.seats[table.turn]) > 0:
        table.queue |= only(table.turn)
    if table.queue == NOBODY and table.watched:
        table.tell(Message(MOB_MISSED))
    _ask_next_victim(table)


def _ask_next_victim(table: Table) -> None:
    if table.queue != NOBODY:
        seat = _next_in_queue(table)
        table.owed = mob_toll(table.seats[seat])
        table.ask(MOBBED, seat)


def yield_to_mob(table: Table, seat: i64, card: i64) -> None:
    table.discard(seat, card)
    if table.watched:
        table.tell(Message(LOST_TO_MOB, seat=seat, card=card))
    table.owed -= 1
    if table.owed > 0:
        table.ask(MOBBED, seat)
    else:
        _ask_next_victim(table)


def loot(table: Table, colour: i64) -> vec[i64]:
    """The cards that the thief could get by naming the colour."""
    hand = table.seats[target_of(table.action)].hand
    return vec[i64]([card for card in hand if colour_of(card) == colour])


def steal(table: Table, seat: i64, colour: i64) -> None:
    """S10: thief and victim see the card; the others see its back."""
    victim = target_of(table.action)
    cards = loot(table, colour)
    table.draw(STOLEN, cards, 1)
    card = cards[0]
    table.seats[victim].lose(card)
    table.seats[seat].gain(card)
    if table.watched:
        both = only(seat) | only(victim)
        others = EVERYONE & ~both
        table.tell(Message(STOLE, audience=both, seat=seat, target=victim, card=card))
        table.tell(Message(STOLE, audience=others, seat=seat, target=victim, card=back_of(card)))
    table.owed -= 1
    if table.owed > 0:
        table.ask(STEALING, seat)
