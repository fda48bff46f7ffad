"""A deck of Dragon Parks, from its rows."""

from typing import Final, NamedTuple

from dragontable._decks.rows import Row, check_size
from dragontable._engine.quoting import quote
from dragontable._games.parks.pieces import SIDE_NAMES, THINGS, ParksDeck, make_face

_SPACES: Final = ("top left", "top right", "centre", "bottom left", "bottom right")
COLUMNS: Final = ("piece", "id", *_SPACES)


class _Piece(NamedTuple):
    row: Row
    label: str
    things: list[str]


def build(rows: list[Row]) -> ParksDeck:
    cards: dict[str, _Piece] = {}
    sides: dict[str, _Piece] = {}
    for row in rows:
        pieces = cards if row.word("piece", ("card", "island")) == "card" else sides
        label = row.text("id")
        name = row.name("id", label)
        if name in pieces:
            raise row.wrong("id", f"row {pieces[name].row.position} also has the id {quote(name)}")
        pieces[name] = _Piece(row, label, [row.word(space, THINGS) for space in _SPACES])
    tiles = _tile_names(sides)
    check_size(len(cards), "cards")
    check_size(len(tiles), "tiles")

    names = sorted(cards, key=_natural_order)
    table = [("card", cards[name]) for name in names]
    table += [("island", sides[tile + side]) for tile in tiles for side in SIDE_NAMES]
    return ParksDeck(
        tuple((kind, piece.label, *piece.things) for kind, piece in table),
        [(name, cards[name].label, make_face(cards[name].things)) for name in names],
        [
            (tile, make_face(sides[f"{tile}a"].things), make_face(sides[f"{tile}b"].things))
            for tile in tiles
        ],
    )


def _tile_names(sides: dict[str, _Piece]) -> list[str]:
    for name, piece in sides.items():
        tile = name[:-1]
        if (
            not tile
            or name[-1] not in SIDE_NAMES
            or any(tile + side not in sides for side in SIDE_NAMES)
        ):
            raise piece.row.wrong("id", "a tile needs two rows, with ids such as 1a and 1b")
    return sorted({name[:-1] for name in sides}, key=_natural_order)


def _natural_order(name: str) -> tuple[int, str]:
    """Puts 9 before 10."""
    return len(name), name
