"""A player's history and friends, as the page shows them. Each answer has a bounded size."""

import asyncio
from typing import Final

from dragontable._bots import LEVELS
from dragontable._engine.messages import Phrase
from dragontable._table.caller import public_id
from dragontable._table.documents import dated
from dragontable._table.features.achievements import achievements_of
from dragontable._table.model.storage import Listed
from dragontable._table.players import careers, friends
from dragontable._table.players.careers import Career, Entry, Tally, career_of
from dragontable._table.players.drafts import Reader
from dragontable._table.players.profiles import profile_of
from dragontable._table.players.ratings import anchors
from dragontable._table.ports import ListingStore
from dragontable._table.presenter import Data
from dragontable._text.languages import Language

FRIENDS_SHOWN: Final = 50  # Those who were played with last.
_GAMES_ON_A_PAGE: Final = 20


def totals_of(career: Career) -> Data:
    rating = round(career.rating.mean) if career.rated else None
    counts = career.only("played", "won", "rated")
    return counts | {"rating": rating, "provisional": not career.rating.is_settled}


def career_as_shown(career: Career, game: str, language: Language) -> Data:
    levels = dict.fromkeys([*anchors(game), *(one for one in career.bots if one in LEVELS)])
    return totals_of(career) | {
        **career.only("best", "ratings", "accuracies"),
        "bots": [
            {
                "level": level,
                "rating": anchors(game)[level].mean if level in anchors(game) else None,
                "record": career.bots.get(level, Tally()),
            }
            for level in levels
        ],
        "achievements": achievements_as_shown(career, game, language),
    }


def achievements_as_shown(career: Career, game: str, language: Language) -> list[Data]:
    def say(phrase: Phrase, count: int) -> str:
        return language.template(phrase, count).format(count=count)

    return [
        {
            "name": one.name,
            "picture": one.picture,
            "title": say(one.title, one.least),
            "about": say(one.about, one.least),
            "earned": career.achievements.get(one.name),
        }
        for one in achievements_of(game)
    ]


async def page_of_games(
    reader: Reader, listings: ListingStore, player: str, game: str, before: str
) -> Data:
    entries = await careers.entries_of(reader, player, game, _GAMES_ON_A_PAGE + 1, before)
    page, older = entries[:_GAMES_ON_A_PAGE], entries[_GAMES_ON_A_PAGE:]
    tables = await listings.with_codes([entry.code for entry in page])
    return {
        "games": [entry_as_shown(entry, tables.get(entry.code)) for entry in page],
        "older": dated(older[0].finished, older[0].code) if older else None,
    }


def entry_as_shown(entry: Entry, table: Listed | None) -> Data:
    """It has no `chairs` if the table has been deleted, whoever has its code since."""
    is_same = table and dated(table.updated, entry.code) == dated(entry.finished, entry.code)
    chairs = table.state.chairs if table and is_same else ()
    return {
        **entry.only("code", "finished", "seat", "score", "won", "place", "unrated", "accuracy"),
        "rating": entry.rating and round(entry.rating),
        "rating_change": entry.rating_change and round(entry.rating_change),
        "chairs": [chair.only("kind", "name", "portrait") for chair in chairs]
        or [{"kind": "person", **one.only("name", "portrait")} for one in entry.box],
    }


async def friends_as_shown(reader: Reader, player: str, game: str) -> list[Data]:
    async def shown(other: str) -> Data | None:
        friend, profile, career = await asyncio.gather(
            friends.friend_of(reader, player, other),
            profile_of(reader, other),
            career_of(reader, other, game),
        )
        if friend is None:
            return None
        return {
            "id": public_id(other, known_to=player),
            **(profile if profile.name else friend).only("name", "portrait"),
            **totals_of(career),
            "record": friend.records.get(game, Tally()),
        }

    others = await friends.latest_friends(reader, player, FRIENDS_SHOWN)
    return list(filter(None, await asyncio.gather(*map(shown, others))))
