"""Games played with the real box, into a backup and out of one."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from dragontable._table.backups.file import SavedBoxGame, SavedPerson
from dragontable._table.players import box_games
from dragontable._table.players.box_games import BoxGame, Person
from dragontable._table.players.drafts import Documents, Draft, Reader

GAMES_AT_ONCE: Final = 100  # They share a write, and count as one new table.
_AS_THEY_ARE: Final = ("id", "game", "finished", "changed", "sheet", "scores", "winners")


async def saved_box_games(reader: Reader, players: Sequence[str]) -> list[SavedBoxGame]:
    """The latest first. Copies that are alike are saved as one."""
    holders = defaultdict[str, dict[str | None, int]](dict)
    for number, player in enumerate(players):
        for copy in await box_games.copies_of(reader, player):
            holders[copy.as_json()][player] = number
    saved = [_saved(BoxGame.from_json(text), numbers) for text, numbers in holders.items()]
    return sorted(saved, key=lambda one: -one.finished)


def _saved(played: BoxGame, numbers: dict[str | None, int]) -> SavedBoxGame:
    people = [
        SavedPerson(**one.only("name", "portrait"), player=numbers.get(one.player))
        for one in played.people
    ]
    return SavedBoxGame(**played.only(*_AS_THEY_ARE), people=people)


async def add_box_games(
    documents: Documents, saved: list[SavedBoxGame], readers: Sequence[str], now: float
) -> int:
    """Returns how many were new to someone, or had been corrected since."""
    added = 0
    for start in range(0, len(saved), GAMES_AT_ONCE):
        async with documents.changing() as draft:
            for one in saved[start : start + GAMES_AT_ONCE]:
                added += await _add(draft, _as_stored(one, readers, now))
    return added


def _as_stored(saved: SavedBoxGame, readers: Sequence[str], now: float) -> BoxGame:
    people = tuple(
        Person(
            name=one.name,
            portrait=one.portrait,
            player=None if one.player is None else readers[one.player],
        )
        for one in saved.people
    )
    played = BoxGame(**saved.model_dump(include=set(_AS_THEY_ARE)), people=people)
    return played.but(finished=min(played.finished, now))


async def _add(draft: Draft, played: BoxGame) -> bool:
    is_news = False
    for player in played.players():
        known = await box_games.copy_of(draft, player, played.game, played.id)
        if known is None or known.changed < played.changed:
            await box_games.put(draft, player, played)
            is_news = True
    return is_news
