"""A player's finished games of one kind: an entry for each, and the career that they add up to."""

from collections.abc import Sequence
from dataclasses import field
from typing import Final, Literal, Self

from dragontable._bots.rivals import RIVAL_LEVELS
from dragontable._table.documents import Keys, dated, under
from dragontable._table.model.frozen import Frozen
from dragontable._table.players.drafts import Draft, Reader
from dragontable._table.players.ratings import Opponent, Rating, rated

_POINTS_KEPT: Final = 50  # Of each chart.
_BEST_KEPT: Final = 3

Unrated = Literal[
    "daily",
    "seats",
    "stand-in",
    "guide",
    "practice",
    "rules",
    "deck",
    "file",
    "earlier",
    "own-bot",
    "box",
]
_NOT_COMPARABLE: Final = {
    "daily",
    "seats",
    "stand-in",
    "practice",
    "rules",
    "deck",
    "own-bot",
    "box",
}


class Tally(Frozen):
    """Against one opponent: how often one finished ahead, level and behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            ahead=self.ahead + other.ahead,
            level=self.level + other.level,
            behind=self.behind + other.behind,
        )


def tally_of(place: int, other: int) -> Tally:
    return Tally(ahead=int(place < other), level=int(place == other), behind=int(place > other))


def places_of(merits: Sequence[tuple[bool, int]]) -> list[int]:
    """From whether each seat won, and its score. The rules break a tie only for the win."""
    return [sum(other > own for other in merits) for own in merits]


class Looks(Frozen):
    name: str
    portrait: int


class Entry(Frozen):
    code: str
    game: str
    finished: float
    origin: str | None = None  # For a game read from a backup, as in `TableState`.
    unrated: tuple[Unrated, ...] = ()
    seat: int | None = None  # Without one it counts as played, and nothing else.
    score: int | None = None
    won: bool = False
    place: int = 0
    opponents: tuple[Opponent, ...] = ()
    achievements: tuple[str, ...] = ()
    accuracy: float | None = None  # Once the game has been reviewed.
    box: tuple[Looks, ...] = ()  # Who sat there, if it was played with the box and has no table.
    # These follow from the entries before it.
    rating: float | None = None
    rating_change: float | None = None

    def as_only_played(self) -> "Entry":
        return Entry(**self.only("code", "game", "finished", "origin"), unrated=("seats",))


class Mark(Frozen):
    """A figure, and the game that it is from."""

    value: float
    code: str
    finished: float


class Career(Frozen):
    """Its size is bounded, however many games it sums up."""

    played: int = 0
    won: int = 0
    rated: int = 0
    rating: Rating = Rating()
    ratings: tuple[Mark, ...] = ()
    accuracies: tuple[Mark, ...] = ()
    best: tuple[Mark, ...] = ()
    bots: dict[str, Tally] = field(default_factory=dict)  # By level.
    beaten: tuple[int, ...] = ()  # The steps of the ladder, in rated games.
    achievements: dict[str, Mark] = field(
        default_factory=dict
    )  # Each from when it was first earned.

    def with_entry(self, entry: Entry) -> tuple[Self, Entry]:
        """And the entry with its rating."""
        bots = dict(self.bots)
        for other in entry.opponents:
            if other.level:
                tally = tally_of(entry.place, other.place)
                bots[other.level] = bots.get(other.level, Tally()).plus(tally)
        after = self.but(
            played=self.played + 1,
            won=self.won + entry.won,
            bots=bots,
            achievements=dict.fromkeys(entry.achievements, _mark(entry, 1)) | self.achievements,
        ).with_accuracy(entry)
        if entry.score is not None and not _NOT_COMPARABLE & set(entry.unrated):
            best = sorted([*self.best, _mark(entry, entry.score)], key=lambda one: -one.value)
            after = after.but(best=tuple(best[:_BEST_KEPT]))
        if entry.unrated:
            return after, entry
        rating = rated(self.rating, entry.place, entry.opponents)
        ratings = (*self.ratings, _mark(entry, rating.mean))[-_POINTS_KEPT:]
        change = round(rating.mean) - round(self.rating.mean)
        after = after.but(rated=self.rated + 1, rating=rating, ratings=ratings)
        behind = [other.level for other in entry.opponents if entry.won and other.place > 0]
        beaten = {*self.beaten, *(RIVAL_LEVELS[one] for one in behind if one in RIVAL_LEVELS)}
        after = after.but(beaten=tuple(sorted(beaten)))
        return after, entry.but(rating=rating.mean, rating_change=change)

    def with_accuracy(self, entry: Entry) -> Self:
        if entry.accuracy is None:
            return self
        marks = [one for one in self.accuracies if one.code != entry.code]
        marks = sorted([*marks, _mark(entry, entry.accuracy)], key=lambda one: one.finished)
        return self.but(accuracies=tuple(marks[-_POINTS_KEPT:]))


def _mark(entry: Entry, value: float) -> Mark:
    return Mark(value=value, code=entry.code, finished=entry.finished)


async def career_of(reader: Reader, player: str, game: str) -> Career:
    return await reader.get(Career, f"career/{player}/{game}") or Career()


def put_career(draft: Draft, player: str, game: str, career: Career) -> None:
    draft.put(f"career/{player}/{game}", career)


async def entry_of(
    reader: Reader, player: str, game: str, finished: float, code: str
) -> Entry | None:
    return await reader.get(Entry, f"played/{player}/{game}/{dated(finished, code)}")


def put_entry(draft: Draft, player: str, entry: Entry) -> None:
    draft.put(_key_of(player, entry), entry)


def delete_entry(draft: Draft, player: str, entry: Entry) -> None:
    draft.delete(_key_of(player, entry))


def _key_of(player: str, entry: Entry) -> str:
    return f"played/{player}/{entry.game}/{dated(entry.finished, entry.code)}"


async def entries_of(
    reader: Reader, player: str, game: str, most: int | None = None, until: str = ""
) -> list[Entry]:
    """The latest first. `until` is `dated`, and included."""
    keys = under(f"played/{player}/{game}")
    keys = Keys(keys.first, keys.first + until) if until else keys
    return list(
        map(Entry.from_json, (await reader.store.read(keys, most, backwards=True)).values())
    )


def clear_entries(draft: Draft, player: str, game: str) -> None:
    draft.clear(f"played/{player}/{game}")


def clear_careers(draft: Draft, player: str) -> None:
    draft.clear(f"career/{player}")
    draft.clear(f"played/{player}")
