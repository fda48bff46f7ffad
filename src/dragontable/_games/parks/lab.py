"""Dragon Parks, as the lab sees it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, cast

from dragontable._balance.luck import LuckTotals, Subject, UnseenCards
from dragontable._balance.observer import Observer
from dragontable._game import Game, journal_of, rules_of
from dragontable._games.parks.remedies import remedies
from dragontable._games.parks.rules import drafting, scoring
from dragontable._games.parks.rules.game import ParksRules
from dragontable._games.parks.rules.pieces import COLOUR_NAMES, ParksDeck, things_on
from dragontable._games.parks.rules.state import ISLANDS, ROUNDS, SEASONS

_SOURCES: Final = {
    drafting.HATCHED: "Eggs",
    drafting.PROVOKED: "Bites",
    scoring.MOST_BLUE: "Most blue",
    scoring.TREND: "Trend",
    scoring.TOUR: "Tour",
    scoring.HUNGRY: "Feeding",
}
_CARDS: Final = "Cards"
_TRAITS: Final = "What is on a card"
_TILES: Final = "Island tiles"
_WORDS: Final = {"sheep": "sheep", "egg": "an egg", "angry": "an angry dragon"} | {
    colour: f"a {colour} dragon" for colour in COLOUR_NAMES
}

_Subjects = dict[int, list[Subject]]


def _points(game: Game) -> Iterator[tuple[int, str, int]]:
    for seat, extra in enumerate(cast("ParksRules", rules_of(game)).setup.head_start):
        yield seat, "At the start", drafting.STARTING_VISITORS
        if extra:
            yield seat, "Head start", extra
    for event in journal_of(game).events:
        if event.phrase in _SOURCES:
            yield event.seat, _SOURCES[event.phrase], event.points


@lru_cache(maxsize=2)
def _subjects(deck: ParksDeck, is_brief: bool) -> tuple[_Subjects, _Subjects]:
    def of_card(card: int) -> list[Subject]:
        words = [] if is_brief else " ".join(things_on(deck.faces[card])).split()
        traits = [
            Subject(_TRAITS, f"with {text}") for word, text in _WORDS.items() if word in words
        ]
        return [Subject(_CARDS, f"card {deck.card_label(card)}", deck.card_face(card)), *traits]

    tiles = {tile: [Subject(_TILES, f"tile {name}")] for tile, name in enumerate(deck.tile_names)}
    return {card: of_card(card) for card in deck.cards}, tiles


def _follow_draws(game: Game, luck_totals: LuckTotals, decks: tuple[ParksDeck, ...]) -> None:
    deck = cast("ParksDeck", rules_of(game).deck)
    of_cards, of_tiles = _subjects(deck, luck_totals.is_brief)
    tiles, dealt = (
        UnseenCards(list(of_tiles), of_tiles, luck_totals),
        list(journal_of(game).log[0].items),
    )
    for seat in range(rules_of(game).players):
        tiles.deal(seat, dealt[seat * ISLANDS : (seat + 1) * ISLANDS])
    cards = UnseenCards(list(of_cards), of_cards, luck_totals)
    for event in journal_of(game).events:
        # Later in a season, the cards that are received have been passed on.
        if event.phrase is drafting.RECEIVED and len(event.items) > ROUNDS:
            cards.deal(event.seat, list(event.items))


def _pieces(deck: ParksDeck, decks: tuple[ParksDeck, ...]) -> dict[Subject, tuple[int, ...]]:
    """The two sides of each tile follow the cards."""
    of_cards, of_tiles = _subjects(deck, True)
    first = len(of_cards)
    return {subjects[0]: (card,) for card, subjects in of_cards.items()} | {
        subjects[0]: (first + 2 * tile, first + 2 * tile + 1) for tile, subjects in of_tiles.items()
    }


def _uses(game: Game) -> tuple[list[int], list[int]]:
    events = journal_of(game).events
    hands = (one.items for one in events if one.phrase is drafting.RECEIVED)
    dealt = [card for hand in hands if len(hand) > ROUNDS for card in hand]
    return dealt, [one.card for one in events if one.phrase is drafting.PLACED]


OBSERVER: Final = Observer(
    _points,
    lambda game: ROUNDS * SEASONS,
    None,
    _follow_draws,
    {
        _CARDS: "What it is worth to be dealt the card, and so to have first pick of it, rather "
        "than another at random. A poor card costs little, since it can be passed on.",
        _TRAITS: "The same, for any card that shows this rather than one that does not.",
        _TILES: "What it is worth to be dealt the tile rather than another at random.",
    },
    _pieces,
    _uses,
    remedies,
)
