from typing import Annotated

import typer

from dragontable._games.titles import TITLES, find_title
from dragontable._terminal.screen import Screen
from dragontable._text import boards


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(TITLES)}.")],
) -> None:
    """Show how a game is played, on one screen."""
    Screen().show(boards.rules_summary(find_title(game.lower()).name))
