"""Advice on Dragon Parks, from what a card would change in the park."""

from collections.abc import Iterator
from typing import Final

from dragontable._bots.guides import Experience
from dragontable._coach.advisers.base import Account, Adviser, Option, about
from dragontable._engine.messages import Message, Phrase
from dragontable._engine.moves import make_move, object_of, verb_of
from dragontable._games.parks import drafting, scoring
from dragontable._games.parks.guidance import WOULD_RAISE_TOUR
from dragontable._games.parks.pieces import (
    BLUE,
    DRAGON,
    EGG,
    YELLOW,
    count_on,
    covered,
    kinds_on,
    sheep_on,
    spaces_with,
)
from dragontable._games.parks.table import (
    ISLANDS,
    LEGEND,
    PICK,
    PLACE,
    ROUNDS,
    SEASONS,
    SIDES,
    Table,
)

KEEP_SIDES: Final = Phrase("coach.parks.keep", "Flip no island")
FLIP: Final = Phrase("coach.parks.flip", "Flip island {counts}", "Flip islands {counts}")
PUT: Final = Phrase("coach.parks.put", "Island {place}: the card with {face}")
SET_LEGEND: Final = Phrase("coach.parks.legend", "The legendary dragon above island {place}")

SPREADS_EGGS: Final = Phrase(
    "coach.parks.spreads-eggs",
    "has its eggs in {count} space, so few cards can hatch one",
    "has eggs in {count} different spaces, for cards to hatch",
)
SHOWS_SHEEP: Final = Phrase("coach.parks.shows-sheep", "shows {count} sheep", "shows {count} sheep")
HATCHES: Final = Phrase("coach.parks.hatches", "hatches an egg", "hatches {count} eggs")
TAKES_LEAD: Final = Phrase("coach.parks.takes-lead", "takes the lead in {colour}")
DRAWS_LEVEL: Final = Phrase("coach.parks.draws-level", "draws level in {colour}")
WIDENS_LEAD: Final = Phrase("coach.parks.widens-lead", "widens the lead in {colour}")
ADDS_TRENDY: Final = Phrase(
    "coach.parks.adds-trendy",
    "adds a {colour} dragon for the trend",
    "adds {count} {colour} dragons for the trend",
)
ADDS_FOR_LATER: Final = Phrase(
    "coach.parks.adds-for-later", "adds {colour} for the trend of season {number}"
)
ADDS_KINDS: Final = Phrase("coach.parks.adds-kinds", "brings the island to {count} kinds")
FEEDS: Final = Phrase("coach.parks.feeds", "feeds one more dragon", "feeds {count} more dragons")
ADDS_SHEEP: Final = Phrase("coach.parks.adds-sheep", "adds a sheep", "adds {count} sheep")
LAYS_EGG: Final = Phrase("coach.parks.lays-egg", "brings an egg to hatch later")
ADDS_DRAGONS: Final = Phrase("coach.parks.adds-dragons", "adds a dragon", "adds {count} dragons")
CHANGES_LITTLE: Final = Phrase("coach.parks.changes-little", "leaves the park much as it is")

PROVOKES: Final = Phrase("coach.parks.provokes", "provokes a dragon", "provokes {count} dragons")
LOSES_LEAD: Final = Phrase("coach.parks.loses-lead", "gives up the lead in {colour}")
HIDES_TRENDY: Final = Phrase(
    "coach.parks.hides-trendy",
    "covers a {colour} dragon of the trend",
    "covers {count} {colour} dragons of the trend",
)
LOSES_KINDS: Final = Phrase(
    "coach.parks.loses-kinds", "leaves only one kind there", "leaves only {count} kinds there"
)
STARVES: Final = Phrase(
    "coach.parks.starves", "leaves one more dragon hungry", "leaves {count} more dragons hungry"
)
WASTES_EGG: Final = Phrase("coach.parks.wastes-egg", "covers an egg without hatching it")
IN_BOTH: Final = {
    TAKES_LEAD: Phrase("coach.parks.takes-both", "takes the lead in both blue and yellow"),
    DRAWS_LEVEL: Phrase("coach.parks.draws-both", "draws level in both blue and yellow"),
    WIDENS_LEAD: Phrase("coach.parks.widens-both", "widens the lead in both blue and yellow"),
    LOSES_LEAD: Phrase("coach.parks.loses-both", "gives up the lead in both blue and yellow"),
}

# An effect, and roughly what it is worth in tenths of a visitor. That only puts them in order.
_Effects = Iterator[tuple[int, Message]]


