"""Bringing a finished game into its players' histories."""

import itertools
from collections import Counter
from collections.abc import Sequence

from dragontable._coach.review import Costly
from dragontable._game import replay
from dragontable._games.registry import GAMES, has_part
from dragontable._table.features.achievements import earned_in
from dragontable._table.features.reviews import known_accuracies
from dragontable._table.model.own_bots import own_name
from dragontable._table.model.position import Position
from dragontable._table.model.storage import Result, SeatResult, StoredTable
from dragontable._table.model.updates import result_for
from dragontable._table.players import careers, days, friends
from dragontable._table.players.careers import Entry, Unrated, career_of, places_of, tally_of
from dragontable._table.players.drafts import Documents, Draft
from dragontable._table.players.friends import Friend
from dragontable._table.players.ratings import Opponent, Rating, rating_of_bot
from dragontable._table.players.training import OwnMistake, Training, add_training
from dragontable._table.ports import ListingStore, Store
from dragontable._table.settings import HostRules


async def count(draft: Draft, store: Store, code: str, finished: float, rules: HostRules) -> None:
    """Raises ValueError, before it changes anything, if the table is damaged."""
    table, stored = await store.tables.load(code), await store.tables.result_of(code)
    if table is None:
        return  # It has been deleted since.
    if table.record is None or table.state.stage != "over":
        raise ValueError("It has not ended.")
    earned = earned_in(table.record)
    accuracies = await known_accuracies(store.archive, table)
    # A game from an older database has no stored result.
    result = stored or result_for(table.state, Position(replay(table.record)), {}, finished)
    unrated = _why_unrated(table, result, rules) + (() if stored else ("earlier",))
    places = places_of([(seat.won, seat.score) for seat in result.seats])
    seats_held = Counter(seat.visitor for seat in result.seats)
    everyone = [
        Opponent(rating=await _rating_of(draft, one, result.game), place=place, level=one.level)
        for one, place in zip(result.seats, places, strict=True)
    ]
    entries: dict[str, Entry] = {}
    for seat, one in enumerate(result.seats):
        entry = Entry(
            **result.only("code", "game"),
            **one.only("score", "won"),
            accuracy=accuracies[seat] if accuracies else one.accuracy,
            finished=finished,
            origin=table.state.origin,
            unrated=unrated,
            seat=seat,
            place=places[seat],
            opponents=(*everyone[:seat], *everyone[seat + 1 :]),
            achievements=earned[seat] if result.purpose == "match" and _is_own_work(one) else (),
        )
        if one.visitor:
            entries[one.visitor] = entry.as_only_played() if seats_held[one.visitor] > 1 else entry
    for player, entry in entries.items():
        career, counted = (await career_of(draft, player, result.game)).with_entry(entry)
        careers.put_career(draft, player, result.game, career)
        careers.put_entry(draft, player, counted)
        if (daily := table.state.daily) and daily.is_first:
            await days.note_end(draft, player, daily, entry)
    await _note_friends(draft, table, entries)


async def note_accuracies(
    documents: Documents, listings: ListingStore, code: str, by_seat: Sequence[float]
) -> None:
    """From a review, for all who played at that table."""
    for state, finished, _ in (await listings.with_codes([code])).values():
        async with documents.changing() as draft:
            for player in state.members():
                entry = await careers.entry_of(draft, player, state.game, finished, code)
                if entry and entry.seat is not None and entry.accuracy != by_seat[entry.seat]:
                    careers.put_entry(
                        draft, player, entry := entry.but(accuracy=by_seat[entry.seat])
                    )
                    career = (await career_of(draft, player, state.game)).with_accuracy(entry)
                    careers.put_career(draft, player, state.game, career)


async def note_mistakes(
    documents: Documents, listings: ListingStore, code: str, costliest: Sequence[Costly]
) -> None:
    """They become puzzles for those who made them. A mere inaccuracy has no clear answer."""
    for state, *_ in (await listings.with_codes([code])).values():
        async with documents.changing() as draft:
            for one in costliest if has_part(state.game, "puzzles") else ():
                if one.grade != "inaccuracy" and (player := state.chairs[one.seat].counts_for):
                    moves = {"played": tuple(one.played), "better": tuple(one.better)}
                    own = OwnMistake(code=code, position=one.position, seat=one.seat, **moves)
                    await add_training(draft, player, state.game, Training(own=(own,)))


def _why_unrated(table: StoredTable, result: Result, rules: HostRules) -> tuple[Unrated, ...]:
    players = [seat.visitor for seat in result.seats if seat.visitor]
    usual = GAMES[result.game].with_defaults({})
    reasons: dict[Unrated, bool] = {
        "daily": table.state.daily is not None,
        "seats": len(set(players)) < len(players),
        "stand-in": not all(map(_is_own_work, result.seats)),
        "guide": any(chair.guided for chair in table.state.chairs),
        "own-bot": any(own_name(seat.level) for seat in result.seats),
        "practice": result.practice,
        "rules": GAMES[result.game].with_defaults(result.options) != usual,
        "deck": result.has_own_deck,
        "file": result.is_from_backup and not rules.rates_backups,
    }
    return tuple(reason for reason, holds in reasons.items() if holds)


def _is_own_work(seat: SeatResult) -> bool:
    return seat.moves_by_stand_ins * 2 <= seat.moves


async def _rating_of(draft: Draft, seat: SeatResult, game: str) -> Rating:
    if seat.visitor:
        return (await career_of(draft, seat.visitor, game)).rating
    return rating_of_bot(game, seat.level or "")


async def _note_friends(draft: Draft, table: StoredTable, entries: dict[str, Entry]) -> None:
    chairs = {chair.counts_for: chair for chair in reversed(table.state.chairs)}
    for (player, own), (other, theirs) in itertools.permutations(entries.items(), 2):
        is_contest = own.seat is not None and theirs.seat is not None
        records = {own.game: tally_of(own.place, theirs.place)} if is_contest else {}
        looks = chairs[other].only("name", "portrait")
        await friends.add_to_record(
            draft, player, other, Friend(**looks, met=own.finished, records=records)
        )
