"""A page's connection to its table: requests in, frames out."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any, Final, Protocol

from dragontable._table import refusals
from dragontable._table.caller import Caller
from dragontable._table.encoding import encode
from dragontable._table.features import (
    chat,
    hints,
    invitations,
    lobby,
    moderation,
    moves,
    rematch,
    seat_links,
    set_up,
    stand_ins,
    table_decks,
    take_backs,
    tutorials,
)
from dragontable._table.framing import EncodedFrame, Framer, as_text
from dragontable._table.model.storage import Change
from dragontable._table.model.viewer import Viewer
from dragontable._table.players.directory import Players
from dragontable._table.players.shared_device import with_own_players
from dragontable._table.ports import DeckStore
from dragontable._table.protocol import frames, parsing, requests, table_requests
from dragontable._table.refusals import Refusal, RuleBroken
from dragontable._table.registry import Registry
from dragontable._table.table import Outcome, Table
from dragontable._text.languages import Language

# The requests that are one change to the table, and nothing else.
_CHANGES: Final[dict[type[requests.Request], Callable[[Table, str, Any], Outcome]]] = {
    requests.AddChair: lobby.add_chair,
    requests.ChangeChair: lobby.change_chair,
    requests.RemoveChair: lobby.remove_chair,
    requests.Sit: invitations.sit,
    requests.Stand: lobby.stand,
    requests.SetAppearance: lobby.set_appearance,
    requests.SetOptions: lobby.set_options,
    requests.SetHeadStart: lobby.set_head_start,
    requests.UsualSetUp: set_up.reset,
    requests.Move: moves.move,
    requests.Plan: moves.plan,
    requests.AllowAll: moves.allow_all,
    requests.SetOrders: moves.set_orders,
    requests.TakeOwnSeat: seat_links.take_own,
    requests.SetAccess: moderation.set_access,
    requests.Remove: moderation.remove,
    requests.Readmit: moderation.readmit,
    requests.Mute: moderation.mute,
    requests.SetTempo: stand_ins.set_tempo,
    requests.HandOver: stand_ins.hand_over,
    requests.ReplaceBot: stand_ins.replace_bot,
    requests.Reclaim: stand_ins.reclaim,
    requests.TakeBack: take_backs.ask,
    requests.Consent: take_backs.consent,
    requests.AllowHints: hints.allow,
    requests.Guide: hints.guide,
    requests.EndTutorial: tutorials.end,
}
_FOR_SCREENS: Final = (requests.Ping, requests.SetPace, requests.SetLooking, requests.Earlier)

_log: Final = logging.getLogger(__name__)


class Channel(Protocol):
    """Whatever carries a page's messages."""

    async def receive(self) -> bytes | None:
        """None once the page has gone. A Refusal ends the connection, with its reason."""

    async def send(self, text: str) -> None:
        """It waits for a slow page, and does nothing for one that has gone."""


