import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dragontable._cli.common import (
    GAME_NAMES,
    INTERRUPTED,
    OWN_BOTS,
    DealSeed,
    DeckFile,
    JsonFlag,
    RuleOptions,
    Scheduler,
    TimeLimit,
    Workers,
)
from dragontable._cli.deck_files import read_deck
from dragontable._entrants.failures import way_to_reproduce
from dragontable._games.registry import find_game
from dragontable._terminal.seating import read_options

if TYPE_CHECKING:
    from dragontable.arena import Result


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help=f"One for each seat: a level, or {OWN_BOTS}.",
        ),
    ],
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many; in a round robin, for each pair.")
    ] = 100,
    seed: DealSeed = None,
    deck: DeckFile = None,
    option: RuleOptions = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Let each pair play, and rate the bots.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game in this folder.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    time_limit: TimeLimit = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play many games, and see which is stronger."""
    from dragontable import arena

    spec = find_game(game.lower())
    try:
        result = (arena.round_robin if round_robin else arena.match)(
            spec.name,
            bots,
            games=games,
            seed=seed,
            options=read_options(spec, option or []),
            deck=read_deck(game.lower(), deck),
            workers=workers,
            scheduler=scheduler,
            records=records,
            progress=True,
            time_limit=time_limit,
        )
    except arena.Interrupted as stop:
        print("Stopped early." if stop.result else "Stopped before any result.", file=sys.stderr)
        if stop.result:
            _show(stop.result, as_json=as_json)
        raise typer.Exit(INTERRUPTED) from None
    except arena.BotFailed as failure:
        way = way_to_reproduce(failure.record, failure.seat, failure.seed, records or Path())
        raise ValueError(f"{failure}\n{way}") from None
    _show(result, as_json=as_json)


def _show(result: "Result", *, as_json: bool) -> None:
    print(json.dumps(result.as_dict()) if as_json else result)
