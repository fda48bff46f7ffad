"""Each thing that can go wrong gets a sentence, and a way on."""

import pytest
from playwright.sync_api import expect

from support.accessibility import check
from support.browsing import PHONE
from support.site import install, saved_backup

pytestmark = pytest.mark.long

IOS = "Object.defineProperties(navigator, {standalone: {value: false}, maxTouchPoints: {value: 5}})"


def is_interpreter(path):
    return "interpreter" in path


def worker_of(person, name):
    [worker] = [one for one in person.page.workers if one.url.endswith(name)]
    return worker


def test_play_can_be_pressed_while_the_rest_is_on_its_way(host, person):
    host.pauses, ada = is_interpreter, person("Ada", size=PHONE)
    ada.page.goto(host.url)
    expect(ada[".host-status"]).to_contain_text("%")
    ada["[data-game=parks] [data-do=play]"].click()
    check(ada, ".host-status.covers")
    ada.page.wait_for_function("() => document.querySelector('progress').value > 0.5")
    assert ada["progress"].evaluate("(bar) => bar.value") < 0.8
    host.may_go_on.set()
    expect(ada[".lobby"]).to_be_visible()


def test_a_download_that_is_cut_off_can_be_tried_again(host, person):
    host.cuts_off, ada = is_interpreter, person("Ada", size=PHONE)
    ada.page.goto(host.url)
    expect(ada[".host-status"]).to_contain_text("cut off")
    ada["[data-game=parks] [data-do=play]"].click()
    check(ada, ".host-status.covers")
    host.cuts_off = lambda path: False
    ada.do("restart")
    expect(ada[".lobby"]).to_be_visible()
    ada.errors = [one for one in ada.errors if "net::ERR" not in one]


def test_without_webassembly_the_page_says_so_and_still_has_the_rules(host, person):
    ada = person("Ada", size=PHONE)
    ada.context.add_init_script("delete window.WebAssembly")
    ada.page.goto(host.url)
    expect(ada[".host-status"]).to_contain_text("need WebAssembly")
    ada["[data-game=parks] [data-do=rules]"].click()
    expect(ada["dialog"]).to_contain_text("island")


def test_a_browser_that_stores_nothing_says_so_and_plays_and_saves_a_backup(host, returning):
    ada = returning()
    ada.context.add_init_script("indexedDB.open = () => { throw new DOMException(); }")
    ada.open_table(host.url, "parks")
    ada.start()
    ada.page.goto(f"{host.url}#")
    expect(ada[".not-loaded"]).to_contain_text("stores nothing")
    worker_of(ada, "host.js").evaluate("setTimeout(() => { throw new Error('Planted'); }, 50)")
    expect(ada[".host-status"]).to_contain_text("starting again")
    expect(ada[".host-status"]).to_have_count(0, timeout=60_000)
    assert len(saved_backup(ada)["games"]) == 1
    ada.errors = [one for one in ada.errors if "Planted" not in one]


def test_lasting_storage_is_asked_for_and_a_private_window_is_warned(host, person):
    ada = person("Ada")
    ada.context.add_init_script(
        "const ask = navigator.storage.persist.bind(navigator.storage);"
        "navigator.storage.persist = () => { window.hasAsked = true; return ask(); };"
    )
    install(ada, host)
    expect(ada["[data-note=keeping]"]).to_have_count(0)
    ada.open_table(f"{host.url}#", "parks")
    assert ada.page.evaluate("window.hasAsked")
    ada.page.goto(f"{host.url}#")
    expect(ada["[data-note=keeping]"]).to_contain_text("private window")


def test_ios_is_told_why_the_home_screen_keeps_games_safe(host, person):
    ada = person("Ada", size=PHONE)
    ada.context.add_init_script(IOS)
    ada.page.goto(host.url)
    expect(ada["[data-note=keeping]"]).to_contain_text("Add to Home Screen")


@pytest.mark.parametrize("fault", ["throw new Error('Planted')", "for (;;);"])
def test_a_worker_that_crashes_or_hangs_is_replaced_and_the_game_goes_on(host, returning, fault):
    ada = returning()
    ada.open_table(host.url, "sheep")
    ada.start()
    ada.play_until("[data-do=end-turn]")
    hand = ada[".hand"].inner_html()
    worker_of(ada, "host.js").evaluate(f"setTimeout(() => {{ {fault} }}, 50)")
    expect(ada[".host-status"]).to_contain_text("starting again", timeout=40_000)
    expect(ada[".host-status, .connection-warning"]).to_have_count(0)
    assert ada[".hand"].inner_html() == hand
    worker_of(ada, "host.js").evaluate("setTimeout(() => { throw new Error('Planted'); }, 50)")
    expect(ada[".host-status"]).to_contain_text("has stopped")
    ada.do("restart")
    expect(ada["[data-do=end-turn]"]).to_be_visible()
    ada.errors = [one for one in ada.errors if "Planted" not in one]


def test_a_start_that_waits_for_ever_is_begun_anew_and_play_goes_through(host, person):
    ada = person("Ada")
    ada.context.add_init_script("indexedDB.open = () => delete indexedDB.open && {}")  # Once.
    ada.page.clock.install()
    ada.page.goto(host.url)
    ada["[data-game=parks] [data-do=play]"].click()
    expect(ada[".host-status[data-stage=starting]"]).to_be_visible()
    ada.page.clock.run_for(92_000)
    expect(ada[".host-status"]).to_contain_text("starting again")
    expect(ada[".lobby"]).to_be_visible(timeout=60_000)


def test_a_worker_for_files_that_cannot_start_costs_one_try(host, person):
    ada = person("Ada", service_workers="block")
    ada.page.goto(f"{host.url}#decks")
    host.cuts_off = "worker/files.js".__eq__
    ada["[data-game=parks] [data-do=csv]"].click(timeout=60_000)
    expect(ada[".notice"]).to_contain_text("could not be handled")
    host.cuts_off = lambda path: False
    with ada.page.expect_download():
        ada["[data-game=parks] [data-do=csv]"].click()
    ada.errors.clear()
