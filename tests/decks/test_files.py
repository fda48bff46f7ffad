"""Deck files as people save them, and as they get them wrong."""

import csv
import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragontable import BadDeck, load_deck
from dragontable._decks import as_file, deck_from_rows, rows_of, standard_deck
from dragontable._decks.problems import Unreadable
from dragontable._decks.sheets import tidied
from dragontable._decks.words import Spellings
from dragontable._games.parks import words as parks_words
from dragontable._text.colour_words import colour_word
from dragontable._text.languages import LANGUAGES, find_language
from dragontable._text.translator import Translator
from support.deck_files import deck_in, grid, problems_in, text_of, workbook
from support.tables import GAMES

SHEEP = "colour,card,copies,points,own sheep,any sheep\n"
PARKS = "piece,id,top left,top right,centre,bottom left,bottom right\n"


def each(change):
    return lambda rows: text_of([list(map(change, row)) for row in rows])


SAVINGS = {
    "semicolons": lambda rows: text_of(rows, delimiter=";"),
    "tabs in UTF-16": lambda rows: text_of(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 without a mark": lambda rows: text_of(rows).encode("utf-16-be"),
    "a byte-order mark": lambda rows: text_of(rows).encode("utf-8-sig"),
    "Windows-1252": lambda rows: text_of([["Für Zoë"], *rows]).encode("cp1252"),
    "old Mac line ends": lambda rows: text_of(rows, lineterminator="\r"),
    "all quoted": lambda rows: text_of(rows, quoting=csv.QUOTE_ALL),
    "sep=": lambda rows: "sep=|\n" + text_of(rows, delimiter="|"),
    "a title with commas": lambda rows: (
        "Our cards, 2nd try, red box\n\n" + text_of(rows, delimiter=";")
    ),
    "empty rows": lambda rows: text_of([one for row in rows for one in (row, [""] * 9, [])]),
    "reversed columns": lambda rows: text_of([row[::-1] for row in rows]),
    "notes": lambda rows: text_of([["notes", *rows[0]]] + [['a, "b"\nc; d', *r] for r in rows[1:]]),
    "numbered rows": lambda rows: text_of(
        [[number or "", *row] for number, row in enumerate(rows)]
    ),
    "headings again": lambda rows: text_of(rows[:30] + [r[::-1] for r in rows[:1] + rows[30:]]),
    "no trailing commas": lambda rows: re.sub(r",+\r", "\r", text_of(rows)),
    "capitals and spaces": each(lambda cell: f" {cell.upper().replace(' ', '  ')}\u00a0"),
    "figures in the title": lambda rows: text_of([["Edition", 2, 2024], *rows]),
    "a total at the side": lambda rows: workbook(
        A=[rows[0], [*rows[1], "", "Sum", "95"], *rows[2:]]
    ),
    "notes on pictures": lambda rows: text_of(
        [[*rows[0], "Bilder"]] + [[*r, "a\n1,2,3,4,5"] for r in rows[1:]]
    ),
    "dashes": each(lambda cell: cell or "\u2014"),
    "American": each(lambda cell: cell.replace("colour", "color").replace("centre", "center")),
    "3.0": each(lambda cell: cell + ".0" * cell.isdigit()),
    "3,0": each(lambda cell: cell + ",0" * cell.isdigit()),
    "a workbook": lambda rows: workbook(About=[["Hello"]], Cards=[["Title"], [], *rows]),
    "our workbook": lambda rows: as_file(deck_in(text_of(rows)), "xlsx"),
    "exponents": each(lambda cell: f"{int(cell):.2E}" if cell.isdigit() else cell),
    "1E+00": each(lambda cell: f"{cell}E+00" if cell.isdigit() else cell),
    "full-width digits": each(lambda cell: cell.translate({48 + n: 0xFF10 + n for n in range(10)})),
    "one column, quoted": lambda rows: text_of([[",".join(row)] for row in rows]),
    "one column of semicolons, with empty ones": lambda rows: text_of(
        [[";".join(row), "", ""] for row in rows]
    ),
    "one column that was cut at a comma": lambda rows: text_of(
        [
            ";".join([*row, "rare, I think" if at else "note"]).split(",")
            for at, row in enumerate(rows)
        ],
        quoting=csv.QUOTE_ALL,
    ),
    "one column of a workbook": lambda rows: workbook(A=[[",".join(row)] for row in rows]),
    "one column of tabs": lambda rows: workbook(A=[["\t".join(row)] for row in rows]),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_reads_the_same_however_it_was_saved(game, saving):
    file = SAVINGS[saving](grid(game))
    assert deck_in(file.encode() if isinstance(file, str) else file) == standard_deck(game)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_words_of_the_page_are_understood(code):
    language = find_language(code)

    def page(english):
        texts = language.page_texts()
        return texts.get(english) or texts.get(english.capitalize()) or english

    heads, *rows = grid("parks")
    parks = [
        [*row[:2], *(parks_words.thing_word(thing, language) for thing in row[2:])] for row in rows
    ]
    file = text_of([list(map(page, heads)), *parks], delimiter=";")
    assert deck_in(file.encode("cp1252")) == standard_deck("parks")

    deck, (heads, *rows) = standard_deck("sheep"), grid("sheep")
    labels = map(Translator([], deck, language).label, deck.names)
    for names in [page(row[1]) for row in rows], [_without_colour(one, code) for one in labels]:
        sheep = [
            [colour_word(row[0], language), name, *row[2:]]
            for row, name in zip(rows, names, strict=True)
        ]
        assert deck_in(text_of([list(map(page, heads)), *sheep]).encode()) == deck


def _without_colour(label, code):
    return label.rpartition(" ")[0] if code == "fr" else label.partition(" ")[2]


@pytest.mark.parametrize(
    ("typed", "thing"),
    [
        ("wütend blau", "angry blue"),
        ("Gruen", "green"),
        ("jaune furieux", "angry yellow"),
        ("2 Schafe", "2 sheep"),
        ("oeuf", "egg"),
        ("red dragon", "red"),
        ("1 sheep", "sheep"),
        ("-", ""),
    ],
)
def test_other_ways_to_name_a_thing(typed, thing):
    assert rows_of(deck_in(f"{PARKS}card,1,{typed}".encode()))[0]["top left"] == thing


@pytest.mark.parametrize(
    "typed", ["dragon", "angry", "3 sheep", "Schafe", "red blue", "2 red", "sheep sheep", "2", "?"]
)
def test_what_is_ambiguous_is_never_guessed(typed):
    [problem] = problems_in(f"{PARKS}card,1,{typed}")
    assert problem.startswith(f"row 2, top left: '{typed}' is not a dragon")


def test_every_problem_is_reported_at_once_by_its_row_in_the_file(tmp_path):
    lines = [
        "My deck",
        "",
        PARKS.strip(),
        "crad,1",
        "card,2,,,bule,angy gren",
        "card,2",
        "island,7a",
    ]
    (tmp_path / "deck.csv").write_text("\n".join([*lines, "island,8", "card,"]))
    with pytest.raises(BadDeck) as failure:
        load_deck(tmp_path / "deck.csv")
    assert str(failure.value).split("deck.csv ")[1].split("\n  ") == [
        "has 7 problems:",
        "row 4, piece: 'crad' is not a kind of piece; did you mean 'card'?",
        "row 5, centre: 'bule' is not a dragon; did you mean 'blue'?",
        "row 5, bottom left: 'angy gren' is not a dragon; did you mean 'angry green'?",
        "row 6, id: row 5 has '2' too; rename or remove one",
        "row 7, id: the tile's other side is missing; add a row for '7b'",
        "row 8, id: an island's id ends in a or b, as in 1a, unlike '8'",
        "row 9, id: this is empty",
    ]


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(25_000_001))
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (
            SHEEP + "rde,mob,1",
            "row 2, colour: 'rde' is not a colour of this game; did you mean 'red'",
        ),
        (SHEEP + "red,knigt,1", "did you mean 'knight'?"),
        (SHEEP + "red,mob,-1", "row 2, copies: '-1' should be a whole number from 0 to 250"),
        (SHEEP + "red,mob,1.5", "'1.5' should be a whole number"),
        (SHEEP + "red,mob,1.000", "'1.000' should be a whole number"),
        (SHEEP + "red,mob,15E-01", "'15E-01' should be a whole number"),
        (SHEEP + "red,mob,1E+999", "'1E+999' should be a whole number"),
        (SHEEP + "red,mob,1,3", "row 2, points: 'mob' is no treasure"),
        (
            SHEEP + "red,harp,1,100,1,1",
            "row 2, points: '100' should be a whole number from 0 to 99",
        ),
        (
            SHEEP + "red,harp,1,3,,1",
            "row 2, own sheep: this is empty; write a number, or 0 for none",
        ),
        (SHEEP + "red,harp,1,1,0,0", "costs 1 to 10 sheep in all, and this one 0"),
        (SHEEP + "red,harp,1,1,6,5", "costs 1 to 10 sheep in all, and this one 11"),
        (SHEEP + "red,???,1,1,1,1", "needs a letter or a digit"),
        (SHEEP + "red,harp,1,1,1,1\nrot,Harfe,1,2,1,1", "row 3, card: row 2 has 'harp' too"),
        (SHEEP + "red,mob,250\nblue,mob,1", "at most 250 cards, and this one has 251"),
        (SHEEP + "red,harp,1,3,0,1,2", "row 2: '2' stands in a column without a name"),
        (SHEEP[:-1] + ",picture\nred,cup,1,3,1,1,crwn", "did you mean 'crown'?"),
        (SHEEP[:-1] + ",Color\nred,mob,1,,,,blue", "row 1, colour: two columns have this name"),
        (SHEEP.replace("points", "pionts") + "red,mob,1", "did you mean 'points'?"),
        (SHEEP.replace("copies,", "") + "red,mob", "row 1, copies: this column is missing"),
        ("blue,mob,1\n" + SHEEP + "red,mob,1", "row 1: this card stands above the column names"),
        (SHEEP[:-1] + ',note\nred,mob,1,,,,"5 inch\nblue,mob,1,,,,', "row 2: a quotation mark"),
        (SHEEP[:-1] + ',note\nred,mob,1,,,,"a\nblue,mob,1,,,,b"', "row 2: a quotation mark"),
        ("note," + SHEEP + '",red,mob,1\n",blue,mob,1\n,red,cave,1', "row 2: a quotation mark"),
        (
            PARKS[:-1] + ', n\ncard, 1, egg, , , , , "\ncard, 2, red, , , , , "',
            "row 2: a quotation",
        ),
        (PARKS + "card,1,egg,,,,\ncard,2,black,red", "row 3: this row has fewer cells"),
        (",,,," + SHEEP + "blue,mob,1,,red,mob,1", "row 2: 'blue' stands in a column without"),
        (SHEEP + "red,#N/A,1,1,1,1", "row 2, card: '#N/A' is an error from a formula"),
        (lambda: workbook(A=grid("sheep")[:70], B=grid("sheep")[70:]), "several sheets hold"),
        (SHEEP, "there are no cards"),
        (SHEEP + "red,mob,0\n" * 2001, "more than 2000 rows"),
        ("milk,eggs\n1,2", "no row names the columns"),
        ("\ufeff \n", "the file is empty"),
        (" " * 5_000_001, "the limit is 5 MB"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save it as .xlsx or as CSV"),
        (lambda: workbook(A=grid("sheep"))[:900], "damaged"),
        (
            lambda: workbook(A=grid("sheep"), B=grid("sheep")),
            "several sheets hold cards ('A', 'B')",
        ),
        (
            lambda: workbook(A=[grid("parks")[0], ["card", "1", "=B9"]]),
            "top left: the formula has no",
        ),
        (bomb, "the limit is 25 MB unpacked"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_problem_is_named_and_no_other_comes_of_it(file, cause):
    [problem] = problems_in(file() if callable(file) else file)
    assert cause in problem


@pytest.mark.parametrize(
    "name", ["=1+1", "+x", "-x", "@x", "'=x", "'tis", 'a,"b";c', "007", "金の杯"]
)
def test_a_name_stays_text_in_the_files_that_we_write_and_comes_back_whole(name):
    row = dict(zip(grid("sheep")[0], ["red", name, "70", "1", "1", "1"], strict=True))
    deck = deck_from_rows("sheep", [row | {"picture": "tree"}])
    text, book = as_file(deck, "csv").decode("utf-8-sig"), as_file(deck, "xlsx")
    assert list(csv.reader(text.splitlines()))[1][1][0] not in "=+-@"
    assert openpyxl.load_workbook(io.BytesIO(book)).active["B2"].data_type == "s"
    assert deck_in(text.encode()) == deck == deck_in(book)


@settings(max_examples=150)
@given(st.sampled_from([SHEEP + "red,harp,1,3,1,2\n", PARKS + "card,1,egg\n"]), st.data())
def test_any_damage_is_a_deck_or_a_list_of_problems_fit_for_a_terminal(text, data):
    place = data.draw(st.integers(0, len(text)))
    damage = data.draw(
        st.binary(max_size=6) | st.text(',;"\n\r\t\x1b{}a1', max_size=6).map(str.encode)
    )
    try:
        said = str(rows_of(deck_in(text[:place].encode() + damage + text[place:].encode())))
    except Unreadable as failure:
        said = " ".join(problem.say() for problem in failure.problems)
    assert said.isprintable()


def test_names_that_differ_only_outside_the_latin_letters_are_two_cards():
    assert len(deck_in(f"{SHEEP}red,Øl 1,1,1,1,1\nred,Æl 1,1,2,1,1".encode()).names) == 2


def test_a_name_in_another_script_gets_one_for_moves_that_never_changes():
    deck = deck_in(f"{SHEEP}red,Кубок,1,1,1,1\nred,金の杯,1,2,1,1".encode())
    assert list(deck.names.values()) == ["red-card-6e19e354", "red-card-fed6aa51"]


def test_rows_full_of_wrong_words_get_advice_on_only_the_first_few(monkeypatch):
    asked = []
    monkeypatch.setattr(Spellings, "nearest", lambda _, text: asked.append(text))
    rows = [dict.fromkeys(grid("parks")[0], "rde") | {"id": str(number)} for number in range(2000)]
    with pytest.raises(Unreadable) as failure:
        deck_from_rows("parks", rows)
    assert [problem.row for problem in failure.value.problems] == [1] * 6 + [2] * 4
    assert len(asked) == 10


def test_a_cell_is_cut_short_before_its_accents_are_sorted():
    assert len(tidied("a" + "\u0301" * 2000 + "\u0323" * 2000)) <= 200
    assert tidied(" " * 2000 + "red") == "red"


@pytest.mark.parametrize("name", ["€uro", "Ærø", "Œuf d\u2019or", "à"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_a_name_survives_in_the_shortest_file(name, encoding):
    file = f"{SHEEP}red,{name},1,3,1,1\n".encode(encoding)
    assert rows_of(deck_in(file))[0]["card"] == name
