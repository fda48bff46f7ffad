"""Games that were played with the real box. Each player has a copy, and an entry made from it."""

from collections.abc import Iterable
from typing import Any

from dragontable._table.documents import under
from dragontable._table.model.frozen import Frozen
from dragontable._table.players import careers
from dragontable._table.players.careers import Entry, Looks, career_of, places_of
from dragontable._table.players.drafts import Draft, Reader
from dragontable._table.players.reseating import ANONYMOUS


class Person(Frozen):
    name: str
    portrait: int
    player: str | None = None


class BoxGame(Frozen):
    id: str
    game: str
    finished: float  # When it was first kept.
    changed: float
    people: tuple[Person, ...]
    sheet: dict[str, Any]
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    def players(self) -> set[str]:
        return {one.player for one in self.people if one.player}

    def seats_of(self, player: str) -> list[int]:
        return [seat for seat, one in enumerate(self.people) if one.player == player]

    def with_player(self, player: str, seats: Iterable[int]) -> "BoxGame":
        taken = set(seats)
        people = (
            one.but(player=player) if seat in taken else one for seat, one in enumerate(self.people)
        )
        return self.but(people=tuple(people))


async def copy_of(reader: Reader, player: str, game: str, pad: str) -> BoxGame | None:
    return await reader.get(BoxGame, f"box/{player}/{game}/{pad}")


async def copies_of(reader: Reader, player: str) -> list[BoxGame]:
    return list(map(BoxGame.from_json, (await reader.store.read(under(f"box/{player}"))).values()))


async def latest_among(
    reader: Reader, players: Iterable[str], game: str, pad: str
) -> BoxGame | None:
    """Of these players, it has those who hold a copy, each in the seat that their own gives."""
    copies = {one: await copy_of(reader, one, game, pad) for one in players}
    if not (held := {player: copy for player, copy in copies.items() if copy}):
        return None
    latest = max(held.values(), key=lambda copy: copy.changed)
    people = (one.but(player=None) if one.player in copies else one for one in latest.people)
    latest = latest.but(people=tuple(people))
    for player, copy in held.items():
        latest = latest.with_player(player, copy.seats_of(player))
    return latest


async def put(draft: Draft, player: str, played: BoxGame) -> None:
    """It takes the place of an earlier copy, and so never counts twice."""
    await remove(draft, player, played.game, played.id)
    career, entry = (await career_of(draft, player, played.game)).with_entry(_entry(played, player))
    careers.put_career(draft, player, played.game, career)
    careers.put_entry(draft, player, entry)
    draft.put(f"box/{player}/{played.game}/{played.id}", played)


async def remove(draft: Draft, player: str, game: str, pad: str) -> None:
    if played := await copy_of(draft, player, game, pad):
        entry, career = _entry(played, player), await career_of(draft, player, game)
        # These two are all that such a game adds to.
        career = career.but(played=career.played - 1, won=career.won - entry.won)
        careers.put_career(draft, player, game, career)
        careers.delete_entry(draft, player, entry)
        draft.delete(f"box/{player}/{game}/{pad}")


async def hand_over(draft: Draft, old: str, new: str | None) -> None:
    """To the new player. Without one, the others who sat there keep it without the old name."""
    for played in await copies_of(draft, old):
        for other in played.players() - {old, new}:
            if theirs := await copy_of(draft, other, played.game, played.id):
                await put(draft, other, _succeeded(theirs, old, new))
        if new and (joined := await latest_among(draft, [old, new], played.game, played.id)):
            await put(draft, new, _succeeded(joined, old, new))
    draft.clear(f"box/{old}")


def _succeeded(played: BoxGame, old: str, new: str | None) -> BoxGame:
    people = (
        one.but(player=new, name=one.name if new else ANONYMOUS) if one.player == old else one
        for one in played.people
    )
    return played.but(people=tuple(people))


def _entry(played: BoxGame, player: str) -> Entry:
    people = tuple(Looks(**one.only("name", "portrait")) for one in played.people)
    entry = Entry(code=played.id, **played.only("game", "finished"), unrated=("box",), box=people)
    if len(seats := played.seats_of(player)) != 1:
        return entry  # Two players who sat there have become one.
    [seat] = seats
    places = places_of([(one in played.winners, score) for one, score in enumerate(played.scores)])
    won = seat in played.winners
    return entry.but(seat=seat, score=played.scores[seat], won=won, place=places[seat])
