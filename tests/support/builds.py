import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import dragontable


def stale_extensions(package):
    """The compiled modules that shadow a source which has since been edited or deleted."""
    stale = []
    for extension in package.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
        source = extension.with_name(extension.name.split(".")[0] + ".py")
        if source.stem.endswith("__mypyc"):
            continue
        if not source.exists() or source.stat().st_mtime > extension.stat().st_mtime:
            stale.append(extension)
    return stale


def copy_sources(folder):
    """Copy the package without its extensions, as a machine with no compiler has it."""
    ignore = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(dragontable.__file__).parent, folder / "dragontable", ignore=ignore)
    return folder
