"""Going from one build to the next."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from site_builder.sealing import seal
from support.site import READY, cut_network, install

pytestmark = pytest.mark.long

# One that every page loads, and one that it loads only when it is wanted.
CHANGED = ["main.js", "screens/decks/list-screen.js"]
WATCH_UPDATES = """async () => {
  const found = await navigator.serviceWorker.getRegistration();
  window.registration = found;
  window.hasFailed = false;
  found.onupdatefound = () => {
    found.installing.onstatechange = ({ target }) => (hasFailed ||= target.state === "redundant");
  };
}"""


@pytest.fixture
def next_build(host, tmp_path):
    folder = shutil.copytree(host.folder, tmp_path / "next")
    for path in CHANGED:
        file = folder / path
        file.write_bytes(f"(window.renewed ??= []).push('{path}');".encode() + file.read_bytes())
    seal(folder, json.loads((folder / "build.json").read_bytes()))
    return folder


def go_online_until(person, condition):
    """Again and again, since a look for updates joins one that the browser has already begun."""
    person.page.evaluate(WATCH_UPDATES)
    person.page.wait_for_function(
        f"() => {condition} || void window.dispatchEvent(new Event('online'))", polling=500
    )


def update(person):
    go_online_until(person, "registration.waiting !== null")


def fail_to_update(person):
    go_online_until(person, "hasFailed || registration.waiting !== null")
    assert person.page.evaluate("registration.waiting") is None


def renewed(person):
    """Of both changed files."""
    person.page.evaluate("location.hash = 'decks'")
    expect(person["[data-do=new-deck]"]).to_have_count(2)
    return person.page.evaluate("window.renewed ?? []")


def test_a_new_build_waits_until_the_player_leaves_the_game(host, returning, next_build):
    ada = install(returning(), host)
    link = ada.open_table(host.url, "sheep")
    ada.start()
    ada.play_until("[data-do=end-turn]")
    ada.page.evaluate("window.isSamePage = true")
    host.folder, host.sent = next_build, []
    update(ada)
    assert [path for path, *_ in host.sent if path.startswith("runtime/")] == []
    cut_network(ada, host)
    ada.page.wait_for_timeout(2500)
    assert ada.page.evaluate("window.isSamePage")
    ada.page.reload()
    expect(ada["[data-do=end-turn]"]).to_be_visible()
    hand = ada[".hand"].inner_html()
    assert renewed(ada) == []
    with ada.page.expect_event("load"):
        ada.page.evaluate("location.hash = ''")
    expect(ada[READY]).to_be_visible()
    assert renewed(ada) == CHANGED
    [kept] = [name for name in ada.page.evaluate("caches.keys()") if "quick-start" not in name]
    assert kept.endswith(json.loads((next_build / "build.json").read_bytes())["id"])
    ada.page.goto(link)
    expect(ada["[data-do=end-turn]"]).to_be_visible()
    assert ada[".hand"].inner_html() == hand
    ada.errors = [one for one in ada.errors if "fetching the script" not in one]


def test_a_new_build_is_not_asked_to_take_over_while_the_page_fetches(host, returning, next_build):
    ada = install(returning(), host)
    ada.page.evaluate("""() => {
      const post = ServiceWorker.prototype.postMessage;
      window.hasAsked = false;
      ServiceWorker.prototype.postMessage = function (message) {
        window.hasAsked = true;
        post.call(this, message);
      };
      window.fetching = setInterval(async () => (await fetch("build.json")).text(), 50);
    }""")
    host.folder = next_build
    update(ada)
    ada.page.wait_for_timeout(2000)
    assert ada.page.evaluate("window.hasAsked") is False
    with ada.page.expect_event("load"):
        ada.page.evaluate("clearInterval(fetching)")
    assert renewed(ada) == CHANGED


@pytest.mark.parametrize("fault", ["cut off", "half uploaded"])
def test_an_update_changes_nothing_until_it_is_whole(host, returning, next_build, fault):
    ada = install(returning(), host)
    link = ada.open_table(host.url, "parks")
    ada.start()
    if fault == "cut off":
        host.cuts_off = CHANGED[1].__eq__
    else:
        host.extra[CHANGED[1]] = (host.folder / CHANGED[1]).read_bytes()
    host.folder = next_build
    fail_to_update(ada)
    ada.page.goto("about:blank")
    install(ada, host)
    assert renewed(ada) == []
    ada.page.goto(link)
    expect(ada["[data-scene=play]"]).to_be_visible()
    fail_to_update(ada)
    host.cuts_off, host.extra = lambda path: False, {}
    update(ada)
    with ada.page.expect_event("load"):
        ada.page.evaluate("location.hash = ''")
    expect(ada[".listings a"]).to_have_count(1)
    assert renewed(ada) == CHANGED
