"""A real Dask scheduler and two workers, on loopback."""

import contextlib
import json
import socket
import subprocess
import sys
import threading

import pytest

from dragontable import arena
from dragontable._arena import workers
from support.results import repeatable
from support.server import eventually

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::DeprecationWarning")


@pytest.fixture
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")  # Where the bot's file is not.
    note, log = folder / "scheduler.json", folder / "log"
    with contextlib.ExitStack() as closing:

        def start(role, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *flags]
            command += ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
            command += [f"--scheduler-file={note}"]
            output = closing.enter_context(log.open("a"))
            process = closing.enter_context(subprocess.Popen(command, cwd=folder, stderr=output))
            closing.callback(process.kill)
            return process

        start("scheduler", "--port=0")
        hands = [start("worker", "--nthreads=1", "--no-nanny") for _ in range(2)]
        eventually(lambda: log.read_text().count("Registered to") == 2, seconds=60)
        yield json.loads(note.read_text())["address"], hands, log


@pytest.mark.long
def test_a_cluster_gives_the_same_result_even_if_a_worker_is_killed_midway(cluster, mine, tmp_path):
    address, (doomed, _), log = cluster
    records, games_at_the_kill = tmp_path / "records", []

    def kill():
        eventually(lambda: len(list(records.glob("*.json"))) >= 10, seconds=60)
        doomed.kill()
        games_at_the_kill.append(len(list(records.glob("*.json"))))

    killer = threading.Thread(target=kill)
    killer.start()
    contest = {"game": "parks", "games": 80, "seed": 3}
    far = arena.match(
        **contest, bots=["expert:sims=9", "mybot.py:Slow"], scheduler=address, records=records
    )
    killer.join()
    near = arena.match(**contest, bots=["expert:sims=9", "mybot.py:Slow"], workers=1)
    assert repeatable(far) == repeatable(near)
    assert games_at_the_kill[0] < 80
    assert "Remove worker" in log.read_text()


def test_an_address_without_a_scheduler_is_a_clear_error(run, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        outcome = run(
            f"arena parks easy easy --scheduler tcp://127.0.0.1:{unused.getsockname()[1]}"
        )
    assert outcome.status == 2
    assert "No Dask scheduler answers" in outcome.err


def test_without_dask_the_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "its extra 'cluster'" in run("arena parks easy easy --scheduler here").err


@pytest.mark.long
def test_a_sweep_on_a_cluster_gives_the_same_figures(cluster, run, tmp_path):
    command = "lab sheep --sweep red-harp:points=3,12 --games 60 --seed 1"
    for folder, where in ("here", "--workers 1"), ("there", f"--scheduler {cluster[0]}"):
        assert run(f"{command} {where} --out {folder}").status == 0
    here, there = ((tmp_path / folder / "sweep.csv").read_text() for folder in ("here", "there"))
    assert here == there != ""
