from functools import cache
from string import Formatter

import pytest

import dragontable
from dragontable._game import header_of, journal_of, known_state, rules_of
from dragontable._table.presenter import presenter_for
from dragontable._text.catalogue_files import read_catalogue
from dragontable._text.languages import ENGLISH, LANGUAGES, find_language
from dragontable._text.refusals import explain
from dragontable._text.translator import Translator
from support.catalogues import TOOL
from support.playing import play, play_randomly
from support.sheep import sheep

strings_of = TOOL["strings_of"]

in_each_language = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {ENGLISH}))

# How the keys begin of the words that have forms.
WORDS = ("colour.", "sheep.card.", "parks.thing.")


@cache
def entries(code):
    catalogue = TOOL["english"]() if code == ENGLISH else read_catalogue(code)
    return {(entry.context, entry.id): entry for entry in catalogue if entry.id}


def fields_in(text):
    """Each name in braces, with what follows its colon."""
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def names_in(text):
    """A number's sign counts as part of its name, and a word's form does not."""
    return {name if spec.isalpha() else name + spec for name, spec in fields_in(text)}


def forms_of(word):
    return {form.partition("=")[0] for form in word.split("|")[1:]}


def is_word(key):
    return key is not None and key.startswith(WORDS)


def words_that_fill(code, key, name):
    game = key.removeprefix("coach.").partition(".")[0]
    start = {
        (game, "colour"): "colour.",
        ("sheep", "card"): "sheep.card.",
        ("sheep", "cards"): "sheep.card.",
        ("deck", "card"): "sheep.card.",
        ("parks", "face"): "parks.thing.",
    }.get((game, name))
    if start is None:
        return []
    return [entry for entry in entries(code).values() if (entry.context or "").startswith(start)]


def interpreter_of(game, code):
    return Translator(header_of(game).names, rules_of(game).deck, find_language(code))


def log_of(game, code):
    """Every seat's events, both in their own words and as the page retells them."""
    translator, for_log = (
        interpreter_of(game, code),
        presenter_for(rules_of(game).deck.game).log_phrases,
    )
    return [
        translator.say_as(event, phrase)
        for event in journal_of(game).events
        for phrase in (event.phrase, for_log.get(event.phrase.key))
        if phrase is not None
    ]


@cache
def whole_game(name):
    return play_randomly(dragontable.new_game(name, ["Ada", "Bo", "Cy"], seed=1))


@in_each_language
def test_a_catalogue_has_the_same_entries_as_the_english(code):
    assert entries(code).keys() == entries(ENGLISH).keys(), "Run tools/catalogues.py."


@in_each_language
def test_every_entry_is_translated_and_none_is_fuzzy(code):
    for entry in entries(code).values():
        assert len(strings_of(entry.string)) == len(strings_of(entry.id)), entry.id
        assert all(strings_of(entry.string)), entry.id
        assert not entry.fuzzy, entry.id


@in_each_language
def test_a_translation_has_the_same_names_in_braces_as_its_english(code):
    for entry in entries(code).values():
        optional = {"count"} if entry.pluralizable else set()
        for english, text in zip(strings_of(entry.id), strings_of(entry.string), strict=True):
            for form in text.split("|"):
                assert names_in(form) - optional == names_in(english) - optional, text


def test_a_french_singular_keeps_its_count_because_it_serves_for_zero_too():
    for entry in entries("fr").values():
        if entry.pluralizable and "{count" in entry.id[0]:
            assert "{count" in entry.string[0], entry.id


@in_each_language
def test_every_form_that_is_asked_for_is_in_all_the_words_that_can_fill_it(code):
    asked = {
        (entry.context, name, spec)
        for entry in entries(code).values()
        for text in strings_of(entry.string)
        for name, spec in fields_in(text)
        if entry.context and spec not in {"", "+"}
    }
    assert asked
    for key, name, form in asked:
        words = words_that_fill(code, key, name)
        assert words, f"{key} asks for a form of {name}, which has none"
        assert [word.context for word in words if form not in forms_of(word.string)] == [], key


@in_each_language
def test_only_words_list_forms_and_the_page_asks_for_none(code):
    for entry in entries(code).values():
        for text in strings_of(entry.string):
            assert is_word(entry.context) or "|" not in text, text
            assert entry.context or not any(spec for _, spec in fields_in(text)), text


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        (
            "de",
            [
                "Ada legt die roten Münzen aus (+1, jetzt 1).",
                "Ada zahlt mit der blauen Harfe.",
                "Ada zahlt mit dem violetten Einhorn.",
                "Ada spielt den gelben Dieb gegen Bo.",
                "Bo wehrt mit dem blauen Drachen ab.",
            ],
        ),
        (
            "fr",
            [
                "Ada pose les pièces rouges (+1, total 1).",
                "Ada paie avec la harpe bleue.",
                "Ada paie avec la licorne violette.",
                "Ada joue le voleur jaune sur Bo.",
                "Bo contre avec le dragon bleu.",
            ],
        ),
    ],
)
def test_cards_take_their_own_gender_and_the_case_of_the_sentence(code, sentences):
    game = sheep("red-coins blue-harp purple-unicorn yellow-thief", "blue-dragon")
    play(game, "0: lay red-coins", "0: pay blue-harp", "0: pay purple-unicorn")
    play(game, "0: play yellow-thief on 1", "1: block blue-dragon")
    assert set(sentences) - set(log_of(game, code)) == set()


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("de", "Die blaue Schäferin braucht kein Ziel."),
        ("fr", "La bergère bleue se joue sans cible."),
    ],
)
def test_a_sentence_that_opens_with_a_card_has_a_capital(code, sentence):
    game = play(sheep("blue-shepherdess", "red-ring"), "0: pass")
    reasons = explain(rules_of(game), known_state(game.seen_by(0)), 0, "play blue-shepherdess on 1")
    assert interpreter_of(game, code).say(reasons[0]) == sentence


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        (
            "de",
            (
                "Ada wählt eine Karte mit einem Ei, einem wütenden gelben Drachen"
                " und einem grünen Drachen."
            ),
        ),
        ("fr", "Ada choisit une carte\u202f: un œuf, un dragon jaune furieux et un dragon vert."),
    ],
)
def test_everything_in_a_list_takes_the_form_that_the_sentence_asks_for(code, sentence):
    assert sentence in log_of(whole_game("parks"), code)


@in_each_language
@pytest.mark.parametrize("name", ["parks", "sheep"])
def test_a_whole_game_is_told_with_nothing_left_to_fill_in(name, code):
    log = log_of(whole_game(name), code)
    assert len(log) > 100
    assert [text for text in log if set(text) & set("{}|=")] == []
    assert set(log).isdisjoint(log_of(whole_game(name), ENGLISH))


@in_each_language
def test_cancel_is_not_worded_as_going_back(code):
    texts = find_language(code).page_texts()
    assert texts["Cancel"] != texts["Back"]
