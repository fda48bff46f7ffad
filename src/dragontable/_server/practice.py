"""Hints, take-backs and the tutorial: what makes a game practice. These change nothing in place."""

from collections.abc import Sequence

from dragontable._game import Game, replay
from dragontable._server import lobby, refusals, requests
from dragontable._server.lessons import LESSONS
from dragontable._server.lessons.base import Place
from dragontable._server.refusals import Refusal
from dragontable._server.state import TableState, TakeBack
from dragontable._timeline import moves_in, up_to_line, up_to_move, when_asked


def may_ask_for_hints(state: TableState, seat: int) -> bool:
    return state.chairs[seat].hints or state.people() == [seat]


def with_hints_allowed(state: TableState, visitor: str, request: requests.AllowHints) -> TableState:
    lobby.require_host(state, visitor)
    seat = lobby.seat_of(state, request.chair)
    chair = state.chairs[seat]
    return state.with_chair(seat, chair.but(hints=request.on and chair.kind == "person"))


def check_hint(state: TableState, game: Game, wish: requests.Hint) -> None:
    if not may_ask_for_hints(state, wish.seat):
        raise Refusal(refusals.NO_HINTS)
    if wish.seat not in game.to_act or wish.prompt != state.chairs[wish.seat].prompt:
        raise Refusal(refusals.NOTHING_TO_ADVISE)


def take_back_for(state: TableState, visitor: str, holder: int | None) -> TakeBack | None:
    """Of the last decision of the seat that holds the device. Behind the curtain, of any there."""
    own = state.seats_of(visitor)
    seats = [seat for seat in own if holder in {seat, None} and state.chairs[seat].decided]
    if not seats or state.stage != "playing":
        return None
    line, seat = max((state.chairs[seat].decided[-1], seat) for seat in seats)
    others = tuple(other for other in state.people() if other != seat)
    return TakeBack(seat=seat, line=line, awaited=others)


def after_take_back(
    state: TableState, game: Game, visitor: str, request: requests.UndoRequest, seed: int | None
) -> tuple[TableState, Game]:
    """It is made as soon as every other person has agreed."""
    if isinstance(request, requests.TakeBack):
        wish: TakeBack | None = _asked(state, visitor, request)
        state = state.but(take_backs_asked=state.take_backs_asked + 1)
    else:
        wish = _answered(state, visitor, request)
    if wish is None or wish.awaited:
        return state.but(take_back=wish), game
    record = game.record()
    position = len(moves_in(up_to_line(record, wish.line)))
    record = up_to_move(record, when_asked(record, position, wish.seat))
    chairs = tuple(
        chair.but(
            prompt=chair.prompt + 1,
            decided=tuple(line for line in chair.decided if line < len(record["log"])),
            **dict.fromkeys(["awaited_since", "plan", "late_in"]),
        )
        for chair in state.chairs
    )
    state = state.but(chairs=chairs, take_back=None, take_backs=state.take_backs + 1, practice=True)
    return state, replay(record, seed=seed)


def _asked(state: TableState, visitor: str, request: requests.TakeBack) -> TakeBack:
    if request.so_far != state.take_backs:
        raise Refusal(refusals.STALE)
    if state.take_back is not None:
        raise Refusal(refusals.TAKE_BACK_PENDING)
    if (wish := take_back_for(state, visitor, request.seat)) is None:
        raise Refusal(refusals.NOTHING_TO_TAKE_BACK)
    return wish.but(number=state.take_backs_asked + 1)


def _answered(state: TableState, visitor: str, request: requests.Consent) -> TakeBack | None:
    """Whoever asked for it may withdraw it with a no."""
    wish = state.take_back
    if request.seat not in state.seats_of(visitor):
        raise Refusal(refusals.NOT_YOUR_SEAT)
    if wish is None or wish.number != request.number:
        raise Refusal(refusals.TAKE_BACK_LAPSED)
    awaited = tuple(seat for seat in wish.awaited if seat != request.seat)
    return wish.but(awaited=awaited) if request.agrees else None


def place_in_lesson(state: TableState, game: Game) -> Place | None:
    return LESSONS[state.game].place_in(game) if state.lesson else None


def check_lesson(state: TableState, game: Game, moves: Sequence[str | None]) -> None:
    place = place_in_lesson(state, game)
    if place and not place.accepts([move for move in moves if move is not None]):
        raise Refusal(refusals.OFF_THE_LESSON)


def without_lesson(state: TableState, visitor: str) -> TableState:
    lobby.require_host(state, visitor)
    return state.but(lesson=False)
