"""The limits' figures."""

from typing import NamedTuple

from dragontable._table.settings import HOUR, MINUTE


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
    files_waiting: int = 50  # From one address. Each stays in memory, even if its sender has gone.
    slices_waiting: int = 10  # Of decks' tests, from one address.

    # For each address.
    requests: Rate = Rate(10_000, 200)
    messages: Rate = Rate(2000, 100)
    new_tables: Rate = Rate(200, 200 / HOUR)
    new_players: Rate = Rate(200, 200 / HOUR)  # With links, keys and subscriptions.
    wrong_codes: Rate = Rate(20, 2 / MINUTE)
    hints: Rate = Rate(120, 1)  # A guide asks for one at each decision.
    reviews: Rate = Rate(20, 1 / MINUTE)
    deck_tests: Rate = Rate(200, 0.5)  # An open test begins anew at each change.
    cpu_seconds: Rate = Rate(0.03, 0.2)  # Of the event loop, on logs, replays and decks.
    file_seconds: Rate = Rate(5, 0.2)  # Of a worker's CPU time.
    game_seconds: Rate = Rate(10 * MINUTE, 0.25)  # The same, for the games that test a deck.

    # For each connection.
    own_messages: Rate = Rate(200, 10)
    own_bytes: Rate = Rate(65_536, 16_384)
    own_chat: Rate = Rate(20, 1)


class Timeouts(NamedTuple):
    """In seconds."""

    for_bot: float = 10  # Or a hint.
    for_small_file: float = 2  # Then it joins the large ones.
    for_file: float = MINUTE
    for_review_part: float = 10 * MINUTE  # It gets only spare time.
    for_answer: float = 10  # From either end of a connection.
    for_push: float = 15
    for_transfer: float = 30  # Of a request, or of what we send.
