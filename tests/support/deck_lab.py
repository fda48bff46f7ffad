"""Testing a deck in the editor, on a server or on the site."""

import re

from playwright.sync_api import expect

from dragontable._decks import as_file, deck_from_rows
from support.planted import red_harp
from support.site import choose_file

PATIENCE = {"timeout": 120_000}


def open_deck(person, game, rows):
    """From the list of decks."""
    file = as_file(deck_from_rows(game, rows), "csv")
    choose_file(person, "Upload a deck", "Ours.csv", file)
    expect(person[".deck-name"]).to_have_value(re.compile("^Ours"), **PATIENCE)


def find_the_harp(person):
    """Returns its mark."""
    open_deck(person, "sheep", red_harp())
    person.do("test-deck")
    person["[name=players]"].select_option("2")
    mark = person["li:has([data-card=red-harp]) .verdict"]
    expect(mark).to_have_text("Too strong", **PATIENCE)
    return mark
