"""The changes that the lab may make to a card of Dragons and Sheep."""

from typing import Final

from dragontable._balance.observer import Fault, Remedy, Row
from dragontable._games.sheep.deck import MOST_POINTS

NUMBERS: Final = ("points", "price", "own sheep", "any sheep", "copies")
_POINTS_FOR_A_SHEEP: Final = 2.25  # In the standard deck, 3 sheep more buy 7 points more.


def with_number(row: Row, name: str, number: int) -> Row:
    """A price changes in its sheep of any colour, for as long as there are any."""
    if name != "price" or not row["own sheep"]:
        return {name.replace("price", "any sheep"): str(number)}
    own = min(int(row["own sheep"]), number)
    return {"own sheep": str(own), "any sheep": str(number - own)}


def remedies(row: Row, fault: Fault) -> list[list[Remedy]]:
    """Only a treasure has a number that changes what drawing it is worth."""
    if not row["points"]:
        return []
    points, own, other = (int(row[column]) for column in ("points", "own sheep", "any sheep"))
    price, is_strong = own + other, fault == "too strong"
    values = range(points - 1, -1, -1) if is_strong else range(points + 1, MOST_POINTS + 1)
    by_points = [Remedy(abs(one - points), {"points": str(one)}) for one in values]
    if is_strong:  # A higher price mends it only by making it a card that is seldom laid.
        return [by_points]
    by_price = [
        Remedy(_POINTS_FOR_A_SHEEP * (price - lower), with_number(row, "price", lower))
        for lower in range(price - 1, 0, -1)
    ]
    by_colour = [
        Remedy(own - fewer, {"own sheep": str(fewer), "any sheep": str(price - fewer)})
        for fewer in range(own - 1, -1, -1)
    ]
    return [by_price, by_colour, by_points]
