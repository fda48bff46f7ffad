import contextlib
import socket
import threading

import pytest
from playwright.sync_api import expect

from dragontable import new_game
from support.accessibility import check
from support.browsing import PHONE
from support.guests import Guest, key_of, store_table
from support.server import running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    waits = {"after_outage": 0, "for_objection": 60}
    with running_server(tmp_path_factory.mktemp("impatient"), waits=waits) as impatient:
        yield impatient


def sheep():
    return new_game("sheep", ["Ada", "Bo"], seed=1)


def come_to(person, url, code):
    person.context.add_cookies([{"name": "dragontable", "value": key_of(person.name), "url": url}])
    person.page.goto(f"{url}#{code}")
    return person


class Network:
    """Carries connections to a port, and can go dead without closing them, as a phone's does."""

    def __init__(self, port, closing):
        self._port, self._closing, self._is_up = port, closing, True
        self._era = 0
        listener = closing.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self._in_background(self._accept, listener)

    def switch(self, *, up):
        self._is_up, self._era = up, self._era + 1

    def _in_background(self, work, *arguments):
        def quietly():
            with contextlib.suppress(OSError):
                work(*arguments)

        threading.Thread(target=quietly, daemon=True).start()

    def _accept(self, listener):
        while True:
            near = self._closing.enter_context(listener.accept()[0])
            if self._is_up:
                far = self._closing.enter_context(
                    socket.create_connection(("127.0.0.1", self._port))
                )
                self._in_background(self._carry, near, far, self._era)
                self._in_background(self._carry, far, near, self._era)

    def _carry(self, source, sink, era):
        while (data := source.recv(65536)) and era == self._era:
            sink.sendall(data)


def test_a_bot_plays_for_someone_who_is_away_until_they_come_back(server, seated, person):
    [bo] = seated(sheep(), "ada", "Bo", table={"ago": 61}, size=PHONE)
    expect(bo[".attendance p"]).to_have_text("Ada is away.")
    check(bo, ".attendance")
    bo.do("hand-over")
    expect(bo[".notice"]).to_have_text("A bot is playing for Ada.")
    expect(bo[".dock.calls"]).to_be_visible()
    come_to(person("ada"), server.url, bo.page.url.partition("#")[2])
    expect(bo[".notice"]).to_have_text("Ada is back.")


def test_someone_who_is_only_slow_is_warned_and_can_keep_the_seat(seated):
    ada, bo = seated(sheep(), "Ada", "Bo", table={"ago": 61})
    expect(bo[".attendance p"]).to_have_text("Ada is taking a while.")
    bo.do("hand-over")
    expect(ada[".attendance p"]).to_have_text("Ada, a bot is about to play for you.")
    ada.do("reclaim")
    expect(bo[".prompt"]).to_have_text("Waiting for Ada…")
    expect(bo[".attendance"]).to_have_count(0)
    assert ada.view["owed"] == 2


def test_the_host_sets_the_time_and_the_timer_counts_down_to_a_bots_move(server, seated, person):
    cy = person("Cy")
    cy.open_table(server.url, "parks")
    cy.do("tempo-turns")
    expect(cy[".tempo"]).to_contain_text("waiting for 3 days")
    cy["[data-do=timer]"].select_option(label="2 days")
    cy.start()
    expect(cy[".countdown.mine"]).to_have_text("2 days")

    [ada] = seated(sheep(), "Ada", "bo", table={"timer": 2})
    ada.page.wait_for_function("() => document.querySelector('.urgent')?.textContent < '0:02'")
    expect(ada[".notice"]).to_have_text("Time ran out, so a bot moved for Ada.")


def test_a_page_whose_network_goes_dead_says_so_and_catches_up(tmp_path, person):
    with (
        running_server(tmp_path, waits={"for_answer": 1}) as server,
        contextlib.ExitStack() as closing,
    ):
        code, network = store_table(tmp_path, sheep(), "Ada", "Bo"), Network(server.port, closing)
        ada = Guest(server.url, "Ada", closing).visit(code)
        bo = come_to(person("Bo"), network.url, code)
        expect(bo[".prompt"]).to_have_text("Waiting for Ada…")
        network.switch(up=False)
        ada.move("take pile")
        expect(bo[".lost"]).to_have_text("The connection is lost. Reconnecting…")
        ada.wait_until(lambda: ada.chair(1)["away"])
        network.switch(up=True)
        expect(bo[".lost"]).to_have_count(0)
        expect(bo[".log li"].last).to_contain_text("Ada took")
        bo.page.goto("about:blank")
    bo.errors[:] = [error for error in bo.errors if "WebSocket" not in error]
