"""How long the tables wait, and what their tests may change."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR


class Waits(NamedTuple):
    """In seconds. docs/server-limits.md gives the reasons."""

    for_live_player: float = MINUTE
    for_turn_based_player: float = 3 * DAY
    for_objection: float = 10  # Before a bot moves for someone whose page is open.
    for_review: float = 10 * MINUTE
    after_outage: float = MINUTE  # Nobody is late until this long after the host is back.
    before_unloading: float = 5 * MINUTE
    before_abandoned: float = 30 * DAY
    between_sweeps: float = 30  # That load, unload and delete tables.
    for_device_link: float = 10 * MINUTE
    for_counting: float = 2  # Before a history is shown without its latest results.
    for_chores: float = 20  # Before joining or deleting a player goes on behind the answer.


@dataclass(frozen=True)
class TableSettings:
    """No flag, variable or request reaches these."""

    waits: Waits = field(default_factory=Waits)
    seed: int | None = None
    time_scale: float = 1.0  # Multiplies every pause.
    coach_effort: float = 1.0  # Multiplies the games that hints and reviews imagine.
    review_effort: float = 1.0  # Multiplies those of reviews again.
    deck_test_games: int = 10_000


class HostRules(NamedTuple):
    """What differs from one host to another."""

    invited_only: bool = False  # Whether only invited players may open tables.
    rates_backups: bool = False  # Where an edited file could fool nobody but its reader.