class ParksAdviser(Adviser[Table]):
    def sequel(self, guide: Experience, known: Table, seat: int, option: Option) -> Option:
        if verb_of(option[-1]) != PICK:
            return ()
        guide.rate(known, seat, option[0])
        return (make_move(PLACE, guide.sequel),)

    def account(self, known: Table, seat: int, moves: Option, instead_of: Option) -> Account:
        choice = object_of(moves[-1])
        if known.phase == SIDES:
            return _of_sides(known, seat, choice)
        if known.phase == LEGEND:
            gain = Message(WOULD_RAISE_TOUR, points=scoring.legend_gain(known.island(seat, choice)))
            return Account(Message(SET_LEGEND, place=choice + 1), [gain])
        card = object_of(moves[0]) if known.phase == PICK else known.shown_pick(seat)
        before, face = known.island(seat, choice), known.setup.deck.faces[card]
        effects = sorted(_effects(known, seat, before, face), key=lambda effect: -abs(effect[0]))
        return Account(
            Message(PUT, card=card, place=choice + 1),
            [effect for worth, effect in effects if worth > 0] or [_at_least(before, face)],
            [effect for worth, effect in effects if worth < 0],
        )


def _of_sides(known: Table, seat: int, sides: int) -> Account:
    flipped = [island + 1 for island in range(ISLANDS) if drafting.side_up(sides, island)]
    title = about(FLIP if flipped else KEEP_SIDES, flipped)
    eggs, sheep = 0, 0
    for island in range(ISLANDS):
        face = drafting.chosen_side(known, seat, sides, island)
        eggs, sheep = eggs | spaces_with(face, EGG), sheep + sheep_on(face)
    spread = [Message(SPREADS_EGGS, count=eggs.bit_count())] if eggs else []
    return Account(title, spread or [Message(SHOWS_SHEEP, count=sheep)])


def _at_least(before: int, face: int) -> Message:
    added = count_on(covered(before, face), DRAGON) - count_on(before, DRAGON)
    return Message(ADDS_DRAGONS if added > 0 else CHANGES_LITTLE, count=added)


def _effects(known: Table, seat: int, before: int, face: int) -> _Effects:
    after = covered(before, face)
    if eggs := drafting.eggs_hatched(before, face):
        yield 100, Message(HATCHES, count=eggs)
    if bites := drafting.dragons_provoked(before, face):
        yield -10 * bites, Message(PROVOKES, count=bites)
    if tour := scoring.tour_gain(after, legend=False) - scoring.tour_gain(before, legend=False):
        yield 10 * tour, Message(ADDS_KINDS if tour > 0 else LOSES_KINDS, count=kinds_on(after))
    yield from _in_races(known, seat, before, after)
    yield from _in_trends(known, before, after)
    hungry = scoring.hungry_after(known, seat, before, before)
    if fed := hungry - scoring.hungry_after(known, seat, before, after):
        yield 10 * fed, Message(FEEDS if fed > 0 else STARVES, count=abs(fed))
    elif (sheep := sheep_on(after) - sheep_on(before)) > 0:
        yield 5, Message(ADDS_SHEEP, count=sheep)
    has_future = known.rounds_placed() + 1 < ROUNDS * SEASONS
    if has_future and (left := count_on(after, EGG) - count_on(before, EGG) + eggs):
        yield 15 * left, Message(LAYS_EGG if left > 0 else WASTES_EGG)


def _in_races(known: Table, seat: int, before: int, after: int) -> _Effects:
    blue, yellow = (
        list(_in_race(known, seat, colour, count_on(after, colour) - count_on(before, colour)))
        for colour in (BLUE, YELLOW)
    )
    if blue and yellow and blue[0][1].phrase is yellow[0][1].phrase:
        yield 2 * blue[0][0], Message(IN_BOTH[blue[0][1].phrase])
    else:
        yield from blue + yellow


def _in_race(known: Table, seat: int, colour: int, added: int) -> _Effects:
    """Against the other parks as they stand."""
    own = known.count(seat, colour)
    most = max(known.count(rival, colour) for rival in range(known.players) if rival != seat)
    if added > 0 and own + added >= most:
        phrase = WIDENS_LEAD if own > most else TAKES_LEAD if own + added > most else DRAWS_LEVEL
        yield 7 if own > most else 30, Message(phrase, colour=colour)
    elif own >= max(most, 1) > own + added:
        yield -30, Message(LOSES_LEAD, colour=colour)


def _in_trends(known: Table, before: int, after: int) -> _Effects:
    now, *later = list(known.setup.trend)[known.season :]
    if added := count_on(after, now) - count_on(before, now):
        phrase = ADDS_TRENDY if added > 0 else HIDES_TRENDY
        yield 10 * scoring.TREND_GAIN * added, Message(phrase, colour=now, count=abs(added))
    for number, colour in enumerate(later, known.season + 2):
        if colour != now and count_on(after, colour) > count_on(before, colour):
            yield 9, Message(ADDS_FOR_LATER, colour=colour, number=number)
            return
