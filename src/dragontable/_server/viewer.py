"""One open page."""

import asyncio
from dataclasses import dataclass, field

from dragontable._server.requests import Pace
from dragontable._server.state import TableState
from dragontable._text.languages import Language


@dataclass(eq=False)
class Viewer:
    visitor: str
    language: Language
    seat: int | None = None  # Whose secrets the page shows. None is the public view.
    pace: Pace = "normal"
    outdated: asyncio.Event = field(default_factory=asyncio.Event)

    def settle(self, state: TableState, confided: set[int]) -> None:
        """On a shared device, the curtain falls as soon as it is another person's move.

        It waits for a seat in `confided`, to which the last move has shown a secret.
        """
        own = state.seats_of(self.visitor)
        due = [seat for seat in own if seat in state.due]
        is_done = bool(due) and self.seat not in due and self.seat not in confided
        # Another person at this device has to answer a take-back.
        is_done = is_done or bool(state.take_back and set(own) & set(state.take_back.awaited))
        if len(own) == 1:
            self.seat = own[0]
        elif self.seat not in own or is_done or state.stage != "playing":
            self.seat = None
