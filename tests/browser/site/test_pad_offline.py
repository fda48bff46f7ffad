"""Beside the real box, with the network off."""

import pytest
from playwright.sync_api import expect

from support.browsing import PHONE
from support.pad_taps import enter_hoard, enter_season, expect_totals, start_pad
from support.pads import played_parks
from support.site import cut_network, install, saved_backup

pytestmark = pytest.mark.long


def test_both_pads_the_history_and_the_rules_need_no_network(host, returning):
    ada, (game, sheet) = install(returning(size=PHONE), host), played_parks(2, 3)
    cut_network(ada, host)
    ada.page.reload()
    start_pad(ada, "parks", "Ada", "Bo")
    for season in sheet["seasons"]:
        enter_season(ada, season)
        ada.do("next")
    ada.page.reload()
    expect_totals(ada, game.scores)
    ada.do("keep")
    ada.do("save")
    expect(ada["[data-do=kept]"]).to_be_visible()
    ada.page.goto(f"{host.url}#history/parks")
    ada.page.reload()
    expect(ada[".played-games li"]).to_contain_text("played with the box")
    ada.page.goto(f"{host.url}#")
    assert [one["scores"] for one in saved_backup(ada)["box_games"]] == [game.scores]
    start_pad(ada, "sheep", "Ada", "Bo")
    enter_hoard(ada, {"treasures": {"blue": [9, 10]}, "caves": ["blue"]})
    expect(ada[".pad-total output"]).to_have_text("22 points")
    ada.do("book")
    ada["[type=search]"].fill("empty pile")
    expect(ada[".rule"].first).to_contain_text("Our ruling")
