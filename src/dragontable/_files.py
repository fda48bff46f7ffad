"""Reading users' text files, and writing them so that a crash never leaves half of one."""

import contextlib
import json
import os
import sys
from typing import Final

from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._engine.wording import worded

_MEGABYTE: Final = 1_000_000
_CUT_OFF: Final = Phrase("cause.file.cut-off", "{name} is truncated: it ends within a character.")
_NOT_UTF8: Final = Phrase(
    "cause.file.not-utf-8", "{name} is not UTF-8 text (see line {line}); save it as UTF-8."
)
_EMPTY: Final = Phrase("cause.file.empty", "{name} is empty.")


def data_folder() -> str:
    """Where games are kept."""
    import platformdirs  # Slow to import.

    return os.environ.get("DRAGONTABLE_DATA") or platformdirs.user_data_dir("dragontable", False)


def read_bytes(path: str | os.PathLike[str], most: int, error: type[ValueError]) -> bytes:
    name = harmless(os.fsdecode(path))
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as cause:
        raise error(f"Cannot read {name}: {cause.strerror}.") from None
    except ValueError:
        raise error(f"Cannot read {name}: no file can have that name.") from None


def read_text(path: str | os.PathLike[str], most_megabytes: int, error: type[ValueError]) -> str:
    """The text of a JSON file, in UTF-8 or, as Notepad saves it, UTF-16. Raises `error` if not."""
    name, limit = harmless(os.fsdecode(path)), most_megabytes * _MEGABYTE
    data = read_bytes(path, limit + 1, error)
    if len(data) > limit:
        raise error(f"{name} is too large: the limit is {most_megabytes} MB.")
    return decoded(data, name, error)


def decoded(data: bytes, name: str, error: type[ValueError]) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as cause:
        if cause.reason in {"unexpected end of data", "truncated data"}:
            raise error(worded(_CUT_OFF, name=name)) from None
        line = data.count(b"\n", 0, cause.start) + 1
        raise error(worded(_NOT_UTF8, name=name, line=line)) from None
    if not text.strip():
        raise error(worded(_EMPTY, name=name))
    return text


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step, once the new text is on the disk."""
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.tmp"
    try:
        # Half a surrogate pair has no UTF-8 form; its backslash escape is valid JSON.
        with open(draft, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            _sync(file.fileno())
        os.replace(draft, target)
        _sync_folder(os.path.dirname(target))
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def _sync(descriptor: int) -> None:
    """On macOS, a plain sync stops at the disk's cache. Not every kind of disk offers more."""
    if sys.platform == "darwin":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: str) -> None:
    """Make a rename outlast a power cut, on the systems that let a folder be opened."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
