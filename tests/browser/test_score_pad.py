"""The score pad beside the real box, on a phone."""

import pytest
from playwright.sync_api import expect

from dragontable import new_game
from support.accessibility import check
from support.browsing import PHONE
from support.pad_taps import enter_hoard, enter_season, expect_totals, start_pad, tap_keys
from support.pads import played_parks, sheep_sheet
from support.playing import played_by

pytestmark = pytest.mark.long

NAMES = ["Ada", "Maximiliane", "Bo", "Oma Gertrud", "<b>Cy</b>"]


@pytest.fixture
def ada(server, person):
    one = person("Ada", size=PHONE)
    one.page.goto(server.url)
    return one


def expect_island(person, *pictures):
    shown = person[".pad-island .island .space img"]
    expect(shown).to_have_count(len(pictures))
    assert [one.get_attribute("src") for one in shown.all()] == [
        f"art/{name}.svg" for name in pictures
    ]


@pytest.mark.parametrize(
    ("players", "width", "height", "locale", "scheme"),
    [(5, 320, 568, "de", "dark"), (2, 740, 340, "fr", "light")],
)
def test_a_whole_game_of_parks_comes_to_the_engines_scores(
    server, person, players, width, height, locale, scheme
):
    size = {"width": width, "height": height}
    ada = person("Ada", size=size, has_touch=True, locale=locale, color_scheme=scheme)
    game, sheet = played_parks(players, 3)
    ada.page.goto(server.url)
    start_pad(ada, "parks", *NAMES[:players])
    first, *later = sheet["seasons"]
    enter_season(ada, first, lambda: check(ada, ".pad"))
    for season in later:
        ada.do("next")
        ada.page.reload()
        enter_season(ada, season)
    ada.do("next")
    expect_totals(ada, game.scores)
    expect(ada[".pad-winners h2"]).to_contain_text(NAMES[game.winners[0]])
    check(ada, ".pad")


def test_undo_outlasts_a_reload_and_a_correction_reaches_the_next_season(ada):
    start_pad(ada, "parks", "Ada", "Bo")
    ada.do("next")
    tap_keys(ada, "black", "2 sheep", "red")
    ada.page.reload()
    ada.do("undo")
    expect_island(ada, "dragon-black-calm", "two-sheep")
    for action in ["next", "next", "skip"]:
        ada.do(action)
    expect_totals(ada, [7, 5])
    ada.do("next")
    ada["[data-seat='1'] [data-count=correction] [data-do=minus]"].tap()
    ada.do("next")
    expect_island(ada, "dragon-black-calm", "two-sheep")
    for action in ["next", "next", "skip"]:
        ada.do(action)
    expect_totals(ada, [7, 4])
    ada["[data-tab=season-1]"].tap()
    ada.do("islands")
    tap_keys(ada, "green")
    ada["[data-tab=season-2]"].tap()
    expect_totals(ada, [5 + 2, 4])
    expect(ada[".score-table tbody tr"].first.locator("td")).to_have_text(["5", "5"])
    ada.do("undo")
    expect_island(ada, "dragon-black-calm", "two-sheep")


def test_quick_taps_all_count_and_so_does_the_keyboard(ada):
    start_pad(ada, "parks", "Ada", "Bo")
    ada.press("[data-do=next]")
    ada.tap_twice("[data-key=sheep]", 120, once_there=".pad")
    for key in ["ArrowRight", "4", "Control+z", "1"]:
        ada.page.keyboard.press(key)
    expect_island(ada, "sheep", "sheep", "dragon-black-calm")


def test_a_game_of_sheep_goes_into_two_histories_is_corrected_and_taken_out(server, ada):
    game = played_by(new_game("sheep", 3, seed=2), *["normal"] * 3)
    start_pad(ada, "sheep", *NAMES[:3])
    for hoard in sheep_sheet(game)["hoards"]:
        enter_hoard(ada, hoard)
        check(ada, ".pad")
        ada.do("next")
    expect_totals(ada, game.scores)
    ada.do("keep")
    ada[".pad-histories select"].nth(1).select_option("new")
    check(ada, ".pad-histories")
    ada.do("save")
    expect(ada["[data-do=kept]"]).to_be_visible()
    ada.page.goto(f"{server.url}#history/sheep")
    expect(ada[".played-games li"]).to_contain_text("played with the box")
    # As on another device, which has only the history.
    ada.page.evaluate(
        "Object.keys(localStorage).forEach((k) => /pad/.test(k) && delete localStorage[k])"
    )
    ada[".played-games a"].tap()
    expect_totals(ada, game.scores)
    ada["[data-tab=seat-0]"].tap()
    tap_keys(ada, "other")
    ada["#points"].fill("60")
    ada.do("add")
    ada["[data-tab=result]"].tap()
    expect(ada["[data-do=keep]"]).to_have_text("Correct the history")
    ada.do("keep")
    expect(ada[".pad-histories option:checked"]).to_have_text([*NAMES[:2], "No history"])
    ada.do("save")
    expect(ada["[data-do=kept]"]).to_be_visible()
    ada.page.goto(f"{server.url}#history/sheep")
    expect(ada[".played-games li.won"]).to_have_count(1)
    expect(ada[".played-games li"]).to_have_count(1)
    ada.do("trash")
    ada.do("yes")
    expect(ada[".nothing-yet"]).to_be_visible()


def test_caves_have_their_limit_and_a_new_pad_leaves_the_last_one_whole(ada):
    start_pad(ada, "sheep", *NAMES[:4])
    enter_hoard(ada, {"treasures": {"red": [3, 9]}, "caves": ["red", "blue", "purple"]})
    expect(ada[".notice"]).to_contain_text("each may have 2 caves")
    ada["[data-tab=result]"].tap()
    ada.do("new-pad")
    check(ada, ".stored-pads")
    ada.do("start")
    expect(ada[".pad-total output"]).to_have_text("0 points")
    ada.page.go_back()
    ada["[data-part=earlier] [data-do=open-pad]"].tap()
    expect_totals(ada, [15, 0, 0, 0])


def test_without_the_server_nothing_is_lost_and_no_stale_sum_is_shown(ada):
    start_pad(ada, "sheep", "Ada", "Bo")
    expect(ada[".pad-total output"]).to_have_text("0 points")
    ada.page.route("**/api/pads/**", lambda route: route.abort())
    tap_keys(ada, 4)
    expect(ada[".not-loaded"]).to_contain_text("cannot be reached")
    expect(ada[".pad-total output"]).to_have_count(0)
    ada.page.unroute("**/api/pads/**")
    ada.do("reload")
    expect(ada[".pad-total output"]).to_have_text("4 points")
    ada.errors[:] = [error for error in ada.errors if "ERR_FAILED" not in error]


def test_deleting_a_player_takes_their_pads(server, ada):
    start_pad(ada, "sheep", "Ada", "Bo")
    ada.page.goto(f"{server.url}#me")
    ada.page.get_by_role("button", name="Delete me").click()
    ada.do("yes")
    expect(ada["dialog"]).to_be_hidden()
    assert "Ada" not in ada.page.evaluate("JSON.stringify(localStorage)")
