"""Games played with the real box, in histories and in all that histories go through."""

import json

import pytest

from support.pads import PAD, hoards, played_parks
from support.players import history, me, recover, recovery_key, settle, totals, won_by

ADDRESS = f"me/pads/sheep/{PAD}"


def keep(guest, sheet, *whose, address=ADDRESS):
    """Each of `whose` is a player's id, "new" or None."""
    people = [
        {"name": name, "portrait": 1} | ({"is_new": True} if one == "new" else {"player": one})
        for name, one in zip(["Ada", "Bo", "Cy"], whose, strict=False)
    ]
    return guest.http.put(address, json={"people": people, "sheet": sheet})


def switch(guest, name):
    [player] = (one["id"] for one in me(guest)["others"] if one["name"] == name)
    guest.http.put("players/current", json={"player": player}).raise_for_status()
    return guest


def read(guest, backup):
    return guest.http.post("backup", content=json.dumps(backup)).json()


def backup_of(guest):
    return guest.http.get("backup").json()["backup"]


@pytest.fixture
def ada(guest):
    """She has beaten Bo, who shares her device, and Cy, who was only visiting."""
    one = guest("Ada")
    keep(one, hoards(9, 5, 7), settle(one, name="Ada")["id"], "new", None).raise_for_status()
    return one


def test_it_counts_once_for_each_player_of_the_device_and_is_never_rated(host, ada):
    first = history(ada, "sheep")
    host.restart(after=60)
    keep(ada, hoards(9, 5, 7), me(ada)["id"], "new", None).raise_for_status()
    assert history(ada, "sheep") == first
    assert (totals(ada, "sheep"), first["best"], first["rating"]) == ((1, 1, 0), [], None)
    assert [one["name"] for one in me(ada)["others"]] == ["Bo"]
    [entry] = history(switch(ada, "Bo"), "sheep")["games"]
    assert (entry["score"], entry["place"], entry["unrated"]) == (5, 2, ["box"])
    assert [one["name"] for one in entry["chairs"]] == ["Ada", "Bo", "Cy"]
    assert totals(ada, "sheep") == (1, 0, 0)


def test_a_correction_replaces_it_and_takes_it_from_whoever_did_not_play(ada):
    keep(ada, hoards(4, 5, 7), me(ada)["id"], None, None).raise_for_status()
    assert totals(ada, "sheep") == (1, 0, 0)
    assert ada.http.get(ADDRESS).json()["kept"]["sheet"] == hoards(4, 5, 7)
    assert totals(switch(ada, "Bo"), "sheep") == (0, 0, 0)


def test_removing_it_leaves_the_history_as_it_was_and_only_its_players_can(host, guest):
    host.store_table(won_by("Ada", "Ada", "Bo"), "Ada", "Bo")
    ada, address = guest("Ada"), f"me/pads/parks/{PAD}"
    before, (game, sheet) = history(ada), played_parks(2, 1)
    kept = keep(ada, sheet, me(ada)["id"], None, address=address).json()["kept"]
    assert kept["scores"] == game.scores
    guest("Bo").http.delete(address).raise_for_status()
    assert guest("Bo").http.get(address).json() == {"kept": None}
    assert history(ada)["played"] == 2
    for _ in range(2):
        ada.http.delete(address).raise_for_status()
    assert history(ada) == before


def test_what_cannot_be_kept_is_refused_and_changes_nothing(ada, guest):
    own, before = me(ada)["id"], me(ada)
    unfinished = {"seasons": played_parks(2, 1)[1]["seasons"][:2]}
    for answer, words in [
        (keep(ada, hoards(1, 2), None, None), "whose history"),
        (keep(ada, hoards(1, 2, 3), own, own, "new"), "share one history"),
        (keep(ada, hoards(1, 2), own, me(guest("Eve"))["id"]), "player"),
        (keep(ada, hoards(1, 2), own, None, "new"), "each of 3"),
        (keep(ada, hoards(1, 2), own, None, address="me/pads/sheep/1"), "id"),
        (keep(ada, unfinished, own, None, address=f"me/pads/parks/{PAD}"), "to its end"),
    ]:
        assert words in answer.json()["refusal"]
    assert me(ada) == before


def test_a_backup_carries_it_once_and_later_its_correction(ada, new_host):
    elsewhere, old = new_host(), backup_of(ada)
    elsewhere.run(60)
    there = elsewhere.guest("Ada again")
    assert [read(there, old)["games"], read(there, old)["known"]] == [1, 1]
    settle(there, name="Ada")
    assert history(there, "sheep") == history(ada, "sheep")
    keep(ada, hoards(1, 5, 2), me(ada)["id"], "new", None).raise_for_status()
    assert [read(there, backup_of(ada))["games"], read(there, old)["games"]] == [1, 0]
    assert totals(there, "sheep") == (1, 0, 0)
    assert totals(switch(there, "Bo"), "sheep") == (1, 1, 0)


def test_a_backups_sums_are_worked_out_again_and_a_bad_sheet_is_named(ada, guest):
    backup = backup_of(ada)
    backup["box_games"][0] |= {"scores": [1, 99, 1], "winners": [1]}
    read(guest("Eve"), backup)
    assert history(guest("Eve"), "sheep")["games"][0]["score"] == 9
    backup["box_games"][0]["sheet"] = hoards(1, 2)
    assert "Game 1 with the box" in read(guest("Fay"), backup)["refusal"]
    backup["box_games"][0]["sheet"] = hoards(1, 2, -3)
    assert "box_games/1/sheet" in read(guest("Fay"), backup)["refusal"]
    assert totals(guest("Fay"), "sheep") == (0, 0, 0)


def test_the_download_of_ones_data_has_it(ada):
    data = ada.http.get("me/data").json()
    [saved] = data["box_games"]
    assert (saved["scores"], saved["sheet"]) == ([9, 5, 7], hoards(9, 5, 7))
    assert [one["player"] for one in saved["people"]] == [0, None, None]
    assert data["about"]["history"]["sheep"]["games"][0]["code"] == PAD


def test_joined_players_have_it_once_and_can_still_remove_it(ada, guest):
    phone = guest("Phone")
    read(phone, ada.http.get("me/data").json())
    keep(phone, hoards(1, 2), me(phone)["id"], None, address=f"me/pads/sheep/{'f' * 16}")
    recover(phone, recovery_key(ada)).raise_for_status()
    assert (totals(ada, "sheep"), len(history(ada, "sheep")["games"])) == ((2, 1, 0), 2)
    phone.http.delete(ADDRESS)
    assert (totals(ada, "sheep"), len(history(ada, "sheep")["games"])) == ((1, 0, 0), 1)


def test_two_who_sat_there_and_become_one_have_only_played_it(ada):
    key = recovery_key(ada)
    recover(switch(ada, "Bo"), key)
    [entry] = history(ada, "sheep")["games"]
    assert (totals(ada, "sheep"), entry["score"]) == ((1, 0, 0), None)


def test_a_deleted_player_leaves_nothing_and_the_others_keep_the_game(host, ada):
    ada.http.delete("me").raise_for_status()
    [entry] = history(ada, "sheep")["games"]
    assert [one["name"] for one in entry["chairs"]] == ["Anonymous", "Bo", "Cy"]
    assert totals(ada, "sheep") == (1, 0, 0)
    assert "Ada" not in json.dumps(backup_of(ada))
    ada.http.delete("me").raise_for_status()
    assert PAD not in repr(vars(host.disk))
