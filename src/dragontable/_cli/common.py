"""What the subcommands share."""

import math
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from dragontable._engine.quoting import listing
from dragontable._games.registry import GAMES

INTERRUPTED = 130  # The exit status.
GAME_NAMES = listing(list(GAMES), "or")
OWN_BOTS = "your own as mybot.py:MyBot, module:Class:name=value or 'exec:COMMAND'"
_OPTION_EXAMPLES = "; ".join(
    f"{spec.name}: {', '.join(option.example() for option in spec.options.values())}"
    for spec in GAMES.values()
)

RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="RULE", help=f"A rule option. {_OPTION_EXAMPLES}."),
]
DeckFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Your own cards, in a CSV file or a workbook; or gentle, for sheep without attacks.",
    ),
]
DealSeed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same deals.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes. One a core, unless given.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
TimeLimit = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="For each move of an exec: bot. 10, unless given."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]


def seconds_option(least: float, most: float, meaning: str) -> Any:
    return typer.Option(min=least, max=most, callback=_refuse_nan, metavar="SECONDS", help=meaning)


def _refuse_nan(value: float) -> float:
    """NaN would slip through an option's range."""
    if math.isnan(value):
        raise typer.BadParameter("it is not a number.")
    return value


def command_name() -> str:
    """What a person types to run us. A wrapper, such as run.py, gives its own name."""
    return os.environ.get("DRAGONTABLE_COMMAND", "dragontable")
