"""Players on a real server: its commands, its limits and its log."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from dragontable import new_game
from dragontable._server.sqlite.folder import FILE_NAME
from support.guests import key_of, query, store_table
from support.players import (
    codes,
    farewell_of,
    history,
    me,
    recover,
    recovery_key,
    settle,
    totals,
    won_by,
)
from support.server import running_server


def listed(run, command):
    return [json.loads(line) for line in run(f"admin {command} --json").out.splitlines()]


@pytest.fixture
def data(tmp_path):
    """The folder that the command takes by default."""
    return tmp_path / "data"


@pytest.mark.long
def test_the_commands_work_beside_a_running_server_and_no_key_is_kept_or_logged(
    run, data, guest, seated, tmp_path
):
    with running_server(data, invited_only=True, public_url="http://127.0.0.1:1/") as server:
        ada, bo, phone = (guest(name, server) for name in ("Ada", "Bo", "Phone"))
        invitation = {"key": run("admin invite").out.strip().removeprefix("#invitation/")}
        assert [
            one.http.post("me/invitation", json=invitation).status_code for one in (ada, bo)
        ] == [200, 403]
        settle(ada, name="Ada")
        link = ada.http.post("me/device-link").json()
        assert link["link"].endswith(f"/#device/{link['key']}")
        number = phone.http.post(
            "device-links/ask", json={"key": link["key"], "join": True}
        ).json()["number"]
        ada.http.post("me/device-link/answer", json={"number": number, "agrees": True})
        keys = [invitation["key"], link["key"], recovery_key(phone), key_of("Ada"), key_of("Phone")]
        lobby, over = (
            phone.open_table("parks"),
            store_table(data, won_by("Bo", "Ada", "Bo"), "Ada", "Bo"),
        )
        playing, _ = seated(new_game("sheep", ["Ada", "Bo"], seed=1), "Ada", "Bo", at=server)
        players = {one["name"]: one for one in listed(run, "players")}
        assert [(players[name]["tables"], players[name]["invited"]) for name in ("Ada", "Bo")] == [
            (3, True),
            (2, False),
        ]
        assert [one["code"] for one in listed(run, f"tables --player {players['Bo']['id']}")] == [
            playing.code,
            over,
        ]
        assert run(f"admin backup {tmp_path}").status == 0
        assert "Nothing was deleted" in run(f"admin delete-table {lobby.code}", "n").err
        assert run(f"admin delete-table {lobby.code.lower()}", "y").status == 0
        assert farewell_of(lobby)
        assert run(f"admin delete-player {players['Bo']['id']} --yes").status == 0
        assert (codes(bo), codes(ada), totals(ada)) == (set(), {over, playing.code}, (1, 0, 1))
        assert ada.visit(playing.code).view["players"] == ["Ada", "Anonymous"]
    kept = b"".join(path.read_bytes() for path in [*data.iterdir(), tmp_path / FILE_NAME])
    assert not [key for key in keys if key in server.log or key.encode() in kept]
    with running_server(tmp_path) as copy:
        assert (totals(guest("Bo", copy)), len(codes(guest("Phone", copy)))) == ((1, 1, 1), 3)


def test_the_commands_work_with_no_server_and_a_result_stays_counted(run, data, guest):
    over = store_table(data, won_by("Ada", "Ada", "\x1b[31mBo"), "Ada", "Bo")
    assert "\x1b" not in run("admin tables").out + run("admin players").out
    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        for code in store_table(data, new_game("parks", 2), "Ada", "bot"), over:
            assert thread.submit(run, f"admin delete-table {code} --yes").result().status == 0
    assert [
        query(data, f"SELECT * FROM {name}") for name in ("tables", "log", "members", "results")
    ] == [[]] * 4
    with running_server(data) as server:
        assert [(one["won"], one["chairs"]) for one in history(guest("Ada", server))["games"]] == [
            (True, [])
        ]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("delete-table NOSUCH --yes", "no table"),
        ("delete-player '' --yes", "No player has"),
        ("delete-player 123456789012 --yes", "No player has"),
        ("backup taken", "exists already"),
        ("backup no/folder", "no folder"),
        ("players --data elsewhere", "no tables in"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(run, data, tmp_path, command, cause):
    store_table(data, new_game("parks", 2), "Ada", "bot")
    (tmp_path / "taken").write_text("Precious")
    outcome = run(f"admin {command}")
    assert (outcome.status, cause in outcome.err, (tmp_path / "taken").read_text()) == (
        2,
        True,
        "Precious",
    )


def test_every_visitor_of_an_older_database_becomes_a_player_with_their_games_counted(
    tmp_path, guest, pytestconfig
):
    shutil.copy(
        pytestconfig.rootpath / "tests/data/databases/version-1.sqlite3", tmp_path / FILE_NAME
    )
    [(state, header)] = query(tmp_path, "SELECT state, header FROM tables WHERE code = 'LVD94K'")
    state = json.loads(state)
    ada = state["chairs"][1]["owner"]
    shared = state | {"code": "SHARED", "chairs": [one | {"owner": ada} for one in state["chairs"]]}
    query(
        tmp_path,
        "INSERT INTO tables VALUES ('SHARED', 'over', ?, ?, 1000, NULL)",
        json.dumps(shared),
        header,
    )
    query(tmp_path, "INSERT INTO log SELECT 'SHARED', number, line FROM log WHERE code = 'LVD94K'")
    query(tmp_path, "INSERT INTO members VALUES (?, 'SHARED', 0)", ada)
    for _ in range(2):
        with running_server(tmp_path, time_scale=1000) as server:
            ada = guest("Ada", server)
            assert (me(ada)["name"], totals(ada)) == ("Ada", (2, 1 in state["winners"], 0))
            assert [one["unrated"] for one in history(ada)["games"]] == [["earlier"], ["seats"]]
            assert [len(one["chairs"]) for one in history(ada)["games"]] == [2, 2]


def test_guessing_keys_is_cut_off_and_so_is_making_players_and_links(stranger):
    eve, key = stranger("Eve"), recovery_key(stranger("Owner"))
    guesses = [recover(eve, "wrong").status_code for _ in range(10)]
    guesses += [
        eve.http.post("device-links/look", json={"key": "wrong"}).status_code for _ in range(10)
    ]
    assert (set(guesses), recover(eve, key).status_code) == ({403}, 429)
    made = [eve.http.post("me/device-link").status_code for _ in range(200)]
    assert (made[0], made[-1]) == (200, 429)
    assert eve.http.post("players", json={"name": "Pip", "portrait": 1}).status_code == 429
    assert eve.http.patch("me", json={"settings": {"name": "Eve"}}).status_code == 429
