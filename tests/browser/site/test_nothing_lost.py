"""A browser that is killed, a second tab, and a full disk."""

import contextlib
import json
import random
import threading

import psutil
import pytest
from playwright.sync_api import Error, expect

from dragontable._timeline import positions
from support.browsing import find_chromium, play
from support.site import await_snapshot, install, processes_of, saved_backup, with_profile

pytestmark = pytest.mark.long

KILLS = 20


def kill(processes):
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()


def holds(backup, code, view):
    [record] = [game["record"] for game in backup["games"] if game["origin"] == code]
    views = (json.loads(json.dumps(game.view(view["seat"]))) for game in positions(record))
    return view in views


def test_every_move_that_was_shown_outlasts_a_kill(playwright, host, profile):
    chance, shown, code, moves = random.Random(1), {}, None, 0
    for kills in range(KILLS + 1):
        ada = with_profile(playwright, find_chromium(playwright), profile)
        install(ada, host)
        await_snapshot(ada)
        backup = saved_backup(ada)
        assert [one for one, view in shown.items() if not holds(backup, one, view)] == []
        assert sum(len(game["record"]["log"]) for game in backup["games"]) >= moves
        moves = sum(len(game["record"]["log"]) for game in backup["games"])
        if kills == KILLS:
            break
        may_go_on = code and kills != KILLS // 2  # So that a slow machine reaches both games too.
        if may_go_on and ada[f".listings[data-part=running] [href='#{code}']"].count():
            ada.page.goto(f"{host.url}#{code}")
        else:
            ada.open_table(host.url, ["parks", "sheep"][len(shown) % 2], bots=2)
            ada.start()
        expect(ada["[data-scene=play], [data-scene=result]"]).to_be_visible()
        code = ada.code
        ada.page.expose_function("onPlay", lambda view, code=code: shown.update({code: view}))
        killer = threading.Timer(chance.uniform(0.3, 2), kill, [processes_of(profile)])
        killer.start()
        with contextlib.suppress(Error):
            play(ada)
        killer.join()
        with contextlib.suppress(Error):
            ada.context.close()
    ada.context.close()
    assert len(shown) > 1
    assert moves > 5 * KILLS


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(host, returning):
    ada = returning()
    link = ada.open_table(host.url, "sheep", bots=0, here=1)
    ada.start()
    first, ada.page = ada.page, ada.context.new_page()
    ada.devtools = ada.context.new_cdp_session(ada.page)
    ada.page.goto(link)
    expect(first.locator(".host-status")).to_contain_text("open in another tab")
    ada.play_until("[data-do=end-turn]")
    log = ada[".side .log li"].all_inner_texts()
    first.locator("[data-do=restart]").click()
    expect(ada[".host-status"]).to_contain_text("open in another tab")
    first.locator("[data-do=look]").click()
    expect(first.locator(".side .log li")).to_have_text(log, use_inner_text=True)


def test_a_tab_that_has_not_heard_of_the_other_still_cannot_write(host, returning):
    ada = returning()
    ada.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    link = ada.open_table(host.url, "parks", bots=2)
    second = ada.context.new_page()
    second.goto(link)
    expect(second.locator(".chair")).to_have_count(3)
    expect(ada[".host-status"]).to_have_count(0)
    ada.do("add-chair")
    ada.do("add-bot")
    expect(ada[".host-status"]).to_contain_text("open in another tab")
    second.reload()
    expect(second.locator(".chair")).to_have_count(3)


def test_a_full_device_refuses_a_move_still_saves_a_backup_and_goes_on(playwright, host, profile):
    ada = with_profile(playwright, find_chromium(playwright), profile)
    link = ada.open_table(host.url, "sheep", bots=0, here=1)
    ada.start()
    ada.context.close()
    ada = with_profile(playwright, find_chromium(playwright), profile)
    origin = {"origin": host.url.rsplit("/", 3)[0]}
    ada.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    ada.page.goto(link)
    ada.do("look")
    ada[".source.offered"].first.click()
    expect(ada[".notice"]).to_contain_text("no room left")
    ada.page.goto(f"{host.url}#")
    [game] = saved_backup(ada)["games"]
    assert [line for line in game["record"]["log"] if line[0] != "*"] == []
    ada.devtools.send("Storage.overrideQuotaForOrigin", origin)
    ada.page.goto(link)
    ada.play_until("[data-do=end-turn]")
    ada.context.close()
