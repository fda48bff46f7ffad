"""Decks that can be played, and look mistaken."""

import pickle
from pathlib import Path

import pytest

from dragontable import load_deck, new_game
from dragontable._decks import built_in_decks, standard_deck, warnings_about
from dragontable._engine.wording import translated
from dragontable._text.languages import find_language
from support.deck_files import deck_in, grid, text_of
from support.playing import play_randomly

DATA = Path(__file__).parents[1] / "data" / "decks"
HEAD, *CARDS = grid("sheep")
FILLER = [["blue", "wild", "60"]]


def warnings(rows, *setting):
    """Each with the names of its cards."""
    deck = deck_in(text_of([HEAD, *rows]))
    found = warnings_about(deck, *setting)
    return [one._replace(rows=tuple("-".join(deck.rows[n][:2]) for n in one.rows)) for one in found]


def test_the_built_in_decks_have_none():
    decks = [standard_deck("parks"), standard_deck("sheep"), *built_in_decks("sheep").values()]
    assert [warnings_about(deck) for deck in decks] == [[], [], []]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("sheep-no-treasure.csv", "Warning: Nobody can score"),
        ("sheep-unpayable.csv", "Warning: The purple grail can never be paid for"),
    ],
)
def test_the_check_warns_and_the_deck_still_plays(run, tmp_path, name, words):
    (tmp_path / name).write_bytes((DATA / name).read_bytes())
    outcome, deck = run(f"deck check {name}"), load_deck(DATA / name)
    assert (outcome.status, words in outcome.out) == (0, True)
    assert play_randomly(new_game("sheep", 2, seed=1, deck=deck)).is_over


def test_a_pickled_deck_keeps_its_warnings():
    deck = load_deck(DATA / "sheep-total-row.xlsx")
    assert pickle.loads(pickle.dumps(deck)).warnings == deck.warnings != []


@pytest.mark.parametrize(("wilds", "is_payable"), [(2, False), (3, True)])
def test_a_treasure_is_paid_by_its_other_copies_and_by_wild_sheep(wilds, is_payable):
    rows = [["red", "coins", "80", "1", "0", "1"], ["blue", "cup", "4", "9", "6", "0"]]
    found = warnings([*rows, ["yellow", "wild", str(wilds)]])
    assert [one.rows for one in found] == ([] if is_payable else [("blue-cup",)])


def test_a_cave_needs_a_treasure_of_its_colour():
    [found] = warnings([row for row in CARDS if row[0] != "red" or not row[3]])
    assert (found.rows, found.words[:28]) == (("red-cave",), "The red cave can never score")
    assert "roten Höhle" in translated(found.words, find_language("de"))


@pytest.mark.parametrize(
    ("treasures", "options", "words"),
    [
        (9, {}, "it takes 10 to end a game of 2"),
        (18, {}, "2 players can share them out with nobody reaching 10"),
        (19, {}, None),
        (9, {"goal": 5}, None),
    ],
)
def test_too_few_treasures_may_never_end_the_game(treasures, options, words):
    found = warnings([["red", "coins", str(treasures), "1", "0", "1"], *FILLER], 2, options)
    assert [words in one.words for one in found] == ([True] if words else [])


def test_a_wizard_and_a_dragon_need_an_action_that_can_be_blocked():
    actions = {"mob", "knight", "thief", "shepherdess"}
    wizard, dragon = warnings([row for row in CARDS if row[1] not in actions])
    assert ("red-wizard" in wizard.rows, "blue-dragon" in dragon.rows) == (True, True)


def test_a_trend_needs_its_colour_on_a_card():
    deck = deck_in(text_of(grid("parks")).replace("red", "blue"))
    [found] = warnings_about(deck)
    assert found.words.startswith("The trend of season 3 is red")
    assert warnings_about(deck, 2, {"trend": ["blue"] * 3}) == []
