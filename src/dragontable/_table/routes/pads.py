"""The routes that score a game played with the real box, and keep its result in histories."""

from typing import Final

from dragontable._table import refusals
from dragontable._table.caller import Caller, public_id
from dragontable._table.features import score_pad
from dragontable._table.model.state import NOBODY
from dragontable._table.players import box_games
from dragontable._table.players.box_games import BoxGame, Person
from dragontable._table.players.directory import Players
from dragontable._table.players.profiles import MOST_PLAYERS, device_of
from dragontable._table.players.shared_device import players_for
from dragontable._table.ports import Clock
from dragontable._table.presenter import Data
from dragontable._table.protocol.pad_requests import PadAddress, PadPerson, PadToKeep, PadToScore
from dragontable._table.protocol.parsing import read_query
from dragontable._table.refusals import Refusal
from dragontable._table.routes.base import Call, Response, Route, json_response

_MOMENT: Final = 0.001  # A correction is later than what it corrects, whatever the clock says.


class PadRoutes:
    def __init__(self, players: Players, clock: Clock) -> None:
        self._players: Final = players
        self._documents: Final = players.documents
        self._clock: Final = clock

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/pads/{game}", self._score),
            Route("GET", "/api/me/pads/{game}/{id}", self._show),
            Route("PUT", "/api/me/pads/{game}/{id}", self._keep),
            Route("DELETE", "/api/me/pads/{game}/{id}", self._remove),
        ]

    async def _score(self, call: Call) -> Response:
        wish = call.read(PadToScore)
        async with call.caller.quota.using_cpu_time():
            details, outcome = score_pad.score(call.path["game"], wish.players, wish.sheet)
        return json_response({"details": details, "outcome": outcome and outcome._asdict()})

    async def _show(self, call: Call) -> Response:
        game, pad = _address(call)
        kept = await box_games.latest_among(self._documents, call.caller.players, game, pad)
        return json_response({"kept": kept and _as_shown(kept, call.caller.players)})

    async def _keep(self, call: Call) -> Response:
        """Said again it changes nothing, and with another sheet or other people it corrects."""
        (game, pad), wish, caller = _address(call), call.read(PadToKeep), call.caller
        await self._players.require_invited(caller)
        async with caller.quota.using_cpu_time():
            outcome = score_pad.final_outcome(game, len(wish.people), wish.sheet)
        if not await box_games.latest_among(self._documents, caller.players, game, pad):
            caller.quota.count_table()
        people = await self._people(wish.people, caller)
        async with self._documents.changing() as draft:
            here, now = (await device_of(draft, caller.device)).players, self._clock.now()
            if any(one.player not in {None, *here} for one in people):
                raise Refusal(refusals.NO_SUCH_PLAYER)  # They have left the device meanwhile.
            earlier = await box_games.latest_among(draft, here, game, pad)
            played = BoxGame(
                id=pad,
                game=game,
                finished=earlier.finished if earlier else now,
                changed=max(now, earlier.changed + _MOMENT) if earlier else now,
                people=_with_absent_players(people, earlier, here),
                sheet=wish.sheet,
                **outcome._asdict(),
            )
            for player in here:
                if player in played.players():
                    await box_games.put(draft, player, played)
                else:
                    await box_games.remove(draft, player, game, pad)
        return json_response({"kept": _as_shown(played, here)})

    async def _remove(self, call: Call) -> Response:
        game, pad = _address(call)
        async with self._documents.changing() as draft:
            for player in call.caller.players:
                await box_games.remove(draft, player, game, pad)
        return json_response({})

    async def _people(self, wishes: list[PadPerson], caller: Caller) -> list[Person]:
        """Each with the player whom it counts for. Newcomers are added once all else is checked."""
        known = {public_id(player): player for player in caller.players}
        if not all(one.name for one in wishes):
            raise Refusal(refusals.NAME_NEEDED)
        if any(one.player not in {None, *known} for one in wishes):
            raise Refusal(refusals.NO_SUCH_PLAYER)
        if not any(one.player or one.is_new for one in wishes):
            raise Refusal(refusals.PAD_FOR_NOBODY)
        players = [known.get(one.player or "") for one in wishes]
        _require_one_seat_each(players)
        looks = [one.model_dump(include={"name", "portrait"}) for one in wishes]
        for seat in (seat for seat, one in enumerate(wishes) if one.is_new and not one.player):
            found = await players_for([looks[seat]], caller, self._players, is_caller_among=False)
            if found == [NOBODY]:
                raise Refusal(refusals.TOO_MANY_PLAYERS, count=MOST_PLAYERS)
            players[seat] = found[0]
        _require_one_seat_each(players)
        return [Person(**one, player=player) for one, player in zip(looks, players, strict=True)]


def _address(call: Call) -> tuple[str, str]:
    address = read_query(PadAddress, call.path)
    if score_pad.pad_of(address.game) is None:
        raise Refusal(refusals.NOT_OFFERED)
    return address.game, address.id


def _require_one_seat_each(players: list[str | None]) -> None:
    if any(player and players.count(player) > 1 for player in players):
        raise Refusal(refusals.PAD_TWO_SEATS)


def _with_absent_players(
    people: list[Person], earlier: BoxGame | None, here: tuple[str, ...]
) -> tuple[Person, ...]:
    """Someone who is not on this device stays linked, so that deleting them takes their name."""
    before = earlier.people if earlier else ()
    absent = {one.name: one.player for one in before if one.player not in here}
    return tuple(one.but(player=one.player or absent.get(one.name)) for one in people)


def _as_shown(played: BoxGame, here: tuple[str, ...]) -> Data:
    ids: dict[str | None, str] = {player: public_id(player) for player in here}
    people = [
        one.only("name", "portrait") | {"player": ids.get(one.player)} for one in played.people
    ]
    return played.only("finished", "sheet", "scores", "winners") | {"people": people}
