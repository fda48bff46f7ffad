"""P2 to P7: setting up, dealing, picking, placing and passing."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dragontable._engine.arrays import sort_range, swap
from dragontable._engine.messages import Message, Phrase
from dragontable._engine.moves import NO_MOVE, object_of
from dragontable._engine.seats import all_of, only
from dragontable._games.parks.pieces import (
    ANGRY,
    DRAGON,
    EGG,
    PRINTED,
    SIDE_NAMES,
    covered,
    size_of,
    spaces_with,
)
from dragontable._games.parks.table import (
    HAND,
    ISLANDS,
    PICK,
    PLACE,
    ROUNDS,
    SEASONS,
    SHUFFLE,
    SIDES,
    TILES,
    Table,
)

STARTING_VISITORS: Final[i64] = 5
HATCH_GAIN: Final[i64] = 2
PROVOKE_LOSS: Final[i64] = 1

TURNED_TILES: Final = Phrase("parks.turned-tiles", "{seat} turned up the sides {text}.")
SEASON_OPENED: Final = Phrase(
    "parks.season", "Season {number}: {colour} dragons are in fashion.", heading=True
)
RECEIVED: Final = Phrase("parks.received", "{seat} received the cards {cards}.")
SHOWED: Final = Phrase("parks.showed", "{seat} showed card {card} ({face}).")
PLACED: Final = Phrase("parks.placed", "{seat} put card {card} on island {place}.")
HATCHED: Final = Phrase(
    "parks.hatched",
    "{seat} hatched an egg: {points:+} visitors.",
    "{seat} hatched {count} eggs: {points:+} visitors.",
)
PROVOKED: Final = Phrase(
    "parks.provoked",
    "{seat} provoked an angry dragon: {points:+} visitor.",
    "{seat} provoked {count} angry dragons: {points:+} visitors.",
)
NONE_TO_LOSE: Final = Phrase("parks.none-to-lose", "{seat} had no more visitors to lose.")
PASSED_LEFT: Final = Phrase("parks.passed-left", "The hands went to the left.")
PUT_AWAY: Final = Phrase("parks.put-away", "The last card of each hand was put away.")


def set_up(table: Table) -> None:
    """P2."""
    deck = table.setup.deck
    players = table.players
    tiles = deck.tiles[:]
    table.draw(TILES, tiles, players * ISLANDS)
    table.tiles = tiles[: players * ISLANDS]
    table.cards = deck.cards[:]
    table.draw(SHUFFLE, table.cards, len(table.cards))
    table.islands = vec[i64]([0] * (players * ISLANDS))
    table.visitors = vec[i64]([STARTING_VISITORS] * players)
    table.placements = vec[i64]([0] * (SEASONS * ROUNDS * players))
    table.choices = vec[i64]([NO_MOVE] * players)
    table.ask(SIDES, all_of(players))


def side_up(sides: i64, island: i64) -> i64:
    """A choice of sides has a bit for each island, the first island's highest."""
    return (sides >> (ISLANDS - 1 - island)) & 1


def sides_text(sides: i64) -> str:
    return "".join([SIDE_NAMES[side_up(sides, island)] for island in range(ISLANDS)])


def chosen_side(table: Table, seat: i64, sides: i64, island: i64) -> i64:
    tile = table.tiles[seat * ISLANDS + island]
    return table.setup.deck.tile_side(tile, side_up(sides, island))


def turn_tiles(table: Table) -> None:
    """P2."""
    for seat in range(table.players):
        sides = object_of(table.choices[seat])
        for island in range(ISLANDS):
            table.islands[seat * ISLANDS + island] = chosen_side(table, seat, sides, island)
        if table.watched:
            table.tell(Message(TURNED_TILES, seat=seat, text=sides_text(sides)))


def open_season(table: Table, season: i64) -> None:
    """P3."""
    table.season = season
    table.round = 0
    for seat in range(table.players):
        start = table.hand_start(seat)
        sort_range(table.cards, start, start + HAND)
    if table.watched:
        table.tell(Message(SEASON_OPENED, number=season + 1, colour=table.setup.trend[season]))
    _ask_for_picks(table)


def _ask_for_picks(table: Table) -> None:
    table.ask(PICK, all_of(table.players))
    if table.watched:
        for seat in range(table.players):
            table.tell(Message(RECEIVED, audience=only(seat), seat=seat).about(table.hand(seat)))


def show_picks(table: Table) -> None:
    """P4."""
    cards = table.cards
    for seat in range(table.players):
        card = object_of(table.choices[seat])
        start = table.hand_start(seat)
        for index in range(start, start + table.hand_size() - 1):
            if cards[index] == card:
                swap(cards, index, index + 1)
        if table.watched:
            table.tell(Message(SHOWED, seat=seat, card=card))
    table.ask(PLACE, all_of(table.players))


def spaces_hatched(island: i64, face: i64) -> i64:
    """P7: a dragon over an egg hatches it."""
    return spaces_with(island, EGG) & spaces_with(face, DRAGON)


def spaces_provoked(island: i64, face: i64) -> i64:
    """P7: anything over an angry dragon provokes it."""
    return spaces_with(island, ANGRY) & spaces_with(face, PRINTED)


def eggs_hatched(island: i64, face: i64) -> i64:
    return size_of(spaces_hatched(island, face))


def dragons_provoked(island: i64, face: i64) -> i64:
    return size_of(spaces_provoked(island, face))


def covering_gain(island: i64, face: i64) -> i64:
    return HATCH_GAIN * eggs_hatched(island, face) - PROVOKE_LOSS * dragons_provoked(island, face)


def place_cards(table: Table) -> None:
    """P5 and P7."""
    for seat in range(table.players):
        island = object_of(table.choices[seat])
        face = table.setup.deck.faces[table.shown_pick(seat)]
        before = table.island(seat, island)
        if table.watched:
            _tell_placement(table, seat, island, face)
        table.add_visitors(seat, covering_gain(before, face))
        table.islands[seat * ISLANDS + island] = covered(before, face)
        table.placements[table.rounds_placed() * table.players + seat] = island


def _tell_placement(table: Table, seat: i64, island: i64, face: i64) -> None:
    before = table.island(seat, island)
    table.tell(Message(PLACED, seat=seat, card=table.shown_pick(seat), place=island + 1))
    eggs = eggs_hatched(before, face)
    if eggs > 0:
        table.tell(Message(HATCHED, seat=seat, count=eggs, points=HATCH_GAIN * eggs))
    bites = dragons_provoked(before, face)
    if bites > 0:
        table.tell(Message(PROVOKED, seat=seat, count=bites, points=-PROVOKE_LOSS * bites))
    gain = covering_gain(before, face)
    if table.bearable(seat, gain) != gain:
        table.tell(Message(NONE_TO_LOSE, seat=seat))


def pass_hands(table: Table) -> bool:
    """P6. Returns whether the season goes on."""
    goes_on = table.round + 1 < ROUNDS
    if table.watched:
        table.tell(Message(PASSED_LEFT if goes_on else PUT_AWAY))
    if goes_on:
        table.round += 1
        _ask_for_picks(table)
    return goes_on
