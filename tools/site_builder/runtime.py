"""The files under runtime/: Pyodide, and bundles of all that Python imports or opens."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

import zstandard

from dragontable._text.catalogue_files import CATALOGUES, compiled_catalogue
from site_builder import modules
from site_builder.engine import compiled_engine
from site_builder.programs import HERE, NODE_MODULES, PACKAGE, WORK, Programs, say

_PYODIDE: Final = NODE_MODULES / "pyodide"
_PLATFORM: Final = ("--python-platform", "wasm32-pyemscripten_2026_0", "--python-version", "3.14")
_SITE_PACKAGES: Final = "/lib/python3.14/site-packages"
_LIBRARY_DATA: Final = (
    "librt/**/*.so",
    "pydantic_core/*.so",
    "confusable_homoglyphs/confusables.json",
)
_WORKBOOK_DATA: Final = "python_calamine/*.so"  # charset_normalizer runs as Python, to save room.
_OUR_DATA: Final = ("dragontable/_games/**/*.bin", "dragontable/_games/**/*.csv")


class Runtime(NamedTuple):
    files: dict[str, Any]  # As `Runtime` in _web/net/worker-messages.js.
    libraries: Path  # As installed, with their licences.


def write(site: Path, programs: Programs, *, is_compiled: bool) -> Runtime:
    extensions = _files_in(compiled_engine(programs), "**/*.so") if is_compiled else {}
    say("Packing Python and its libraries...")
    packages = WORK / "python" / "packages"
    start, workbooks = _bytecode(packages, programs)
    start |= _files_in(packages, *_LIBRARY_DATA, *_OUR_DATA) | extensions
    workbooks |= _files_in(packages, _WORKBOOK_DATA)
    for path in extensions:
        start.pop(path.replace(path[path.index(".cpython") :], ".pyc"), None)
    for catalogue in sorted(CATALOGUES.glob("*.po")):
        place = catalogue.with_suffix(".mo").relative_to(PACKAGE.parent).as_posix()
        start[f"{_SITE_PACKAGES}/{place}"] = compiled_catalogue(catalogue.stem)
    # Ours are apart, so that most updates need not fetch the rest again.
    ours = {path: data for path, data in start.items() if f"/{PACKAGE.name}/" in path}
    contents = {
        "loader.js": (_PYODIDE / "pyodide.mjs").read_bytes(),
        "glue.js": (_PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "interpreter.bin": _zipped((_PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "library.bin": _bundle({path: data for path, data in start.items() if path not in ours}),
        "games.bin": _bundle(ours),
        "workbooks.bin": _bundle(workbooks),
    }
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {Path(name).stem: _keep(site, Path(name), data) for name, data in contents.items()}
    return Runtime({**files, "lock": json.dumps(lock)}, packages)


def _bytecode(packages: Path, programs: Programs) -> list[dict[str, bytes]]:
    folder, order = packages.parent, modules.order()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    programs.install("site", packages, *_PLATFORM, "--only-binary", ":all:")
    native = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(PACKAGE, packages / PACKAGE.name, ignore=native)
    (folder / "order.json").write_text(json.dumps(order))
    programs.run("node", HERE / "in-pyodide.js", HERE / "inside" / "bytecode.py", folder)
    return [_files_in(folder / "compiled" / name, "**/*.pyc", under="") for name in order["roots"]]


def _files_in(folder: Path, *patterns: str, under: str = _SITE_PACKAGES) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _bundle(files: Mapping[str, bytes]) -> bytes:
    """As `unpack` in _offline/worker/python.js reads it. A zip file would compress far worse."""
    sizes = json.dumps({path: len(data) for path, data in files.items()})
    return _zipped(b"".join([sizes.encode(), b"\n", *files.values()]))


def _zipped(data: bytes) -> bytes:
    """A fifth smaller than with gzip, and whatever the host does."""
    return zstandard.compress(data, level=19)


def _keep(site: Path, name: Path, data: bytes) -> dict[str, object]:
    path = f"runtime/{name.stem}-{hashlib.sha256(data).hexdigest()[:12]}{name.suffix}"
    (site / "runtime").mkdir(exist_ok=True)
    (site / path).write_bytes(data)
    return {"path": path, "size": len(data)}
