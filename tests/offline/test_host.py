"""The host of the static site, as plain Python. tests/browser/site has it in real browsers."""

import asyncio
import contextlib
import itertools
import json
from functools import partial
from pathlib import Path

import pytest

from dragontable import replay
from dragontable._offline.browser import BrowserStorage
from dragontable._offline.host import Host
from dragontable._offline.store import VERSION
from dragontable._offline.thinker import WorkerThinker
from dragontable._table.ports import JobFailed
from dragontable._table.settings import TableSettings
from support.fake_browser import Bytes, FakeBrowser
from support.memory_host import Loop
from support.pads import PAD, hoards

STORES = Path(__file__).parents[1] / "data" / "browser-stores"


class Page:
    def __init__(self, loop, browser):
        self.browser, self._loop, self._ids, self.parts = browser, loop, itertools.count(1), {}
        self._host = Host(browser, TableSettings(seed=1, time_scale=0, coach_effort=0.02))
        self.task = loop.create_task(self._host.run())
        self.first_message = self._next(lambda message: True)

    def _next(self, is_wanted):
        async def wait():
            while True:
                message = await self.browser.posted.get()
                self.parts |= message.get("frame", {})
                if is_wanted(message):
                    return message

        return self._loop.run_apart(asyncio.wait_for(wait(), 30))

    def _send(self, body=None, **message):
        self._loop.call_soon(self._host.receive, json.dumps(message), body)

    def request(self, method, path, body=None, **query):
        number, body = next(self._ids), body and Bytes(json.dumps(body).encode())
        self._send(body, kind="request", id=number, method=method, path=path, query=query)
        response = self._next(lambda message: message.get("id") == number)
        return response["status"], json.loads(response["body"])

    def open_table(self, game):
        code = self.request("POST", "tables", {"game": game, "name": "Ada", "portrait": 1})[1]
        return self.visit(code["code"])

    def visit(self, code):
        self._send(kind="connect", id=0, code=code, query={"recent": 40})
        self._next(lambda message: message["kind"] == "frame")
        return code

    def ask(self, **request):
        self._send(kind="ask", id=0, request={"id": 1, **request})
        return self._next(lambda message: "answer" in message.get("frame", {}))["frame"]["answer"]

    def turn(self):
        """Waits for it, and returns the first legal move as a request."""
        while not self.parts.get("play", {}).get("desk", {}).get("legal"):
            self._next(lambda message: True)
        play = self.parts["play"]
        seat = play["view"]["seat"]
        return {"type": "move", "seat": seat, "prompt": play["prompts"][str(seat)]} | {
            "moves": play["desk"]["legal"][:1]
        }


@pytest.fixture
def open_page():
    async def stop():
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def reopen(texts=()):
        loop.run_apart(stop())
        return Page(loop, FakeBrowser(texts))

    with contextlib.closing(Loop()) as loop:
        yield reopen
        loop.run_apart(stop())


def test_a_move_is_stored_when_it_is_answered_and_a_new_worker_goes_on_from_it(open_page):
    page = open_page()
    code = page.open_table("parks")
    page.ask(type="start")
    move = page.turn()
    assert "refusal" not in page.ask(**move)
    later = open_page(page.browser.texts)
    [game] = later.request("GET", "backup")[1]["backup"]["games"]
    assert f"{move['seat']}: {move['moves'][0]}" in game["record"]["log"]
    later.visit(code)
    assert "refusal" not in later.ask(**later.turn())


@pytest.mark.parametrize(
    ("failure", "words"), [("QuotaExceededError", "no room left"), ("UnknownError", "would not")]
)
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_later(open_page, failure, words):
    page = open_page()
    page.open_table("sheep")
    page.ask(type="start")
    move = page.turn()
    page.browser.failure = failure
    assert words in page.ask(**move)["refusal"]
    page.browser.failure = ""
    assert "refusal" not in page.ask(**move)


