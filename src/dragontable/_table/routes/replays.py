"""The routes under /api/replays: stepping through a game, reviewing it, and playing on from it."""

import contextlib
import hashlib
import json
import re
from collections.abc import Callable
from functools import partial
from typing import Final

from dragontable._record.practice import marked
from dragontable._table import refusals
from dragontable._table.features import seating, uploads
from dragontable._table.features.replays import ArchivedGame, Replayer, Viewpoint
from dragontable._table.features.reviews import Reviews, Waiting, accuracies_in
from dragontable._table.features.story import story_of
from dragontable._table.features.uploads import LONGEST_RECORD
from dragontable._table.model.spec import spec_from_record
from dragontable._table.players.counting import note_accuracies, note_mistakes
from dragontable._table.players.directory import Players
from dragontable._table.ports import Clock, Store
from dragontable._table.protocol import table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.registry import Registry, as_code
from dragontable._table.routes.base import CREATED, Call, Response, Route, json_response

_UPLOAD_CODE_LENGTH: Final = 16  # Longer than a table's.
_VIEWPOINT: Final = re.compile(r"([0-9])(-open)?")
_POSITION: Final = re.compile(r"[0-9]{1,6}")


class ReplayRoutes:
    def __init__(
        self, registry: Registry, players: Players, store: Store, reviews: Reviews, clock: Clock
    ) -> None:
        self._registry: Final = registry
        self._players: Final = players
        self._store: Final = store.archive
        self._listings: Final = store.listings
        self._reviews: Final = reviews
        self._clock: Final = clock

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/replays", self._upload, LONGEST_RECORD),
            Route("GET", "/api/replays/{code}", self._overview),
            Route("GET", "/api/replays/{code}/record", self._record),
            Route("GET", "/api/replays/{code}/story", self._story),
            Route("GET", "/api/replays/{code}/logs/{viewpoint}", self._log),
            Route("GET", "/api/replays/{code}/plays/{viewpoint}/{position}", self._play),
            Route("GET", "/api/replays/{code}/review", partial(self._review, begins=False)),
            Route("POST", "/api/replays/{code}/review", partial(self._review, begins=True)),
            Route("POST", "/api/replays/{code}/tables", self._play_on),
        ]

    async def _upload(self, call: Call) -> Response:
        """The same game always gets the same code."""
        if len(call.body) > LONGEST_RECORD:
            raise Refusal(refusals.RECORD_TOO_LARGE)
        async with call.caller.quota.using_cpu_time():
            text = json.dumps(uploads.record_in(call.body, call.language))
        code = hashlib.sha256(text.encode()).hexdigest()[:_UPLOAD_CODE_LENGTH].upper()
        if await self._store.load_record(code) is None:
            call.caller.quota.count_table()
            await self._store.add_record(code, text, self._clock.now())
        return json_response({"code": code}, CREATED)

    async def _overview(self, call: Call) -> Response:
        return await self._replayed(call, lambda game: game.overview(call.caller.visitor))

    async def _log(self, call: Call) -> Response:
        return await self._replayed(call, lambda game: game.log(_viewpoint(call)))

    async def _play(self, call: Call) -> Response:
        position = int(_part(call, "position", _POSITION)[0])
        return await self._replayed(call, lambda game: game.play(_viewpoint(call), position))

    async def _story(self, call: Call) -> Response:
        record = (await self._find(call)).record
        async with call.caller.quota.using_cpu_time():
            return json_response(story_of(record, call.language))

    async def _record(self, call: Call) -> Response:
        code, record, *_ = await self._find(call)
        text = json.dumps(record, ensure_ascii=False, indent=1) + "\n"
        name = f"{record['game']}-{code}.json"
        return Response(text.encode(errors="backslashreplace"), file_name=name)

    async def _review(self, call: Call, *, begins: bool) -> Response:
        code, record, *_ = await self._find(call)
        found = await self._reviews.review(record, call.caller.quota if begins else None)
        if isinstance(found, Waiting):
            return json_response({"waiting": found._asdict()})
        with contextlib.suppress(Refusal):  # A full disk must not keep the review from them.
            if by_seat := accuracies_in(found):
                await note_accuracies(self._players.documents, self._listings, code, by_seat)
                await note_mistakes(self._players.documents, self._listings, code, found.costliest)
        return await self._replayed(call, lambda game: {"review": game.review(found)})

    async def _play_on(self, call: Call) -> Response:
        wish, archived, host = (
            call.read(table_requests.PlayOn),
            await self._find(call),
            call.caller.visitor,
        )
        await self._players.require_invited(call.caller)
        async with call.caller.quota.using_cpu_time():
            game = Replayer(archived, call.language).game_at(wish.seat, wish.position)
        if game.is_over:
            raise Refusal(refusals.OVER_BY_THEN)
        record = game.record()
        seating.require_level(record["game"], wish.level, self._registry.own_bots_names)
        chairs = seating.against_bots(archived.chairs, wish.seat, host, wish.level)
        spec = spec_from_record(record, host, chairs, "play-on")
        return json_response({"code": await self._registry.open(spec, call.caller)}, CREATED)

    async def _replayed(self, call: Call, tell: Callable[[Replayer], object]) -> Response:
        replayer = Replayer(await self._find(call), call.language)
        async with call.caller.quota.using_cpu_time():
            return json_response(tell(replayer))

    async def _find(self, call: Call) -> ArchivedGame:
        """Until a table's game is over, its record holds the secrets."""
        code = as_code(call.path["code"])
        if len(code) == _UPLOAD_CODE_LENGTH:
            text = await self._store.load_record(code)
            call.caller.quota.count_code(is_right=text is not None)
            if text is None:
                raise Refusal(refusals.NO_SUCH_TABLE)
            record = json.loads(text)
            return ArchivedGame(code, record, seating.chairs_named(record["players"]))
        async with self._registry.visit(code, call.caller) as table:
            if table.state.stage != "over":
                raise Refusal(refusals.NOT_OVER)
            record = marked(table.in_play.game.record(), is_practice=table.state.practice)
            return ArchivedGame(code, record, table.state.chairs, table.history.stand_in_events)


def _part(call: Call, name: str, pattern: re.Pattern[str]) -> re.Match[str]:
    if (found := pattern.fullmatch(call.path[name])) is None:
        raise Refusal(refusals.NO_SUCH_POSITION)
    return found


def _viewpoint(call: Call) -> Viewpoint:
    seat, is_open = _part(call, "viewpoint", _VIEWPOINT).groups()
    return Viewpoint(int(seat), bool(is_open))
