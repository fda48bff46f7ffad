"""Which of Python's modules the site carries: all that the roots can import, but for some."""

from typing import Final

from site_builder.programs import PACKAGE

# Imported by name, where no import statement shows it.
_ENCODINGS: Final = "ascii cp437 cp1252 latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le"
_LIBRARY_ROOTS: Final = [
    *(f"encodings.{name}" for name in _ENCODINGS.split()),
    *(f"pydantic.{name}" for name in ("main", "type_adapter", "functional_validators")),
    "confusable_homoglyphs",
    "_strptime",
    "_sysconfigdata__emscripten_wasm32-emscripten",
]
# Imported only inside functions that we never call.
_NEVER_USED: Final = """
    _pydatetime _pydecimal _pyio _pyrepl argparse babel bdb code concurrent.interpreters ctypes
    concurrent.futures.interpreter concurrent.futures.process defusedxml.xmlrpc doctest ftplib
    getpass http multiprocessing netrc numpy optparse pdb platformdirs plistlib pydoc rich sqlite3
    tarfile test tracemalloc unittest urllib.request webbrowser pydantic.v1 pydantic.networks
    pydantic.deprecated pyodide.console pyodide.http asyncio.proactor_events asyncio.windows_*
    compression.zstd email.* importlib.resources ssl
"""
# Only the worker for files needs these.
_FOR_FILES: Final = [
    *("charset_normalizer", "olefile", "python_calamine", "xlsxwriter"),
    *(f"dragontable._decks.workbooks.{name}" for name in ("archive", "xls")),
]
# Our packages that a table can reach. A game's parts are imported by name.
_OURS: Final = ["_offline", "_games"]
_NOT_OURS: Final = [
    "dragontable._entrants.entrant",
    "dragontable._games.*.terminal",
    "dragontable._games.*.training",
]


def order() -> dict[str, dict[str, list[str]]]:
    """For inside/bytecode.py."""
    paths = [path for folder in _OURS for path in sorted((PACKAGE / folder).rglob("*.py"))]
    ours = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in paths]
    return {
        "roots": {
            "start": [*_LIBRARY_ROOTS, *(name.removesuffix(".__init__") for name in ours)],
            "workbooks": list(_FOR_FILES),
        },
        "left_out": {
            "start": [*_NEVER_USED.split(), *_NOT_OURS, *_FOR_FILES],
            "workbooks": _NEVER_USED.split(),
        },
    }
