"""Print and play: the print screen, and the PDF that Chromium makes of it."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.accessibility import check
from support.browsing import DESKTOP, PHONE
from support.printing import DOTS, Pdf, colour_at, cut_out, cuts, pieces, ruler

pytestmark = pytest.mark.long

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SPACES = ["top left", "top right", "centre", "bottom left", "bottom right"]
COLOURS = ["red", "orange", "yellow", "blue", "purple"]
EGG_SPOT = (0x3F, 0xB8, 0xAE)
NOTE_PRINTING = """window.printed = [];
window.print = () => printed.push([...document.images].every((image) => image.naturalWidth));"""
OVERFLOWING = """() =>
  [...document.querySelectorAll(".printed-aid section, .printed-card p, .kind")]
  .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
  .map((one) => one.textContent)"""


class Designer:
    def __init__(self, person, url):
        self.person, self.page, self.url = person, person.page, url
        self._http = person.context.request
        self._http.get(f"{url}api/welcome")

    def rows(self, deck):
        return self._http.get(f"{self.url}api/decks/{deck}").json()["rows"]

    def make(self, game, rows=None):
        deck = {"game": game, "name": "Ours", "rows": rows or self.rows(game)}
        answer = self._http.post(f"{self.url}api/decks", data=deck)
        assert answer.ok, answer.text()
        return answer.json()["id"]

    def change(self, deck, rows):
        address = f"{self.url}api/decks/{deck}"
        revision = self._http.get(address).json()["revision"]
        assert self._http.put(address, data={"revision": revision, "name": "Ours", "rows": rows}).ok

    def open(self, deck):
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#deck/{deck}/print")
        expect(self.person[".print-screen"]).to_be_visible()
        return self

    def choose(self, *, job=None, ink=None, **lists):
        if job:
            self.person[f"[name=job][value={job}]"].check()
        if ink is not None:
            self.person["[name=ink]"].set_checked(ink)
        for name, value in lists.items():
            self.person[f"select[name={name}]"].select_option(value)
        return self

    def pdf(self, *, answer="no"):
        made = Pdf(self.page)
        if self.person["dialog"].is_visible():
            self.person.do(answer)
            self.page.wait_for_function("() => !history.state?.dialog")
        return made


@pytest.fixture
def designer(server, person):
    return lambda **options: Designer(person("Dora", **options), server.url)


def treasure(colour, name, copies=1, **more):
    figures = {"points": "3", "own sheep": "1", "any sheep": "2"}
    return {"colour": colour, "card": name, "copies": f"{copies}", **figures, **more}


def parks_row(piece, name, things):
    return {"piece": piece, "id": f"{name}", **dict(zip(SPACES, things, strict=True))}


def tile(name, things):
    return [parks_row("island", f"{name}{side}", things) for side in "ab"]


def sizes(boxes):
    return np.array([sorted([right - left, bottom - top]) for left, top, right, bottom in boxes])


@pytest.mark.parametrize(
    ("game", "job", "paper", "pages", "to_a_page", "size"),
    [
        ("sheep", "cards", "a4", 22, 9, (63, 88)),
        ("sheep", "cards", "letter", 24, 8, (63, 88)),
        ("sheep", "aid", "letter", 1, 2, (126, 186)),
        ("parks", "cards", "a4", 8, 8, (70, 70)),
        ("parks", "cards", "letter", 10, 6, (70, 70)),
        ("parks", "islands", "a4", 6, 6, (70, 70)),
        ("parks", "islands", "letter", 6, 6, (70, 70)),
        ("parks", "aid", "a4", 1, 2, (126, 186)),
    ],
)
def test_pages_and_pieces_have_their_true_size(designer, game, job, paper, pages, to_a_page, size):
    dora = designer(size=PHONE).open(game).choose(job=job, paper=paper)
    pdf = dora.pdf()
    assert pdf.pages == pages == dora.person[".print-page"].count()
    assert pdf.size == pytest.approx(PAPERS[paper], abs=0.15)
    first = pdf.picture(1)
    boxes = np.array(pieces(first))
    assert sizes(boxes) == pytest.approx(np.array([size] * to_a_page), abs=0.15)
    assert min(boxes[:, :2].min(), (pdf.size - boxes[:, 2:]).min()) > 6.2
    assert ruler(first) == pytest.approx(50, abs=0.4)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front_with_colour_to_spare(designer, paper):
    dora = designer(color_scheme="dark")
    rows = [treasure(colour, name) for name in ("ring", "harp", "gems") for colour in COLOURS]
    pdf = dora.open(dora.make("sheep", rows)).choose(paper=paper).pdf()
    width, seen = PAPERS[paper][0], set()
    front, back = pdf.picture(1), pdf.picture(2)
    (across, down), (across_behind, down_behind) = cuts(front), cuts(back)
    assert [width - x for x in reversed(across_behind)] == pytest.approx(across, abs=0.15)
    assert down_behind == pytest.approx(down, abs=0.15)
    for left, top, right, bottom in pieces(front):
        x, y = (left + right) / 2, (top + bottom) / 2
        colour = colour_at(front, left + 1, y)
        past_the_cut = [(left - 1.6, y), (right + 1.6, y), (x, top - 1.6), (x, bottom + 1.6)]
        assert {colour_at(back, width - x, y) for x, y in past_the_cut} == {colour}
        seen.add(colour)
    assert len(seen) >= 3
    assert colour_at(front, 2, 2) == colour_at(front, 2, pdf.size[1] - 0.5) == (255, 255, 255)


def test_a_card_that_lies_on_its_side_has_both_faces_the_same_way_up(designer):
    dora = designer().open("sheep")
    upright, turned = (dora.choose(paper=paper).pdf() for paper in PAPERS)
    # The first card's back is the last of its row.
    for page, in_a4, in_letter, turns in [(1, 0, 0, 1), (2, 2, 1, -1)]:
        one, other = upright.picture(page), turned.picture(page)
        wanted = cut_out(one, pieces(one)[in_a4])
        got = np.rot90(cut_out(other, pieces(other)[in_letter]), turns)
        assert np.abs(got - wanted).mean() < 6 < np.abs(got[::-1, ::-1] - wanted).mean()


def test_the_backs_can_be_moved_and_stay_so(designer):
    dora = designer().open("parks").choose(job="islands")
    dora.person["summary"].click()
    dora.choose(right="1.5", down="-1").open("parks").choose(job="islands")
    expect(dora.person["summary"]).to_have_text("The backs are moved")
    pdf = dora.pdf()
    moved = np.array(pieces(pdf.picture(2))) - pieces(pdf.picture(1))
    assert moved == pytest.approx(np.array([[1.5, -1, 1.5, -1]] * 6), abs=0.15)


def test_side_b_of_an_island_is_behind_side_a_even_on_a_sheet_that_is_not_full(designer):
    pdf = designer().open("parks").choose(job="islands").pdf()
    front, back = pdf.words(5), pdf.words(6)
    for number in (13, 14, 15):
        (x, y), (x_behind, y_behind) = front[f"{number}a"], back[f"{number}b"]
        assert y_behind == pytest.approx(y, abs=0.1)
        assert (x < 105) == (x_behind > 105)


def egg_places(picture, box):
    """From the piece's corner, for an egg in each space."""
    spots = np.argwhere(np.abs(cut_out(picture, box) - EGG_SPOT).sum(axis=2) < 12) / DOTS
    rough = np.array([(16, 17), (16, 53), (34, 35), (51, 17), (51, 53)])
    nearest = np.linalg.norm(spots[:, None] - rough, axis=2).argmin(axis=1)
    return np.array([spots[nearest == space].mean(axis=0) for space in range(5)])


