"""Who may have a hint, and working one out."""

import logging
from functools import partial
from typing import Final

from dragontable._coach.explanations import explained
from dragontable._coach.hints import tips_for
from dragontable._game import without_events
from dragontable._games.registry import has_part
from dragontable._table import refusals
from dragontable._table.model.state import TableState
from dragontable._table.ports import JobFailed, Thinker
from dragontable._table.presenter import Data, translator_for
from dragontable._table.protocol import requests, table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.table import Table
from dragontable._text.languages import Language

_log: Final = logging.getLogger(__name__)


def may_ask(state: TableState, seat: int) -> bool:
    chair = state.chairs[seat]
    is_allowed = chair.hints or chair.guided or state.people() == [seat]
    return is_allowed and state.allows_help and has_part(state.game, "coach")


def allow(table: Table, visitor: str, request: requests.AllowHints) -> TableState:
    state = table.state
    state.require_host(visitor)
    seat = state.seat_of(request.chair)
    chair = state.chairs[seat]
    return state.with_chair(seat, chair.but(hints=request.on and chair.kind == "person"))


def guide(table: Table, visitor: str, request: requests.Guide) -> TableState:
    table.state.require_host(visitor)
    return with_guide(table.state, table.state.seat_of(request.chair), on=request.on)


def with_guide(state: TableState, seat: int, *, on: bool) -> TableState:
    if on and not (state.allows_help and has_part(state.game, "coach")):
        raise Refusal(refusals.NOT_OFFERED)
    if on and state.chairs[seat].kind != "person":
        raise Refusal(refusals.GUIDE_FOR_PEOPLE)
    return state.with_chair(seat, state.chairs[seat].but(guided=on))


async def give(
    table: Table, visitor: str, wish: table_requests.Hint, thinker: Thinker, language: Language
) -> list[Data]:
    """The game is marked as practice first."""
    if not table.state.practice:
        await table.change(lambda: _checked(table, visitor, wish).but(practice=True))
    _checked(table, visitor, wish)
    seen = table.in_play.seen_by(wish.seat)
    try:
        job = partial(tips_for, without_events(seen), table.settings.coach_effort)
        tips = (await thinker.run(job, "play", cost=1)).value
    except JobFailed as failure:
        _log.warning("A hint %s.", failure)
        raise Refusal(refusals.HINT_FAILED) from None
    words = explained(seen, [tip.moves for tip in tips], translator_for(seen, language))
    return [one._asdict() | {"chance": tip.chance} for one, tip in zip(words, tips, strict=True)]


def _checked(table: Table, visitor: str, wish: table_requests.Hint) -> TableState:
    state = table.state
    state.require_owner(visitor, wish.seat)
    awaited = table.in_play.to_act
    if not may_ask(state, wish.seat):
        raise Refusal(refusals.NO_HINTS if has_part(state.game, "coach") else refusals.NOT_OFFERED)
    if wish.seat not in awaited or wish.prompt != state.chairs[wish.seat].prompt:
        raise Refusal(refusals.NOTHING_TO_ADVISE)
    return state
