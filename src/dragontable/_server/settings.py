"""All that one run of the server is told."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dragontable._server.addresses import home_addresses
from dragontable._server.limits import Limits, Waits


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str
    port: int
    lan: bool = False
    public_url: str | None = None  # It ends with a slash.
    proxies: Sequence[str] = ("127.0.0.1", "::1")  # Believed about whom they speak for.
    limits: Limits = field(default_factory=Limits)

    # The rest are for tests: no flag or variable reaches them.
    seed: int | None = None
    time_scale: float = 1.0  # Multiplies every pause.
    coach_effort: float = 1.0  # Multiplies the games that hints and reviews imagine.
    waits: Waits = field(default_factory=Waits)
    find_addresses: Callable[[], list[str]] = home_addresses
    worker: Sequence[str] = (sys.executable, "-P", "-m", "dragontable._server.worker")
    review_worker: Sequence[str] = (sys.executable, "-P", "-m", "dragontable._server.review_worker")
