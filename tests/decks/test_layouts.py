"""Spreadsheets with more in them than cards."""

import itertools

import pytest

from dragontable._decks import rows_of, standard_deck
from support.deck_files import deck_in, grid, notes_on, problems_in, text_of, workbook

HEAD, *CARDS = grid("sheep")
PARKS_HEAD, *PIECES = grid("parks")
COLOURS = [list(rows) for _, rows in itertools.groupby(CARDS, lambda row: row[0])]
SAVERS = [lambda rows: workbook(Cards=rows), lambda rows: text_of(padded(rows), delimiter=";")]


def padded(rows):
    width = max(map(len, rows))
    return [[*row, *[""] * (width - len(row))] for row in rows]


def grouped(before=lambda colour: [], after=lambda colour: []):
    return [HEAD, *(row for g in COLOURS for row in [*before(g[0][0]), *g, *after(g[0][0])])]


def beside(rows, table, start=0):
    more = [[]] * start + table
    return [[*row, "", *other] for row, other in itertools.zip_longest(rows, more, fillvalue=[])]


BY_COLOUR = [[rows[0][0], "19"] for rows in COLOURS]
LAYOUTS = {
    "Total": ([HEAD, *CARDS, ["Total", "", "95"]], "row 87: this row of totals"),
    "Summe": ([HEAD, *CARDS, [], ["", "Summe:", "95", "183", "80", "61"]], "'Summe:', '95'"),
    "a total first": ([HEAD, ["Total des cartes", "", "95"], *CARDS], "row 2: this row of totals"),
    "a wordy total": ([HEAD, *CARDS, ["Total so far", "", "95"]], "'Total so far'"),
    "a bare sum": ([HEAD, *CARDS, ["", "", "95"]], "totals was left out: '95'"),
    "subtotals": (grouped(after=lambda c: [[c, "Zwischensumme", "19"]]), "'blue', 'Zwischen"),
    "sous-totaux": (grouped(after=lambda c: [["Sous-total rouge", "", "19"]]), "row 19: this row"),
    "bare subtotals": (grouped(after=lambda c: [["", "", "19"]]), "row 91: this row of totals"),
    "a summary below": (
        [HEAD, *CARDS, [], ["Summary"], ["colour", "copies"], *BY_COLOUR, ["Treasures", "", "40"]],
        "'purple', '19'",
    ),
    "colours as headings": (grouped(lambda c: [[c.upper()]]), "heading was left out: 'BLUE'"),
    "other headings": (grouped(lambda c: [[], [f"--- The {c} flock ---"]]), "'--- The red flock"),
    "headings among the names": (grouped(lambda c: [["", "Schätze"]]), "row 2: this heading"),
    "a side table": (beside([HEAD, *CARDS], [["Farbe", "Anzahl"], *BY_COLOUR]), "left out: H1:I6"),
    "a side table lower down": (
        beside([HEAD, *CARDS], [["colour", "copies", "points"], ["red", "19", "36"]], 4),
        "left out: H5:J6",
    ),
    "a side table of cards": (
        beside([HEAD, *CARDS], [HEAD[:3], ["red", "cave", "2"]]),
        "left out: H1:J2",
    ),
    "a wide side table": (
        beside([HEAD, *CARDS], [["red", "8", "2", "5", "19"]], 1),
        "left out: H2:L2",
    ),
    "a side table on the left": (
        beside(padded([["couleur", "exemplaires"], *BY_COLOUR, *[[]] * 80]), [HEAD, *CARDS]),
        "left out: A1:B6",
    ),
    "a side table with all the names": (
        beside([HEAD, *CARDS], [HEAD, ["Total", "85", "95", "180", "80", "65"]], 74),
        "left out: H75:M76",
    ),
    "a side table with a title": (beside([HEAD, *CARDS], [["Summary"], *BY_COLOUR]), "I2:I6"),
    "a summary of cards below": ([HEAD, *CARDS, ["Colour", "Cards"], *BY_COLOUR], "'red', '19'"),
    **{
        f"a heading like {form}": (
            grouped(lambda colour, form=form: [form.format(colour).split(",")]),
            "row 2: this",
        )
        for form in (
            "{}:",
            "Farbe: {}",
            "{} sheep",
            "{} suit",
            "Wilde Schafe",
            "{},19 cards",
            "{},Treasures",
        )
    },
    **{
        f"a total like {row}": ([HEAD, *CARDS, row.split(",")], "row 87: this row of totals")
        for row in (
            *(
                "Total,,95 cards,180 pts",
                "Gesamt,,95 Stück",
                "Total,,95,180,OK",
                "Kartenanzahl,,95",
            ),
            *(",Total (should be 95),95", "Gesamtpunkte,,,180", "Nb de cartes,,95", "Box,,95"),
        )
    },
    "Parks, island by island": (
        [PARKS_HEAD, *PIECES[:62], ["Island 2"], *PIECES[62:]],
        "heading was left out: 'Island 2'",
    ),
    "a title": ([["Our box"], HEAD, *CARDS], "row 1: this stands above the column names"),
    "a column of notes": ([[*HEAD, "notes"], *CARDS], "not part of a deck were left out: 'notes'"),
    "pictrue": ([[*HEAD, "pictrue"], *CARDS], "'pictrue' is not a column; did you mean 'picture'?"),
    "Parks, in groups": (
        [PARKS_HEAD, ["Karten"], *PIECES[:60], ["Summe", "60"], ["Île"], *PIECES[60:]],
        "row 64: this heading was left out: 'Île'",
    ),
    "Parks, counted": ([PARKS_HEAD, *PIECES, ["", "", *"98765"]], "row 92: this row of totals"),
    "Parks, with tallies": (
        beside([PARKS_HEAD, *PIECES], [["card", "60", "", "red", "25"]], 2),
        "left out: I3:M3",
    ),
}