class Connection:
    """Frames are built when they can be sent, so a slow page misses steps and delays nobody."""

    def __init__(
        self,
        channel: Channel,
        table: Table,
        caller: Caller,
        language: Language,
        joining: table_requests.Joining,
        *,
        registry: Registry,
        decks: DeckStore,
        players: Players,
    ) -> None:
        self._channel: Final = channel
        self._table: Final = table
        self._caller: Final = caller
        self._registry: Final = registry
        self._decks: Final = decks
        self._players: Final = players
        self._parts: Final = registry.parts_of(table)
        new_viewer = Viewer.big_screen if joining.screen else Viewer
        self._viewer: Final = new_viewer(caller.visitor, language, self._note_change)
        self._viewer.device = caller.device
        self._framer: Final = Framer(table, self._parts, self._viewer, joining.recent)
        self._sending: Final = asyncio.Lock()
        self._has_news: Final = asyncio.Event()
        self._is_outdated = self._is_answering = False

    async def serve(self, name: str) -> None:
        """Until the page goes. Raises Refusal if it is sent away."""
        table, visitor, quota = self._table, self._caller.visitor, self._caller.quota
        self._viewer.name = name
        members = table.state.members()
        tabs = sum(visitor in {one.visitor, one.screen_of} for one in table.viewers)
        spectators = sum(one.visitor not in members for one in table.viewers)
        quota.count_page(tabs, None if self._viewer.visitor in members else spectators)
        try:
            table.admit(self._viewer)
            async with asyncio.TaskGroup() as tasks:
                updates = tasks.create_task(self._keep_up_to_date())
                await self._answer_requests()
                updates.cancel()
        except* Refusal as causes:
            raise causes.exceptions[0] from None
        finally:
            table.dismiss(self._viewer)

    def _note_change(self) -> None:
        self._is_outdated = True
        if not self._is_answering:  # Or else the answer takes it along.
            self._has_news.set()

    async def _answer_requests(self) -> None:
        while (text := await self._channel.receive()) is not None:
            async with self._sending:  # So that the answer and what it changed are one frame.
                self._is_answering = True
                answer = {"answer": encode(await self._answer(text))}
                self._is_answering = False
                # An answer never waits for CPU time, or the page would take us for gone.
                if self._must_wait():
                    self._has_news.set()
                    await self._channel.send(as_text(answer))
                else:
                    await self._channel.send(as_text(self._changes() | answer))

    async def _keep_up_to_date(self) -> None:
        while True:
            await self._has_news.wait()
            if self._must_wait():
                await self._caller.quota.wait_for_cpu_time()
            async with self._sending:
                self._has_news.clear()
                if frame := self._changes():
                    await self._channel.send(as_text(frame))

    def _must_wait(self) -> bool:
        return self._framer.needs_history and not self._caller.quota.has_cpu_time

    def _require_admitted(self) -> None:
        if self._viewer.sent_away:
            raise Refusal(self._viewer.sent_away)

    def _changes(self) -> EncodedFrame:
        self._require_admitted()
        if not self._is_outdated:
            return {}
        self._is_outdated = False
        if not self._framer.needs_history:
            return self._framer.next_frame()
        with self._caller.quota.charging_cpu_time():
            return self._framer.next_frame()

    async def _answer(self, text: bytes) -> frames.Answer:
        request, language = None, self._viewer.language
        try:
            request = parsing.read_request(text)
            return {"id": request.id, "result": await self._carry_out(request)}
        except Refusal as refusal:
            reason = refusal.say(language)
        except RuleBroken as broken:
            reason = " ".join(map(self._parts.translator(language).say, broken.reasons))
        except Exception:
            _log.exception("A request failed at table %s.", self._table.state.code)
            reason = Refusal(refusals.FAULT).say(language)
        if isinstance(request, requests.Move):
            self._framer.repeat_play()
            self._is_outdated = True
        return {"id": parsing.id_of(text), "refusal": reason}

    async def _carry_out(
        self, request: requests.AnyRequest
    ) -> frames.DryRunResult | frames.EarlierEntries | None:
        table, visitor, quota = self._table, self._caller.visitor, self._caller.quota
        self._require_admitted()
        if self._viewer.is_screen and not isinstance(request, _FOR_SCREENS):
            raise Refusal(refusals.SCREEN_ONLY_SHOWS)
        if make := _CHANGES.get(type(request)):
            await table.change(partial(make, table, visitor, request))
            return None
        match request:
            case requests.DryRun():
                table.state.require_owner(visitor, request.seat)
                translator = self._parts.translator(self._viewer.language)
                return moves.dry_run(table.in_play, request, translator)
            case requests.Earlier():
                async with quota.using_cpu_time():
                    return self._framer.earlier(request.before)
            case requests.Start():
                await self._start()
            case requests.Look() | requests.SetPace() | requests.SetLooking():
                self._set_viewer(request)
            case requests.Say():
                quota.count_chat_message()
                await chat.say(table, self._viewer, request)
            case requests.SetDeck():
                deck = await table_decks.find(self._decks, visitor, table.state.game, request.deck)
                await table.change(partial(lobby.set_deck, table, visitor, deck))
            case requests.Rematch() | requests.WantRematch():
                async with table.lock:
                    await self._rematch(request)
        return None

    async def _start(self) -> None:
        table, caller = self._table, self._caller
        async with table.lock:
            lobby.require_ready(state := lobby.hosted(table, caller.visitor))
            lobby.require_bots(table)
            state = await with_own_players(state, caller, self._players)
            await table.commit(lobby.started(state, table.settings.seed))

    def _set_viewer(self, request: requests.Look | requests.SetPace | requests.SetLooking) -> None:
        if isinstance(request, requests.SetPace):
            self._viewer.pace = request.pace
        elif isinstance(request, requests.SetLooking):
            self._viewer.is_looking = request.on
        else:
            if request.seat is not None:
                self._table.state.require_owner(self._caller.visitor, request.seat)
            self._viewer.look(request.seat, until_done=request.until_done)
        self._table.announce()

    async def _rematch(self, request: requests.Rematch | requests.WantRematch) -> None:
        table = self._table
        state, spec = rematch.answer(table, self._caller.visitor, request)

        async def save_both(opening: Change) -> None:
            await table.commit(state.but(rematch=opening.state.code), opening)

        if spec is not None:
            if spec.host != state.host:
                await self._players.require_invited(self._caller)
            await self._registry.open(spec, self._caller, save_both)
        elif state is not table.state:
            await table.commit(state)
