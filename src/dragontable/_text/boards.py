"""Any game's view, drawn in 80 columns. Colour only repeats what the words say."""

import io
from pathlib import Path
from typing import Final, Protocol

from rich.console import Console, Group, RenderableType
from rich.text import Text

from dragontable._engine.quoting import listing
from dragontable._games.titles import TITLES
from dragontable._text import parks, sheep
from dragontable._text.drawing import WIDTH, View
from dragontable._text.sentences import shown_names


class _Artist(Protocol):
    def status(self, view: View) -> Text:
        """How far the game has got, in a few words."""

    def board(self, view: View) -> list[RenderableType]:
        """What lies open on the table."""

    def details(self, view: View) -> list[RenderableType]:
        """What else the viewer knows, but seldom needs."""

    def desk(self, view: View) -> list[RenderableType]:
        """The seat's own cards."""


_ARTISTS: Final[dict[str, _Artist]] = {"parks": parks, "sheep": sheep}


def board(view: View) -> Group:
    artist = _ARTISTS[view["game"]]
    heading = Text.assemble((TITLES[view["game"]].label, "bold"), "   ", artist.status(view))
    return Group(heading, *artist.board(view))


def details(view: View) -> Group:
    return Group(*_ARTISTS[view["game"]].details(view))


def desk(view: View) -> Group:
    return Group(*_ARTISTS[view["game"]].desk(view))


def rules_summary(game: str) -> str:
    return Path(__file__).with_name(f"{game}.md").read_text(encoding="utf-8")


def plain_board(view: View) -> str:
    names = shown_names(view["players"])
    lead, seats = (
        ("Won by", view["winners"]) if view["winners"] else ("Waiting for", view["to_act"])
    )
    footer = Text(f"{lead} {listing([names[seat] for seat in seats])}.")
    output = io.StringIO()
    console = Console(file=output, width=WIDTH, color_system=None, force_jupyter=False)
    console.print(Group(board(view), details(view), footer))
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())
