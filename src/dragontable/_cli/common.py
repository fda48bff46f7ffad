"""What the subcommands share."""

import os
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]


def command_name() -> str:
    """What a person types to run us. A wrapper, such as run.py, gives its own name."""
    return os.environ.get("DRAGONTABLE_COMMAND", "dragontable")
