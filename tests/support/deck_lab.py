"""Testing a deck in the editor, on a server or on the site."""

from playwright.sync_api import expect

from dragontable._decks import as_file, deck_from_rows
from support.planted import red_harp
from support.site import choose_file

PATIENCE = {"timeout": 120_000}


def open_deck(person, game, rows):
    """From the list of decks."""
    file = as_file(deck_from_rows(game, rows), "csv")
    choose_file(person, "Upload a deck", "Ours.csv", file)
    expect(person[".deck-name"]).to_have_value("Ours", **PATIENCE)


def find_and_mend_the_harp(person, look=lambda showing: None):
    open_deck(person, "sheep", red_harp())
    person.do("test-deck")
    person["[name=players]"].select_option("2")
    mark = person["li:has([data-card=red-harp]) .verdict"]
    expect(mark).to_have_text("Too strong", **PATIENCE)
    finding = person[".findings li:has-text('Red harp')"].first
    finding.locator("[data-do=find-fix]").click()
    expect(finding).to_contain_text("Points: 12 → ", **PATIENCE)
    look(".proposal")
    points = finding.locator(".proposal li").inner_text().split()[-1]
    assert 1 <= int(points) <= 5
    person.do("apply-fix")
    expect(person["[data-card=red-harp] .points"]).to_have_text(points)
    expect(person[".test-tables"]).to_be_visible(**PATIENCE)
    expect(mark).to_have_count(0)
