"""The bodies and queries of the routes under /api/me."""

from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field

from dragontable._table.model.viewer import Pace
from dragontable._table.protocol.fields import (
    MOST_MUTED,
    Body,
    DeckName,
    Name,
    Portrait,
    PublicId,
    Word,
)

_MINUTES: Final = 24 * 60

Minute = Annotated[int, Field(ge=0, lt=_MINUTES)]
Key = Annotated[str, Field(max_length=100)]


class QuietHours(Body):
    """In minutes after midnight."""

    start: Minute
    end: Minute
    zone: Annotated[str, Field(max_length=60, pattern=r"^[\w/+-]*$")] = ""
    offset: Annotated[int, Field(gt=-_MINUTES, lt=_MINUTES)] = 0  # From UTC, for an unknown zone.


class Settings(Body):
    """Those that follow a player from device to device, by the page's own names."""

    name: Name = ""
    portrait: Portrait = 1
    language: Annotated[str, Field(max_length=20)] = ""
    pace: Pace = "normal"
    readsAloud: bool = False  # noqa: N815
    explained: Annotated[list[Word], Field(max_length=500)] = []
    lastSetUp: dict[Word, dict[str, Any]] = {}  # noqa: N815  Each is checked when it is used.
    mutedPeople: Annotated[list[PublicId], Field(max_length=MOST_MUTED)] = []  # noqa: N815
    quietHours: QuietHours | None = None  # noqa: N815

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class ChangedPlayer(Body):
    player: PublicId | None = None  # Whom it is meant for. Another tab may have switched.
    settings: Settings = Settings()
    device: DeckName = ""


class NewPlayer(Body):
    name: Annotated[Name, Field(min_length=1)]
    portrait: Portrait


class Switch(Body):
    player: PublicId


class ShownKey(Body):
    """Of a device link, a recovery key or an invitation."""

    key: Key


class Linking(ShownKey):
    join: bool  # Or else the two players share this device.
    device: DeckName = ""


class LinkAnswer(Body):
    number: str  # The one that was shown, so that a yes cannot count for another device.
    agrees: bool


class PushKeys(Body):
    p256dh: Key
    auth: Key


class NewSubscription(Body):
    """As a browser's `PushSubscription.toJSON` gives it."""

    endpoint: Annotated[str, Field(max_length=2000)]
    expirationTime: Annotated[float, Field(allow_inf_nan=False)] | None = None  # noqa: N815
    keys: PushKeys


class HistoryPage(BaseModel):
    """From a query."""

    model_config = ConfigDict(frozen=True)

    before: Annotated[str, Field(pattern=r"^[\w-]{0,60}$")] = ""
