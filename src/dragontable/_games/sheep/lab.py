"""Dragons and Sheep, as the lab sees it."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, cast

from dragontable._balance.luck import LuckTotals, Subject, UnseenCards
from dragontable._balance.observer import Observer
from dragontable._engine.generator import key_of, scramble
from dragontable._game import Game, journal_of, rules_of, state_of
from dragontable._games.sheep.remedies import NUMBERS, remedies, with_number
from dragontable._games.sheep.rules import actions, drawing, laying, turns
from dragontable._games.sheep.rules.pieces import (
    COLOUR_NAMES,
    COLOURS,
    WILD,
    SheepDeck,
    colour_of,
    front_of,
    is_treasure,
)
from dragontable._games.sheep.rules.scoring import CAVE_SCORED, HEAD_START_SCORED
from dragontable._games.sheep.rules.state import SheepState

_CARDS: Final = "Cards"
_BY_COLOUR: Final = "Cards, colour by colour"
_DRAWS: Final = {drawing.DEALT, drawing.TURNED_OVER}
_PLAYS: Final = {
    *(laying.LAID, actions.PLAYED, actions.PLAYED_ON, actions.PLAYED_UNICORN),
    *(actions.ADDED_WIZARD, actions.BLOCKED),
}


def _points(game: Game) -> Iterator[tuple[int, str, int]]:
    deck = cast("SheepDeck", rules_of(game).deck)
    for event in journal_of(game).events:
        if event.phrase is laying.LAID and is_treasure(event.card):
            yield event.seat, f"Treasure: {deck.front_label(event.card)}", deck.points[event.card]
        elif event.phrase is CAVE_SCORED:
            yield event.seat, "Caves", event.points
        elif event.phrase is HEAD_START_SCORED:
            yield event.seat, "Head start", event.points


def _figures(deck: SheepDeck, card: int) -> str:
    own, price = deck.own_price[card], deck.price[card]
    return f"{deck.points[card]} for {own} own + {price - own} any" * is_treasure(card)


@lru_cache(maxsize=4)
def _subjects(
    deck: SheepDeck, decks: tuple[SheepDeck, ...], is_brief: bool
) -> dict[int, list[Subject]]:
    """Cards that differ only in colour, in every deck of the study, are measured together too."""
    versions = defaultdict[tuple[str, int], list[tuple[int, str]]](list)
    for number, one in enumerate(decks):
        for card in one.names:
            versions[one.front_label(card), colour_of(card)].append((number, _figures(one, card)))
    subjects = {}
    for card in deck.names:
        label, figures = deck.front_label(card), _figures(deck, card)
        colours = [colour for colour in range(COLOURS) if (label, colour) in versions]
        alike = [one for one in colours if versions[label, one] == versions[label, colour_of(card)]]
        name = label if alike == colours else f"{', '.join(COLOUR_NAMES[c] for c in alike)} {label}"
        by_colour = [] if is_brief else [Subject(_BY_COLOUR, deck.card_label(card), figures)]
        subjects[card] = [Subject(_CARDS, name, figures), *by_colour]
    return subjects


def _follow_draws(game: Game, luck_totals: LuckTotals, decks: tuple[SheepDeck, ...]) -> None:
    """A player chooses a card's colour, but not its front. That holds until the first reshuffle."""
    deck = cast("SheepDeck", rules_of(game).deck)
    subjects = _subjects(deck, decks, luck_totals.is_brief)
    pools = [UnseenCards(cards, subjects, luck_totals) for cards in _by_colour(list(deck.cards))]
    for event in journal_of(game).events:
        if event.phrase is drawing.RESHUFFLED:
            return
        if event.phrase in _DRAWS or event.phrase is turns.PASTURE_CLEARED:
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


def _pieces(deck: SheepDeck, decks: tuple[SheepDeck, ...]) -> dict[Subject, tuple[int, ...]]:
    pieces = defaultdict[Subject, tuple[int, ...]](tuple)
    for row, [subject] in enumerate(_subjects(deck, decks, True).values()):
        pieces[subject] += (row,)
    return dict(pieces)


def _uses(game: Game) -> tuple[list[int], list[int]]:
    """Any card can pay, but a wild sheep is there for nothing else."""
    rows = {card: row for row, card in enumerate(cast("SheepDeck", rules_of(game).deck).names)}
    drawn, played = list[int](), list[int]()
    for event in journal_of(game).events:
        phrase = event.phrase
        if phrase in _DRAWS:
            drawn += [rows[card] for card in event.items]
        elif phrase in _PLAYS or (phrase is laying.PAID and front_of(event.card) == WILD):
            played.append(rows[event.card])
    return drawn, played


@lru_cache(maxsize=2)
def _copies(deck: SheepDeck) -> list[tuple[int, str]]:
    """Each with a code that it has in any deck."""
    return [
        (zlib.crc32(f"{name} {copy}".encode()), name)
        for card, name in deck.names.items()
        for copy in range(list(deck.cards).count(card))
    ]


def _opening(deck: SheepDeck, seed: int) -> list[object]:
    """The engine's shuffle goes by place, and a treasure's place goes by its points."""
    key = key_of(seed)
    shuffled = sorted(_copies(deck), key=lambda copy: scramble(key ^ scramble(copy[0])))
    return [f"*: shuffle {' '.join(name for _, name in shuffled)}"]


OBSERVER: Final = Observer(
    _points,
    lambda game: cast("SheepState", state_of(game)).round,
    turns.LAST_ROUND,
    _follow_draws,
    {
        _CARDS: "What it is worth to draw the card rather than another of its colour, at random.",
        _BY_COLOUR: "The same for each colour alone, and so from fewer draws.",
    },
    _pieces,
    _uses,
    remedies,
    NUMBERS,
    with_number,
    _opening,
)
