"""Which moves there are in each phase, and which rule carries out each."""

from mypy_extensions import i64

from dragontable._engine.moves import MoveList, make_move, object_of, verb_of
from dragontable._engine.seats import NOBODY
from dragontable._games.sheep import actions, drawing, laying, turns
from dragontable._games.sheep.moves import (
    ALLOW,
    BLOCK,
    DISCARD,
    LAY,
    NO,
    PASS,
    PAY,
    PILE,
    PLAY,
    STEAL,
    TAKE,
    VOTE,
    YES,
    on_target,
    target_of,
    with_wizard,
)
from dragontable._games.sheep.pieces import DRAGON, NO_CARD, WIZARD, colour_of, is_action
from dragontable._games.sheep.player import Player
from dragontable._games.sheep.table import (
    ACTING,
    ANSWERING,
    DRAWING,
    MOBBED,
    PAYING,
    STEALING,
    VOTING,
    Table,
)


def set_up(table: Table) -> None:
    drawing.deal(table)
    turns.open_round(table)


def list_moves(table: Table, seat: i64, moves: MoveList) -> None:
    phase, player = table.phase, table.seats[seat]
    if phase == DRAWING:
        for source in range(PILE + 1):
            moves.add(make_move(TAKE, source))
    elif phase == ACTING:
        _list_offer(table, player, moves)
    elif phase == PAYING:
        _list_cards(table, player, PAY, moves)
    elif phase == ANSWERING:
        moves.add(ALLOW)
        if player.holds(DRAGON):
            _list_cards(table, player, BLOCK, moves)
    elif phase == STEALING:
        _list_backs(table.seats[target_of(table.action)], moves)
    elif phase == VOTING:
        moves.add(make_move(VOTE, YES))
        moves.add(make_move(VOTE, NO))
    else:
        _list_cards(table, player, DISCARD, moves)


def _list_offer(table: Table, player: Player, moves: MoveList) -> None:
    if table.lay_offered():
        _list_cards(table, player, LAY, moves)
    if table.play_offered() and player.holds_action():
        _list_actions(table, player, moves)
    moves.add(PASS)


def _can_use(table: Table, player: Player, verb: i64, card: i64) -> bool:
    if verb == LAY:
        return laying.can_lay(table, player, card)
    if verb == PAY:
        return laying.can_pay(table, card)
    return verb == DISCARD or actions.can_block(card)


def _list_cards(table: Table, player: Player, verb: i64, moves: MoveList) -> None:
    previous = NO_CARD  # A hand is sorted, so copies of a card are neighbours.
    for card in player.hand:
        usable = _can_use(table, player, verb, card)
        moves.add_if(make_move(verb, card), wanted=usable & (card != previous))
        previous = card


def _list_actions(table: Table, player: Player, moves: MoveList) -> None:
    previous = NO_CARD
    for card in player.hand:
        if card != previous and is_action(card):
            _list_targets(table, player, card, moves)
        previous = card


def _list_targets(table: Table, player: Player, card: i64, moves: MoveList) -> None:
    move = make_move(PLAY, card)
    if not actions.needs_target(card):
        _list_with_wizards(player, move, moves)
        return
    for target in range(table.players):
        if actions.why_not_play(table, card, target) is None:
            _list_with_wizards(player, on_target(move, target), moves)


def _list_with_wizards(player: Player, move: i64, moves: MoveList) -> None:
    moves.add(move)
    if not player.holds(WIZARD):
        return
    previous = NO_CARD
    for card in player.hand:
        if card != previous and actions.why_not_add(object_of(move), card) is None:
            moves.add(with_wizard(move, card))
        previous = card


def _list_backs(victim: Player, moves: MoveList) -> None:
    previous = NO_CARD
    for card in victim.hand:
        if colour_of(card) != colour_of(previous):
            moves.add(make_move(STEAL, colour_of(card)))
        previous = card


def apply(table: Table, seat: i64, move: i64) -> None:
    """A rule that needs another move asks for it. If none does, the turn goes on."""
    table.waiting = NOBODY
    if verb_of(move) == VOTE:
        turns.vote(table, seat, object_of(move))
        return
    _apply_within_turn(table, seat, move)
    if table.waiting == NOBODY:
        turns.go_on(table)


def _apply_within_turn(table: Table, seat: i64, move: i64) -> None:
    verb, thing = verb_of(move), object_of(move)
    if verb == TAKE:
        drawing.take(table, thing)
    elif verb == PASS:
        turns.pass_on_offer(table, seat)
    elif verb == PAY:
        laying.pay(table, seat, thing)
    elif verb == LAY:
        laying.lay(table, seat, thing)
    elif verb == PLAY:
        actions.play(table, seat, move)
    elif verb == ALLOW:
        actions.allow(table, seat)
    elif verb == BLOCK:
        actions.block(table, seat, thing)
    elif verb == STEAL:
        actions.steal(table, seat, thing)
    elif table.phase == MOBBED:
        actions.yield_to_mob(table, seat, thing)
    else:
        turns.discard_excess(table, seat, thing)
