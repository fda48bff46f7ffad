"""How soon the others at a table see a move, while every table moves once in two seconds.

uv run python benchmarks/server_load.py
"""

import argparse
import asyncio
import contextlib
import gc
import multiprocessing
import os
import random
import resource
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

import httpx
from club import Party, Player, Server, lay_tables

from dragontable import new_bot, new_game

INTERVAL: Final = 2.0
GOAL_TABLES: Final = 500
GOAL_SECONDS: Final = 0.1
GOAL_MEGABYTES: Final = 500
BOT_TABLES: Final = 20
STEP: Final = 250
MOST_TABLES: Final = 4000
JOINING_AT_ONCE: Final = 25
FLOODING_LINES: Final = 50


class Trial(NamedTuple):
    tables: int
    bot_tables: int = 0
    is_flooded: bool = False  # It is reported, and has no goal.
    reviews: int = 0  # Asked for at the start. They outlast the trial.
    deck_tests: int = 0  # That run all the time, each from an address of its own.


async def keep_moving(party: Party, port: int, seconds: float, delays: list[float]) -> None:
    """A delay runs from when the move was due, so that falling behind cannot hide itself."""
    start = time.perf_counter() + random.uniform(0, INTERVAL)
    for turn in range(int(seconds / INTERVAL)):
        due = start + turn * INTERVAL
        await asyncio.sleep(due - time.perf_counter())
        if mover := party.mover():
            sightings = [other.next("play") for other in party.players if other is not mover]
            # It is stale if the server has just made a forced move itself.
            if await mover.move():
                delays.append(max(await asyncio.gather(*sightings)) - due)
        await party.play_again_if_over(port)


def flood(port: int) -> None:
    """From one address, and without a pause: files, the log of a long game, and messages."""
    address = {"X-Forwarded-For": "198.19.0.1"}

    async def pester(line: int) -> None:
        code = f"P{line:05}"
        player = Player(code, 0)
        player.headers |= address
        while True:
            with contextlib.suppress(Exception):
                await player.join(port, code)
                for _ in range(line % 2 * 1000):
                    await player.ask(type="rehearse", seat=0, moves=["pass"] * 32)

    async def fetch() -> None:
        request = "GET /ui/animation.js HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
        request += f"Connection: close\r\nX-Forwarded-For: {address['X-Forwarded-For']}\r\n\r\n"
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request.encode())
            await reader.read()
            writer.close()

    async def all_at_once() -> None:
        await asyncio.gather(*(job for n in range(FLOODING_LINES) for job in (pester(n), fetch())))

    os.nice(10)  # A real one would not share the server's processors.
    asyncio.run(all_at_once())


@contextlib.contextmanager
def flooding(port: int) -> Iterator[None]:
    process = multiprocessing.get_context("spawn").Process(target=flood, args=[port])
    process.start()
    try:
        yield
        assert process.is_alive(), "The flood stopped early."
    finally:
        process.kill()
        process.join()


def ask_for_reviews(port: int, count: int) -> None:
    with httpx.Client(base_url=f"http://127.0.0.1:{port}/api/", trust_env=False) as http:
        http.get("welcome").raise_for_status()
        for seed in range(count):
            game, bot = new_game("sheep", 4, seed=seed), new_bot("normal", seed=seed)
            while seats := game.to_act:
                game.play(seats[0], bot.choose(game.seen_by(seats[0])))
            code = http.post("replays", json=game.record()).json()["code"]
            http.post(f"replays/{code}/review").raise_for_status()


async def keep_testing(port: int, number: int, games: list[int]) -> None:
    """Until it is cancelled. It counts its `games`."""
    headers, wish = {"X-Forwarded-For": f"198.19.1.{number}"}, {"game": "sheep", "players": 4}
    address = f"http://127.0.0.1:{port}/api/"
    async with httpx.AsyncClient(
        base_url=address, headers=headers, timeout=None, trust_env=False
    ) as http:
        (await http.get("welcome")).raise_for_status()
        while True:
            test = (await http.post("deck-tests", json=wish)).json()["id"]
            report = {"games": 0, "done": False}
            while not report["done"]:
                before, report = (
                    report["games"],
                    (await http.post(f"deck-tests/{test}", json={})).json(),
                )
                games.append(report["games"] - before)


def reviews_made(data: Path) -> int:
    return _count(data, "SELECT count(*) FROM reviews")


