"""Which moves there are, and how one phase leads to the next."""

from mypy_extensions import i64

from dragontable._engine.moves import MoveList, make_move
from dragontable._engine.seats import NOBODY, without
from dragontable._games.parks import drafting, scoring
from dragontable._games.parks.table import ISLANDS, PICK, PLACE, SEASONS, SIDES, Table


def list_moves(table: Table, seat: i64, moves: MoveList) -> None:
    phase = table.phase
    if phase == PICK:
        start = table.hand_start(seat)
        for index in range(start, start + table.hand_size()):
            moves.add(make_move(PICK, table.cards[index]))
    else:
        choices: i64 = 1 << ISLANDS if phase == SIDES else ISLANDS
        for choice in range(choices):
            moves.add(make_move(phase, choice))


def choose(table: Table, seat: i64, move: i64) -> None:
    """P2: a choice stays secret until the last is made, and then all take effect together."""
    table.choices[seat] = move
    table.waiting = without(table.waiting, seat)
    if table.waiting == NOBODY:
        _resolve_choices(table)


def _resolve_choices(table: Table) -> None:
    if table.phase == PICK:
        drafting.show_picks(table)
    elif table.phase == PLACE:
        drafting.place_cards(table)
        if not drafting.pass_hands(table):
            scoring.open_scoring(table)
            if table.waiting == NOBODY:
                _close_season(table)
    elif table.phase == SIDES:
        drafting.turn_tiles(table)
        drafting.open_season(table, 0)
    else:
        _close_season(table)


def _close_season(table: Table) -> None:
    scoring.close_scoring(table)
    if table.season + 1 < SEASONS:
        drafting.open_season(table, table.season + 1)
    else:
        scoring.end_game(table)
