"""One stored table, with one of its players replaced by another or taken out."""

from typing import Final

from dragontable._table.features import seating
from dragontable._table.model import names
from dragontable._table.model.state import NOBODY, Chair, ChatMessage, TableState
from dragontable._table.model.storage import Change, Result, StoredTable

ANONYMOUS: Final = "Anonymous"  # It is stored in records, and so is the same in every language.


def mentions(state: TableState, player: str) -> bool:
    return player in state.members() or any(one.named_after == player for one in state.chairs)


def is_alone(state: TableState, player: str) -> bool:
    others = {one for chair in state.chairs for one in (chair.owner, chair.counts_for)}
    return (others | {state.host}) <= {None, NOBODY, player}


def chat_after(chat: list[ChatMessage], old: str, new: str | None) -> list[ChatMessage]:
    if new is None:
        return [one for one in chat if one.said_by != old]
    return [one.but(**_replaced(one.only("author", "player"), old, new)) for one in chat]


def change_for(
    table: StoredTable, result: Result | None, old: str, new: str | None, now: float
) -> Change:
    before = table.state
    state = _without(before, old, now) if new is None else _joined(before, old, new)
    header = table.record and {key: one for key, one in table.record.items() if key != "log"}
    if header:
        seats = zip(header["players"], before.chairs, state.chairs, strict=True)
        header["players"] = [name if was.name == is_.name else is_.name for name, was, is_ in seats]
    if result:
        results = tuple(
            seat.but(name=chair.name, visitor=new if seat.visitor == old else seat.visitor)
            for seat, chair in zip(result.seats, state.chairs, strict=True)
        )
        result = result.but(seats=results)
    return Change(state, before.members(), None, header, amended_result=result)


def _replaced(fields: dict[str, object], old: str, new: str) -> dict[str, object]:
    return {name: new for name, player in fields.items() if player == old}


def _joined(state: TableState, old: str, new: str) -> TableState:
    chairs = tuple(
        chair.but(**_replaced(chair.only("owner", "player", "invited", "named_after"), old, new))
        for chair in state.chairs
    )
    access = state.access.but(muted=tuple(new if one == old else one for one in state.access.muted))
    return state.but(chairs=chairs, access=access, **_replaced(state.only("host"), old, new))


def _without(state: TableState, old: str, now: float) -> TableState:
    for seat, chair in enumerate(state.chairs):
        if state.stage == "lobby" and old in {chair.owner, chair.invited}:
            state = seating.with_seat_filled(state, seat, "open")
        elif (chair.counts_for or chair.owner) == old:
            state = state.with_chair(seat, _abandoned(state, chair, now))
        elif chair.owner == old:  # Someone else's, at a shared device.
            state = state.with_chair(seat, chair.in_new_hands(owner=chair.player, player=None))
    for seat, chair in enumerate(state.chairs):
        if chair.named_after == old:
            name = (
                chair.name if chair.owner == NOBODY else names.free_name(ANONYMOUS, state.names())
            )
            state = state.with_chair(seat, chair.but(name=name, named_after=None))
    owners = (chair.owner for chair in state.chairs if chair.owner not in {None, NOBODY})
    # Its name is the host's own writing. A built-in deck's is its id.
    has_own_deck = state.host == old and state.deck_name not in {None, state.deck_id}
    return state.but(
        host=next(owners, NOBODY) if state.host == old else state.host,
        due=tuple(seat for seat in state.due if state.chairs[seat].owner != NOBODY),
        take_back=None,
        deck_name="" if has_own_deck else state.deck_name,
    )


def _abandoned(state: TableState, chair: Chair, now: float) -> Chair:
    """In a running game a bot plays on, for good."""
    return chair.in_new_hands(
        name=names.free_name(ANONYMOUS, state.names()),
        owner=NOBODY,
        stand_in_from=now if state.stage == "playing" else None,
        wants_rematch=False,
        orders={},
        **dict.fromkeys(["player", "link", "link_device", "plan"]),
    )
