"""Decks with a known flaw, or known to have none."""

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
    """Dragon Parks in which no card, tile or seat can be better than another."""
    faces = {"card": ["red", "", "sheep", "", "blue"], "island": ["egg", "sheep", "", "", ""]}
    rows = rows_of(standard_deck("parks"))
    return [row | dict(zip(SPACES, faces[row["piece"]], strict=True)) for row in rows]


def header_with(game, rows, players=2, **options):
    return Header(GAMES[game], players, options, deck_from_rows(game, rows))
