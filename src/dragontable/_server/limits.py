"""What the server will bear, and how long it waits. docs/server-limits.md gives the reasons."""

from typing import Final, NamedTuple

LONGEST_MESSAGE: Final = 16_384
LONGEST_RECORD: Final = 1_000_000
LONGEST_DECK: Final = 300_000  # As the editor sends it.
DEEPEST_NESTING: Final = 8

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR


class Rate(NamedTuple):
    at_once: float
    per_second: float


class Limits(NamedTuple):
    tables: int = 100_000  # Finished and abandoned ones do not count.
    connections: int = 5000
    connections_per_address: int = 500
    requests_in_progress: int = 2000  # From one address. Each holds a line open.
    spectators_per_table: int = 100
    tabs_per_table: int = 10  # Of one visitor.
    reviews_waiting: int = 50
    own_decks: int = 100

    # For each address.
    requests: Rate = Rate(10_000, 200)
    messages: Rate = Rate(2000, 100)
    new_tables: Rate = Rate(200, 200 / HOUR)
    wrong_codes: Rate = Rate(20, 2 / MINUTE)
    hints: Rate = Rate(60, 0.5)
    reviews: Rate = Rate(20, 1 / MINUTE)
    retelling: Rate = Rate(0.03, 0.2)  # Seconds of our time.

    # For each connection.
    own_messages: Rate = Rate(200, 10)
    own_bytes: Rate = Rate(4 * LONGEST_MESSAGE, LONGEST_MESSAGE)
    own_remarks: Rate = Rate(20, 1)


class Waits(NamedTuple):
    """In seconds."""

    for_live_player: float = MINUTE
    for_turn_based_player: float = 3 * DAY
    for_objection: float = 10  # Before a bot moves for someone whose page is open.
    after_outage: float = MINUTE  # Nobody is late until this long after the server is back.
    for_bot: float = 10
    for_review: float = 10 * MINUTE
    for_answer: float = 10  # From either end of a connection.
    for_transfer: float = 30  # Of a request, or of what we send.
    before_rest: float = 5 * MINUTE
    before_abandoned: float = 30 * DAY
    between_rounds: float = 30  # Of the hall, to wake, rest and delete tables.
