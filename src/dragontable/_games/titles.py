"""The registry of games."""

from typing import Final

from dragontable._engine.quoting import listing, quote
from dragontable._engine.title import Title
from dragontable._games.parks.rules import PARKS
from dragontable._games.sheep.rules import SHEEP

TITLES: Final = {title.name: title for title in (PARKS, SHEEP)}


def find_title(name: object) -> Title:
    if not isinstance(name, str) or name not in TITLES:
        raise ValueError(f"There is no game {quote(name)}; choose {listing(list(TITLES), 'or')}.")
    return TITLES[name]
