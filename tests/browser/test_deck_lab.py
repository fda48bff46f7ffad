"""From a spreadsheet to a tested and mended deck, in the editor."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.accessibility import check
from support.browsing import PHONE
from support.deck_lab import PATIENCE, find_the_harp, open_deck
from support.planted import rainbow
from support.site import choose_file

pytestmark = pytest.mark.long

DATA = Path(__file__).parents[1] / "data" / "decks"


@pytest.fixture
def ada(person, server):
    return person("Ada", size=PHONE).visit(server.url, "decks")


def test_a_finding_is_shown_on_its_card_and_one_tap_applies_its_fix(ada):
    mark = find_the_harp(ada)
    finding = ada[".findings li:has-text('Red harp')"].first
    finding.locator("[data-do=find-fix]").click()
    expect(finding).to_contain_text("Points: 12 → ", **PATIENCE)
    check(ada, ".proposal")
    points = finding.locator(".proposal li").inner_text().split()[-1]
    assert 1 <= int(points) <= 5
    ada.do("apply-fix")
    expect(ada["[data-card=red-harp] .points"]).to_have_text(points)
    expect(ada[".test-tables"]).to_be_visible(**PATIENCE)
    expect(mark).to_have_count(0)
    expect(ada["[name=baseline]"]).to_have_value("last")
    expect(ada[".test-tables thead"].first).to_contain_text("Last version")
    ada.do("undo")
    expect(ada["[data-card=red-harp] .points"]).to_have_text("12")


def test_a_stopped_test_asks_for_no_more_games_and_a_change_clears_its_findings(ada):
    open_deck(ada, "parks", rainbow())
    ada.do("test-deck")
    expect(ada[".pieces .verdict[data-kind='too strong']"]).to_have_count(1)
    ada.page.route("**/api/deck-tests/*", lambda call: None)  # So that it cannot finish first.
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.do("run-test")
    expect(ada["[data-do=run-test]"]).to_have_text("Go on")
    ada["[aria-label^='Card 7, centre']"].tap()
    ada["[data-thing='']"].tap()
    expect(ada[".pieces .verdict"]).to_have_count(0)
    expect(ada["[data-do=run-test]"]).to_have_text("Test again")
    assert not any(url.partition("?")[0].endswith("deck-tests") for url in asked)


def test_a_warning_stands_above_the_cards_and_on_its_card(ada):
    choose_file(ada, "Upload a deck", "Ours.csv", (DATA / "sheep-unpayable.csv").read_bytes())
    expect(ada[".deck-warnings"]).to_contain_text("The purple grail can never be paid for")
    expect(ada["li:has([data-card=purple-grail]) .verdict"]).to_have_text("Warning")
    check(ada, ".deck-warnings")


def test_what_an_upload_left_out_is_listed_before_the_deck_is_kept(ada):
    choose_file(ada, "Upload a deck", "Ours.xlsx", (DATA / "sheep-total-row.xlsx").read_bytes())
    expect(ada[".problems"]).to_contain_text("Row 87: this row of totals was left out")
    ada.do("keep-deck")
    expect(ada[".pieces h2"]).to_have_text("95 cards")
