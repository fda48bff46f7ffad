"""Making a deck, playing with it, and reading the lab's report on one."""

import pytest
from playwright.sync_api import expect

from dragontable import load_deck
from support.accessibility import check
from support.browsing import PHONE

NAME = "<b>=Goblet</b>"


def upload(person, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    person["input[type=file]"].set_input_files(file)


def downloaded(person, kind):
    with person.page.expect_download() as download:
        person[f"[data-do={kind}]"].first.click()
    return download.value.path()


@pytest.mark.long
def test_a_template_is_mended_uploaded_changed_by_tapping_and_kept(server, person):
    ada = person("Ada", size=PHONE)
    ada.page.goto(server.url)
    ada.do("decks")
    check(ada, "[data-game=parks] :text('matched by position')")
    text = downloaded(ada, "csv").read_text("utf-8-sig").replace(",", ";")
    upload(ada, "Unsere.csv", text.replace("card;1;yellow", "card;1;<i>yelow"))
    expect(ada[".problems"]).to_contain_text("row 2, top left: '<i>yelow' is not a dragon")
    ada.do("close")
    upload(ada, "Unsere.csv", text.replace("card;1;yellow", "card;1;grün"))
    expect(ada[".pieces li"]).to_have_count(60 + 30)
    ada.page.get_by_label("Card 1, centre").click()
    check(ada, ".palette")
    ada["[data-thing='angry red']"].click()
    ada.page.get_by_label("Remove Card 60").click()
    expect(ada.page.get_by_role("status")).to_contain_text("up to 4 players")
    ada.do("undo")
    expect(ada.page.get_by_role("status")).to_contain_text("up to 5 players")
    ada.page.reload()
    expect(ada[".deck-name"]).to_have_value("Unsere")
    first = load_deck(downloaded(ada, "xlsx")).rows[0]
    assert (first["top left"], first["centre"]) == ("green", "angry red")


@pytest.mark.long
def test_a_new_treasure_is_played_with_and_a_guest_browses_and_copies_it(server, person):
    ada, bo = person("Ada", size=PHONE, locale="de", color_scheme="dark"), person("Bo")
    ada.page.goto(f"{server.url}#decks")
    ada["[data-game=sheep] [data-do=new-deck]"].click()
    ada["[data-card=red-harp]"].click()
    ada["input[name=name]"].fill(NAME)
    ada["#copies"].fill("30")
    ada["[data-picture=crown]"].click()
    ada[".toggle"].click()
    check(ada, ".stepper")
    ada.do("save")
    expect(ada[".pieces h2"]).to_have_text(f"{95 - 5 + 5 * 30} Karten")
    ada.do("play")
    ada.start()
    expect(ada[".held[data-card$=goblet-b] img[src*=crown]"].first).to_be_visible()
    bo.page.goto(ada.page.url)
    bo.do("book")
    bo.do("browse-deck")
    expect(bo["[data-card=blue-b-goblet-b] + .label"]).to_have_text(f"Blue {NAME}")
    bo.do("copy-deck")
    expect(bo[".notice"]).to_be_visible()
    bo.page.goto(f"{server.url}#decks")
    expect(bo[".own-decks a"]).to_have_text(["Mein Kartensatz"])


@pytest.mark.long
def test_the_labs_report_fits_a_phone_and_fetches_nothing(run, tmp_path, person):
    run("lab sheep -p 2 --games 20 --against-option any_order --workers 1 --seed 1 --out out")
    ada, fetched = person("Ada", size=PHONE), []
    ada.page.on("request", lambda request: fetched.append(request.url))
    ada.page.goto((tmp_path / "out" / "report.html").as_uri())
    check(ada, ".dot")
    assert len(fetched) == 1
