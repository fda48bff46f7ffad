"""In Pyodide: compiles the modules that some others can import, since only it writes its bytecode.

The argument is a folder. Its `order.json` has, by bundle, the `roots` to start from and the modules
that are `left_out`. Its `packages` has the sources. Each bundle's files go to `compiled/BUNDLE`.
"""

import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from types import CodeType

FOLDER = Path(sys.argv[1])
ORDER = json.loads((FOLDER / "order.json").read_bytes())
VERSION = "{}.{}".format(*sys.version_info)
STANDARD = zipfile.ZipFile(f"/lib/python{VERSION.replace('.', '')}.zip")
STANDARD_NAMES = set(STANDARD.namelist())
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
SAME_LINE = 0x80 | 13 << 3  # An entry without columns.


def source_of(module: str) -> tuple[str, bytes] | None:
    """With its place under /lib/pythonX.Y."""
    for path in (f"{module.replace('.', '/')}{ending}" for ending in ("/__init__.py", ".py")):
        if path in STANDARD_NAMES:
            return path, STANDARD.read(path)
        if (file := FOLDER / "packages" / path).exists():
            return f"site-packages/{path}", file.read_bytes()
    return None


def imports_in(node: ast.AST, package: str) -> Iterator[str]:
    """Those inside functions too, but not those for type checkers or for running it as a script."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
    elif not isinstance(node, ast.expr):
        test = ast.unparse(node.test) if isinstance(node, ast.If) else ""
        is_never_run = test in {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}
        children = getattr(node, "orelse", []) if is_never_run else ast.iter_child_nodes(node)
        for child in children:
            yield from imports_in(child, package)


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives the line on which each function begins.

    In the table, a byte stands for up to eight instructions, and 0 after it for the same line.
    """
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([SAME_LINE + 7, 0] * eights + [SAME_LINE + rest - 1, 0] * bool(rest))
    inner = tuple(
        without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts
    )
    return code.replace(co_linetable=table, co_consts=inner)


seen: set[str] = set()
ORDER["roots"]["start"] += list(sys.modules)  # Pyodide imports some of them from C.
for bundle, wanted in ORDER["roots"].items():
    while wanted:
        module = wanted.pop()
        is_left_out = any(fnmatch(f"{module}.", f"{one}.*") for one in ORDER["left_out"][bundle])
        if module in seen or is_left_out or (found := source_of(module)) is None:
            continue
        seen.add(module)
        path, tree = found[0], ast.parse(found[1])
        parent = module.rpartition(".")[0]
        wanted += [parent, *imports_in(tree, module if path.endswith("__init__.py") else parent)]
        target = FOLDER / "compiled" / bundle / "lib" / f"python{VERSION}" / f"{path}c"
        target.parent.mkdir(parents=True, exist_ok=True)
        code = compile(tree, path, "exec", optimize=2)
        is_ours = module.startswith("dragontable")
        target.write_bytes(HEADER + marshal.dumps(code if is_ours else without_lines(code)))
