"""What the subcommands share."""

import math
import os
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]


def refuse_nan(value: float) -> float:
    """A callback for an option with a range, which NaN would slip through."""
    if math.isnan(value):
        raise typer.BadParameter("it is not a number.")
    return value


def command_name() -> str:
    """What a person types to run us. A wrapper, such as run.py, gives its own name."""
    return os.environ.get("DRAGONTABLE_COMMAND", "dragontable")
