"""Workbooks of each kind. Those in tests/data/decks were saved by LibreOffice Calc."""

import io
import random
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
import xlwt

from dragontable import load_deck
from dragontable._decks import rows_of, standard_deck
from dragontable._decks.problems import Unreadable
from support.deck_files import deck_in, grid, notes_on, problems_in, with_edit, workbook

DATA = Path(__file__).parents[1] / "data" / "decks"
SHEET = "xl/worksheets/sheet1.xml"
ODS = (DATA / "sheep.ods").read_bytes()


def xls(game, **cells):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Cards", cell_overwrite_ok=True)
    for number, row in enumerate(grid(game)):
        for column, text in enumerate(row):
            sheet.write(number, column, text or None)
    for name, value in cells.items():
        sheet.write(*xlwt.Utils.cell_to_rowcol2(name), value)
    book.save(file)
    return file.getvalue()


def xlsx(game, **cells):
    def change(book):
        for name, value in cells.items():
            book.worksheets[0][name] = value

    return workbook(Cards=grid(game), change=change)


def ods_with_rows(xml):
    return with_edit(ODS, "content.xml", b"</table:table>", xml + b"</table:table>")


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("sheep.ods", None),
        ("sheep.xls", None),
        ("sheep-merged-colours.xlsx", None),
        ("sheep-total-row.xlsx", "Row 87: this row of totals was left out: 'Total', '95'."),
        ("sheep-side-table.xlsx", "The table or notes beside the cards were left out: H1:I6."),
    ],
)
def test_a_saved_workbook_is_the_standard_deck(name, note):
    deck = load_deck(DATA / name)
    assert (deck.rows, deck.warnings) == (rows_of(standard_deck("sheep")), [note] if note else [])


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_merges_formulas_and_hidden_sheets_read_alike_in_each_kind(kind):
    """It begins at B3, and formulas give a dragon, a blank space and a total."""
    book = (DATA / f"parks-kept.{kind}").read_bytes()
    assert deck_in(book) == standard_deck("parks")
    assert notes_on(book) == [
        "row 94: this row of totals was left out: 'Total', '90'",
        "a hidden sheet was left out: 'Old'",
    ]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_an_error_from_a_formula_is_no_blank_space(kind):
    [problem] = problems_in((DATA / f"parks-error.{kind}").read_bytes())
    assert problem == "row 2, centre: '#DIV/0!' is an error from a formula"


def test_a_date_is_read_as_a_name_with_a_warning():
    deck = load_deck(DATA / "parks-id-turned-date.xlsx")
    assert "2026-01-03 00:00:00" in [row["id"] for row in deck.rows]
    [warning] = deck.warnings
    assert "made a date of the name in cell B4" in warning


@pytest.mark.parametrize(
    "book",
    [
        lambda: xlsx("parks", E2="=C3"),
        lambda: xls("parks", E2=xlwt.Formula("C3")),
        lambda: with_edit(
            (DATA / "parks-error.ods").read_bytes(),
            "content.xml",
            b' office:value-type="string" office:string-value="" calcext:value-type="error">'
            b"<text:p>#DIV/0!</text:p>",
            b">",
        ),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_a_formula_without_a_result_is_no_blank_space(book):
    [problem] = problems_in(book())
    assert problem.startswith("row 2, centre: the formula has no saved result")


def with_formulas_for_points(*results):
    """As XlsxWriter saves it. The first treasures' points are formulas."""
    file, rows = io.BytesIO(), grid("sheep")
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        column = rows[0].index("points")
        treasures = [number for number, row in enumerate(rows) if row[column].isdigit()]
        for number, result in zip(treasures, results, strict=False):
            sheet.write_formula(number, column, "=1+1", None, result)
    return file.getvalue()


def test_formulas_that_were_saved_with_0_for_a_result_are_pointed_out():
    [note] = notes_on(with_formulas_for_points(0, 0))
    assert note.startswith("every formula gives 0, so they may never have been worked out (")
    assert notes_on(with_formulas_for_points(0, 2)) == []
    calculated = with_edit(with_formulas_for_points(0), "xl/workbook.xml", b'Load="1"', b'Load="0"')
    assert notes_on(calculated) == []


@pytest.mark.parametrize("cell", ["XFD1048576", "XFD2", "A1048576"])
def test_a_stray_cell_far_from_the_cards_is_left_out(cell):
    book = xlsx("sheep", **{cell: "x"})
    assert deck_in(book) == standard_deck("sheep")
    assert notes_on(book) == [f"cells that lie far from the cards were left out: {cell}"]


VALUE = b'<table:table-cell office:value-type="float" office:value="1"'


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (lambda: xlsx("sheep", A999999="red", B999999="harp"), "cell B999999 lies too far out"),
        (lambda: xls("sheep", IV65536="x"), "cell IV65536 lies too far out"),
        (
            lambda: ods_with_rows(b"<table:table-row>" + VALUE + b"/></table:table-row>"),
            "cell A1048577 lies too far out",
        ),
        (
            lambda: with_edit(xlsx("sheep"), SHEET, b"</row>", b"<c/>" * 6_000_000 + b"</row>"),
            "millions of cells",
        ),
        (
            lambda: with_edit(ODS, "content.xml", b"purple", b'<text:s text:c="999999999"/>'),
            "25 MB unpacked",
        ),
        (lambda: workbook(A=[["x" * 30_000] * 30] * 30), "25 MB unpacked"),
    ],
    ids=["far card", "xls", "ods", "empty cells", "spaces", "one text in many cells"],
)
def test_a_small_file_that_would_take_much_memory_is_refused(book, cause):
    [problem] = problems_in(book())
    assert cause in problem


@pytest.mark.parametrize("name", ["sheep.xls", "parks-kept.xls", "sheep.ods", "parks-kept.xlsx"])
def test_a_damaged_workbook_is_a_deck_or_a_list_of_problems(name):
    whole, dice, refused = (DATA / name).read_bytes(), random.Random(1), 0
    for _ in range(25):
        data = bytearray(whole)
        for _ in range(5):
            data[dice.randrange(8, len(data))] = dice.randrange(256)
        try:
            deck_in(bytes(data))
        except Unreadable:
            refused += 1
    assert refused


@pytest.mark.parametrize(
    ("game", "cell", "choice"), [("sheep", "A9", "purple"), ("parks", "E200", "angry blue")]
)
def test_an_exported_workbook_offers_lists_and_replaces_no_file(run, tmp_path, game, cell, choice):
    assert run(f"deck export {game} --out ours.xlsx").status == 0
    assert deck_in((tmp_path / "ours.xlsx").read_bytes()) == standard_deck(game)
    lists = openpyxl.load_workbook(tmp_path / "ours.xlsx").active.data_validations.dataValidation
    [offered] = [one.formula1 for one in lists if cell in one.sqref]
    assert choice in offered.strip('"').split(",")
    for name, cause in ("ours.xlsx", "exists already"), ("ours.pdf", ".xlsx or .csv"):
        outcome = run(f"deck export {game} --out {name}")
        assert (outcome.status, cause in outcome.err) == (2, True)


def test_a_command_that_plays_says_what_it_left_out(run, tmp_path):
    (tmp_path / "ours.xlsx").write_bytes((DATA / "sheep-total-row.xlsx").read_bytes())
    outcome = run("arena sheep easy easy --games 2 --workers 1 --deck ours.xlsx")
    assert (outcome.status, "row of totals was left out" in outcome.err) == (0, True)
