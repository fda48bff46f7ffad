"""Write an HTML contact sheet of the art: each picture large, at 24 px and as a silhouette.

Usage: python tools/art_sheet.py sheet.html ['dragon-*' ...]
"""

import argparse
import re
from html import escape
from pathlib import Path

ART = Path(__file__).resolve().parents[1] / "src" / "dragontable" / "_web" / "art"
STYLE = """
body { display: flex; flex-wrap: wrap; gap: 8px; margin: 8px; font: 12px sans-serif; }
figure { margin: 0; padding: 6px; background: #fdf3dc; color: #4a2c1a; }
figcaption { display: flex; align-items: center; gap: 6px; margin-top: 4px; }
.large { display: block; height: 200px; background: linear-gradient(#fdf3dc 50%, #b9dd94 50%); }
.small { width: 24px; height: 24px; }
.shadow { filter: brightness(0); }
"""


def picture(path: Path) -> str:
    """Show one picture in three ways."""
    source = escape(path.as_uri())
    return (
        f'<figure><img class="large" src="{source}"><figcaption>'
        f'<img class="small" src="{source}"><img class="small shadow" src="{source}">'
        f"{escape(path.stem)}</figcaption></figure>"
    )


def sprite(path: Path) -> str:
    """Show each symbol of a sprite, inlined because <use> cannot reach another local file."""
    text = path.read_text(encoding="utf-8")
    figures = (
        f'<figure><svg width="72" height="72"><use href="#{name}"/></svg><figcaption>'
        f'<svg class="small"><use href="#{name}"/></svg>{name}</figcaption></figure>'
        for name in re.findall(r'<symbol id="([\w-]+)"', text)
    )
    return f"<div hidden>{text}</div>{''.join(figures)}"


def main() -> None:
    """Write the sheet that the command line asks for."""
    parser = argparse.ArgumentParser(description="Write an HTML contact sheet of the art.")
    parser.add_argument("output", type=Path, help="the HTML file to write")
    parser.add_argument("patterns", nargs="*", default=["*"], help="names, such as 'dragon-*'")
    args = parser.parse_args()
    paths = [
        path
        for path in sorted(ART.glob("*.svg"))
        if any(path.match(pattern) or path.match(f"{pattern}.svg") for pattern in args.patterns)
    ]
    if not paths:
        parser.error("no picture matches")
    body = "\n".join(sprite(path) if path.stem == "icons" else picture(path) for path in paths)
    head = f'<!doctype html><meta charset="utf-8"><title>Art</title><style>{STYLE}</style>'
    args.output.write_text(f"{head}\n{body}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
