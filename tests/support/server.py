"""A real server in a process of its own, with seeded games and short pauses.

Run as a program, this is that process.
"""

import contextlib
import importlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil

# Loopback too, but not the address that the server starts on: it stands in for the Wi-Fi.
HOME_ADDRESS = "127.0.0.2"
# Tests play far faster than people, and all from one address.
UNHURRIED = dict.fromkeys(
    ["own_messages", "own_bytes", "messages", "cpu_seconds", "file_seconds", "hints", "reviews"],
    (1e9, 1e9),
)
stopped_ports = set()  # A page that is still open may go on trying them.


class Server:
    def __init__(self, process, data):
        self.process, self.data, self.log = process, data, ""
        self.reader = threading.Thread(target=self._read_log)
        self.reader.start()
        # On Windows, `process` may be only the launcher of a virtual environment.
        ready = process.stdout.readline() or "[null, null, null]"
        self.url, self.admin_url, self.pid = json.loads(ready)

    def _read_log(self):
        for line in self.process.stderr:
            self.log += line

    @property
    def port(self):
        return int(self.url.rstrip("/").rpartition(":")[2])

    @property
    def workers(self):
        return [child.pid for child in psutil.Process(self.pid).children()]

    @property
    def descendants(self):
        return [child.pid for child in psutil.Process(self.pid).children(recursive=True)]

    def kill(self):
        psutil.Process(self.pid).kill()
        self.process.wait()

    def await_log(self, words):
        eventually(lambda: words in self.log)


def eventually(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return outcome


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def need_home_address():
    """macOS has only one loopback address, until it is given another."""
    import pytest  # The server's own process does without it.

    try:
        socket.create_server((HOME_ADDRESS, 0)).close()
    except OSError:
        pytest.skip(f"It needs a second address: sudo ifconfig lo0 alias {HOME_ADDRESS}")


@contextlib.contextmanager
def running_server(data, *, may_warn=False, **settings):
    """A traceback in its log fails the test, and so does a warning that was not expected."""
    if HOME_ADDRESS in settings.get("homes", ()):
        need_home_address()
    defaults = {"host": "127.0.0.1", "port": 0, "seed": 1, "time_scale": 0.01, "limits": UNHURRIED}
    defaults |= {"coach_effort": 0.05, "deck_test_games": 3000}
    command = [sys.executable, __file__, str(data), json.dumps(defaults | settings)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        server = Server(process, data)
        try:
            assert server.url, server.reader.join() or server.log
            yield server
        finally:
            stopped_ports.add(server.url and server.port)
            process.stdin.close()
            process.wait(20)
            server.reader.join()
    log = re.sub(_ORPHANS_COMPLAINT, "", server.log)
    warnings = [line for line in log.splitlines() if line.split()[2:3] not in _ROUTINE]
    assert "Traceback" not in log, server.log
    assert may_warn or not warnings, server.log


# On Windows, from a worker that was still starting when its server was killed.
_ORPHANS_COMPLAINT = r"Traceback.*\n.*\n.*popen_loky_win32.*\n(?:  .*\n)*\w+Error.*\n?"
_ROUTINE = (["INFO"], ["DEBUG"])


def interrupt_when_input_ends():
    """As Ctrl-C does, which Windows cannot send to just one process."""

    def wait():
        os.read(waited_on, 1)
        signal.raise_signal(signal.SIGINT)

    # While a read waits on the standard input, Windows blocks whatever else looks at that.
    waited_on = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=wait, daemon=True).start()


def main():
    from dragontable._server.app import serve
    from dragontable._server.limits.values import Limits, Rate, Timeouts
    from dragontable._server.logs import start_logging
    from dragontable._server.own_bots import checked_bots
    from dragontable._server.settings import Settings
    from dragontable._table.settings import TableSettings, Waits

    def on_ready(links):
        interrupt_when_input_ends()
        print(json.dumps([links.here, links.for_admin, os.getpid()]), flush=True)

    given = json.loads(sys.argv[2])
    homes = given.pop("homes", [])
    limits = {
        name: Rate(*limit) if isinstance(limit, list) else limit
        for name, limit in given.pop("limits").items()
    }
    tables = {
        name: given.pop(name) for name in ("seed", "time_scale", "coach_effort", "deck_test_games")
    }
    given["tables"] = TableSettings(Waits(**given.pop("waits", {})), **tables)
    given |= {"limits": Limits(**limits), "timeouts": Timeouts(**given.get("timeouts", {}))}
    given["own_bots"] = checked_bots(given.pop("bots", []), given.pop("time_limit", None))
    start_logging("debug")
    if given.pop("faulty_jobs", False):
        sys.path.insert(0, str(Path(__file__).parents[1]))
        importlib.import_module("support.faulty_jobs").install()
    serve(Settings(Path(sys.argv[1]), find_addresses=lambda: homes, **given), on_ready)


if __name__ == "__main__":
    main()
