"""Bots, reviews and files in worker processes."""

import asyncio
import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from dragontable import new_game
from dragontable._pool import cores
from dragontable._server.workers.worker import Worker
from dragontable._table.ports import JobFailed
from dragontable._timeline import up_to_move
from support.guests import log_of, store_table
from support.playing import example
from support.server import eventually, is_running, running_server

PARKS = example("parks-01")


def moves_of(seat, server, code):
    return [line for line in log_of(server.data, code) if line.startswith(f"{seat}: ")]


def upload(guest, record):
    return guest.http.post("replays", content=json.dumps(record))


EXIT_CODE = "quick move" if sys.platform == "win32" else "EXIT(3)"  # There, loky tells none.


class TestBots:
    @pytest.mark.parametrize(
        ("name", "logged"),
        [("Hangs", "hung"), ("Dies", EXIT_CODE), ("Cheats", "chose an illegal move")],
    )
    def test_one_that_fails_makes_a_quick_move_and_the_next_has_a_new_worker(
        self, strict, stranger, name, logged
    ):
        code = store_table(strict.data, new_game("parks", ["Ada", name], seed=1), "Ada", "bot")
        ada = stranger("Ada").visit(code)
        ada.wait_until(lambda: ada.view["to_act"] == [0])
        strict.await_log(logged)
        failures = strict.log.count("quick move")
        ada = stranger("Ada").visit(store_table(strict.data, new_game("parks", 2), "Ada", "bot"))
        ada.wait_until(lambda: ada.view["to_act"] == [0])
        assert strict.log.count("quick move") == failures

    def test_waiting_for_a_worker_is_no_hang(self, strict, stranger):
        failures = strict.log.count("quick move")
        # The last waits for longer than a bot may think.
        count = 5 * max(1, min(cores() - 1, 4))
        games = [new_game("parks", ["Ada", "Ponders"], seed=1) for _ in range(count)]
        codes = [store_table(strict.data, game, "Ada", "bot") for game in games]
        eventually(lambda: all(moves_of(1, strict, code) for code in codes))
        assert strict.log.count("quick move") == failures


def test_reviews_that_hang_wait_in_a_bounded_line_while_tables_play(tmp_path, guest, seated):
    settings = {"faulty_jobs": True, "limits": {"reviews_waiting": 2}, "may_warn": True}
    with running_server(tmp_path, **settings) as server:
        ada = guest("Ada", server)
        codes = [upload(ada, up_to_move(PARKS, moves)).json()["code"] for moves in (4, 5, 6)]
        answers = [ada.http.post(f"replays/{code}/review") for code in codes]
        assert answers[1].json() == {"waiting": {"ahead": 1, "share_done": 0}}
        assert "Too many reviews" in answers[2].text
        progress = f"replays/{codes[0]}/review"
        eventually(lambda: 0 < ada.http.get(progress).json()["waiting"]["share_done"] < 1, 60)
        [tab] = seated(new_game("parks", 2, seed=1), "Ada", "bot", at=server)
        tab.move("sides aaa")
        tab.wait_until(lambda: tab.view["phase"] == "pick")


def test_a_server_stopped_as_a_review_begins_leaves_no_process_behind(tmp_path, guest):
    with running_server(tmp_path, coach_effort=100) as server:
        ada, before = guest("Ada", server), len(eventually(lambda: server.descendants))
        ada.http.post(f"replays/{upload(ada, PARKS).json()['code']}/review")
        eventually(lambda: len(server.descendants) >= before + cores(), 60)
        started = server.descendants
    eventually(lambda: not any(map(is_running, started)))


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="It needs SIGSTOP.")
def test_a_server_that_was_stopped_gives_the_time_back(tmp_path, seated):
    with running_server(tmp_path, time_scale=0) as server:
        ada, _ = seated(new_game("sheep", 2, seed=1), "Ada", "Bo", at=server, timer=4)
        os.kill(server.pid, signal.SIGSTOP)
        time.sleep(7)
        os.kill(server.pid, signal.SIGCONT)
        before = ada.chair(0)["deadline"]
        ada.wait_until(lambda: ada.chair(0)["deadline"] != before)
        assert (ada.chair(0)["times_late"], moves_of(0, server, ada.code)) == (0, [])
        assert ada.chair(0)["deadline"] > ada["now"]


def test_slow_files_hold_up_no_table_and_a_smaller_one_goes_before_those_that_wait(tmp_path, guest):
    held = tmp_path / "held"  # A file that names this is being read for as long as it exists.
    held.touch()
    with (
        running_server(tmp_path / "data", faulty_jobs=True, limits={}) as server,
        ThreadPoolExecutor(4) as threads,
    ):

        def send(number, file):
            http = guest("Anyone", server, f"203.0.113.{number}").http
            return threads.submit(http.post, "deck-files", content=file, timeout=60)

        slow = [send(1, f"{held}".ljust(300_000))]
        server.await_log("A file of 300000 bytes")
        slow += [send(2, f"{held}".ljust(200_000))]
        ada = guest("Ada", server, "203.0.113.3")
        small = send(3, "smaller".ljust(150_000))
        for _ in range(5):
            ada.open_table("sheep").ask("start")
        assert not small.done()
        held.unlink()
        assert small.result().json()["read by"] != server.pid
        assert all(one.result().is_success for one in slow)
    assert server.log.index("of 150000 bytes") < server.log.index("of 200000 bytes")


@pytest.mark.long
def test_a_small_file_waits_for_no_slow_one_and_an_address_queues_only_so_many(tmp_path, guest):
    held = tmp_path / "held"
    held.touch()
    settings = {"limits": {"files_waiting": 1}, "timeouts": {"for_small_file": 1}}
    with (
        running_server(tmp_path / "data", faulty_jobs=True, may_warn=True, **settings) as server,
        ThreadPoolExecutor(2) as threads,
    ):

        def send(number, file):
            return guest("Anyone", server, f"203.0.113.{number}").http.post(
                "deck-files", content=file
            )

        try:
            slow = []
            for number, size in enumerate([300_000, 1000]):
                slow.append(threads.submit(send, number, f"{held}".ljust(size)))
                server.await_log(f"A file of {size} bytes")
            assert send(2, "small").is_success
            assert send(1, "small").status_code == 429
            assert not any(one.done() for one in slow)
        finally:
            held.unlink()
        assert all(one.result().is_success for one in slow)


def test_a_worker_that_died_idle_costs_no_job_and_a_job_that_fails_has_its_time_counted():
    async def use(worker):
        try:
            first = (await worker.run(os.getpid, 30)).value
            os.kill(first, signal.SIGTERM)
            eventually(lambda: worker._pool._flags.broken)
            assert (await worker.run(os.getpid, 30)).value != first
            with pytest.raises(JobFailed, match="lost its worker") as failure:
                await worker.run(partial(exec, "import os, time; time.sleep(0.1); os._exit(3)"), 30)
            assert failure.value.seconds > 0
        finally:
            await worker.stop()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, use(Worker("normal", []))).result()
