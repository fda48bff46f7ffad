"""The result that a record claims, checked against the one that its log leads to."""

from collections.abc import Mapping
from typing import Any

from dragontable._engine.errors import BadRecord
from dragontable._engine.quoting import quote


def check_result(record: Mapping[str, Any], scores: list[int], winners: list[int]) -> None:
    result = record.get("result")
    if result is None:
        return
    if not isinstance(result, Mapping):
        raise BadRecord(f"The record's 'result' should be an object, not {quote(result)}.")
    if not winners:
        raise BadRecord("The record has a 'result', but its log stops before the game is over.")
    for key, actual in (("scores", scores), ("winners", winners)):
        if key not in result:
            raise BadRecord(f"The record's 'result' has no '{key}'.")
        if result[key] != actual or any(isinstance(item, bool) for item in result[key]):
            raise BadRecord(
                f"The record's 'result' gives the {key} {quote(result[key])}, "
                f"but its log leads to {actual}."
            )
