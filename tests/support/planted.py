"""Decks with a known flaw, or known to have none."""

import itertools

from dragontable._decks import deck_from_rows, rows_of, standard_deck
from dragontable._games.registry import GAMES
from dragontable._record.header import Header

SPACES = ["top left", "top right", "centre", "bottom left", "bottom right"]


def changed(game, name, cells):
    """The standard rows, with a change to the card whose first two cells are `name`."""
    rows = rows_of(standard_deck(game))
    return [row | cells if " ".join(list(row.values())[:2]) == name else row for row in rows]


def red_harp(points=12, **cells):
    return changed("sheep", "red harp", {"points": str(points)} | cells)


def rainbow():
    """Card 7 has dragons of all five colours."""
    colours = ["black", "green", "red", "blue", "yellow"]
    return changed("parks", "card 7", dict(zip(SPACES, colours, strict=True)))


def all_alike():
    """Dragon Parks in which luck matters, and by symmetry no card, tile or seat is better.

    The cards are the 60 ways to place three things, and each space has the egg of three tiles.
    """
    blank, things = dict.fromkeys(SPACES, ""), ["red", "angry blue", "sheep"]
    cards = [
        blank | {"piece": "card", "id": str(number)} | dict(zip(spaces, things, strict=True))
        for number, spaces in enumerate(itertools.permutations(SPACES, 3))
    ]
    return cards + [
        blank | {"piece": "island", "id": f"{number}{side}", SPACES[number % 5]: "egg"}
        for number in range(15)
        for side in "ab"
    ]


def header_with(game, rows, players=2, **options):
    return Header(GAMES[game], players, options, deck_from_rows(game, rows))
