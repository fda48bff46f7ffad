"""Who may watch a table and speak at it."""

from dragontable._table import refusals
from dragontable._table.caller import public_id
from dragontable._table.features import seating
from dragontable._table.model.state import TableState
from dragontable._table.protocol import fields, frames, requests
from dragontable._table.refusals import Refusal
from dragontable._table.table import Table


def set_access(table: Table, visitor: str, request: requests.SetAccess) -> TableState:
    state = table.state
    state.require_host(visitor)
    changes = {"has_chat": request.chat, "takes_spectators": request.spectators}
    given = {name: on for name, on in changes.items() if on is not None}
    return state.but(access=state.access.but(**given))


def remove(table: Table, visitor: str, request: requests.Remove) -> TableState:
    """From the lobby or the audience, and for good."""
    state, person = table.state, _person(table, visitor, request.person)
    if state.stage != "lobby" and person in state.members():
        raise Refusal(refusals.PLAYER_STAYS)
    for seat, chair in enumerate(state.chairs):
        if person in {chair.owner, chair.invited}:
            state = seating.with_seat_filled(state, seat, "open")
    return state.but(access=state.access.but(removed=_with(state.access.removed, person)))


def readmit(table: Table, visitor: str, request: requests.Readmit) -> TableState:
    table.state.require_host(visitor)
    return table.state.but(access=table.state.access.but(removed=()))


def mute(table: Table, visitor: str, request: requests.Mute) -> TableState:
    access, person = table.state.access, _person(table, visitor, request.person)
    others = tuple(one for one in access.muted if one != person)
    return table.state.but(access=access.but(muted=_with(others, person) if request.on else others))


def guests_of(table: Table) -> dict[str, frames.Guest]:
    """By player, all but the host: those with seats, those who watch, and those who have spoken."""
    state = table.state
    known = {message.author: (message.name, None) for message in table.chat}
    known |= {one.person: (one.name, None) for one in table.viewers if one.person not in known}
    seated = {one.owner: (one.name, one.portrait) for one in state.chairs[::-1] if one.owner}
    return {
        player: {
            "person": public_id(player, known_to=state.host),
            "name": name,
            "portrait": portrait,
            "muted": player in state.access.muted,
        }
        for player, (name, portrait) in ({**seated, **known} | seated).items()
        if player != state.host and player not in state.access.removed
    }


def _person(table: Table, visitor: str, person: str) -> str:
    table.state.require_host(visitor)
    for player, guest in guests_of(table).items():
        if guest["person"] == person:
            return player
    raise Refusal(refusals.NOBODY_THERE)


def _with(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    """The state is stored with each move, so the oldest make room."""
    return (*players, player)[-fields.MOST_MUTED :]
