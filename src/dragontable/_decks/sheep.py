"""A deck of Dragons and Sheep, from its rows."""

from typing import Final

from dragontable._decks.rows import Row, check_size
from dragontable._engine.deck import MOST_CARDS
from dragontable._engine.quoting import quote
from dragontable._games.sheep.pieces import (
    COLOUR_NAMES,
    FIRST_TREASURE,
    FRONTS,
    CardType,
    SheepDeck,
)

_TREASURE_COLUMNS: Final = ("points", "own sheep", "any sheep")
COLUMNS: Final = ("colour", "card", "copies", *_TREASURE_COLUMNS)
_MOST_POINTS: Final = 99
_HIGHEST_PRICE: Final = 10


def build(rows: list[Row]) -> SheepDeck:
    first_rows: dict[tuple[int, str], Row] = {}
    types = []
    for row in rows:
        entry = _card_type(row)
        first = first_rows.setdefault((entry.colour, entry.name), row)
        if first is not row:
            raise row.wrong("card", f"row {first.position} also has this {quote(entry.name)}")
        if entry.copies > 0:
            types.append(entry)
    check_size(sum(entry.copies for entry in types), "cards")
    types.sort(key=_order)
    return SheepDeck(tuple(_cells(entry) for entry in types), types)


def _card_type(row: Row) -> CardType:
    colour = COLOUR_NAMES.index(row.word("colour", COLOUR_NAMES))
    label = row.text("card")
    name = row.name("card", label)
    copies = row.number("copies", 0, MOST_CARDS)
    if name in FRONTS:
        for column in _TREASURE_COLUMNS:
            if row.text(column):
                raise row.wrong(column, f"only a treasure has this, and {quote(name)} is none")
        return CardType(colour, name, name, copies)
    points = row.number("points", 0, _MOST_POINTS)
    own_sheep = row.number("own sheep", 0, _HIGHEST_PRICE)
    any_sheep = row.number("any sheep", 0, _HIGHEST_PRICE)
    if not 1 <= own_sheep + any_sheep <= _HIGHEST_PRICE:
        raise row.wrong("any sheep", f"a treasure costs 1 to {_HIGHEST_PRICE} sheep in all")
    return CardType(colour, name, label, copies, points, own_sheep, any_sheep)


def _order(entry: CardType) -> tuple[int, int, int, str]:
    return entry.colour, FRONTS.get(entry.name, FIRST_TREASURE), entry.points, entry.name


def _cells(entry: CardType) -> tuple[str, ...]:
    figures = (entry.points, entry.own_sheep, entry.any_sheep)
    treasure = ["" if entry.name in FRONTS else str(figure) for figure in figures]
    return COLOUR_NAMES[entry.colour], entry.label, str(entry.copies), *treasure
