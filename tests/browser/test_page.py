"""What surrounds the games: invites, returning, languages, chat and settings."""

import functools
import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from dragontable import new_game
from support.browsing import PHONE
from support.server import HOME_ADDRESS, running_server

COUNT_SOUNDS = """() => {
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context instanceof AudioContext) sounds++;
    start.apply(this, times);
  };
  window.AudioContext = new Proxy(AudioContext, {
    construct(kind) { window.hasAudio = true; return new kind(); },
  });
}"""
COUNT_FLIGHTS = """() => {
  window.flown = 0;
  new MutationObserver(() => flown++).observe(flights, { childList: true });
}"""


@pytest.mark.long
def test_the_admin_lets_a_phone_in_by_qr_code_and_copies_the_link_on_plain_http(tmp_path, person):
    ada, bo = person("Ada"), person("Bo", size=PHONE)
    with running_server(tmp_path, homes=[HOME_ADDRESS]) as server:
        ada.open_table(server.admin_url.replace("127.0.0.1", "localhost"), "parks")
        assert "keeper" not in ada.page.url
        ada.do("add-friend")
        expect(ada["dialog"]).to_contain_text("only this computer")
        expect(ada["#invite-link"]).to_have_count(0)
        ada.do("open-network")
        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(ada[".qr"].screenshot())))
        assert code.text == ada["#invite-link"].input_value()
        assert code.text.startswith(f"http://{HOME_ADDRESS}:")

        # Browsers trust every loopback address, so a real Wi-Fi's lack of a clipboard is put on.
        bo.context.add_init_script("delete Navigator.prototype.clipboard")
        bo.page.goto(code.text)
        bo.do("sit")
        bo.do("invite")
        bo.do("copy")
        expect(bo[".notice"]).to_have_text("The link is copied.")
        bo.do("close")
        bo.do("chat")
        bo[".chat-form input"].press("ControlOrMeta+V")
        expect(bo[".chat-form input"]).to_have_value(code.text)
        for one in (ada, bo):
            one.page.close()


def test_a_reload_returns_to_the_seat_and_the_home_page_says_where_it_is_my_turn(seated):
    [ada] = seated(new_game("sheep", 2, seed=1), "Returner", "bo")
    ada["[data-take=pile]"].click()
    expect(ada[".held"]).to_have_count(5)
    ada.page.reload()
    expect(ada[".held"]).to_have_count(5)
    ada[".bar a"].click()
    ada.page.get_by_role("link", name="Your turn!").click()
    expect(ada[".prompt"]).to_contain_text("Take 1 sheep")


@pytest.mark.long
def test_the_page_says_when_the_server_is_away_and_carries_on_when_it_is_back(tmp_path, seated):
    with running_server(tmp_path) as server:
        [ada] = seated(new_game("sheep", 2, seed=1), "Ada", "bo", at=server)
    expect(ada[".connection-warning"]).to_be_visible()
    with running_server(tmp_path, port=server.port):
        expect(ada[".connection-warning"]).to_have_count(0)
        ada["[data-take=pile]"].click()
        expect(ada[".held"]).to_have_count(5)


def test_an_unknown_code_leads_back_home(server, person):
    ada = person("Ada")
    ada.page.goto(f"{server.url}#NOSUCH")
    expect(ada["h1"]).to_contain_text("There is no table with that code.")
    ada.page.get_by_role("link", name="Home").click()
    expect(ada[".game-grid"]).to_be_visible()


def test_the_language_follows_the_browser_until_it_is_switched(seated):
    [ada] = seated(new_game("sheep", 2, seed=1), "Ada", "bo", locale="de-AT")
    expect(ada["h1"]).to_have_text("Von Drachen und Schafen")
    expect(ada[".log"]).to_contain_text("Runde 1")
    ada.do("settings")
    ada["[data-do=language]"].select_option("fr")
    expect(ada[".log"]).to_contain_text("mouton")
    ada.page.reload()
    expect(ada["h1"]).to_have_text("Dragons et moutons")
    expect(ada["html"]).to_have_attribute("lang", "fr")