@pytest.mark.parametrize(("paper", "ink"), [("a4", False), ("letter", True)])
def test_the_spaces_of_film_lie_on_those_of_the_islands(designer, paper, ink):
    dora, eggs = designer(), ["egg"] * 5
    rows = [row for n in range(8) for row in (parks_row("card", n, eggs), *tile(n, eggs))]
    dora.open(dora.make("parks", rows)).choose(paper=paper, ink=ink)
    film, islands = dora.pdf(), dora.choose(job="islands").pdf()
    pages = [film.picture(1), islands.picture(1), islands.picture(2)]
    places = np.array([egg_places(page, box) for page in pages for box in pieces(page)])
    assert len(places) >= 18
    assert np.ptp(places, axis=0).max() < 0.3


def test_film_is_clear_but_for_its_rings_and_a_sticker_hides_any_picture(designer):
    dora = designer()
    things = [thing for row in dora.rows("parks") for thing in map(row.get, SPACES) if thing]
    faces = [["", "", thing, "", ""] for thing in sorted(set(things))]
    rows = [parks_row("card", n, face) for n, face in enumerate(faces)]
    rows += [row for n, face in enumerate(faces) for row in tile(n, face)]
    dora.open(dora.make("parks", rows))
    film, islands = dora.pdf(), dora.choose(job="islands", ink=True).pdf()
    for page in [film.picture(1), islands.picture(1), islands.picture(3)]:
        for box in pieces(page):
            # Without the cut lines, the island's outline and the number.
            inked = np.argwhere(cut_out(page, box)[60:630, 60:640].min(axis=2) < 240) / DOTS + 6
            assert 8 < np.linalg.norm(inked - (33.6, 35), axis=1).max() < 13


