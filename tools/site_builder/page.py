"""The page's files, and what a static site adds: first answers, a manifest, icons and a policy."""

import html
import json
import posixpath
import re
import shutil
from pathlib import Path
from typing import Final

from dragontable._table.routes.welcome import welcome
from dragontable._table.settings import Waits
from dragontable._text.languages import LANGUAGES, find_language
from site_builder.programs import HERE, NODE_MODULES, PACKAGE, Programs

_TITLE: Final = "Dragontable"
_DESCRIPTION: Final = (
    "Play Dragon Parks and Dragons and Sheep, with bots or on one shared device. "
    "No account, and no network after the first visit."
)
# It binds the page. Workers take theirs from headers, which a static host need not send.
_POLICY: Final = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; "
    "form-action 'none'; frame-src 'none'; object-src 'none'; "
    "require-trusted-types-for 'script'; trusted-types workers"
)
_APP_ICONS: Final = [
    {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
]
_MAIN: Final = '    <script type="module" src="main.js"></script>\n'


def write(site: Path, url: str, programs: Programs) -> None:
    unserved = shutil.ignore_patterns(
        "*.py", "*.ts", "__pycache__", "tsconfig.json", "service-worker.js", "notice-worker.js"
    )
    shutil.copytree(PACKAGE / "_web", site, ignore=unserved, dirs_exist_ok=True)
    shutil.copytree(PACKAGE / "_offline" / "worker", site / "worker", ignore=unserved)
    for script in site.rglob("*.js"):
        if script.read_bytes().endswith(b"\nexport {};\n"):  # It holds only types, in comments.
            script.unlink()
    shutil.copy(NODE_MODULES / "fzstd" / "esm" / "index.mjs", site / "worker" / "fzstd.js")
    texts = {f"texts/{code}.json": find_language(code).page_texts() for code in LANGUAGES}
    (site / "texts").mkdir()
    manifest = json.loads((site / "manifest.json").read_bytes())
    for path, value in {
        "welcome.json": welcome(Waits()),
        "manifest.json": manifest | {"description": _DESCRIPTION, "icons": _APP_ICONS},
        **texts,
    }.items():
        (site / path).write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
    programs.run("node", HERE / "pictures.js", site)
    index = site / "index.html"
    index.write_text(_index(index.read_text(encoding="utf-8"), site, url), encoding="utf-8")


def _index(plain: str, site: Path, url: str) -> str:
    url = url and url.rstrip("/") + "/"
    preview = {
        "type": "website",
        "title": _TITLE,
        "description": _DESCRIPTION,
        "image": f"{url}preview.png",
        "image:alt": "Dragons on their islands, and a dragon with a flock of sheep",
    }
    modules = _imported_by(site, ["site/start.js", "main.js"])
    tags = [
        f'<meta name="description" content="{_DESCRIPTION}">',
        *(
            f'<meta property="og:{name}" content="{html.escape(one)}">'
            for name, one in preview.items()
        ),
        '<meta name="twitter:card" content="summary_large_image">',
        '<meta name="referrer" content="same-origin">',
        '<link rel="stylesheet" href="site/site.css">',
        '<script type="module" async src="site/early.js"></script>',
        # All at once, where the browser would find them one level at a time.
        *(f'<link rel="modulepreload" href="{path}">' for path in modules),
        '<script type="module" src="site/start.js"></script>',
    ]
    charset = '<meta charset="utf-8">\n'
    policy = f'    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    assert _MAIN in plain
    assert charset in plain
    added = "".join(f"    {tag}\n" for tag in tags)
    return plain.replace(charset, charset + policy).replace(_MAIN, added + _MAIN)


def _imported_by(site: Path, roots: list[str]) -> list[str]:
    found = list(roots)
    for path in found:
        source = (site / path).read_text(encoding="utf-8")
        for target in re.findall(r'^(?:import [^"]*|} from )"(\.[^"]+)";', source, re.MULTILINE):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            found += [imported] if imported not in found else []
    return found
