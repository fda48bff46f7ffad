import time

import pytest

from dragontable import new_game
from dragontable._server.limits import DAY
from support.guests import log_of, query, store_table
from support.playing import play, steps
from support.server import eventually, running_server
from support.sheep import dealt


def sheep():
    return new_game("sheep", ["Ada", "Bo"], seed=1)


def moves_of(seat, server, code):
    return [line for line in log_of(server.data, code) if line.startswith(f"{seat}: ")]


def seat_link(owner, code, chair):
    return owner.http.post(f"tables/{code}/seat-link", json={"chair": chair})


@pytest.fixture
def waiting(strict, stranger):
    """Bo's tab, at a table that has been waiting for Ada."""

    def wait(**arrangement):
        return stranger("Bo").visit(store_table(strict.data, sheep(), "Ada", "Bo", **arrangement))

    return wait


class TestHandingOver:
    def test_players_see_who_is_away(self, waiting, stranger):
        bo = waiting()
        assert bo.chair(0)["away"]
        ada = stranger("Ada").visit(bo.code)
        bo.wait_until(lambda: not bo.chair(0)["away"])
        ada.socket.close()
        bo.wait_until(lambda: bo.chair(0)["away"])

    @pytest.mark.parametrize(("tempo", "ago"), [("live", 40), ("turns", 3 * DAY - 60)])
    def test_not_too_soon(self, waiting, tempo, ago):
        bo = waiting(tempo=tempo, ago=ago)
        assert not bo.chair(0)["overdue"]
        assert "long enough" in bo.refusal("hand-over", chair=0)

    @pytest.mark.parametrize(("tempo", "ago"), [("live", 59.7), ("turns", 3 * DAY - 0.3)])
    def test_a_bot_plays_until_the_owner_takes_the_seat_back(self, waiting, stranger, tempo, ago):
        bo = waiting(tempo=tempo, ago=ago)
        bo.wait_until(lambda: bo.chair(0)["overdue"])
        assert "Only a player" in stranger("Cy").visit(bo.code).refusal("hand-over", chair=0)
        bo.ask("hand-over", chair=0)
        bo.wait_until(lambda: bo.view["to_act"] == [1])
        assert "not yours" in bo.refusal("reclaim", chair=0)
        ada = stranger("Ada")
        assert ada.http.get("tables").json()[0]["stand_in"]
        ada = ada.visit(bo.code)
        ada.ask("reclaim", chair=0)
        bo.ask("hand-over", chair=1)
        ada.wait_until(lambda: ada["play"]["due"] == [0])
        assert [ada.chair(seat)["stand_in"] for seat in (0, 1)] == [False, True]
        assert not ada.chair(0)["overdue"]

    def test_a_seat_that_is_not_awaited_cannot_be_handed_over(self, waiting, stranger):
        ada = stranger("Ada").visit(waiting(ago=DAY).code)
        assert "long enough" in ada.refusal("hand-over", chair=1)

    def test_someone_who_is_there_can_object_and_the_bots_move_lapses(self, tmp_path, seated):
        waits = {"after_outage": 0, "for_objection": 0.3}
        with running_server(tmp_path, waits=waits, time_scale=2) as server:
            ada, bo = seated(sheep(), "Ada", "Bo", at=server, ago=61)
            on_its_way = ada.move_request("take 1")
            bo.ask("hand-over", chair=0)
            assert (bo.chair(0)["stand_in"], bo.chair(0)["stand_in_plays"]) == (True, False)
            assert "moved on" in ada.refusal("move", **on_its_way)
            ada.wait_until(lambda: ada.chair(0)["stand_in_plays"])
            ada.ask("reclaim", chair=0)
            time.sleep(1.4)  # The bot's pause, and a little more.
            assert moves_of(0, server, ada.code) == []

    def test_the_owners_own_move_takes_the_seat_back(self, waiting, stranger):
        bo = waiting(ago=61)
        ada = stranger("Ada").visit(bo.code)
        bo.ask("hand-over", chair=0)
        ada.catch_up().move("take 1")
        assert not ada.chair(0)["stand_in"]

    def test_nobody_is_overdue_just_after_the_server_was_away(self, seated, tmp_path):
        with running_server(tmp_path) as server:
            _, bo = seated(sheep(), "Ada", "Bo", at=server, ago=9 * DAY, tempo="turns", timer=DAY)
            assert not bo.chair(0)["overdue"]
            assert 30 < bo.chair(0)["deadline"] - bo["now"] <= 60


