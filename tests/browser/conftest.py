import re

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browsing import Person, find_chromium, launch, skip_or_fail
from support.guests import store_table
from support.server import stopped_ports

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    path = find_chromium(playwright)
    if path is None:
        skip_or_fail(
            "Chromium", "install it, or run: python3 run.py uv run playwright install chromium"
        )
    return launch(playwright, path)


def is_from_a_stopped_server(error):
    failure = re.search(r"net::ERR_|WebSocket connection", error) and re.search(r":(\d+)/", error)
    return bool(failure) and int(failure[1]) in stopped_ports


@pytest.fixture
def person(browser):
    """Opens a browser for someone. Any error in its console fails the test.

    A page may outlive a server of the test's own, and then cannot reach it.
    """
    people = []
    stopped_ports.clear()

    def open_browser(name, **options):
        people.append(Person(browser, name, **options))
        return people[-1]

    yield open_browser
    for one in people:
        one.context.close()
    errors = [error for one in people for error in one.errors]
    assert [error for error in errors if not is_from_a_stopped_server(error)] == []


@pytest.fixture
def seated(server, person):
    """Puts a game on a table, and opens a browser for each owner whose name has a capital."""

    def seat(game, *owners, at=server, table=None, **options):
        code = store_table(at.data, game, *owners, **table or {})
        people = [person(name, **options) for name in dict.fromkeys(owners) if name.istitle()]
        for one in people:
            expect(one.visit(at.url, code)[".dock"]).to_be_visible()
        return people

    return seat
