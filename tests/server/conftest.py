import contextlib

import pytest

from support.guests import Guest, store_table


@pytest.fixture
def guest(server):
    with contextlib.ExitStack() as closing:
        yield lambda name, at=server: Guest(at.url, name, closing)


@pytest.fixture
def seated(server, guest):
    """Puts a game on a table, and returns a tab for each visitor among its owners."""

    def seat(game, *owners, at=server):
        code = store_table(at.data, game, *owners)
        return [guest(name, at).visit(code) for name in dict.fromkeys(owners) if name != "bot"]

    return seat