def test_names_and_chat_stay_text(server, person):
    markup = "<img src=x>"
    ada, bo = person(markup), person("Bo", size=PHONE)
    bo.page.goto(ada.open_table(server.url, "sheep"))
    ada.start()
    expect(bo["[data-scene=play]"]).to_be_visible()
    ada[".chat-form input"].fill("<b>hi</b> {name}")
    ada[".chat-form input"].press("Enter")
    expect(bo[".unread"]).to_have_text("1")
    bo.do("chat")
    expect(bo[".chat li"]).to_have_text(f"{markup} <b>hi</b> {{name}}")
    expect(ada[".own h2"]).to_contain_text(markup)
    assert ada["img[src=x]"].count() + bo["img[src=x]"].count() == 0


@pytest.mark.long
def test_a_table_sounds_unless_it_is_muted_which_is_remembered(seated):
    ada, bo = seated(new_game("parks", ["Ada", "Bo"], seed=1), "Ada", "Bo")
    bo.do("settings")
    bo.do("sound")
    bo.page.reload()
    for one in (ada, bo):
        one.page.evaluate(COUNT_SOUNDS)
        one.do("confirm")
    ada.page.wait_for_function("() => sounds > 0")
    expect(bo[".hand-card"]).to_have_count(4)
    assert bo.page.evaluate("[sounds, window.hasAudio]") == [0, None]


@pytest.mark.long
def test_skipping_ahead_hurries_the_bots_until_my_turn(tmp_path, seated):
    with running_server(tmp_path, time_scale=2) as slow:
        [ada] = seated(new_game("sheep", 2, seed=1), "bot", "Ada", at=slow, pace="normal")
        ada.do("skip")
        expect(ada[".dock.my-turn"]).to_be_visible()
        ada.page.wait_for_function("() => !window.unanswered")
        assert re.findall(r'"pace":"(\w+)', "".join(ada.requests)) == [
            "normal",
            "instant",
            "normal",
        ]
        ada.page.close()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(seated, motion, moves):
    [ada] = seated(new_game("sheep", 2, seed=1), "Ada", "bo", reduced_motion=motion)
    ada.page.evaluate(COUNT_FLIGHTS)
    ada["[data-take='1']"].click()
    expect(ada[".held"]).to_have_count(5)
    assert ada.page.evaluate("[flown > 0, document.getAnimations().length > 0]") == [moves, moves]


@pytest.mark.parametrize("game", ["parks", "sheep"])
def test_the_first_load_is_small_and_comes_from_the_server_alone(game, server, person):
    ada, finished = person("Ada", locale="fr"), []
    ada.page.on("requestfinished", functools.partial(finished.append))
    ada.page.on("requestfailed", lambda request: ada.errors.append(request.url))
    ada.open_table(server.url, game)
    ada.start()
    ada.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    assert all(request.url.startswith(server.url) for request in finished)
    sizes = [request.sizes() for request in finished]
    assert (
        50_000
        < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        < 500_000
    )


def test_back_closes_a_dialog_and_a_closed_dialog_costs_no_extra_back(server, person):
    ada = person("Ada")
    link = ada.open_table(server.url, "parks")
    ada.do("settings")
    expect(ada["dialog"]).to_be_visible()
    ada.page.go_back()
    expect(ada["dialog"]).to_be_hidden()
    assert ada.page.url == link
    ada.do("book")
    ada.do("close")
    ada.page.wait_for_function("() => !history.state")
    ada.page.go_back()
    expect(ada[".game-grid"]).to_be_visible()


@pytest.mark.long
def test_a_screen_that_opens_just_as_a_dialog_closes_stays(server, person):
    ada = person("Ada")
    ada.open_table(server.url, "parks")
    ada.do("settings")
    ada.page.evaluate("""async () => {
      const [{ closeDialog }, { goTo }] = await Promise.all(
        [import("./ui/screen.js"), import("./ui/navigation.js")]);
      closeDialog();
      goTo("decks");
    }""")
    expect(ada["[data-do=new-deck]"].first).to_be_visible()
    ada.page.go_back()
    expect(ada[".lobby"]).to_be_visible()
