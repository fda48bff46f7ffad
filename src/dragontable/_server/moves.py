"""What a seat may ask for during a game. These work on copies, and so change nothing."""

from dragontable._engine.errors import IllegalMove
from dragontable._engine.seats import SPECTATOR, as_list, includes
from dragontable._game import Game
from dragontable._server import refusals, requests
from dragontable._server.refusals import Refusal, RuleBroken
from dragontable._server.state import TableState
from dragontable._server.stewards import STEWARDS
from dragontable._server.stewards.base import Data, rehearsal, verb_of, why_not
from dragontable._text.interpreter import Interpreter


def after_moves(
    state: TableState, game: Game, seat: int, prompt: int, moves: list[str], then: str | None = None
) -> tuple[TableState, Game]:
    """The one check that every move passes, whether a person, a bot or a plan makes it."""
    chair = state.chairs[seat]
    if prompt != chair.prompt:
        raise Refusal(refusals.STALE)
    # Were a move sent along with a draw, its being refused would tell what the draw holds.
    if not STEWARDS[state.game].quiet_verbs.issuperset(map(verb_of, moves[:-1])):
        raise Refusal(refusals.ONE_AT_A_TIME)
    game = game.copy()
    for move in moves:
        try:
            game.play(seat, move)
        except IllegalMove:
            raise RuleBroken(why_not(game, seat, move)) from None
    return state.with_chair(seat, chair.but(prompt=prompt + 1, plan=then)), game


def after_plan(state: TableState, game: Game, request: requests.Plan) -> TableState:
    seat, move = request.seat, request.move
    occasion = STEWARDS[state.game].occasion(game.view(None))
    if request.occasion != occasion or not (move is None or _can_plan(state, game, seat, move)):
        raise Refusal(refusals.STALE)
    return state.with_chair(seat, state.chairs[seat].but(plan=move))


def settled(state: TableState, game: Game) -> TableState:
    """The state as the game now stands: without lapsed plans, and knowing who is due."""
    for seat, chair in enumerate(state.chairs):
        if chair.plan and not _can_plan(state, game, seat, chair.plan):
            state = state.with_chair(seat, chair.but(plan=None))
    return state.but(
        stage="over" if game.is_over else "playing",
        due=tuple(seat for seat in game.to_act if not standing_order(state, game, seat)),
        winners=tuple(game.winners),
    )


def standing_order(state: TableState, game: Game, seat: int) -> str | None:
    """The move that an awaited seat has left to the server: its plan, or else to allow all."""
    chair, waiver = state.chairs[seat], STEWARDS[state.game].waiver
    return chair.plan or (waiver if chair.allows_all and waiver in game.legal_moves(seat) else None)


def confided_to(game: Game, since: int) -> set[int]:
    """The seats that have been told what a spectator was not, from that event on."""
    audiences = [event.audience for event in game._journal.events[since:]]
    private = [audience for audience in audiences if not includes(audience, SPECTATOR)]
    return {seat for audience in private for seat in as_list(audience)}


def _can_plan(state: TableState, game: Game, seat: int, move: str) -> bool:
    seen = game.seen_by(seat)
    return move in seen.legal_moves or move in STEWARDS[state.game].early_moves(seen, seat)


def rehearse(game: Game, request: requests.Rehearse, interpreter: Interpreter) -> Data:
    """Tries the moves in turn, passing over any that is refused. It reads no secret."""
    seat = request.seat
    trial = rehearsal(game.seen_by(seat))
    reasons: list[str | None] = []
    for move in request.moves:
        if move in trial.legal_moves(seat):
            trial.play(seat, move)
            reasons.append(None)
        else:
            reasons.append(interpreter.say(why_not(trial, seat, move)[0]))
    known = trial.seen_by(seat)._known
    return {
        "refusals": reasons,
        "prompt": interpreter.say(trial._rules.prompt(known, seat))
        if seat in trial.to_act
        else None,
    }
