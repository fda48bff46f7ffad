"""Advice on Dragons and Sheep, from what a move scores, spends and brings within reach."""

from collections import Counter
from typing import Final

from dragontable._coach.advisers.base import Account, Adviser, Option, about
from dragontable._engine.messages import Message, Phrase
from dragontable._engine.moves import ABSENT, object_of, verb_of
from dragontable._engine.seats import includes
from dragontable._games.sheep import actions, guidance, laying, scoring
from dragontable._games.sheep.moves import (
    ALLOW,
    BLOCK,
    DISCARD,
    LAY,
    NO_TARGET,
    PASS,
    PAY,
    PILE,
    PLAY,
    STEAL,
    TAKE,
    YES,
    target_of,
    wizard_of,
)
from dragontable._games.sheep.pieces import (
    back_of,
    colour_of,
    is_action,
    is_treasure,
)
from dragontable._games.sheep.table import ACTING, MOBBED, OVER_LIMIT, PAYING, Table

TAKE_FROM_PASTURE: Final = Phrase("coach.sheep.take", "Take the {card} from the pasture")
TAKE_FROM_PILE: Final = Phrase("coach.sheep.take-pile", "Take the {card} from the pile")
LAY_CAVE: Final = Phrase("coach.sheep.lay-cave", "Lay the {card}")
LAY_TREASURE: Final = Phrase("coach.sheep.lay", "Lay the {card}, paying with the {cards}")
PAY_WITH: Final = Phrase("coach.sheep.pay", "Pay with the {cards}")
GIVE_UP: Final = Phrase("coach.sheep.discard", "Discard the {cards}")
END_TURN: Final = Phrase("coach.sheep.end-turn", "End the turn")
LET_IT: Final = Phrase("coach.sheep.allow", "Allow it")
STOP_IT: Final = Phrase("coach.sheep.block", "Block it with the {card}")
STEAL_ONE: Final = Phrase("coach.sheep.steal", "Steal a card that is {colour}")
VOTE_YES: Final = Phrase("coach.sheep.vote-yes", "Vote for a fresh pasture")
VOTE_NO: Final = Phrase("coach.sheep.vote-no", "Vote to keep the pasture")
# By whether there is a target, and whether there is a wizard.
PLAYS: Final = (
    (
        Phrase("coach.sheep.play", "Play the {card}"),
        Phrase("coach.sheep.play-sure", "Play the {card} with a wizard"),
    ),
    (
        Phrase("coach.sheep.play-on", "Play the {card} on {target}"),
        Phrase("coach.sheep.play-on-sure", "Play the {card} on {target}, with a wizard"),
    ),
)

HELPS_PAY: Final = Phrase("coach.sheep.helps-pay", "brings a colour needed for the {card}")
SUITS_CAVE: Final = Phrase("coach.sheep.suits-cave", "could be a treasure for the {colour} cave")
JOINS_FLOCK: Final = Phrase(
    "coach.sheep.joins-flock", "makes {count} cards that can pay as {colour}"
)
STARTS_FLOCK: Final = Phrase("coach.sheep.starts-flock", "adds a new colour to the hand")
SCORES: Final = Phrase("coach.sheep.scores", "scores {count} point", "scores {count} points")
TAKES_LEAD: Final = Phrase("coach.sheep.takes-lead", "takes the lead")
ENDS_GAME: Final = Phrase("coach.sheep.ends-game", "makes this round the last")
WILL_GROW: Final = Phrase("coach.sheep.will-grow", "earns more with each {colour} treasure")
KEEPS: Final = Phrase("coach.sheep.keeps", "keeps the {cards}")
SAVES_FOR: Final = Phrase("coach.sheep.saves-for", "saves cards towards the {card}")
SAVES: Final = Phrase("coach.sheep.saves", "keeps every card for later")
IS_DUE: Final = Phrase("coach.sheep.is-due", "gives up no more than it must")
AIMS_AT_LEADER: Final = Phrase("coach.sheep.aims-at-leader", "sets back the leader")
IS_SURE: Final = Phrase("coach.sheep.is-sure", "cannot be blocked")
CANCELS: Final = Phrase("coach.sheep.cancels", "cancels the {card}")
KEEPS_DRAGON: Final = Phrase("coach.sheep.keeps-dragon", "keeps the dragon for a worse threat")
NO_CHOICE: Final = Phrase("coach.sheep.no-choice", "is the only move")
RENEWS: Final = Phrase("coach.sheep.renews", "brings four new sheep, if everyone agrees")
LEAVES: Final = Phrase("coach.sheep.leaves", "leaves these sheep in the pasture")
# In place of the previews that address the player.
PROTECTS: Final = Phrase("coach.sheep.protects", "wards off mobs, knights and thieves for a round")
HALVES_OWN_HAND: Final = Phrase("coach.sheep.halves-own-hand", "costs half the hand")
LAYS_NOTHING: Final = Phrase("coach.sheep.lays-nothing", "lays nothing in this turn")