@pytest.mark.parametrize(
    ("game", "job", "share"),
    [("sheep", "cards", 0.45), ("parks", "islands", 0.3), ("parks", "cards", 0.85)],
)
def test_the_version_that_saves_ink_does(designer, game, job, share):
    dora = designer().open(game).choose(job=job)
    full, saving = dora.pdf(), dora.choose(ink=True).pdf()
    assert saving.text() == full.text()
    assert 0 < saving.ink() < share * full.ink()


def test_the_dark_mode_changes_nothing_on_paper(designer):
    day, night = (
        designer(color_scheme=scheme).open("sheep").choose(job="aid").pdf().picture(1, dots=3)
        for scheme in ("light", "dark")
    )
    assert np.array_equal(day, night)


def test_every_copy_is_printed_with_its_name_as_typed(designer):
    dora, name = designer(), "<b>Éclair</b>"
    rows = [treasure("red", name, 11, picture="crown"), treasure("blue", "harp", 2)]
    text = dora.open(dora.make("sheep", rows)).pdf().text()
    assert (text.count(name), text.count("Blue harp")) == (11, 2)


def test_only_changes_to_the_standard_deck_are_printed(designer):
    dora = designer()
    deck, rows = dora.make("sheep"), dora.rows("sheep")
    dora.open(deck).choose(owned="standard")
    expect(dora.person["[data-do=print]"]).to_have_attribute("aria-disabled", "true")
    red = {row["card"]: row for row in rows if row["colour"] == "red"}
    red["harp"]["copies"], red["ring"]["points"] = "3", "9"
    rows.remove(red["cave"])
    dora.change(deck, [*rows, treasure("blue", "Teapot")])
    pdf = dora.open(deck).choose(owned="standard").pdf()
    expect(dora.person[".printed-card .front"]).to_have_count(4)
    assert [pdf.text().count(name) for name in ("Red harp", "Red ring", "Teapot")] == [2, 1, 1]
    expect(dora.person[".spare-pieces"]).to_contain_text("Red cave \u00d72 and Red ring")


def test_changes_since_the_last_printing_count_only_from_one_that_was_confirmed(designer):
    dora = designer()
    deck, rows = dora.make("parks"), dora.rows("parks")
    dora.open(deck).pdf(answer="no")
    expect(dora.person["[value=printed]"]).to_have_count(0)
    dora.pdf(answer="yes")
    rows[2] = rows[6] | {"id": rows[2]["id"]}
    dora.change(deck, rows)
    dora.open(deck).choose(owned="printed")
    expect(dora.person[".card-number"]).to_have_text(["3"])
    expect(dora.person[".spare-pieces"]).to_contain_text("Card 3")
    dora.pdf(answer="yes")
    expect(dora.person[".print-page"]).to_have_count(0)
    dora.choose(job="islands")
    expect(dora.person[".printed-island"]).to_have_count(30)


def test_a_card_that_only_has_a_new_number_is_kept_under_its_old_one(designer):
    dora = designer()
    renumbered = [parks_row("card", 99, ["yellow", "green", "", "", ""])]
    others = [*dora.rows("parks")[1:], parks_row("card", 100, ["red"] * 5)]
    deck = dora.make("parks", renumbered + others)
    dora.open(deck).choose(owned="standard")
    expect(dora.person[".card-number"]).to_have_text(["100"])
    dora.pdf(answer="yes")
    dora.change(deck, others)
    dora.open(deck).choose(owned="printed")
    expect(dora.person[".spare-pieces"]).to_have_text("Take these out of the old deck: Card 1")


