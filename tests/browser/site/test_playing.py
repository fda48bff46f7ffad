"""All that needs no second device, with the network off."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dragontable import replay
from dragontable._decks import standard_deck
from support.accessibility import check
from support.browsing import NEXT_PRESSES, PHONE, play
from support.deck_files import deck_in
from support.deck_lab import PATIENCE, find_the_harp
from support.site import (
    choose_file,
    cut_network,
    install,
    saved_backup,
)

pytestmark = pytest.mark.long

DECKS = Path(__file__).parents[2] / "data" / "decks"


@pytest.fixture
def ada(host, returning):
    one = returning(size=PHONE)
    cut_network(one, host)
    return install(one, host)


@pytest.mark.parametrize(("game", "here", "bots"), [("parks", 1, 1), ("sheep", 0, 1)])
def test_a_whole_game_its_review_and_its_link(ada, host, person, game, here, bots):
    ada.open_table(host.url, game, bots=bots, here=here)
    ada.start()
    play(ada)
    with ada.page.expect_download() as download:
        ada.do("record")
    played = replay(json.loads(download.value.path().read_bytes()))
    totals = ada[".result > .score-table tbody tr:last-child td"].all_inner_texts()
    assert [int(one.replace("\u2013", "0")) for one in totals] == played.scores
    ada.do("share")
    link = ada["#invite-link"].input_value()
    ada.do("close")
    ada.do("review")
    expect(ada["[data-scene=review] progress"]).to_be_visible()
    ada.page.go_back()
    expect(ada["[data-scene=result]"]).to_be_visible()
    ada.do("review")
    expect(ada["[data-scene=review] .chart"]).to_be_visible(timeout=120_000)
    ada.page.goto(f"{host.url}#history/{game}")
    expect(ada[".played-games li"]).to_contain_text("Accuracy")
    expect(ada[".trend-chart"]).to_have_count(2)
    ada[".tabs [href='#friends']"].click()
    expect(ada[".standings li" if here else ".nothing-yet"]).to_have_count(1 + here)
    ada[".tabs [href='#me']"].click()
    with ada.page.expect_download() as download:
        ada.do("download-data")
    assert json.loads(download.value.path().read_bytes())["about"]["games"][game]["rated"] == 1
    ada.do("delete-me")
    ada.do("yes")
    expect(ada[".bar h1"]).to_have_text("Pip" if here else "Me")
    host.is_down = False
    bo = person("Bo")
    bo.page.goto(link)
    expect(bo["[data-scene=replay]"]).to_be_visible(timeout=60_000)
    with bo.page.expect_download() as download:
        bo.do("record")
    assert json.loads(download.value.path().read_bytes()) == played.record()


@pytest.mark.parametrize("game", ["parks", "sheep"])
def test_every_level_of_bot_a_hint_and_a_take_back(ada, host, game):
    ada.open_table(host.url, game, bots=3)
    for index, level in enumerate(["hard", "expert", "master"], 1):
        ada.change_chair(index, f"level-{level}")
    ada.start()
    ada.play_until("[data-do=undo]")
    ada.do("undo")
    expect(ada[".bar .practice"]).to_be_visible()
    for _ in range(2):
        ada.play_until("main:not(:has(.my-turn))")
        ada.play_until(".my-turn [data-do=bulb]")
    ada.do("bulb")
    expect(ada[".strip"]).to_contain_text("%")
    ada.page.goto(f"{host.url}#")
    [saved] = saved_backup(ada)["games"]
    assert {line[0] for line in saved["record"]["log"]} == set("*0123")


def test_a_rival_a_daily_deal_and_a_puzzle_are_remembered(ada, host):
    ada.do("ladder")
    ada.press("[data-do=challenge]")
    expect(ada["[data-scene=play] .nameplate"].filter(has_text="Biscuit")).to_be_visible()
    ada.page.goto(f"{host.url}#")
    ada.do("daily")
    ada.do("play")
    play(ada)
    ada.do("onward")
    ada.page.reload()
    expect(ada["[data-part=streak] dd"]).to_have_text(["1", "1"])
    ada.page.goto(f"{host.url}#")
    ada.do("puzzles")
    ada.do("solve")
    expect(ada[".riddle"]).to_be_visible()
    while ada.step("[data-do=next]", NEXT_PRESSES) != "arrived":
        ada.page.wait_for_timeout(50)
    expect(ada[".tip"]).to_have_count(2)


@pytest.mark.parametrize(("code", "game"), [("de", "parks"), ("fr", "sheep")])
def test_a_tutorial_in_another_language(ada, code, game):
    english = ada[f"[data-game={game}] [data-do=learn]"].inner_text()
    ada["[data-do=language]"].select_option(code)
    expect(ada[f"[data-game={game}] [data-do=learn]"]).not_to_have_text(english)
    ada[f"[data-game={game}] [data-do=learn]"].click()
    expect(ada[".strip"]).to_contain_text({"de": "Drachen", "fr": "dragon"}[code])


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_deck_goes_out_as_a_file_and_comes_back_and_is_played(ada, kind):
    ada.do("decks")
    with ada.page.expect_download() as download:
        ada[f"[data-game=sheep] [data-do={kind}]"].click()
    file = download.value.path().read_bytes()
    assert deck_in(file) == standard_deck("sheep")
    if kind == "csv":
        file = file.decode("utf-8-sig").replace(",", ";").encode("utf-16")
    choose_file(ada, "Upload a deck", f"Ours.{kind}", file)
    expect(ada[".deck-name"]).to_have_value("Ours")
    ada.do("play")
    expect(ada[".lobby [data-do=cards]"]).to_contain_text("Ours")
    ada.start()


def test_other_workbooks_are_read_and_a_deck_is_tested(ada):
    ada.do("decks")
    for name in ("sheep.ods", "sheep.xls"):
        choose_file(ada, "Upload a deck", name, (DECKS / name).read_bytes())
        expect(ada[".pieces h2"]).to_have_text("95 cards", **PATIENCE)
        ada[".bar a[href='#decks']"].click()
    find_the_harp(ada)


def test_bad_files_get_their_causes(ada):
    choose_file(ada, "Open a record", "game.json", b'{"format": 1, ')
    expect(ada[".notice"]).to_contain_text("truncated")
    ada.do("decks")
    choose_file(ada, "Upload a deck", "a.csv", "Farbe;Karte;Anzahl\nrôt;Dieb;1".encode("cp1252"))
    expect(ada[".problems"]).to_be_visible()


def test_nothing_that_needs_a_server_is_offered_and_one_line_says_why(ada, host):
    check(ada, "[data-note=friends]")
    expect(ada["#code"]).to_have_count(0)
    ada.open_table(host.url, "parks")
    check(ada, ".lobby")
    needy = ["add-friend", "invite", "chat", "seat-link", "tempo-turns", "kind-open"]
    offers = ada[", ".join(f"[data-do={one}]" for one in needy)]
    for opener in ".chair button", "[data-do=add-chair]", "[data-do=time]":
        ada[opener].first.click()
        expect(ada["dialog"]).to_be_visible()
        expect(offers).to_have_count(0)
        ada.do("close")
    for go_on in ada.start, lambda: ada.do("settings"), lambda: None:
        expect(offers).to_have_count(0)
        go_on()


def test_a_backup_goes_to_a_server_and_comes_back_further_on(ada, host, server, person):
    ada.open_table(host.url, "parks", bots=0, here=1)
    ada.start()
    ada.page.goto(f"{host.url}#")
    there = person("Ada at the server")
    there.page.goto(server.url)
    for reader, writer in (there, ada), (ada, there):
        backup = saved_backup(writer)
        reader.do("backups")
        choose_file(reader, "Read a backup", "b.json", json.dumps(backup).encode())
        expect(reader[".backup-report"]).to_have_text("Added: 1 game and 0 decks.")
        reader.do("close")
        if reader is there:
            there[".listings a"].click()
            there.play_until(".island-slot.ready, [data-do=confirm]")
            for _ in range(6):
                there.step()
            there.page.goto(f"{server.url}#")
    [game] = saved_backup(ada)["games"]
    assert game["record"] == backup["games"][0]["record"]
