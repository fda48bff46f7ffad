"""The rules dialog: all the rules, and finding one by everyday words."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dragontable import new_game
from support.accessibility import check
from support.browsing import PHONE

pytestmark = pytest.mark.long

DOCS = Path(__file__).parents[2] / "docs"
# By language and game: the rule that must come first, and what a player may type for it.
QUERIES = {
    "en": {
        "sheep": {
            "S13": ["unicorn", "UNICORNS", "unic", "protection"],
            "S18": ["tie", "ties", "level", "what happens on a tie?"],
            "S15": ["empty pile", "the deck runs out", "shuffling"],
            "S10": ["thieves", "stealing"],
            "S14": ["hand limit"],
        },
        "parks": {
            "P13": ["tie", "draw", "level"],
            "P1 P3": ["empty pile", "deck runs out"],
            "P9": ["legendary"],
            "P12": ["hungry dragons"],
        },
    },
    "de": {
        "sheep": {
            "S13": ["Einhorn", "einhörner", "Einhoerner"],
            "S18": ["Gleichstand", "unentschieden"],
            "S15": [
                "leerer Stapel",
                "Was passiert, wenn der Stapel leer ist?",
                "Nachziehstapel leer",
            ],
            "S11": ["schaferin"],
        },
        "parks": {"P13": ["Gleichstand", "unentschieden"], "P1 P3": ["leerer Stapel"]},
    },
    "fr": {
        "sheep": {
            "S13": ["licorne", "Licornes"],
            "S18": ["égalité", "EGALITE", "ex aequo", "match nul"],
            "S15": ["pioche vide", "la pioche est épuisée"],
        },
        "parks": {"P13": ["égalité"], "P1 P3": ["pioche vide"], "P7": ["oeuf", "œufs"]},
    },
}


def open_rules(person, server, game):
    person.page.goto(server.url)
    person[f"[data-game={game}] [data-do=rules]"].click()
    return person["[type=search]"]


@pytest.mark.parametrize("language", QUERIES)
def test_everyday_words_find_the_rule_first(server, person, language):
    ada, missed = person("Ada", locale=language), {}
    for game, wanted in QUERIES[language].items():
        field = open_rules(ada, server, game)
        for rule, query in [(rule, one) for rule, all_ in wanted.items() for one in all_]:
            field.fill(query)
            found = ada[".rule"].evaluate_all("(all) => all.map((one) => one.dataset.rule)")
            if found[:1] != [rule]:
                missed[game, query] = found
        ada.do("close")
        expect(ada["dialog"]).to_be_hidden()
    assert missed == {}


@pytest.mark.parametrize(
    ("game", "manual"), [("parks", "dragon-parks.md"), ("sheep", "dragons-and-sheep.md")]
)
def test_it_has_every_rule_and_ruling_of_the_manual_once_asked(server, person, game, manual):
    def numbers(selector):
        lists = ada[selector].evaluate_all("(all) => all.map((one) => one.dataset.rule)")
        return set(" ".join(lists).split())

    ada, text = person("Ada", size=PHONE), (DOCS / manual).read_text(encoding="utf-8")
    open_rules(ada, server, game)
    expect(ada[".ruling"]).to_have_count(0)
    ada[".all-rules summary"].click()
    check(ada, ".rule")
    assert numbers(".rule") == set(re.findall(r"\*\*([PSH]\d+)\b", text))
    assert numbers(".rule:has(.ruling)") >= set(re.findall(r"^\| ([PS]\d+)", text, re.MULTILINE))


def test_at_a_table_it_marks_the_words_and_our_ruling_and_says_when_nothing_is_found(seated):
    [ada] = seated(new_game("sheep", ["Ada", "Bo"], seed=1), "Ada", "bot", color_scheme="dark")
    ada.do("book")
    ada["[type=search]"].press_sequentially("empty piles")
    expect(ada[".rule h3 mark"]).to_have_text(["pile", "empty"])
    expect(ada[".ruling"].first).to_contain_text("Our ruling")
    check(ada, ".rule")
    ada["[type=search]"].fill("<img src=x> (")
    expect(ada[".rules-found"]).to_have_text("No rule has “<img src=x> (”. Try another word.")
    ada["[type=search]"].fill("")
    expect(ada[".aid"]).to_be_visible()


def test_from_the_home_page_it_offers_the_game_that_has_the_word(server, person):
    ada = person("Ada")
    open_rules(ada, server, "parks").fill("unicorn")
    ada.do("other")
    expect(ada["#dialog-title"]).to_have_text("Dragons and Sheep")
    expect(ada[".rule"].first).to_have_attribute("data-rule", "S13")
