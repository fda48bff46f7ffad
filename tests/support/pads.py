"""Score pads: what a family would enter while the engine plays the same game."""

from dragontable import new_game
from dragontable._game import journal_of, rules_of
from support.playing import steps

PAD = "0123456789abcdef"


def played_parks(players, seed, **options):
    """A finished game, and its sheet."""
    game = new_game("parks", players, seed=seed, options=options)
    parks, trend = [], options.get("trend", ["black", "green", "red"])
    for _ in steps(game, seed):
        view = game.view(None)
        if len(parks) < _seasons_scored(game):
            parks.append([_islands_of(seat) for seat in view["seats"]])
    if len(parks) < len(trend):
        parks.append([_islands_of(seat) for seat in game.view(None)["seats"]])
    season = 0
    for event in journal_of(game).events:
        match event.phrase.key.removeprefix("parks."):
            case "season":
                season = event.number - 1
            case "hatched":
                parks[season][event.seat]["hatched"] += event.count
            case "provoked":
                parks[season][event.seat]["bites"] += event.count
            case "legend":
                parks[season][event.seat]["legend"] = event.place - 1
    seasons = [{"trend": one, "parks": all_} for one, all_ in zip(trend, parks, strict=True)]
    return game, {"seasons": seasons}


def _seasons_scored(game):
    return sum(event.phrase.key == "parks.scoring" for event in journal_of(game).events)


def _islands_of(seat):
    return {"islands": [one["spaces"] for one in seat["islands"]], "hatched": 0, "bites": 0}


def sheep_sheet(game):
    deck = rules_of(game).deck
    points = {name: deck.points[card] for card, name in deck.names.items()}
    return {
        "hoards": [
            {
                "treasures": {
                    colour: [points[name] for name in row["treasures"]]
                    for colour, row in seat["rows"].items()
                },
                "caves": [colour for colour, row in seat["rows"].items() if row["cave"]],
                "head_start": head_start,
            }
            for seat, head_start in zip(
                game.view(None)["seats"], rules_of(game).setup.head_start, strict=True
            )
        ]
    }


def hoards(*points):
    """A sheet of Dragons and Sheep with one treasure each."""
    return {"hoards": [{"treasures": {"red": [one]}} for one in points]}
