"""How a lobby is set up when it opens: as usual, or as its host had it last time."""

import contextlib
from collections.abc import Sequence
from typing import Final

from dragontable._games.registry import GAMES
from dragontable._table.features import hints, lobby, seating, table_decks
from dragontable._table.model.spec import TableSpec
from dragontable._table.model.state import Chair, TableState
from dragontable._table.model.storage import StoredDeck
from dragontable._table.ports import DeckStore
from dragontable._table.protocol import requests, table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.table import Table

_USUAL_PLAYERS: Final = 3


async def spec_for(
    host: str,
    wish: table_requests.NewTable,
    decks: DeckStore,
    hosts_step: int | None,
    own_bots: Sequence[str],
) -> TableSpec:
    """It has no empty seat, so that the next tap can start the game."""
    state = TableState(code="", game=wish.game, host=host, hosts_step=hosts_step)
    earlier = wish.set_up
    deck = await table_decks.find(decks, host, wish.game, wish.deck)
    if earlier is None:
        state = table_decks.with_deck(
            seating.with_bots(_with_host(state, wish), _USUAL_PLAYERS), deck
        )
    else:
        with contextlib.suppress(Refusal):
            deck = deck or await table_decks.find(decks, host, wish.game, earlier.deck)
        state = _with_rules(_with_chairs(state, wish, earlier, own_bots), earlier, deck)
    kept = state.only("options", "deck_id", "deck_name", "deck_rows", "tempo", "timer")
    return TableSpec(wish.game, host, state.chairs, has_lobby=True, hosts_step=hosts_step, **kept)


def reset(table: Table, visitor: str, request: requests.UsualSetUp) -> TableState:
    return _as_usual(lobby.hosted(table, visitor))


def is_usual(state: TableState) -> bool:
    """Whether a lobby is as `reset` would leave it, but for its bots' names and faces."""

    def essentials(one: TableState) -> object:
        chairs = [c.only("kind", "level", "head_start", "guided", "hints") for c in one.chairs]
        options = GAMES[one.game].with_defaults(one.options)
        return chairs, options, one.only("deck_name", "tempo", "timer")

    return essentials(state) == essentials(_as_usual(state))


def _as_usual(state: TableState) -> TableState:
    """The host's first seat stays, and so do people at other devices."""
    spare = state.seats_of(state.host)[1:]
    people = tuple(
        Chair(
            **state.chairs[seat].only(
                "id", "kind", "name", "portrait", "owner", "link", "link_device"
            )
        )
        for seat in state.people()
        if seat not in spare
    )
    kept = state.only("code", "game", "host", "access", "chairs_made", "hosts_step")
    return seating.with_bots(TableState(**kept, chairs=people), _USUAL_PLAYERS)


def _with_host(state: TableState, wish: table_requests.NewTable) -> TableState:
    state = seating.with_new_chair(state, "person", wish.name)
    return seating.with_portrait(state, len(state.chairs) - 1, wish.portrait)


def _with_chairs(
    state: TableState,
    wish: table_requests.NewTable,
    earlier: table_requests.SetUp,
    own_bots: Sequence[str],
) -> TableState:
    """The first person is the host, who always gets a seat."""
    chairs = earlier.chairs[: GAMES[state.game].player_counts[-1]]
    if all(chair.kind == "bot" for chair in chairs):
        chairs = [table_requests.SetUpChair(kind="person"), *chairs]
    for seat, chair in enumerate(chairs[: GAMES[state.game].player_counts[-1]]):
        if chair.kind == "bot":
            state = seating.with_new_chair(state, "bot")
        elif state.people():
            state = seating.with_new_chair(state, "person", chair.name or wish.name)
        else:
            state = _with_host(state, wish)
        state = _with_details(state, seat, chair, own_bots)
    return seating.with_bots(state)


def _with_details(
    state: TableState, seat: int, chair: table_requests.SetUpChair, own_bots: Sequence[str]
) -> TableState:
    with contextlib.suppress(Refusal):
        state = lobby.with_head_start(state, seat, chair.head_start)
    if chair.kind == "bot":
        with contextlib.suppress(Refusal):
            state = seating.with_level(state, seat, chair.level, own_bots)
        return state
    with contextlib.suppress(Refusal):
        state = hints.with_guide(state, seat, on=chair.guided)
    if chair.portrait and state.people() != [seat]:
        with contextlib.suppress(Refusal):
            state = seating.with_portrait(state, seat, chair.portrait)
    return state.with_chair(seat, state.chairs[seat].but(hints=chair.hints))


def _with_rules(
    state: TableState, earlier: table_requests.SetUp, deck: StoredDeck | None
) -> TableState:
    """A deck that has become too small gives way to the standard one."""
    plain = state.but(tempo=earlier.tempo, timer=earlier.timer)
    with contextlib.suppress(Refusal):
        # The options can make a small deck do, and a large deck can make room for more options.
        state = table_decks.with_deck(_with_options(plain, earlier), deck)
        state = _with_options(state, earlier)
        table_decks.require_enough_cards(state)
        return state
    return _with_options(plain, earlier)


def _with_options(state: TableState, earlier: table_requests.SetUp) -> TableState:
    for name, value in earlier.options.items():
        with contextlib.suppress(Refusal):
            state = lobby.with_checked_options(state, {name: value})
    return state