_GOES_ON_INTO: Final = {LAY: {PAYING}, PAY: {PAYING}, PASS: {ACTING}, DISCARD: {MOBBED, OVER_LIMIT}}
_MOST_KEPT: Final = 2


class SheepAdviser(Adviser[Table]):
    def is_unfinished(self, after: Table, seat: int, move: int) -> bool:
        return includes(after.waiting, seat) and after.phase in _GOES_ON_INTO.get(verb_of(move), ())

    def branches(self, move: int) -> bool:
        return verb_of(move) == PASS

    def headline(self, option: Option) -> Option:
        return option[:1] if verb_of(option[0]) == LAY else tuple(sorted(option))

    def account(self, known: Table, seat: int, moves: Option, instead_of: Option) -> Account:
        verb, kept = verb_of(moves[0]), _kept(known, moves, instead_of)
        if verb == LAY:
            return _of_laying(known, seat, moves, kept)
        if verb in {PAY, DISCARD}:
            title = about(PAY_WITH if verb == PAY else GIVE_UP, _spent(moves))
            return Account(title, kept or [Message(IS_DUE)])
        if verb_of(moves[-1]) == PLAY:
            return _of_playing(known, seat, moves[-1])
        if verb == PASS:
            return _of_passing(known, seat, kept)
        return _of_one_move(known, seat, moves[0])


def _spent(moves: Option) -> list[int]:
    cards = [object_of(move) for move in moves if verb_of(move) in {PAY, DISCARD, PLAY}]
    return sorted(cards + [wizard_of(move) for move in moves if wizard_of(move) != ABSENT])


def _kept(known: Table, moves: Option, instead_of: Option) -> list[Message]:
    """The best of the cards that the other option would spend, and this one does not."""
    kept = set(Counter(_spent(instead_of)) - Counter(_spent(moves)))
    kept -= {object_of(move) for move in moves if verb_of(move) == LAY}
    best = sorted(kept, key=lambda card: (-known.setup.deck.points[card], card))[:_MOST_KEPT]
    return [about(KEEPS, best)] if best else []


def _rivals_best(known: Table, seat: int) -> int:
    return max(scoring.score(known, rival) for rival in range(known.players) if rival != seat)


def _of_laying(known: Table, seat: int, moves: Option, kept: list[Message]) -> Account:
    card, player = object_of(moves[0]), known.seats[seat]
    points, score = scoring.points_for_laying(known, player, card), scoring.score(known, seat)
    gains = [Message(SCORES, count=points)] if points or is_treasure(card) else []
    if score <= _rivals_best(known, seat) < score + points:
        gains.append(Message(TAKES_LEAD))
    if not is_treasure(card):
        gains.append(Message(WILL_GROW, colour=colour_of(card)))
        return Account(Message(LAY_CAVE, card=card), gains)
    if player.treasures + 1 == known.setup.goal and not known.seats_at_goal():
        gains.append(Message(ENDS_GAME))
    return Account(about(LAY_TREASURE, _spent(moves), card), gains + kept)


