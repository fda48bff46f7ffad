"""The page's layers, read from its source. This needs no browser."""

import posixpath
import re
from pathlib import Path

from dragontable import _web

PAGE = Path(_web.__file__).parent
SOURCES = {
    path.relative_to(PAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in PAGE.rglob("*")
    if path.suffix in {".js", ".css", ".html"}
}
GAMES = sorted(path.name for path in (PAGE / "games").iterdir() if path.is_dir())

NET = [
    f"net/{name}.js"
    for name in ("deck-tests", "host", "pads", "players", "protocol", "solo", "story", "transport")
]
FOR_SCREENS = ["ui/", *NET, "play/", "games/registry.js", "screens/shared/"]
# The first of these that a file's path begins with says what it may import, besides its neighbours.
MAY_IMPORT = {
    "ui/": ["ui/sounds/"],
    "net/": ["ui/i18n.js", "ui/preferences.js", "ui/taps.js", "ui/stored-value.js"],
    "play/": ["ui/", *NET],
    "games/registry.js": ["ui/", "play/", *(f"games/{game}/spec.js" for game in GAMES)],
    "games/": ["ui/", "net/protocol.js", "play/"],
    "screens/shared/notices.js": [*FOR_SCREENS, "net/script-address.js"],
    "screens/table/": [*FOR_SCREENS, "screens/lobby/", "screens/result/"],
    "screens/": FOR_SCREENS,
    "site/": ["ui/", "net/", "screens/home/"],
    "main.js": [*FOR_SCREENS, "screens/"],
}


def imports():
    """Those of types too."""
    for name, source in SOURCES.items():
        for target in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', source):
            yield name, posixpath.normpath(posixpath.join(posixpath.dirname(name), target))


def is_allowed(name, target):
    allowed = next(targets for start, targets in MAY_IMPORT.items() if name.startswith(start))
    return posixpath.dirname(name) == posixpath.dirname(target) or target.startswith(tuple(allowed))


def files_matching(pattern):
    return {name for name, source in SOURCES.items() if re.search(pattern, source)}


def test_imports_go_one_way():
    found = set(imports())
    assert ("main.js", "screens/replay/replay-screen.js") in found
    assert {pair for pair in found if not is_allowed(*pair)} == set()


def test_only_the_registry_names_a_game_outside_its_folder():
    assert GAMES
    for game in GAMES:
        naming = files_matching(rf"(?i)\b{game}\b")
        outside = {name for name in naming if not name.startswith(f"games/{game}/")}
        # One game's words may include another's name: Dragon Parks has sheep in it.
        assert {name for name in outside if not re.match(r"games/\w+/", name)} == {
            "games/registry.js"
        }


def test_only_the_transports_use_the_network():
    network = r"\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\b|\bapi/"
    assert files_matching(network) == {
        "net/http-transport.js",
        "net/socket-connection.js",
        "net/worker-transport.js",
        "site/early.js",
    }
    assert {name for name, target in imports() if "http-transport" in target} == {"net/host.js"}
