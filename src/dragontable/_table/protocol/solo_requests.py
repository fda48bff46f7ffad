"""What a page may send about the ladder, the daily deal and puzzles."""

from typing import Annotated, Final

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dragontable._bots.rivals import STEPS
from dragontable._daily.dates import date_of, day_of
from dragontable._table.protocol.fields import Body, Moves, Name, Portrait

_WIDEST_OFFSET: Final = 14 * 60

Offset = Annotated[int, Field(ge=-_WIDEST_OFFSET, le=_WIDEST_OFFSET)]  # Minutes ahead of UTC.
Date = Annotated[str, Field(max_length=10), AfterValidator(lambda text: date_of(day_of(text)))]


class Challenge(Body):
    name: Name
    portrait: Portrait
    step: Annotated[int, Field(ge=STEPS[0], le=STEPS[-1])]


class DailyGame(Body):
    name: Name
    portrait: Portrait
    offset: Offset = 0
    date: Date | None = None


class Calendar(BaseModel):
    """From a query."""

    model_config = ConfigDict(frozen=True)

    offset: Offset = 0
    month: Annotated[str, Field(pattern=r"^(\d{4}-\d\d)?$")] = ""


class Attempt(Body):
    moves: Moves
