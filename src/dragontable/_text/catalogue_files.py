"""The catalogues' files. Babel is imported late, since the static site does without it."""

import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

CATALOGUES: Final = Path(__file__).with_name("catalogues")


def read_catalogue(code: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file, locale=code, abort_invalid=True)


_read_once: Final = cache(read_catalogue)


def compiled_catalogue(code: str) -> bytes:
    """The phrases, in gettext's format. Only the static site comes with these files ready."""
    if (ready := CATALOGUES / f"{code}.mo").exists():
        return ready.read_bytes()
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    phrases = Catalog(locale=code)
    for entry in _read_once(code):
        if entry.context or not entry.id:  # The header has no id.
            phrases[entry.id] = entry
    write_mo(compiled, phrases)
    return compiled.getvalue()


def page_texts_in(code: str) -> dict[str, str | list[str]]:
    """They are the entries that have no key."""
    return {
        entry.id if isinstance(entry.id, str) else entry.id[0]: (
            entry.string if isinstance(entry.string, str) else list(entry.string)
        )
        for entry in _read_once(code)
        if entry.id and entry.context is None and entry.string and not entry.fuzzy
    }