def bot_moves(data: Path) -> int:
    return _count(data, "SELECT count(*) FROM log WHERE code GLOB 'B0*' AND line NOT GLOB '[*]*'")


def _count(data: Path, query: str) -> int:
    with contextlib.closing(sqlite3.connect(data / "tables.sqlite3")) as database:
        return int(database.execute(query).fetchone()[0])


async def run(trial: Trial, seconds: float, data: Path) -> bool:
    """Prints a row, and returns whether the goals were met."""
    spare = FLOODING_LINES if trial.is_flooded else 0
    codes = await lay_tables(data, trial.tables + spare, trial.bot_tables)
    parties, server = [Party(code) for code in codes[spare:]], Server(data)
    try:
        for first in range(0, len(parties), JOINING_AT_ONCE):
            group = parties[first : first + JOINING_AT_ONCE]
            await asyncio.gather(*(party.join(server.port) for party in group))
        await asyncio.to_thread(ask_for_reviews, server.port, trial.reviews)
        games: list[int] = []
        testers = [
            asyncio.create_task(keep_testing(server.port, number, games))
            for number in range(trial.deck_tests)
        ]
        gc.collect()
        gc.disable()  # Our own pauses are not the server's.
        delays: list[float] = []
        began, used, thought = time.perf_counter(), server.processor_seconds(), bot_moves(data)
        with flooding(server.port) if trial.is_flooded else contextlib.nullcontext():
            await asyncio.gather(
                *(keep_moving(one, server.port, seconds, delays) for one in parties)
            )
        gc.enable()
        assert all(tester.cancel() for tester in testers), "A deck's test stopped early."
        load = (server.processor_seconds() - used) / (time.perf_counter() - began)
        megabytes, thought = server.peak_megabytes(), bot_moves(data) - thought
        await asyncio.gather(*(party.leave() for party in parties))
    finally:
        server.stop()
    delays.sort()
    median, high, worst = (delays[int(share * (len(delays) - 1))] for share in (0.5, 0.99, 1))
    label = f"{trial.tables} tables" + " and a flood" * trial.is_flooded
    label += f" and {trial.bot_tables} of bots ({thought} moves)" * (trial.bot_tables > 0)
    label += f" and reviews ({reviews_made(data)} made)" * (trial.reviews > 0)
    label += f" and {trial.deck_tests} tests of decks ({sum(games)} games)" * (trial.deck_tests > 0)
    has_goals = trial.tables <= GOAL_TABLES and not trial.is_flooded
    for_delay = f" (goal: under {GOAL_SECONDS * 1000:.0f})" * has_goals
    for_memory = f" (goal: under {GOAL_MEGABYTES})" * has_goals
    print(
        f"{label}: {len(delays)} moves; median {median * 1000:.0f} ms, 99th percentile "
        f"{high * 1000:.0f} ms{for_delay}, worst {worst * 1000:.0f} ms; "
        f"{megabytes:.0f} MB{for_memory}; "
        f"{load:.0%} of a core",
        flush=True,
    )
    return high < GOAL_SECONDS and (megabytes < GOAL_MEGABYTES or trial.tables > GOAL_TABLES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="of each trial")
    parser.add_argument("--tables", type=int, default=GOAL_TABLES, help="fewer if it is slow")
    parser.add_argument("--only", choices=["plain", "bots", "reviews", "decks", "flood", "limit"])
    parser.add_argument("--folder", default=".", help="on the disk to be measured")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    def measure(trial: Trial) -> bool:
        with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
            return asyncio.run(run(trial, arguments.seconds, Path(folder)))

    trials = {
        "plain": Trial(arguments.tables),
        "bots": Trial(arguments.tables, BOT_TABLES),
        "reviews": Trial(arguments.tables, reviews=10),
        "decks": Trial(arguments.tables, deck_tests=10),
        "flood": Trial(arguments.tables, is_flooded=True),
    }
    chosen = {name: trial for name, trial in trials.items() if arguments.only in {None, name}}
    for trial in chosen.values():
        measure(trial)
    if arguments.only in {None, "limit"}:
        for tables in range(arguments.tables + STEP, MOST_TABLES + 1, STEP):
            keeps_up = measure(Trial(tables))
            if not keeps_up:
                break


if __name__ == "__main__":
    main()
