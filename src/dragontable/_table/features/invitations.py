"""A table with a seat kept for a friend."""

from dragontable._table.features import lobby, seating
from dragontable._table.model import names
from dragontable._table.model.spec import TableSpec
from dragontable._table.model.state import TableState
from dragontable._table.protocol import requests, table_requests
from dragontable._table.table import Outcome, Table


def spec_for(host: str, wish: table_requests.Invitation, friend: str, name: str) -> TableSpec:
    """Turn-based, since the friend may be anywhere."""
    state = seating.with_new_chair(
        TableState(code="", game=wish.game, host=host), "person", wish.name
    )
    state = seating.with_new_chair(seating.with_portrait(state, 0, wish.portrait), "open")
    kept = state.chairs[1].but(invited=friend, name=names.free_name(name, state.names()))
    chairs = seating.with_bots(state.with_chair(1, kept)).chairs
    return TableSpec(wish.game, host, chairs, tempo="turns", has_lobby=True)


def sit(table: Table, visitor: str, request: requests.Sit) -> Outcome:
    """An invited friend who takes the last seat need not wait days for the host to start."""
    state = lobby.sit(table, visitor, request)
    is_full = all(chair.kind != "open" for chair in state.chairs)
    # Who shares the host's device is settled only by a start from there.
    needs_host = state.host in table.looking or len(state.seats_of(state.host)) > 1
    if is_full and table.state.invites(visitor) and not needs_host:
        return lobby.started(state, table.settings.seed)
    return state


def decline(state: TableState, visitor: str) -> TableState:
    for seat, chair in enumerate(state.chairs):
        if chair.invited == visitor:
            state = seating.with_seat_filled(state, seat, "open")
    return state
