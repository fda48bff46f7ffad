"""Events, prompts and refusals: each is a phrase with arguments, and becomes text on demand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dragontable._engine.seats import EVERYONE, NOBODY


@final
@mypyc_attr(acyclic=True)
class Phrase:
    """A stable key and its English.

    Names in braces are the arguments of a `Message`. `{cards}` and `{counts}` list its `items`,
    and `{face}` describes its `card`. `plural` serves when `count` is not 1. A heading opens a
    new part of the game.
    """

    def __init__(self, key: str, english: str, plural: str = "", *, heading: bool = False) -> None:
        self.key: Final = key
        self.english: Final = english
        self.plural: Final = plural
        self.heading: Final = heading


@final
@mypyc_attr(acyclic=True)
class Message:
    """A phrase, its arguments, and who may see it. It never changes once it has been told."""

    def __init__(
        self,
        phrase: Phrase,
        *,
        audience: i64 = EVERYONE,
        seat: i64 = 0,
        target: i64 = 0,
        seats: i64 = NOBODY,
        card: i64 = 0,
        colour: i64 = 0,
        place: i64 = 0,
        number: i64 = 0,
        count: i64 = 0,
        points: i64 = 0,
        total: i64 = 0,
        text: str = "",
    ) -> None:
        self.phrase: Final = phrase
        self.audience: Final = audience
        self.seat: Final = seat
        self.target: Final = target
        self.seats: Final = seats
        self.card: Final = card
        self.colour: Final = colour
        self.place: Final = place
        self.number: Final = number
        self.count: Final = count
        self.points: Final = points
        self.total: Final = total
        self.text: Final = text
        self.items = vec[i64]()

    def about(self, items: vec[i64]) -> "Message":
        self.items = items[:]
        return self
