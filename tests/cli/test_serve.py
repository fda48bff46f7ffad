import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest


@pytest.mark.skipif(os.name == "nt", reason="It needs a shell script, and Ctrl-C as a signal.")
def test_the_command_alone_starts_the_server_and_opens_the_browser(tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with subprocess.Popen(
        [sys.executable, "-m", "dragontable", "--port", "0"],
        env=os.environ | {"BROWSER": str(browser)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            link = opened.read_text()
            [address] = re.findall(r"^(http://127\.0\.0\.1:\d+/)#keeper=", link)
            assert httpx.get(f"{address}healthz", trust_env=False).status_code == 200
        finally:
            process.send_signal(signal.SIGINT)
            printed = process.communicate(timeout=20)[0]
    assert process.returncode == 0
    assert link in printed
    assert "Only this computer" in printed
    assert "Traceback" not in printed
    assert (tmp_path / "data" / "tables.sqlite3").exists()


def test_a_port_in_use_is_a_clear_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run(f"serve --no-open --port {taken.getsockname()[1]}")
    assert outcome.status == 2
    assert "is in use" in outcome.err


@pytest.mark.parametrize(
    ("url", "cause"),
    [("example.org", "looks like"), ("http://a:b/", "looks like")],
)
def test_a_public_url_that_cannot_work_is_refused(run, url, cause):
    outcome = run(f"--no-open --public-url {url}")
    assert outcome.status == 2
    assert cause in outcome.err
