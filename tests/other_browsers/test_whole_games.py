"""Each game from the home page to the result, in Firefox and in WebKit."""

import contextlib

import pytest

from dragontable import replay
from support.browser_engines import ENGINES
from support.guests import Guest
from support.webdriver import play

pytestmark = pytest.mark.long

GAMES = ["parks", "sheep"]


def assert_shows_the_true_result(server, link, *phones):
    with contextlib.ExitStack() as closing:
        http = Guest(server.url, phones[0].name, closing).http
        game = replay(http.get(f"replays/{link.partition('#')[2]}/record").json())
    assert game.is_over
    names = game.view(None)["players"]
    for phone in phones:
        totals = phone.texts(".result > .score-table tbody tr:last-child td")
        assert [int(total.replace("\u2212", "-").replace("\u2013", "0")) for total in totals] == (
            game.scores
        )
        assert phone.texts(".podium .won bdi") == [names[seat] for seat in game.winners]


@pytest.mark.parametrize("game", GAMES)
def test_alone_against_bots(game, server, phone):
    ada = phone("Ada", motion=True)
    link = ada.open_table(server.url, game, bots=2)
    ada.start()
    play(ada)
    assert_shows_the_true_result(server, link, ada)


@pytest.mark.parametrize("game", GAMES)
def test_on_one_shared_phone(game, server, phone):
    us = phone("Ada")
    link = us.open_table(server.url, game, bots=0, here=1)
    us.shorten(game)
    us.start()
    us.sees(".curtain")
    assert us.count(".hand") == 0
    play(us)
    assert_shows_the_true_result(server, link, us)


@pytest.mark.parametrize(("game", "engine"), list(zip(GAMES, ENGINES, strict=True)))
def test_with_a_friend_who_has_the_other_browser(game, engine, server, phone):
    """Each browser plays both games: one as the host, and one as the guest."""
    [other] = set(ENGINES) - {engine}
    ada, bo = phone("Ada"), phone("Bo", engine=other)
    link = ada.open_table(server.url, game, bots=0, friends=1)
    bo.visit(link)
    bo.do("sit")
    ada.sees(".chair[data-kind=person]", 2)
    ada.shorten(game)
    ada.start()
    play(ada, bo)
    assert_shows_the_true_result(server, link, ada, bo)
