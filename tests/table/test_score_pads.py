"""The sums of the score pads, against whole games and by hand, and what they refuse."""

import pytest

from dragontable import new_game
from dragontable._game import journal_of
from support.pads import hoards, played_parks, sheep_sheet
from support.playing import played_by


@pytest.fixture
def ask(guest):
    def post(game, players, sheet, **query):
        body = {"players": players, "sheet": sheet}
        return guest("Ada").http.post(f"pads/{game}", json=body, params=query)

    return post


@pytest.fixture
def score(ask):
    return lambda *what: ask(*what).raise_for_status().json()


def park(*islands, **more):
    faces = [[one.replace("-", "") for one in text.split(",")] for text in islands]
    return {"islands": [[*face, *[""] * 5][:5] for face in [*faces, [], [], []][:3]], **more}


def seasons(*each):
    return {"seasons": [{"trend": "black", "parks": list(parks)} for parks in each]}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_parks_agrees_with_whole_games_step_by_step(score, players):
    compared = 0
    for seed in range(25):
        options = {"trend": ["blue", "blue", "yellow"]} if seed % 2 else {}
        game, sheet = played_parks(players, seed, **options)
        events = journal_of(game).events
        if any(event.phrase.key == "parks.none-to-lose" for event in events):
            continue  # Then the order of eggs and bites matters, and players enter a correction.
        scored = score("parks", players, sheet)
        assert scored["outcome"] == {"scores": game.scores, "winners": game.winners}
        for step in ("trend", "tour"):
            rows = [row["totals"] for row in scored["details"]["rows"] if row["step"] == step]
            told = [event.total for event in events if event.phrase.key == f"parks.{step}"]
            assert [total for row in rows for total in row] == told
        compared += 1
    assert compared >= 15


@pytest.mark.parametrize("players", [2, 3, 4])
def test_sheep_agrees_with_whole_games(score, players):
    for seed in range(10):
        options = {"head_start": [seed, *[0] * (players - 1)]}
        game = played_by(
            new_game("sheep", players, seed=seed, options=options), *["easy"] * players
        )
        outcome = score("sheep", players, sheep_sheet(game))["outcome"]
        assert outcome == {"scores": game.scores, "winners": game.winners}


def test_islands_and_visitors_carry_over_and_a_correction_reaches_later_seasons(score):
    def totals(first):
        sheet = seasons([park(first, hatched=1), park()], [park("-,-,black"), park()])
        scored = score("parks", 2, sheet)
        assert scored["outcome"] is None
        return [row["totals"][0] for row in scored["details"]["rows"] if row["step"] == "feeding"]

    assert totals("black,2 sheep") == [5 + 2 + 2, 9 + 4]
    assert totals("red,2 sheep") == [5 + 2, 7 + 2 + 1]


def test_the_legend_goes_to_the_best_island_unless_another_is_chosen(score):
    def facts(**more):
        own = park("yellow", "red,green,blue,black,yellow", **more)
        return score("parks", 2, seasons([own, park()]))["details"]["seasons"][0]

    best, nobody = facts(legend=None)
    assert (best["legend"], nobody["legend"]) == (1, None)
    assert [one["tour"] for one in best["islands"]] == [0, 13, 0]
    chosen, _ = facts(legend=0)
    assert ([one["tour"] for one in chosen["islands"]], chosen["best_legend"]) == ([1, 8, 0], 1)


def test_visitors_stop_at_zero_and_the_fewest_dragons_break_a_tie(score):
    first = [park("red,red", bites=9), park("red", correction=-99), park("green", bites=5)]
    sheet = seasons(first, [park()] * 3, [park()] * 3)
    assert score("parks", 3, sheet)["outcome"] == {"scores": [0, 0, 0], "winners": [1, 2]}


def test_a_treasure_may_have_any_points_and_a_win_is_shared(score):
    rich = {"treasures": {"red": [0, 11, 12, 13, 14], "blue": [9]}, "caves": ["red", "purple"]}
    scored = score("sheep", 2, {"hoards": [rich, {"treasures": {"blue": [69]}}]})
    assert scored["outcome"] == {"scores": [69, 69], "winners": [0, 1]}
    assert scored["details"]["hoards"][0]["caves"] == {"red": 10, "purple": 0}


@pytest.mark.parametrize(
    ("game", "players", "sheet", "words"),
    [
        ("chess", 2, {}, "not"),
        ("sheep", 5, hoards(1, 2, 3, 4, 5), "cannot be played by 5"),
        ("sheep", 3, hoards(1, 2), "each of 3 players"),
        ("sheep", 2, hoards(1, 100), "hoards.1.treasures.red.0"),
        ("sheep", 2, hoards(1, True), "valid integer"),
        ("sheep", 2, {"hoards": [{"treasures": {"pink": [1]}}, {}]}, "choose one of red"),
        ("sheep", 2, {"hoards": [{"treasures": {"red": [1] * 16}}, {}]}, "at most 15 treasures"),
        ("sheep", 2, {"hoards": [{"caves": ["red", "red"]}, {}]}, "one cave of a colour"),
        ("sheep", 4, {"hoards": [{"caves": ["red", "blue", "purple"]}] * 4}, "2 in all"),
        ("parks", 2, seasons(), "at least 1"),
        ("parks", 2, seasons(*[[park(), park()]] * 4), "at most 3"),
        ("parks", 2, seasons([park()]), "each of 2 players"),
        ("parks", 2, seasons([park("unicorn"), park()]), "choose one of egg"),
        ("parks", 2, seasons([park(legend=3), park()]), "legend"),
        ("parks", 2, seasons([park(hatched=16), park()]), "hatched"),
    ],
)
def test_what_no_game_could_show_is_refused_with_its_cause(ask, game, players, sheet, words):
    answer = ask(game, players, sheet)
    assert answer.status_code in {400, 409}
    assert words in answer.json()["refusal"]
