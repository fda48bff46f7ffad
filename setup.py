"""Compiles the engine with mypyc. Without a working C compiler, the plain sources are installed."""

import sys
import tomllib
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError


def compiled_sources() -> list[str]:
    tool = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["tool"]
    paths = [path for key in tool["uv"]["cache-keys"] for path in Path().glob(key["file"])]
    skipped = tool["dragontable"]["interpreted"]
    return sorted(str(path) for path in paths if path.suffix == ".py" and path.name not in skipped)


def extensions() -> list[Any]:
    # The libraries that only interpreted modules use are not installed while building.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    found = mypycify(
        flags + compiled_sources(), group_name="dragontable._compiled", debug_level="0"
    )
    for extension in found:
        # A new compiler's new warning is no reason to fall back to the slow build.
        extension.extra_compile_args = [
            flag for flag in extension.extra_compile_args if flag != "-Werror"
        ]
    return found


def delete_extensions(folder: Path) -> None:
    for pattern in ("*.so", "*.pyd"):
        for path in folder.rglob(pattern):
            path.unlink()


class BuildAllOrNothing(build_ext):
    """The modules share one library, so a part of the build, or an old one, would be broken."""

    def run(self) -> None:
        outputs = [Path(self.build_lib)] + ([Path("src")] if self.inplace else [])
        for folder in outputs:
            delete_extensions(folder)
        self.parallel = True
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"Not compiled, so this is the slow build: {error}", file=sys.stderr)
            self.extensions = []
            for folder in outputs:
                delete_extensions(folder)


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildAllOrNothing})
