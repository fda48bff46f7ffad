"""Records as JSON files."""

import json
import os
from typing import Any, Final

from dragontable._engine.errors import BadRecord
from dragontable._engine.quoting import harmless, quote
from dragontable._files import read_text, write_text

_MOST_MEGABYTES: Final = 5


def read_record(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The record in a file, ready for `replay`, which checks it.

    Raises BadRecord if the file cannot be read, is over 5 MB, or holds no JSON object.
    """
    return parsed_record(read_text(path, _MOST_MEGABYTES, BadRecord), harmless(os.fsdecode(path)))


def parsed_record(text: str, name: str) -> dict[str, Any]:
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if text.lstrip().startswith("{") and _stops_short(text, error):
            raise BadRecord(f"{name} is truncated: its JSON breaks off at {where}.") from None
        raise BadRecord(
            f"{name} is not JSON: {error.msg.removesuffix(' at')} at {where}."
        ) from None
    except RecursionError:
        raise BadRecord(f"{name} is nested too deeply to be a record.") from None
    except ValueError:
        raise BadRecord(f"{name} holds a number too long for any record.") from None
    if not isinstance(record, dict):
        raise BadRecord(f"{name} is not a record: it holds {quote(record)}, not a JSON object.")
    return record


def _stops_short(text: str, error: json.JSONDecodeError) -> bool:
    """Whether nothing that could close the record follows the fault."""
    return "}" not in text[error.pos :]


def write_record(path: str | os.PathLike[str], record: dict[str, Any]) -> None:
    write_text(path, json.dumps(record, ensure_ascii=False, indent=1) + "\n")
