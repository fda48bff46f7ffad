"""The bodies of the routes for decks and their tests."""

from typing import Annotated

from pydantic import Field

from dragontable._table.model.state import GameName, Rows
from dragontable._table.protocol.fields import Body, DeckName


class NewDeck(Body):
    """Without rows, it is a copy of the standard one."""

    game: GameName
    name: DeckName
    rows: Rows | None = None
    notes: list[str] | None = None  # Ignored, so that what was read from a file can be sent whole.


class ChangedDeck(Body):
    revision: int  # The one that was changed.
    name: DeckName
    rows: Rows


class NewDeckTest(Body):
    """Rows that are left out are those of the standard deck."""

    game: GameName
    players: int
    rows: Rows | None = None
    against: Rows | None = None


class MoreGames(Body):
    fix: Annotated[str, Field(max_length=20)] | None = None  # Without one, they are for the test.
