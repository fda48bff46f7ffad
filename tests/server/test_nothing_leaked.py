import random

import pytest

from dragontable import new_bot, new_game, replay
from dragontable._timeline import up_to_line
from support.guests import log_of, query, store_table
from support.server import running_server
from support.twins import twin_of

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It makes no move of its own, so that the test decides the order of everything."""
    with running_server(tmp_path_factory.mktemp("still"), time_scale=1000) as still:
        yield still


def moves_in(record):
    lines = [line.split(": ") for line in record["log"]]
    return [(int(seat), move) for seat, move in lines if seat != "*"]


def played_by_bots(name, players, most_moves):
    game, bot, made = new_game(name, players, seed=1), new_bot("normal", seed=1), 0
    while not game.is_over and made != most_moves:
        game.play(game.to_act[0], bot.choose(game.seen_by(game.to_act[0])))
        made += 1
    return game


def twin_in_step(game, seat):
    """People at a table see in which order secret choices are made, so that is kept."""
    records = (twin_of(game, seat, random.Random(attempt)).record() for attempt in range(50))
    order = [mover for mover, _ in moves_in(game.record())]
    return next(
        record
        for record in records
        if record != game.record() and [mover for mover, _ in moves_in(record)] == order
    )


def probe(guest, tab):
    """A rehearsal, a refusal or a route could leak as well as a frame."""
    if (seat := tab.view["seat"]) is not None:
        for move in ("play red-thief on 0", "pick 1", "take pile"):
            tab.ask("rehearse", seat=seat, moves=[move, "pass"])
        assert tab.refusal("move", **tab.move_request("block red-harp"))
    tab.heard += [guest.http.get(f"tables/{tab.code}/{what}").text for what in ("record", "invite")]


def all_that_is_sent(server, guest, record):
    """By seat, and under None for a spectator: each message, and each answer over HTTP."""
    seats, log = range(len(record["players"])), record["log"]
    dealt = next(number for number, line in enumerate(log) if line[0] != "*")
    fate = [line for line in log[dealt:] if line[0] == "*"]
    code = store_table(
        server.data, replay(up_to_line(record, dealt)), *NAMES[: len(seats)], fate=fate
    )
    guests, tabs = {seat: guest(NAMES[seat]) for seat in seats} | {None: guest("Watcher")}, {}
    for seat, one in guests.items():
        tabs[seat] = one.visit(code)
        for tab in tabs.values():
            tab.ask("ping")
    for number, (mover, move) in enumerate(moves_in(record)):
        for seat in tabs if number % 25 == 0 else []:
            probe(guests[seat], tabs[seat])
        tabs[mover].move(move)
        for seat in tabs.keys() - {mover}:
            tabs[seat].await_change()
    assert log_of(server.data, code) == log
    for seat, tab in tabs.items():
        tab.ask("ping")
        tab.heard += guests[seat].visit(code).heard
    return {seat: [text.replace(code, "") for text in tab.heard] for seat, tab in tabs.items()}


# A card that is shown later cannot differ in a whole game, so unfinished ones are compared too.
@pytest.mark.parametrize(
    ("name", "players", "most_moves"),
    [("parks", 3, None), ("parks", 3, 10), ("sheep", 2, None), ("sheep", 3, 40)],
)
def test_a_game_that_differs_only_in_unseen_cards_sends_the_same_bytes(
    server, guest, name, players, most_moves
):
    game = played_by_bots(name, players, most_moves)
    sent = all_that_is_sent(server, guest, game.record())
    felt_by_others = False
    for seat in [*range(players), None]:
        sent_by_twin = all_that_is_sent(server, guest, twin_in_step(game, seat))
        assert sent_by_twin[seat] == sent[seat]
        felt_by_others |= sent_by_twin != sent
    assert felt_by_others


def test_without_the_tests_seed_every_deal_is_new_and_nobody_can_set_one(tmp_path, guest):
    with running_server(tmp_path, seed=None) as server:
        wish = {"game": "sheep", "name": "Ada", "portrait": 1, "seed": 1}
        assert guest("Ada", server).http.post("tables", json=wish).status_code == 400
        for name in NAMES:
            lobby = guest(name, server).open_table("sheep")
            assert lobby.refusal("options", options={"seed": 1})
            assert lobby.refusal("start", seed=1)
            lobby.ask("start")
        assert len(set(query(tmp_path, "SELECT line FROM log WHERE number = 0"))) == len(NAMES)