class TestTheTimer:
    def test_a_bot_finishes_the_late_players_turn_and_no_more(self, strict, waiting):
        bo = waiting(tempo="turns", timer=DAY, ago=DAY - 0.3)
        bo.wait_until(lambda: bo.view["to_act"] == [1])
        assert len(moves_of(0, strict, bo.code)) >= 3
        assert (bo.chair(0)["times_late"], bo.chair(0)["stand_in"]) == (1, False)
        assert bo.chair(1)["deadline"] == pytest.approx(bo["now"] + DAY, abs=5)

    def test_it_finishes_the_turn_even_if_someone_else_is_asked_in_between(self, strict, stranger):
        game = play(
            dealt(
                "red-thief red-tree red-gems red-crown red-ring red-harp",
                "blue-ring blue-harp blue-gems blue-tree",
            ),
            "0: pass",
        )
        code = store_table(strict.data, game, "Ada", "Bo", tempo="turns", timer=DAY, ago=DAY)
        bo = stranger("Bo").visit(code)
        bo.wait_until(lambda: bo.view["phase"] == "answer").move("allow")
        assert bo.wait_until(lambda: bo.view["turn"] == 1).chair(0)["times_late"] == 1

    def test_late_for_the_sides_is_not_late_for_the_first_card(self, strict, stranger):
        game = play(new_game("parks", 2, seed=1), "1: sides aaa")
        code = store_table(strict.data, game, "Ada", "Bo", tempo="turns", timer=DAY, ago=DAY)
        bo = stranger("Bo").visit(code)
        bo.wait_until(lambda: bo.view["phase"] == "pick")
        assert bo.chair(0)["deadline"] == bo.chair(1)["deadline"]

    def test_it_waits_for_a_seasons_scoring_to_be_shown(self, seated):
        game = new_game("parks", 2, seed=1)
        next(step for step in steps(game) if game.view(None)["season"] == 2)
        ada, _ = seated(game, "Ada", "Bo", timer=15)
        assert ada.chair(0)["deadline"] - ada["now"] > 30

    def test_people_at_one_device_each_get_their_time(self, strict, stranger):
        game = new_game("parks", 3, seed=1)
        code = store_table(strict.data, game, *["Us"] * 3, tempo="turns", timer=DAY, ago=2 * DAY)
        us = stranger("Us").visit(code)
        assert us.chair(2)["deadline"] == pytest.approx(us["now"] + DAY, abs=5)
        us.ask("move", **us.move_request("sides aaa", seat=0))
        assert us.chair(2)["deadline"] == pytest.approx(us["now"] + 2 * DAY, abs=5)

    def test_nobody_can_wind_their_own_timer_back(self, tmp_path, seated):
        with running_server(tmp_path, time_scale=1000) as server:
            ada, _ = seated(sheep(), "Ada", "Bo", at=server, tempo="turns", timer=DAY, ago=3600)
            deadline = ada.chair(0)["deadline"]
            ada.ask("hand-over", chair=0)
            ada.ask("reclaim", chair=0)
            ada.ask("tempo", tempo="turns", timer=DAY)
            assert ada.chair(0)["deadline"] == deadline

    def test_each_move_in_time_starts_it_again(self, waiting, stranger):
        ada = stranger("Ada").visit(waiting(tempo="turns", timer=DAY, ago=DAY / 2).code)
        ada.move("take 1")
        assert ada.chair(0)["deadline"] == pytest.approx(ada["now"] + DAY, abs=5)

    def test_it_wakes_a_turn_based_table_that_has_left_memory(self, strict):
        code = store_table(strict.data, sheep(), "Ada", "Bo", tempo="turns", timer=DAY, ago=DAY - 1)
        eventually(lambda: moves_of(0, strict, code))

    def test_at_a_live_table_it_stands_still_while_no_player_is_there(self, strict, stranger):
        code = store_table(strict.data, sheep(), "Ada", "Bo", timer=0.3, ago=DAY)
        eventually(
            lambda: query(strict.data, "SELECT wakes FROM tables WHERE code = ?", code) == [(None,)]
        )
        watcher = stranger("Cy").visit(code)
        assert (watcher.chair(0)["deadline"], moves_of(0, strict, code)) == (None, [])
        stranger("Bo").visit(code)
        watcher.wait_until(lambda: watcher.chair(0)["times_late"])

    def test_only_the_host_sets_it_and_in_a_game_less_time_needs_everyone(self, strict, stranger):
        ada = stranger("Ada").visit(store_table(strict.data, sheep(), "Ada", "Bo", timer=300))
        assert "every player" in ada.refusal("tempo", tempo="live", timer=15)
        ada.ask("tempo", tempo="turns", timer=None)
        assert "every player" in ada.refusal("tempo", tempo="live", timer=None)
        bo = stranger("Bo").visit(ada.code)
        assert "Only the host" in bo.refusal("tempo", tempo="live", timer=None)
        ada.ask("tempo", tempo="live", timer=120)
        assert bo.catch_up()["table"]["timer"] == 120


