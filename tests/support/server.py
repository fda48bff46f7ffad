"""A real server in a process of its own, with seeded games and short pauses.

Run as a program, this is that process.
"""

import contextlib
import json
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# Loopback too, but not the address that the server starts on: it stands in for the Wi-Fi.
HOME_ADDRESS = "127.0.0.2"


@dataclass
class Server:
    url: str
    keeper_url: str
    data: Path
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rstrip("/").rpartition(":")[2])


@contextlib.contextmanager
def running_server(data, **settings):
    """Anything that the server logs fails the test."""
    defaults = {"host": "127.0.0.1", "port": 0, "seed": 1, "time_scale": 0.01, "homes": []}
    command = [sys.executable, __file__, str(data), json.dumps(defaults | settings)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            links = process.stdout.readline()
            assert links, process.stderr.read()
            yield Server(*json.loads(links), data, process)
        finally:
            process.send_signal(signal.SIGINT)
            logged = process.communicate(timeout=20)[1]
    assert not logged


def main():
    from dragontable._server.running import serve
    from dragontable._server.settings import Settings

    given = json.loads(sys.argv[2])
    homes = given.pop("homes")
    settings = Settings(Path(sys.argv[1]), find_addresses=lambda: homes, **given)
    serve(settings, lambda links: print(json.dumps([links.here, links.keepers]), flush=True))


if __name__ == "__main__":
    main()
