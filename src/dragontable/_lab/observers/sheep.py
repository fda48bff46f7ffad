"""Dragons and Sheep, as the lab sees it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, cast

from dragontable._game import Game
from dragontable._games.sheep import drawing, laying, turns
from dragontable._games.sheep.pieces import (
    COLOUR_NAMES,
    COLOURS,
    SheepDeck,
    colour_of,
    is_treasure,
)
from dragontable._games.sheep.scoring import CAVE_SCORED
from dragontable._games.sheep.table import Table
from dragontable._lab.luck import Ledger, Pool, Subject
from dragontable._lab.observers.base import Observer

_CARDS: Final = "Cards"
_BY_COLOUR: Final = "Cards, colour by colour"


def _points(game: Game) -> Iterator[tuple[int, str, int]]:
    deck = cast("SheepDeck", game._rules.deck)
    for event in game._journal.events:
        if event.phrase is laying.LAID and is_treasure(event.card):
            yield event.seat, f"Treasure: {deck.front_label(event.card)}", deck.points[event.card]
        elif event.phrase is CAVE_SCORED:
            yield event.seat, "Caves", event.points


@lru_cache(maxsize=2)
def _subjects(deck: SheepDeck) -> dict[int, list[Subject]]:
    """Cards that differ only in colour are measured together too."""
    alike = defaultdict[tuple[str, str], list[int]](list)
    for card in deck.names:
        own, price = deck.own_price[card], deck.price[card]
        figures = f"{deck.points[card]} for {own} own + {price - own} any" * is_treasure(card)
        alike[deck.front_label(card), figures].append(card)
    subjects: dict[int, list[Subject]] = {}
    for (label, figures), cards in alike.items():
        colours = ", ".join(COLOUR_NAMES[colour_of(card)] for card in cards)
        has_namesakes = sum(other == label for other, _ in alike) > 1
        kind = Subject(_CARDS, f"{colours} {label}" if has_namesakes else label, figures)
        subjects |= {
            one: [kind, Subject(_BY_COLOUR, deck.card_label(one), figures)] for one in cards
        }
    return subjects


def _follow_draws(game: Game, ledger: Ledger) -> None:
    """A player chooses a card's colour, but not its front. That holds until the first reshuffle."""
    deck = cast("SheepDeck", game._rules.deck)
    pools = [Pool(cards, _subjects(deck), ledger) for cards in _by_colour(list(deck.cards))]
    for event in game._journal.events:
        if event.phrase is drawing.RESHUFFLED:
            return
        if event.phrase in {drawing.DEALT, drawing.TURNED_OVER, turns.PASTURE_CLEARED}:
            for pool, cards in zip(pools, _by_colour(list(event.items)), strict=True):
                if event.phrase is turns.PASTURE_CLEARED:
                    pool.remove(cards)
                elif cards:
                    pool.deal(event.seat, cards)


def _by_colour(cards: list[int]) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in range(COLOURS)]
    for card in cards:
        groups[colour_of(card)].append(card)
    return groups


OBSERVER: Final = Observer(
    _points,
    lambda game: cast("Table", game._state).round,
    _follow_draws,
    {
        _CARDS: "What it is worth to draw the card rather than another of its colour, at random.",
        _BY_COLOUR: "The same for each colour alone, and so from fewer draws.",
    },
)