@pytest.mark.parametrize("save", SAVERS, ids=["xlsx", "csv"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_what_is_no_card_is_left_out_and_listed(layout, save):
    rows, note = LAYOUTS[layout]
    assert deck_in(save(rows)) == standard_deck("parks" if "Parks" in layout else "sheep")
    assert note in "\n".join(notes_on(save(rows)))


@pytest.mark.parametrize("game", ["parks", "sheep"])
def test_a_clean_file_has_no_notes(game):
    assert [notes_on(save(grid(game))) for save in SAVERS] == [[], []]


@pytest.mark.parametrize(
    ("game", "row"),
    [
        *(
            ("sheep", row.split(","))
            for row in (
                *("red", "rde", ",harp", "harp", ",Goblet", "red,Goblet", "red harp", ",,2"),
                *("red,,2", "red,,3", ",,1,3,1,2", "red,Totem,1,3,,1", "red harp 1 3 1 2"),
                *("rde,Total eclipse,1,3,1,1", "red,treasures,1,3", "Total,harp,1,3,1,2"),
                *(",dragons,2", ",Drachen,2", "red dragons 2", "rde cave 2", "red cave x2"),
                *(",Total eclipse,1,3,1,1", ",wild sheep", "red,dragons", "=A2,=B2,=C2,=D2"),
            )
        ),
        *(
            ("parks", row.split(","))
            for row in ("card", "crad", ",61", ",,red", "card,,red", "cards,61,red", "card 61 red")
        ),
    ],
    ids=lambda value: ",".join(value) if isinstance(value, list) else value,
)
def test_a_row_that_could_be_a_mistyped_card_is_an_error(game, row):
    rows = grid(game)
    rows.insert(4, row)
    problems = problems_in(workbook(Cards=rows))
    assert {problem.partition(",")[0] for problem in problems} == {"row 5"}


def test_a_whole_card_is_a_card_whatever_its_name():
    file = text_of([HEAD, *CARDS, ["red", "Total", "1", "9", "2", "2"]])
    assert "Total" in [row["card"] for row in rows_of(deck_in(file))]
    assert notes_on(file) == [
        "row 87: 'Total' was read as a card; if it is a row of totals, remove it"
    ]


def test_a_total_needs_no_saved_result():
    book = workbook(Cards=[HEAD, *CARDS, ["Total", "", "=SUM(C2:C86)"]])
    assert deck_in(book) == standard_deck("sheep")


@pytest.mark.parametrize(
    "other",
    [
        [["colour", "copies", "points"], ["red", "19", "36"]],
        [HEAD[:3], *(row[:3] for row in CARDS)],
        [HEAD, ["Total", "", "95", "183"]],
        [HEAD],
        [["Farbe", "Karte", "Anzahl"], ["Rot", "Höhle", "2"]],
        [HEAD, ["red", "all", "19", "36", "16", "13"]],
        [HEAD[1:], ["harp", "5", "3", "1", "2"]],
    ],
    ids=["by colour", "by card", "totals", "an empty template", "German", "all", "by name"],
)
def test_a_summary_may_have_a_sheet_of_its_own(other):
    book = workbook(Summary=other, Cards=[HEAD, *CARDS])
    assert deck_in(book) == standard_deck("sheep")
    assert notes_on(book) == ["other sheets were left out: 'Summary'"]


def test_a_card_that_the_deck_lacks_is_no_summary():
    table = [HEAD[:3], ["red", "prince", "1"]]
    assert "several sheets" in problems_in(workbook(A=[HEAD, *CARDS], B=table))[0]
    assert "without a name" in problems_in(workbook(A=beside([HEAD, *CARDS], table)))[0]


@pytest.mark.parametrize(
    ("game", "other"),
    [
        ("sheep", [HEAD, ["rde", "goblet", "1", "5", "2", "2"]]),
        ("parks", [PARKS_HEAD, ["crad", "61", "red"]]),
        ("parks", [PARKS_HEAD[1:], ["16a", "egg"], ["16b", "sheep"]]),
    ],
)
def test_mistyped_cards_on_another_sheet_are_no_summary(game, other):
    assert "several sheets" in problems_in(workbook(A=grid(game), B=other))[0]


@pytest.mark.parametrize(
    ("game", "upper", "lower"),
    [
        ("sheep", "colour,card,copies,points,price,", ",,,,own sheep,any sheep"),
        ("parks", "piece,id,top,,centre,bottom,", ",,left,right,,left,right"),
    ],
)
def test_column_names_may_take_two_rows(game, upper, lower):
    rows = [upper.split(","), lower.split(","), *grid(game)[1:]]
    assert [deck_in(save(rows)) for save in SAVERS] == [standard_deck(game)] * 2


def test_merged_cells_count_for_all_that_they_cover():
    rows = [["Our cards"], [*HEAD[:4], "price"], [*[""] * 4, *HEAD[4:]], ["First"], *CARDS]
    title_and_names = ["A1:F1", *(f"{column}2:{column}3" for column in "ABCD"), "E2:F2", "A4:F4"]
    book = workbook(Cards=rows, merged=[*title_and_names, "A5:A21", "C14:C21", "E15:F15"])
    assert deck_in(book) == standard_deck("sheep")


def test_a_merged_space_is_pointed_out_since_it_might_be_meant_as_blank():
    rows = [PARKS_HEAD, ["card", "1", "red"], ["", "2", "", "egg"]]
    book = workbook(Cards=rows, merged=["A2:A3", "C2:C3"])
    assert [row["top left"] for row in rows_of(deck_in(book))] == ["red", "red"]
    assert notes_on(book) == ["row 3: cell C3 is merged with another, and so was read as 'red' too"]


@pytest.mark.parametrize("name", ["2026-01-03", "03.01.2026", "1/3/26", "03-Jan", "3. Mai"])
def test_a_name_that_has_become_a_date_is_pointed_out(name):
    [note] = notes_on(text_of([PARKS_HEAD, ["card", name, "red"]]))
    assert "made a date of the name in cell B2" in note


@pytest.mark.parametrize("name", ["1-3", "2e1", "007", "3 marks"])
def test_other_names_stay_as_they_are(name):
    file = text_of([PARKS_HEAD, ["card", name, "red"]])
    assert (rows_of(deck_in(file))[0]["id"], notes_on(file)) == (name, [])
