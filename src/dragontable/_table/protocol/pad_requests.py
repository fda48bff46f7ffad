"""What a page may send about a score pad. Each game checks its own `sheet`."""

from collections.abc import Collection
from typing import Annotated, Any, Final

from pydantic import AfterValidator, Field

from dragontable._table.model.state import PORTRAITS
from dragontable._table.protocol.fields import Body, Name, Portrait, PublicId

PAD_ID: Final = r"^[0-9a-f]{16}$"  # The page makes it up, so that a repeated request is known.


def one_of(words: Collection[str]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in words:
            raise ValueError(f"choose one of {', '.join(filter(None, words))}")
        return word

    return AfterValidator(check)


class PadToScore(Body):
    players: Annotated[int, Field(ge=0, le=99)]
    sheet: dict[str, Any]


class PadPerson(Body):
    name: Name
    portrait: Portrait
    player: PublicId | None = None  # Of this device, whose history it goes into.
    is_new: bool = False  # Whether to add a player of that name to the device instead.


class PadToKeep(Body):
    people: Annotated[list[PadPerson], Field(max_length=len(PORTRAITS))]
    sheet: dict[str, Any]


class PadAddress(Body):
    game: str
    id: Annotated[str, Field(pattern=PAD_ID)]