class TestMovingASeat:
    @pytest.fixture(scope="class")
    @staticmethod
    def server(tmp_path_factory):
        with running_server(
            tmp_path_factory.mktemp("public"), public_url="https://example.org/"
        ) as public:
            yield public

    def test_by_a_link_that_works_once_and_is_kept_nowhere(self, server, guest, seated):
        old, bo = seated(sheep(), "Ada", "Bo")
        code, hand = old.code, old.view["seats"][0]["hand"]
        assert seat_link(guest("Bo"), code, 0).status_code == 403
        replaced, link = (seat_link(guest("Ada"), code, 0).json()["link"] for _ in range(2))
        assert [tab.catch_up().chair(0)["has_link"] for tab in (old, bo)] == [True, False]
        assert link.startswith(f"https://example.org/#{code}/")

        def claim(name, link):
            token = link.rpartition("/")[2]
            return guest(name).http.post(f"tables/{code}/claim", json={"token": token}).status_code

        tries = [
            ("Phone", replaced),
            ("Phone", ""),
            ("Ada", link),
            ("Phone", link),
            ("Thief", link),
        ]
        on_its_way = old.move_request("take 1")
        assert [claim(*one) for one in tries] == [403, 403, 200, 200, 403]
        phone = guest("Phone").visit(code)
        assert (phone.view["seats"][0]["hand"], phone["table"]["hosting"]) == (hand, True)
        assert (old.catch_up().view["seat"], old.desk) == (None, None)
        assert "not yours" in old.refusal("move", **on_its_way)
        assert "moved on" in phone.refusal("move", **on_its_way)
        phone.move("take 1")
        assert code not in guest("Ada").http.get("tables").text
        assert code in guest("Phone").http.get("tables").text
        kept = b"".join(path.read_bytes() for path in server.data.iterdir())
        kept += (server.log + "".join(bo.catch_up().heard)).encode()
        for key in (link[-43:], guest("Phone").headers["Cookie"][-43:]):
            assert key.encode() not in kept

    def test_a_shared_device_keeps_its_other_seats_and_the_hosting(self, guest, seated):
        [us] = seated(sheep(), "Us", "Us")
        token = seat_link(guest("Us"), us.code, 1).json()["link"][-43:]
        guest("Phone").http.post(f"tables/{us.code}/claim", json={"token": token})
        assert (us.catch_up().view["seat"], us["table"]["hosting"]) == (0, True)


class TestBots:
    @pytest.mark.parametrize(
        ("name", "logged"),
        [("Hangs", "hung"), ("Dies", "status 3"), ("Cheats", "chose an illegal move")],
    )
    def test_one_that_fails_makes_a_quick_move_and_the_next_has_a_new_worker(
        self, strict, stranger, name, logged
    ):
        code = store_table(strict.data, new_game("parks", ["Ada", name], seed=1), "Ada", "bot")
        ada = stranger("Ada").visit(code)
        ada.wait_until(lambda: ada.view["to_act"] == [0])
        strict.await_log(logged)
        failures = strict.log.count("quick move")
        ada = stranger("Ada").visit(store_table(strict.data, new_game("parks", 2), "Ada", "bot"))
        ada.wait_until(lambda: ada.view["to_act"] == [0])
        assert strict.log.count("quick move") == failures

    def test_waiting_for_a_worker_is_no_hang(self, strict, stranger):
        failures = strict.log.count("quick move")
        # The last waits for longer than a bot may think.
        count = 5 * len(eventually(lambda: strict.workers))
        games = [new_game("parks", ["Ada", "Ponders"], seed=1) for _ in range(count)]
        codes = [store_table(strict.data, game, "Ada", "bot") for game in games]
        eventually(lambda: all(moves_of(1, strict, code) for code in codes))
        assert strict.log.count("quick move") == failures
