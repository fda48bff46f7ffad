"""A page's socket to its table: requests in, frames out."""

import asyncio
import contextlib
from typing import Final

from starlette.websockets import WebSocket, WebSocketDisconnect

from dragontable._server import moves, refusals, requests
from dragontable._server.frames import Framer, interpreter_for
from dragontable._server.hall import Hall
from dragontable._server.refusals import Refusal, RuleBroken
from dragontable._server.stewards.base import Data
from dragontable._server.table import Table
from dragontable._server.viewer import Viewer

# Starlette raises a RuntimeError for sending on a socket that has closed.
_GONE: Final = (WebSocketDisconnect, RuntimeError)


class Connection:
    """Frames are built when they can be sent, so a slow page misses steps and delays nobody."""

    def __init__(self, socket: WebSocket, hall: Hall, table: Table, viewer: Viewer) -> None:
        self._socket: Final = socket
        self._hall: Final = hall
        self._table: Final = table
        self._viewer: Final = viewer
        self._framer: Final = Framer(table, viewer)
        self._sending: Final = asyncio.Lock()

    async def serve(self) -> None:
        self._table.admit(self._viewer)
        try:
            async with asyncio.TaskGroup() as tasks:
                updates = tasks.create_task(self._keep_up_to_date())
                while (message := await self._socket.receive())["type"] == "websocket.receive":
                    text = message.get("text") or message.get("bytes") or ""
                    await self._send({"answer": await self._answer(text)})
                updates.cancel()
        finally:
            self._table.dismiss(self._viewer)

    async def _keep_up_to_date(self) -> None:
        while True:
            await self._viewer.outdated.wait()
            await self._send({})

    async def _send(self, extra: Data) -> None:
        async with self._sending:
            self._viewer.outdated.clear()
            if frame := self._framer.next_frame() | extra:
                with contextlib.suppress(*_GONE):
                    await self._socket.send_json(frame)

    async def _answer(self, text: str | bytes) -> Data:
        try:
            request = requests.read_request(text)
            return {"id": request.id, "result": await self._carry_out(request)}
        except Refusal as refusal:
            reason = refusal.say(self._viewer.language)
        except RuleBroken as broken:
            interpreter = interpreter_for(self._table.game_in_play(), self._viewer)
            reason = " ".join(interpreter.say(message) for message in broken.reasons)
        return {"id": requests.id_of(text), "refusal": reason}

    async def _carry_out(self, request: requests.AnyRequest) -> Data | None:
        table, viewer = self._table, self._viewer
        match request:
            case requests.Move() | requests.Plan() | requests.Rehearse() | requests.AllowAll():
                self._require_own(request.seat)
                return await self._for_seat(request)
            case requests.Look():
                self._require_own(request.seat)
                viewer.seat = request.seat
                table.announce()
            case requests.SetPace():
                viewer.pace = request.pace
                table.announce()
            case requests.Say():
                await table.say(viewer, request)
            case requests.Start():
                await table.start(viewer.visitor)
            case requests.Rematch():
                await table.rematch(viewer.visitor, lambda: self._hall.open_rematch(table.state))
            case _:
                await table.rearrange(viewer.visitor, request)
        return None

    async def _for_seat(self, request: requests.SeatRequest) -> Data | None:
        table = self._table
        game = table.game_in_play()
        match request:
            case requests.Move():
                await table.play(request.seat, request.prompt, request.moves, request.next)
            case requests.Plan():
                await table.plan(request)
            case requests.AllowAll():
                await table.allow_all(request)
            case requests.Rehearse():
                return moves.rehearse(game, request, interpreter_for(game, self._viewer))
        return None

    def _require_own(self, seat: int | None) -> None:
        if seat is not None and seat not in self._table.state.seats_of(self._viewer.visitor):
            raise Refusal(refusals.NOT_YOUR_SEAT)