def test_only_a_file_goes_to_the_other_worker(open_page):
    page = open_page()
    code = page.open_table("parks")
    page.ask(type="start")
    for _ in range(3):
        page.ask(**page.turn())
    move = page.turn()
    wish = {"seat": move["seat"], "prompt": move["prompt"]}
    status, hints = page.request("POST", f"tables/{code}/hint", wish)
    assert (status, page.browser.jobs) == (200, [])
    assert hints[0]["moves"][0] in page.parts["play"]["desk"]["legal"]
    assert "problems" in page.request("POST", "deck-files", {"no": "deck"})[1]
    assert len(page.browser.jobs) == 1


def test_a_refusal_has_its_status_and_the_pages_language(open_page):
    page = open_page()
    status, body = page.request("GET", "decks/none", language="de")
    assert (status, "Browser" in body["refusal"]) == (404, True)
    assert page.request("GET", "tables/X/invite")[0] == 400


def test_a_newer_store_is_left_as_it_is(open_page):
    texts = {"version": str(VERSION + 1), "table/X": "{}"}
    page = open_page(texts)
    assert (page.first_message["cause"], page.browser.texts) == ("newer-store", texts)


def test_a_damaged_table_spoils_no_other(open_page):
    texts = json.loads((STORES / "version-1.json").read_bytes())
    whole = open_page(texts).request("GET", "backup")[1]["backup"]["games"]
    texts |= {f"header/{whole[0]['origin']}": "{", "table/ZZZZZZ": "["}
    answer = open_page(texts).request("GET", "backup")[1]
    assert (answer["backup"]["games"], answer["left_out"]["damaged"]) == (whole[1:], 1)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_store_of_every_release_opens_whole(open_page, version):
    """These files are never rewritten."""
    page = open_page(json.loads((STORES / f"version-{version}.json").read_bytes()))
    backup = page.request("GET", "backup")[1]["backup"]
    running, over = backup["games"]
    assert [deck["name"] for deck in backup["decks"]] == ["Zoë's"]
    assert (replay(over["record"]).is_over, running["record"]["practice"]) == (True, True)
    assert page.request("GET", f"replays/{over['origin']}/record")[1]["result"]["winners"]
    games = page.request("GET", "me")[1]["games"]
    assert games[over["record"]["game"]]["played"] == 1
    page.visit(running["origin"])
    assert "refusal" not in page.ask(**page.turn())


def test_no_job_runs_during_a_write_and_bots_go_before_reviews_and_a_failure_stops_nothing():
    async def scenario():
        browser, order, disk = FakeBrowser(), [], asyncio.Future()
        browser.write, storage = lambda *texts: disk, BrowserStorage(browser)
        thinker = WorkerThinker(browser.run_elsewhere, storage.until_idle)
        jobs = [("review", partial(order.append, "review")), ("file", partial(int, "x"))]
        jobs += [("play", partial(int, "x")), ("play", partial(order.append, "bot"))]
        working = asyncio.gather(storage.write({}), thinker.work(), return_exceptions=True)
        asked = asyncio.gather(
            *(thinker.run(job, kind, 1) for kind, job in jobs), return_exceptions=True
        )
        await asyncio.sleep(0.05)
        order.append("written")
        disk.set_result("")
        failed = [isinstance(outcome, JobFailed) for outcome in await asked]
        working.cancel()
        await asyncio.wait([working])
        working.exception()
        return order, failed

    with contextlib.closing(Loop()) as loop:
        assert loop.run_apart(scenario()) == (
            ["written", "bot", "review"],
            [False, True, True, False],
        )


def test_a_game_with_the_box_outlasts_the_worker_and_goes_through_a_backup(open_page):
    page = open_page()
    own = {"name": "Ada", "portrait": 1, "player": page.request("GET", "me")[1]["id"]}
    body = {"people": [own, {"name": "Bo", "portrait": 2}], "sheet": hoards(8, 3)}
    assert page.request("PUT", f"me/pads/sheep/{PAD}", body)[0] == 200
    backup = open_page(page.browser.texts).request("GET", "backup")[1]["backup"]
    elsewhere = open_page()
    assert elsewhere.request("POST", "backup", backup)[1]["games"] == 1
    assert elsewhere.request("GET", "me/history/sheep")[1]["won"] == 1