def test_the_aids_have_the_engines_figures_and_only_the_cards_of_the_deck(designer):
    dora = designer()
    text = dora.open("parks").choose(job="aid").pdf().text()
    assert "Kinds 1 2 3 4 5 6 Visitors 0 1 3 5 8 13" in text
    rows = [row for row in dora.rows("sheep") if row["card"] != "thief"]
    text = dora.open(dora.make("sheep", rows)).choose(job="aid").pdf().text()
    assert "Players 2 3 4 Treasures 10 9 8" in text
    assert "Cave bonus 1 3 6 10" in text
    assert ("Knight" in text, "Thief" in text) == (True, False)


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("de-DE", "a4"), ("fr", "a4")])
def test_the_paper_suits_the_country_and_the_words_fit_it(designer, locale, paper):
    dora = designer(locale=locale)
    rows = [*dora.rows("sheep"), treasure("red", "W" * 40)]
    for deck, job in [(dora.make("sheep", rows), "cards"), ("sheep", "aid"), ("parks", "aid")]:
        dora.open(deck).choose(job=job)
        expect(dora.person["[name=paper]"]).to_have_value(paper)
        dora.page.emulate_media(media="print")
        assert dora.page.evaluate(OVERFLOWING) == []
        dora.page.emulate_media(media="screen")


def test_the_largest_decks_make_files_of_a_size_that_can_be_sent(designer):
    dora, full = designer(), ["angry red", "2 sheep", "egg", "angry black", "green"]
    rows = [row for n in range(250) for row in (parks_row("card", n, full), *tile(n, full))]
    film = dora.open(dora.make("parks", rows)).pdf()
    islands = dora.choose(job="islands").pdf()
    rows = [treasure(colour, f"Gem {n}") for colour in COLOURS for n in range(50)]
    cards = dora.open(dora.make("sheep", rows)).pdf()
    assert [pdf.pages for pdf in (film, islands, cards)] == [32, 84, 56]
    assert max(len(pdf.data) for pdf in (film, islands, cards)) < 20_000_000


def test_printing_waits_for_the_pictures_and_tries_a_failed_one_again(designer):
    dora, held = designer(), []
    dora.page.add_init_script(NOTE_PRINTING)
    dora.page.route("**/art/island-2.svg", lambda call: held.append(call))  # noqa: PLW0108
    dora.open("parks")
    with dora.page.expect_request("**/art/island-2.svg"):
        dora.choose(job="islands")
    dora.person.do("print")
    expect(dora.person["[data-do=print]"]).to_have_text("One moment…")
    held[0].fulfill(body="Not a picture", content_type="text/plain")
    expect(dora.person[".notice"]).to_contain_text("could not be loaded")
    assert dora.page.evaluate("printed") == []
    dora.page.unroute("**/art/island-2.svg")
    dora.person.do("print")
    dora.page.wait_for_function("() => printed.length")
    assert dora.page.evaluate("printed") == [True]


def test_the_keyboard_leads_from_the_editor_to_the_printer(designer):
    dora, fetched = designer(), []
    dora.page.add_init_script(NOTE_PRINTING)
    dora.page.on("request", lambda request: fetched.append(request.url))
    dora.page.goto(f"{dora.url}#deck/{dora.make('parks')}")
    dora.person[".deck-name"].fill("Renamed")
    assert [url for url in fetched if "/print" in url] == []
    dora.person.press("[data-do=print-deck]")
    expect(dora.person[".print-choices h2"]).to_have_text("Renamed")
    dora.person["[name=job]:checked"].press("ArrowDown")
    expect(dora.person[".print-choices [role=status]"]).to_have_text("3 sheets, on both sides")
    dora.person.press("[data-do=print]")
    dora.page.wait_for_function("() => printed.length")
    assert dora.page.title() == "Dragon Parks · Renamed · Islands, on paper"


@pytest.mark.parametrize(
    ("size", "scheme"),
    [(PHONE, "light"), ({"width": 740, "height": 340}, "dark"), (DESKTOP, "dark")],
)
def test_everyone_can_use_the_screen(designer, size, scheme):
    dora = designer(size=size, color_scheme=scheme, locale="de-DE")
    dora.page.goto(f"{dora.url}#decks")
    check(dora.person, "[href='#deck/sheep/print']")
    dora.open(dora.make("parks")).choose(job="islands")
    dora.person["summary"].click()
    check(dora.person, ".print-page")
