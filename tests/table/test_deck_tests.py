"""Testing a deck through its routes."""

import pytest

from dragontable._table.ports import JobFailed
from support.planted import rainbow, red_harp


def begin(guest, game="parks", players=3, **more):
    return guest.http.post("deck-tests", json={"game": game, "players": players, **more})


def go_on(guest, test, fix=None):
    return guest.http.post(f"deck-tests/{test}", json={"fix": fix})


def until(guest, test, is_reached, fix=None):
    while not is_reached(report := go_on(guest, test, fix).json()):
        assert fix or not report["done"], report
    return report


def test_a_planted_card_is_found_beside_the_standard_deck_and_a_fix_is_confirmed(guest):
    ada = guest("Ada")
    begun = begin(ada, rows=rainbow()).json()
    report = until(ada, begun["id"], lambda report: report["done"])
    [card] = [one for one in report["cards"] if one["kind"] == "too strong"]
    assert (begun["compared"], report["games"], card["rows"]) == (True, 1200, [6])
    assert card["before"] < card["worth"]["low"]
    assert [seat["finding"] for seat in report["seats"]] == [None] * 3

    name = card["fix"]
    fix = until(ada, begun["id"], lambda report: report["fixes"][name]["done"], name)["fixes"][name]
    assert (fix["confirmed"], set(fix["cells"].values())) == (True, {""})
    assert fix["after"][0]["high"] < 1


def test_an_unused_card_and_games_that_drag_on_are_reported(guest):
    harp = next(row for row in red_harp() if row["points"] == "12") | {"own sheep": "5"}
    wizards = {"colour": "blue", "card": "wizard", "copies": "70"}
    rows = [harp, dict.fromkeys(harp, "") | wizards]
    ada = guest("Ada")
    test = begin(ada, "sheep", 2, rows=rows).json()["id"]
    report = until(ada, test, lambda report: report["games"] >= 200)
    assert "never used" in [card["kind"] for card in report["cards"]]
    assert report["dragged_on"] == {"games": report["games"], "round": 100}


def test_a_deck_is_not_compared_with_itself_or_with_one_that_is_too_small(guest):
    ada = guest("Ada")
    for against in (None, rainbow()[:5]):
        begun = begin(ada, against=against).json()
        report = go_on(ada, begun["id"]).json()
        assert (begun["compared"], report["seats"][0]["before"]) == (False, None)


def test_a_test_is_its_owners_alone_and_old_ones_make_room(guest):
    ada, bo = guest("Ada"), guest("Bo")
    theirs, *mine = [begin(one).json()["id"] for one in (bo, ada, ada, ada, ada)]
    assert [go_on(ada, test).status_code for test in (theirs, *mine)] == [404, 404, 200, 200, 200]
    assert go_on(bo, theirs).status_code == 200


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"players": 9}, "2 to 5 players"),
        ({"rows": rainbow()[:5]}, "3 players need 36 cards"),
        ({"rows": [{"piece": "card"}]}, "column is missing"),
    ],
)
def test_what_cannot_be_tested_is_refused_with_its_cause(guest, wish, cause):
    answer = begin(guest("Ada"), **wish)
    assert (answer.status_code, cause in answer.text) == (400, True)


def test_a_failed_job_or_an_unknown_fix_loses_nothing(host, guest):
    ada = guest("Ada")
    test = begin(ada).json()["id"]
    games = go_on(ada, test).json()["games"]
    host.thinker.faults.append(JobFailed("lost its worker"))
    assert [go_on(ada, test, fix).status_code for fix in (None, "card-3", "seats")] == [
        500,
        400,
        400,
    ]
    assert go_on(ada, test).json()["games"] > games
