"""Games of Dragon Parks from drawn positions, made with a deck of their own.

A face is drawn as five words for its spaces, with `.` for a blank, `2sheep` for a double space and
capitals for an angry dragon. Faces are parted by `|`.
"""

import dragontable

SPACES = ("top left", "top right", "centre", "bottom left", "bottom right")
BLANK = ". . . . ."


def face(drawing):
    words = {".": "", "2sheep": "2 sheep"}
    things = [f"angry {w.lower()}" if w.isupper() else words.get(w, w) for w in drawing.split()]
    assert len(things) == len(SPACES)
    return things


def _faces(drawing, count):
    drawn = drawing.split("|") if drawing else []
    return drawn + [BLANK] * (count - len(drawn))


def _row(piece, name, drawing):
    return {"piece": piece, "id": name, **dict(zip(SPACES, face(drawing), strict=True))}


def parks(*drawings, cards="", **options):
    """A game at its first pick. Cards 1 to 4 are seat 0's, and are blank unless drawn."""
    names = range(1, 12 * len(drawings) + 1)
    islands = [island for park in drawings for island in _faces(park, 3)]
    deck = [_row("card", n, card) for n, card in zip(names, _faces(cards, len(names)), strict=True)]
    for tile, island in enumerate(islands, 1):
        deck += [_row("island", f"{tile}a", island), _row("island", f"{tile}b", BLANK)]
    log = [
        f"*: tiles {' '.join(str(tile + 1) for tile in range(len(islands)))}",
        f"*: shuffle {' '.join(map(str, names))}",
        *(f"{seat}: sides aaa" for seat in range(len(drawings))),
    ]
    players = ["Ada", "Bo", "Cy", "Di", "Ed"][: len(drawings)]
    record = {"game": "parks", "deck": deck, "options": options, "players": players, "log": log}
    return dragontable.replay({"format": 1, **record})


def first_moves(game):
    for seat in game.to_act:
        game.play(seat, game.legal_moves(seat)[0])
    return game


def rounds(game, count=1):
    """Everyone picks their lowest card, and places it on island 1."""
    for _ in range(count):
        first_moves(first_moves(game))
    return game


def seasons(game, count=1):
    for _ in range(count):
        rounds(game, 3)
        if game.view(None)["phase"] == "legend":
            first_moves(game)
    return game


def island(game, seat=0, number=1):
    return game.view(None)["seats"][seat]["islands"][number - 1]["spaces"]


def paid(game, step):
    """What each seat got from a step of the scoring, in each season so far."""
    points = [[] for _ in game.scores]
    for event in game.events(None):
        if event["key"] == f"parks.{step}":
            points[event["args"]["seat"]].append(event["args"]["points"])
    return points
