"""The mark on a game that had a hint or a take-back."""

from collections.abc import Mapping
from typing import Any, Final

_KEY: Final = "practice"


def is_practice(record: Mapping[str, Any]) -> bool:
    return record.get(_KEY) is True


def marked(record: dict[str, Any], *, is_practice: bool) -> dict[str, Any]:
    return record | {_KEY: True} if is_practice else record
