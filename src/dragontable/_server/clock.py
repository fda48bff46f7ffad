"""How long a table waits for a person. It goes by who is awaited, which everyone can see."""

import time
from typing import Final

from dragontable._server.limits import Waits
from dragontable._server.state import Chair, TableState, Tempo


class Clock:
    def __init__(self, waits: Waits, in_service_since: float) -> None:
        self.waits: Final = waits
        self.in_service_since = in_service_since  # Until then, no move could have been made.
        self._attended_since: float | None = None

    def note_attendance(self, is_attended: bool) -> None:
        self._attended_since = (self._attended_since or time.time()) if is_attended else None

    def patience(self, tempo: Tempo) -> float:
        return self.waits.for_live_player if tempo == "live" else self.waits.for_turn_based_player

    def overdue_at(self, state: TableState, chair: Chair) -> float | None:
        """When the others may hand the seat to a bot."""
        patience = self.patience(state.tempo)
        due = self._after(patience, chair)
        return None if due is None else max(due, chair.reclaimed_at + patience)

    def deadline(self, state: TableState, chair: Chair) -> float | None:
        """When the move timer runs out. At a live table it runs only while a player is there."""
        if state.timer is None:
            return None
        # People at one device choose one after the other, even when they are asked at once.
        awaited = [other.owner for other in state.chairs if other.awaited_since is not None]
        seconds = state.timer * awaited.count(chair.owner)
        if (due := self._after(seconds, chair)) is None:
            return None
        if chair.late_in is not None:
            return chair.awaited_since
        if state.tempo != "live":
            return due
        since = self._attended_since
        return None if since is None else max(due, since + seconds)

    def next_move_at(self, state: TableState) -> float | None:
        """When the passing of time will next let a bot move for someone."""
        awaited = [chair for chair in state.chairs if chair.awaited_since is not None]
        return _soonest([chair.stand_in_from or self.deadline(state, chair) for chair in awaited])

    def next_change_at(self, state: TableState, now: float) -> float | None:
        """When it will next change anything that the server does or shows."""
        moments = [
            moment
            for chair in state.chairs
            for moment in (
                chair.stand_in_from,
                self.deadline(state, chair),
                self.overdue_at(state, chair),
            )
        ]
        return _soonest([moment for moment in moments if not has_come(moment, now)])

    def _after(self, seconds: float, chair: Chair) -> float | None:
        if chair.awaited_since is None or chair.kind != "person" or chair.has_stand_in:
            return None
        grace = min(seconds, self.waits.after_outage)
        return max(chair.awaited_since + seconds, self.in_service_since + grace)


def has_come(moment: float | None, now: float) -> bool:
    return moment is not None and moment <= now


def _soonest(moments: list[float | None]) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)
