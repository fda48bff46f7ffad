"""Compiling the engine to WebAssembly. The last result is kept until a source changes."""

import hashlib
import json
import os
import re
import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final

from site_builder.programs import HERE, PACKAGE, ROOT, WORK, Programs, say

_SUFFIX: Final = ".cpython-314-wasm32-emscripten.so"
# Hidden symbols need no table of their names. Those that Python looks for stay visible.
_COMPILE: Final = ("-O2", "-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-fno-strict-overflow", "-w")
# At -O2 the link would run binaryen, and conda-forge's does not fit its Emscripten.
_LINK: Final = ("-O0", "-sSIDE_MODULE=2", "-Wl,--strip-all")


def compiled_engine(programs: Programs) -> Path:
    """A folder with the extensions, laid out as in site-packages."""
    folder, digest = WORK / "engine", _digest_of_sources()
    if (folder / digest).exists():
        return folder / digest
    say("Compiling the engine to WebAssembly (a few minutes)...")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGE, folder / "src" / PACKAGE.name, ignore=shutil.ignore_patterns("*.so"))
    for name in ("pyproject.toml", "setup.py"):
        shutil.copy(ROOT / name, folder)
    programs.install(
        "site-compiler", folder / "mypy", "--python", str(WORK / "toolchain/bin/python")
    )
    programs.run("python", HERE / "generate_c.py", cwd=folder)
    _write_headers(folder / "include", programs)

    def build(extension: dict[str, Any]) -> None:
        *packages, name = extension["name"].split(".")
        target = folder.joinpath("linked", *packages, name + _SUFFIX)
        target.parent.mkdir(parents=True, exist_ok=True)
        flags = [f"-I{path}" for path in ["include", *extension["include_dirs"]]] + extension[
            "defines"
        ]
        objects = [f"{source}.{extension['name']}.o" for source in extension["sources"]]
        objects = [str(folder / "build" / Path(path).name) for path in objects]
        for source, output in zip(extension["sources"], objects, strict=True):
            programs.run("emcc", *_COMPILE, *flags, "-c", source, "-o", output, cwd=folder)
        exported = f"-sEXPORTED_FUNCTIONS=_PyInit_{name}"
        programs.run("emcc", *_LINK, exported, *objects, "-o", target, cwd=folder)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, json.loads((folder / "extensions.json").read_bytes())))
    return (folder / "linked").rename(folder / digest)


def _digest_of_sources() -> str:
    """Of the list of them too, but not of the rest of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = [key["file"] for key in project["tool"]["uv"]["cache-keys"]]
    paths = [
        path for pattern in patterns for path in sorted(ROOT.glob(pattern)) if path.suffix == ".py"
    ]
    paths += [Path(__file__), HERE / "generate_c.py", WORK / "toolchain" / "versions.txt"]
    digest = hashlib.sha256(
        repr([project["build-system"], project["tool"]["dragontable"]]).encode()
    )
    for path in paths:
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _write_headers(folder: Path, programs: Programs) -> None:
    """Python's own, with the settings of Pyodide's build, which comes without headers."""
    shutil.copytree(next((WORK / "toolchain" / "include").glob("python3.*")), folder)
    settings = folder / "settings.json"
    programs.run("node", HERE / "in-pyodide.js", HERE / "inside" / "settings.py", settings)
    lines = [
        f"#define {name} {value}\n"
        for name, value in json.loads(settings.read_bytes()).items()
        if isinstance(value, int) and value and re.fullmatch(r"\w+", name)
    ]
    (folder / "pyconfig.h").write_text("".join(lines))
