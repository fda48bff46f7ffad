"""All that one run of the server is told."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from dragontable._server.addresses import home_addresses


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str
    port: int
    lan: bool = False
    public_url: str | None = None  # It ends with a slash.

    # The rest are for tests: no flag or variable reaches them.
    seed: int | None = None
    time_scale: float = 1.0  # Multiplies every pause.
    find_addresses: Callable[[], list[str]] = home_addresses
