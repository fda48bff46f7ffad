"""The routes for testing a deck. Games are played only while a page asks, a slice at a time."""

import asyncio
import logging
import secrets
from functools import partial
from typing import Final, NamedTuple

from dragontable._balance.deck_test import DeckTest
from dragontable._balance.playing import play
from dragontable._decks import shortage, standard_deck
from dragontable._engine.deck import GameDeck
from dragontable._engine.wording import cause_of, translated
from dragontable._games.registry import GAMES, has_part
from dragontable._record.header import Header
from dragontable._table import refusals
from dragontable._table.features import decks
from dragontable._table.ports import JobFailed, Thinker
from dragontable._table.protocol import deck_requests
from dragontable._table.refusals import Refusal
from dragontable._table.routes.base import CREATED, Call, Response, Route, json_response
from dragontable._table.routes.decks import LONGEST_DECK
from dragontable._table.settings import TableSettings

_MOST_TESTS: Final = 100  # In memory. The one that was asked about longest ago makes room.
_MOST_OWN_TESTS: Final = 3
_AFTER_REVIEWS: Final = 1  # A job's cost.

_log: Final = logging.getLogger(__name__)


class _Kept(NamedTuple):
    owner: str
    test: DeckTest
    lock: asyncio.Lock


class DeckTestRoutes:
    def __init__(self, thinker: Thinker, settings: TableSettings) -> None:
        self._thinker: Final = thinker
        self._settings: Final = settings
        self._tests: Final[dict[str, _Kept]] = {}

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/deck-tests", self._begin, 2 * LONGEST_DECK),
            Route("POST", "/api/deck-tests/{code}", self._go_on),
        ]

    async def _begin(self, call: Call) -> Response:
        wish = call.read(deck_requests.NewDeckTest, 2 * LONGEST_DECK)
        owner, quota = call.caller.visitor, call.caller.quota
        if not has_part(wish.game, "lab"):
            raise Refusal(refusals.NOT_OFFERED)
        quota.count_deck_test()
        async with quota.using_cpu_time():
            deck, earlier = (
                standard_deck(wish.game)
                if rows is None
                else decks.checked(wish.game, rows, call.language)
                for rows in (wish.rows, wish.against)
            )
            header = _header(deck, wish.players, call)
            is_compared = earlier != deck and not shortage(earlier, wish.players)
            seed = secrets.randbits(48) if self._settings.seed is None else self._settings.seed
            before = _header(earlier, wish.players, call) if is_compared else None
            test = DeckTest(header, before, seed, self._settings.deck_test_games)
        own = [code for code, kept in self._tests.items() if kept.owner == owner]
        for code in {*own[: 1 - _MOST_OWN_TESTS], *list(self._tests)[: 1 - _MOST_TESTS]}:
            del self._tests[code]
        self._tests[code := secrets.token_hex(8)] = _Kept(owner, test, asyncio.Lock())
        return json_response({"id": code, "compared": is_compared}, CREATED)

    async def _go_on(self, call: Call) -> Response:
        fix = call.read(deck_requests.MoreGames).fix
        code, quota = call.path["code"], call.caller.quota
        if code not in self._tests or self._tests[code].owner != call.caller.visitor:
            raise Refusal(refusals.NO_SUCH_TEST)
        _, test, lock = self._tests[code] = self._tests.pop(code)
        async with quota.turn_for_games(), lock:
            try:
                async with quota.using_cpu_time():
                    due = test.next_slice(fix)
            except KeyError:
                raise Refusal(refusals.NOT_UNDERSTOOD, text="fix") from None
            try:
                done = due and await self._thinker.run(
                    partial(play, *due), "review", _AFTER_REVIEWS
                )
            except JobFailed as failure:
                quota.charge_for_games(failure.seconds)
                _log.warning("A deck's test %s.", failure)
                raise Refusal(refusals.FAULT) from None
            async with quota.using_cpu_time():
                if due and done:
                    quota.charge_for_games(done.cpu_seconds)
                    test.add(due, done.value, done.seconds, fix)
                return json_response(test.report())


def _header(deck: GameDeck, players: int, call: Call) -> Header:
    try:
        return Header(GAMES[deck.game], players, {}, deck)
    except ValueError as cause:
        raise Refusal(
            refusals.CANNOT_TEST, text=translated(cause_of(cause), call.language)
        ) from None