def _of_playing(known: Table, seat: int, move: int) -> Account:
    card, target, has_wizard = object_of(move), target_of(move), wizard_of(move) != ABSENT
    effects = guidance.preview(known, seat, move)
    gains = [Message(PROTECTS) if effects[0].phrase is guidance.WOULD_PROTECT else effects[0]]
    if target != NO_TARGET and known.players > 2:
        is_leader = scoring.score(known, target) == _rivals_best(known, seat)
        gains += [Message(AIMS_AT_LEADER)] * (is_leader and _is_ahead(known, target, seat))
    hits_self = any(effect.phrase is guidance.WOULD_HIT_SELF for effect in effects)
    return Account(
        Message(PLAYS[target != NO_TARGET][has_wizard], card=card, target=target),
        gains + [Message(IS_SURE)] * has_wizard,
        [Message(HALVES_OWN_HAND)] * hits_self + _forgone(known, seat),
    )


def _is_ahead(known: Table, one: int, other: int) -> bool:
    return scoring.score(known, one) > scoring.score(known, other)


def _can_lay(known: Table, seat: int) -> bool:
    player = known.seats[seat]
    return known.may_lay and any(laying.can_lay(known, player, card) for card in player.hand)


def _forgone(known: Table, seat: int) -> list[Message]:
    """What playing an action now gives up."""
    return [Message(LAYS_NOTHING)] * (_can_lay(known, seat) and not known.setup.any_order)


def _of_passing(known: Table, seat: int, kept: list[Message]) -> Account:
    player = known.seats[seat]
    could_play = known.may_play and any(is_action(card) for card in player.hand)
    if not could_play and not _can_lay(known, seat):
        return Account(Message(END_TURN), [Message(NO_CHOICE)])
    dear = [card for card in _treasures(known, seat) if not laying.can_lay(known, player, card)]
    saving = [Message(SAVES_FOR, card=dear[0])] if dear else []
    others = [effect for effect in kept if not dear or dear[0] not in list(effect.items)]
    return Account(Message(END_TURN), saving + others or [Message(SAVES)])


def _treasures(known: Table, seat: int) -> list[int]:
    """Those in hand, from the one that would score most."""
    player = known.seats[seat]
    held = [card for card in player.hand if is_treasure(card)]
    return sorted(held, key=lambda card: -scoring.points_for_laying(known, player, card))


def _of_one_move(known: Table, seat: int, move: int) -> Account:
    verb, thing = verb_of(move), object_of(move)
    if verb == TAKE:
        card = back_of(known.top_card() if thing == PILE else known.pasture[thing])
        title = Message(TAKE_FROM_PILE if thing == PILE else TAKE_FROM_PASTURE, card=card)
        return Account(title, _uses_of(known, seat, colour_of(card)))
    if verb == STEAL:
        return Account(Message(STEAL_ONE, colour=thing), _uses_of(known, seat, thing))
    if verb == BLOCK:
        return Account(
            Message(STOP_IT, card=thing), [Message(CANCELS, card=object_of(known.action))]
        )
    if verb == ALLOW:
        could_block = any(actions.can_block(card) for card in known.seats[seat].hand)
        return Account(Message(LET_IT), [Message(KEEPS_DRAGON if could_block else NO_CHOICE)])
    vote, effect = (VOTE_YES, RENEWS) if thing == YES else (VOTE_NO, LEAVES)
    return Account(Message(vote), [Message(effect)])


def _uses_of(known: Table, seat: int, colour: int) -> list[Message]:
    """What one more card of the colour is good for."""
    player, deck = known.seats[seat], known.setup.deck
    payers = player.payers(colour) + sum(colour_of(card) == colour for card in known.drawn)
    lacking = [
        Message(HELPS_PAY, card=card)
        for card in _treasures(known, seat)
        if colour_of(card) == colour and deck.own_price[card] > payers - 1
    ]
    cave = [Message(SUITS_CAVE, colour=colour)] * player.has_cave(colour)
    flock = Message(JOINS_FLOCK if payers else STARTS_FLOCK, colour=colour, count=payers + 1)
    return lacking[:1] + cave or [flock]
