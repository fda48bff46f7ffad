"""S3 and S14 to S17: turns, rounds, and the vote between them."""

from typing import Final

from mypy_extensions import i64

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.seats import NOBODY
from dragontable._games.sheep.drawing import begin_drawing, deal_pasture
from dragontable._games.sheep.moves import NO
from dragontable._games.sheep.pieces import NO_CARD
from dragontable._games.sheep.player import HAS_MISSED, UNHINDERED, WILL_MISS
from dragontable._games.sheep.scoring import end_game
from dragontable._games.sheep.table import ACTING, OVER_LIMIT, VOTING, Table

HAND_LIMIT: Final[i64] = 10
LAST_ROUND: Final[i64] = 100

ROUND_OPENED: Final = Phrase("sheep.round", "Round {number}.", heading=True)
MISSED_TURN: Final = Phrase("sheep.missed-turn", "{seat} missed this turn because of a knight.")
UNICORN_LEFT: Final = Phrase("sheep.unicorn-left", "The {card} stopped protecting {seat}.")
LAID_NOTHING: Final = Phrase("sheep.laid-nothing", "{seat} laid nothing.")
PLAYED_NOTHING: Final = Phrase("sheep.played-nothing", "{seat} played no action.")
DID_NOTHING: Final = Phrase("sheep.did-nothing", "{seat} laid nothing and played no action.")
DISCARDED: Final = Phrase("sheep.discarded", "{seat} discarded the {card}.")
VOTE_OPENED: Final = Phrase(
    "sheep.vote-opened", "Nobody took from the pasture, so there is a vote on a fresh one."
)
VOTED_YES: Final = Phrase("sheep.voted-yes", "{seat} voted for a fresh pasture.")
VOTED_NO: Final = Phrase("sheep.voted-no", "{seat} voted no, so the pasture stays.")
PASTURE_CLEARED: Final = Phrase("sheep.pasture-cleared", "Out of the pasture went the {cards}.")


def open_round(table: Table) -> None:
    table.round += 1
    table.grazed = False
    if table.watched:
        table.tell(Message(ROUND_OPENED, number=table.round))
    _give_turn(table, 0)


def _give_turn(table: Table, first: i64) -> None:
    """Begin the turn of the first seat from `first` on that does not miss it (S9)."""
    for seat in range(first, table.players):
        if table.seats[seat].knight != WILL_MISS:
            _begin_turn(table, seat)
            return
        table.seats[seat].knight = HAS_MISSED
        if table.watched:
            table.tell(Message(MISSED_TURN, seat=seat))
    _close_round(table)


def _begin_turn(table: Table, seat: i64) -> None:
    player = table.seats[seat]
    player.knight = UNHINDERED
    if player.is_protected():
        if table.watched:
            table.tell(Message(UNICORN_LEFT, seat=seat, card=player.unicorn))
        table.add_to_discards(player.unicorn)
        player.unicorn = NO_CARD
    table.turn = seat
    table.may_lay = table.may_play = True
    begin_drawing(table)


def go_on(table: Table) -> None:
    """S3: ask for whatever is left of the turn, or give the next one."""
    excess = len(table.seats[table.turn].hand) - HAND_LIMIT
    if table.may_lay or table.may_play:
        table.ask(ACTING, table.turn)
    elif excess > 0:
        table.owed = excess
        table.ask(OVER_LIMIT, table.turn)
    else:
        _give_turn(table, table.turn + 1)


def pass_on_offer(table: Table, seat: i64) -> None:
    """S3: a pass gives up what is being offered."""
    lay, play = table.lay_offered(), table.play_offered()
    table.may_lay = False
    table.may_play = table.may_play and not play
    if table.watched:
        phrase = DID_NOTHING if lay and play else LAID_NOTHING if lay else PLAYED_NOTHING
        table.tell(Message(phrase, seat=seat))


def discard_excess(table: Table, seat: i64, card: i64) -> None:
    """S14."""
    table.owed -= 1
    table.discard(seat, card)
    if table.watched:
        table.tell(Message(DISCARDED, seat=seat, card=card))


def is_last_round(table: Table) -> bool:
    """S17."""
    return table.seats_at_goal() != NOBODY or table.round == LAST_ROUND


def _close_round(table: Table) -> None:
    if is_last_round(table):
        end_game(table)
    elif table.grazed:
        open_round(table)
    else:
        if table.watched:
            table.tell(Message(VOTE_OPENED))
        table.ask(VOTING, 0)


def vote(table: Table, seat: i64, answer: i64) -> None:
    """S16."""
    if table.watched:
        table.tell(Message(VOTED_NO if answer == NO else VOTED_YES, seat=seat))
    if answer == NO:
        open_round(table)
    elif seat + 1 < table.players:
        table.ask(VOTING, seat + 1)
    else:
        if table.watched:
            table.tell(Message(PASTURE_CLEARED).about(table.pasture))
        for card in table.pasture:
            table.add_to_discards(card)
        deal_pasture(table)
        open_round(table)
