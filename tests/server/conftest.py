import contextlib

import pytest

from support.guests import Guest, store_table


@pytest.fixture
def guest(server):
    with contextlib.ExitStack() as closing:
        yield lambda name, at=server, address=None: Guest(at.url, name, closing, address)


@pytest.fixture
def seated(server, guest):
    """Puts a game on a table, and returns a tab for each visitor among its owners."""

    def seat(game, *owners, at=server, **arrangement):
        code = store_table(at.data, game, *owners, **arrangement)
        return [guest(name, at).visit(code) for name in dict.fromkeys(owners) if name != "bot"]

    return seat
