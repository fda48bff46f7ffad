"""How soon the editor's test finds a planted card, and what a swollen workbook costs.

    python3 run.py site build/site
    PYTHONPATH=tests uv run python benchmarks/deck_tools.py

It needs Linux and Chromium.
"""

import argparse
import contextlib
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Final

import psutil
from playwright.sync_api import sync_playwright

from support import browsing, deck_files, deck_lab, planted, server, site, static_host

RUNS: Final = 5
SETTLING: Final = 12  # Seconds, in which a site keeps its snapshot or ends its worker for files.
PATIENCE: Final = 300_000
PLANTED: Final = [("sheep", 2), ("sheep", 3), ("parks", 3)]


def workbooks() -> dict[str, bytes]:
    def far_corner(book: Any) -> None:
        book.worksheets[0]["XFD1048576"] = "x"

    rows = deck_files.grid("sheep")
    plain, end = deck_files.workbook(Cards=rows), b"</sheetData>"
    empty = (b"<row>" + b"<c/>" * 1000 + b"</row>") * 6000
    return {
        "the standard deck": plain,
        "six million empty cells": deck_files.with_edit(
            plain, "xl/worksheets/sheet1.xml", end, empty + end
        ),
        "a cell in the far corner": deck_files.workbook(Cards=rows, change=far_corner),
    }


@contextlib.contextmanager
def measuring(label: str, processes: Callable[[], list[psutil.Process]]) -> Iterator[None]:
    """Its time, and by how much the memory that no file backs rises."""

    def megabytes() -> int:
        total = 0
        for process in processes():
            with contextlib.suppress(psutil.Error):
                memory = process.memory_info()
                total += memory.rss - memory.shared
        return total // 1_000_000

    def watch() -> None:
        while not is_over.wait(0.02):
            seen.append(megabytes())

    seen, is_over, began = [megabytes()], threading.Event(), time.perf_counter()
    threading.Thread(target=watch).start()
    try:
        yield
    finally:
        is_over.set()
    seconds, rise = time.perf_counter() - began, max(seen) - seen[0]
    print(f"{label}: {seconds:.1f} s (goal: 5), {rise} MB (goal: 250)", flush=True)


def read_at_terminal(folder: Path) -> None:
    for name, file in workbooks().items():
        (folder / "deck.xlsx").write_bytes(file)
        command = [sys.executable, "-m", "dragontable", "deck", "check", f"{folder}/deck.xlsx"]
        with measuring(f"terminal, {name}", psutil.Process().children):
            subprocess.run(command, capture_output=True, check=False)


def read_in_page(host: str, person: Any, processes: Callable[[], list[psutil.Process]]) -> None:
    for name, file in workbooks().items():
        open_list(person)
        time.sleep(SETTLING)
        with measuring(f"{host}, {name}", processes):
            site.choose_file(person, "Upload a deck", "Ours.xlsx", file)
            person[".deck-name, .problems"].wait_for(timeout=PATIENCE)
        if person["dialog[open]"].count():
            person.do("close")


def open_list(person: Any) -> None:
    person.page.wait_for_timeout(500)
    person.page.evaluate("location.hash = 'decks'")
    person["[data-do=new-deck]"].first.wait_for()


def test_in_page(host: str, person: Any, game: str, players: int) -> None:
    def seconds_until(selector: str, press: Callable[[], object]) -> float:
        began = time.perf_counter()
        press()
        person[selector].first.wait_for(timeout=PATIENCE)
        return time.perf_counter() - began

    def begin_anew() -> None:
        person.do("close-test")
        person.do("test-deck")

    open_list(person)
    deck_lab.open_deck(person, game, planted.red_harp() if game == "sheep" else planted.rainbow())
    person.do("test-deck")
    person["[name=players]"].select_option(str(players))
    card = f".findings li:has-text('{'Red harp' if game == 'sheep' else 'Card 7'}')"
    times = [seconds_until(card, begin_anew) for _ in range(RUNS)]
    fixing = seconds_until(".proposal", person[f"{card} [data-do=find-fix]"].click)
    change = "; ".join(person[".proposal li"].all_inner_texts())
    person.do("close-test")
    print(
        f"{host}, {game} for {players}: found in {statistics.median(times):.1f} s, at worst "
        f"{max(times):.1f} (goal: 5); a fix in {fixing:.0f} s ({change})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["workbooks", "tests"])
    only = parser.parse_args().only

    def measure(host: str, person: Any, processes: Callable[[], list[psutil.Process]]) -> None:
        if only != "tests":
            read_in_page(host, person, processes)
        for game, players in PLANTED if only != "workbooks" else ():
            test_in_page(host, person, game, players)
        person.context.close()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, path = Path(scratch), browsing.find_chromium(playwright)
        if only != "tests":
            read_at_terminal(folder)
        with server.running_server(folder / "data", seed=None, deck_test_games=10_000) as running:
            ada = browsing.Person(browsing.launch(playwright, path), "Ada").visit(running.url)
            measure("server", ada, lambda: psutil.Process(running.pid).children(recursive=True))
        with static_host.hosting(static_host.built_site()) as host:
            ada = site.install(site.with_profile(playwright, path, folder / "profile"), host)
            browser = site.processes_of(folder / "profile")
            measure("site", ada, lambda: browser)


if __name__ == "__main__":
    main()
