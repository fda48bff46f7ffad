"""What the messages of a page are made of, with their limits."""

from typing import Annotated, Final

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dragontable._bots import ALL_IN_WORDS, LEVELS
from dragontable._bots.rivals import RIVAL_LEVELS
from dragontable._table.model.names import plain
from dragontable._table.model.own_bots import own_name
from dragontable._table.model.state import LONGEST_NAME, PORTRAITS
from dragontable._table.settings import DAY

LONGEST_CHAT_MESSAGE: Final = 300
LONGEST_DECK_NAME: Final = 40
MOST_MUTED: Final = 100
MOST_MOVES: Final = 32
MOST_OPTIONS: Final = 16


def _plain_within(length: int) -> AfterValidator:
    """Normalizing can lengthen a text."""
    return AfterValidator(lambda text: plain(text)[:length])


def _level(text: str) -> str:
    if text not in LEVELS and text not in RIVAL_LEVELS and not own_name(text):
        raise ValueError(f"a bot is {ALL_IN_WORDS}, or one of the welcome's own_bots")
    return text


Name = Annotated[str, Field(max_length=LONGEST_NAME), _plain_within(LONGEST_NAME)]
DeckName = Annotated[str, Field(max_length=LONGEST_DECK_NAME), _plain_within(LONGEST_DECK_NAME)]
ChatText = Annotated[
    str, Field(max_length=LONGEST_CHAT_MESSAGE), _plain_within(LONGEST_CHAT_MESSAGE)
]
DeckId = Annotated[str, Field(max_length=40)]
Portrait = Annotated[int, Field(ge=PORTRAITS[0], le=PORTRAITS[-1])]
Level = Annotated[str, AfterValidator(_level)]
Id = Annotated[int, Field(ge=0, lt=2**53)]
Timer = Annotated[int, Field(ge=1, le=30 * DAY)]
PublicId = Annotated[str, Field(max_length=16)]
Word = Annotated[str, Field(max_length=40)]
MoveText = Annotated[str, Field(max_length=200)]
Moves = Annotated[list[MoveText], Field(max_length=MOST_MOVES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)
