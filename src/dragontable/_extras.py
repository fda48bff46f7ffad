"""What to say when an optional part is not installed."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"{cause}. It comes with the extra '{extra}': in a clone, pip install \".[{extra}]\"",
            name=cause.name,
        ) from None
