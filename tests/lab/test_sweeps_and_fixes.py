import csv
from pathlib import Path

import pytest

from dragontable import load_deck
from dragontable._balance.playing import Order, deal_by_name, play
from dragontable._balance.seat_fixes import even_seats
from dragontable._decks import rows_of, standard_deck
from dragontable._lab.fixing import finish
from support.planted import header_with, red_harp
from support.tables import write_deck

QUICK = "--seed 1 --workers 1 --out out"


def curve(topic, name=""):
    with Path("out/sweep.csv").open(encoding="utf-8") as file:
        rows = [
            row for row in csv.DictReader(file) if topic in row["topic"] and row["name"] == name
        ]
    assert all(float(row["low"]) <= float(row["value"]) <= float(row["high"]) for row in rows)
    return {int(row["at"]): float(row["value"]) for row in rows}


def test_a_card_comes_at_the_same_point_whatever_its_figures_and_copies():
    def pile(rows, seed=5):
        return deal_by_name(header_with("sheep", rows), seed).record()["log"][0].split()

    usual, more = pile(red_harp(3)), pile(red_harp(3, copies="2"))
    assert pile(red_harp(12)) == usual != pile(red_harp(3), 6)
    assert usual in [more[:at] + more[at + 1 :] for at in range(len(more))]


def test_a_sweep_draws_a_cards_worth_rising_with_its_points(run):
    outcome = run(f"lab sheep -p 2 --sweep 'Red Harp:points=0..60/30' --games 150 {QUICK}")
    worths = curve("worth")
    assert worths[0] < worths[30] < worths[60]
    assert max(map(len, outcome.out.splitlines())) <= 80
    assert Path("out/report.html").read_text("utf-8").count("<polygon") == 6


def test_the_same_deals_give_the_same_games_where_the_number_does_not_matter(run):
    run(f"lab parks -p 2 --sweep head_start:2=20,30 --games 30 {QUICK}")
    assert curve("Score")[30] - curve("Score")[20] == pytest.approx(5, abs=1e-4)


@pytest.mark.parametrize(
    ("sweep", "topic", "values"),
    [
        ("goal=3,5", "Rounds", [3, 5]),
        ("mob-hits-all", "Rounds", [0, 1]),
        ("harp:price=1-2", "worth", [1, 2]),
        ("red-thief:copies=0,3", "worth", [3]),
    ],
)
def test_what_can_be_swept(run, sweep, topic, values):
    assert run(f"lab sheep --sweep {sweep} --games 4 {QUICK}").status == 0
    assert list(curve(topic)) == values


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sheep --sweep red-harp:weight=1..3", "a card's points, price"),
        ("sheep --sweep red-hrap:points=1..3", "no card 'red-hrap'"),
        ("sheep --sweep red-harp:points=many", "written as 3..12"),
        ("sheep --sweep red-harp:points=3", "2 to 40 values"),
        ("sheep --sweep red-harp:points=98..100", "With points at 100"),
        ("sheep --sweep red-thief:price=1,2", "no treasure"),
        ("sheep -p 4 --sweep dragon:copies=0,1", "4 players need 94 cards"),
        ("sheep --sweep mob_hits_all=3..9", "takes no values"),
        ("sheep --sweep goal=1..4", "from 3 to 15"),
        ("sheep --sweep head_start=1..4", "Name a player from 1 to 3"),
        ("parks --sweep trend=1..4", "not one number"),
        ("parks --sweep 7:points=1..4", "name an option (trend, head_start)"),
        ("sheep --sweep goal=4,5 --fix", "leave out --fix"),
    ],
)
def test_a_wrong_sweep_is_refused_before_any_game(run, arguments, cause):
    outcome = run(f"lab {arguments}")
    assert (outcome.status, list(Path().iterdir())) == (2, [])
    assert cause in " ".join(outcome.err.split())


def test_cards_of_one_name_are_swept_together_only_if_they_are_alike(run):
    write_deck(Path("deck.csv"), red_harp())
    outcome = run("lab sheep --deck deck.csv --sweep harp:price=3..5")
    assert (outcome.status, "Name one, such as 'red harp'" in outcome.err) == (2, True)


@pytest.mark.long
def test_the_report_warns_and_names_cards_that_were_never_played(run):
    write_deck(Path("deck.csv"), red_harp(0, **{"own sheep": "10", "any sheep": "0"}))
    prose = run(f"lab sheep --deck deck.csv --games 1000 {QUICK}").prose
    assert "Never played, though often drawn: red harp." in prose
    assert "Add --fix" in prose
    rows = [row for row in rows_of(standard_deck("parks")) if "red" not in str(row)]
    write_deck(Path("parks.csv"), rows)
    assert (
        "Warning: The trend" in run("lab parks -p 2 --deck parks.csv --games 2 --workers 1").prose
    )


@pytest.mark.long
def test_the_planted_harp_is_mended_and_the_mended_deck_is_written(run):
    write_deck(Path("deck.csv"), red_harp())
    prose = run(f"lab sheep -p 2 --deck deck.csv --fix --games 2400 {QUICK}").prose
    assert "For red harp (too strong), change points from 12 to" in prose
    assert "which confirms the change" in prose
    assert load_deck("out/fixed.csv").rows in [
        rows_of(header_with("sheep", red_harp(points)).rules.deck) for points in (2, 3, 4, 5)
    ]


@pytest.mark.long
def test_the_search_for_head_starts_undoes_an_unfair_one():
    def played(order):
        return play(order, range(order.games))

    header = header_with("parks", rows_of(standard_deck("parks")), 3, head_start=[0, 7, 0])
    sums = played(Order(header, (header,), 1, 1000))
    fix = finish(even_seats(header, sums, 1, 6000), played)
    assert (fix.head_start, fix.is_confirmed) == ([0, 0, 0], True)
