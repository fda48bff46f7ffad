"""The static site in Firefox and in WebKit."""

from pathlib import Path

import pytest

from support.site import HAS_SNAPSHOT
from support.static_host import built_site, hosting

pytestmark = pytest.mark.long

# Their pictures. A hint's mark on a card does not outlast a reload.
CARDS = "() => [...document.querySelectorAll('.hand img')].map((one) => one.src)"
WORKBOOK = Path(__file__).parents[1] / "data" / "decks" / "sheep.ods"
CHOOSE_FILE = """(bytes) => {
  const [field, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()];
  chosen.items.add(new File([new Uint8Array(bytes)], "Ours.ods"));
  field.files = chosen.files;
  field.dispatchEvent(new Event("change"));
}"""
# So that the page is left during a transaction, which in a worker would lock WebKit's database.
KEEP_STORING = """async () => {
  const { inBackground } = await import(new URL("net/host.js", location.href));
  const store = (name) => inBackground("PATCH me", { body: { settings: { name } } });
  await store("Ada 0");
  (async () => { for (let count = 1; ; count++) await store(`Ada ${count}`); })();
}"""


def test_both_games_open_with_a_searching_bot_and_outlast_a_reload(phone, engine):
    ada = phone("Ada")
    with hosting(built_site()) as host:
        ada.load(host.url)
        ada.sees("[data-note=offline]")
        ada.until("a snapshot", lambda: ada.run(HAS_SNAPSHOT))
        host.is_down = True
        for game in "parks", "sheep":
            ada.load(host.url)
            ada.tap(f"[data-game={game}] [data-do=play]")
            ada.sees(".chair", 3)
            ada.change_chair(1, "level-expert")
            ada.start()
            for _ in range(2):
                ada.play_until("main:not(:has(.my-turn))")
                ada.play_until("body:has(.hand img) .my-turn [data-do=bulb]")  # A hand may run out.
            ada.do("bulb")
            ada.until("a hint", lambda: "%" in "".join(ada.texts(".strip")))
            link, hand = ada.driver.current_url, ada.run(CARDS)
            if engine == "webkit":  # Firefox's driver cannot reach the page's modules.
                ada.run(KEEP_STORING)
            ada.load(link)
            ada.sees(".my-turn [data-do=bulb]")
            assert ada.run(CARDS) == hand != []


def test_a_workbook_is_read_and_its_deck_tested(phone):
    ada = phone("Ada")
    with hosting(built_site()) as host:
        ada.load(host.url)
        ada.sees("[data-note=offline]")
        ada.do("decks")
        ada.sees("[data-do=new-deck]")
        ada.run(CHOOSE_FILE, list(WORKBOOK.read_bytes()))
        ada.sees(".pieces li", 85)
        ada.do("test-deck")
        ada.sees(".test-tables table", 2)
