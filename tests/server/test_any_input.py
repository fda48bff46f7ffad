"""Hypothesis at every route and message. The server's fixture fails on any traceback it logs."""

import json
import re
import typing
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from dragontable import new_game
from dragontable._puzzles.library import puzzles_of
from dragontable._table.protocol import (
    deck_requests,
    pad_requests,
    player_requests,
    requests,
    solo_requests,
    table_requests,
)
from support.examples import also_long, examples
from support.guests import log_of, store_table
from support.playing import play_randomly
from support.routes import http_routes
from support.server import UNHURRIED, running_server

FAULT = "Something went wrong"
ROUTES = [*http_routes(), ("GET", "/{code}"), ("PUT", "/ui/{code}")]
MESSAGES = typing.get_args(requests.AnyRequest)

words = st.sampled_from(
    [
        "parks",
        "sheep",
        "person",
        "bot",
        "open",
        "easy",
        "live",
        "turns",
        "fast",
        "1-0",
        "1-1",
        "any_order",
    ]
)
texts = (
    st.text(max_size=25) | st.text(st.characters(categories=["C", "M", "Z"]), max_size=5) | words
)
numbers = st.integers(-1, 4) | st.integers()
anything = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
verbs = st.sampled_from(["take", "pass", "lay", "pay", "play", "pick", "place", "sides", "block"])
objects = st.sampled_from(["", " 1", " 99", " pile", " aaa", " red-harp", " blue-thief on 1", " ²"])
moves = st.builds(str.__add__, verbs, objects) | texts
FITTING = {
    **dict.fromkeys(["seat", "chair", "prompt", "portrait", "timer"], numbers),
    **dict.fromkeys(["so_far", "number", "position", "revision", "before"], numbers),
    **dict.fromkeys(["on", "agrees", "lesson"], st.booleans()),
    "id": st.just(1),
    "deck": st.none() | texts,
    "rows": st.lists(st.dictionaries(st.sampled_from(["piece", "id", "card"]), texts), max_size=2),
    "level": st.none() | words,
    "moves": st.lists(moves, min_size=1, max_size=3),
    "move": moves,
    "next": st.none() | moves,
    "options": st.dictionaries(words | st.just("trends"), anything, max_size=2),
}
thorough = settings(suppress_health_check=list(HealthCheck))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = UNHURRIED | dict.fromkeys(["wrong_codes", "new_tables", "own_chat"], (1e9, 1e9))
    limits["own_decks"] = 10**6
    settings = {"limits": limits, "public_url": "https://example.org/", "time_scale": 1000}
    with running_server(tmp_path_factory.mktemp("any"), **settings) as server:
        yield server


@st.composite
def bodies(draw, model):
    """Mostly of the right shape, so that they get past the first check."""
    body = {}
    for name, field in model.model_fields.items():
        is_literal = typing.get_origin(field.annotation) is typing.Literal
        choices = st.sampled_from(typing.get_args(field.annotation)) if is_literal else texts
        body[name] = draw(FITTING.get(name, choices))
    if draw(st.integers(0, 3)) == 3:
        body[draw(st.sampled_from(sorted(body)) | texts)] = draw(anything)
    return json.dumps(body)


@also_long
@pytest.mark.parametrize("model", MESSAGES, ids=lambda model: model.__name__)
def test_every_message_is_answered_and_a_spectators_never_changes_a_table(server, guest, model):
    games = [new_game("parks", 2, seed=1), play_randomly(new_game("sheep", 2, seed=1), 2)]
    codes = [store_table(server.data, game, "Ada", "Bo") for game in games]
    players = [guest(model.__name__).open_table("sheep"), *map(guest("Ada").visit, codes)]
    watched = store_table(server.data, games[1], "Ada", "Bo")
    watcher = guest("Cy").visit(watched)
    before = watcher["table"], log_of(server.data, watched)

    @examples(25, full=40, like=thorough)
    @given(bodies(model))
    def send(text):
        for tab in [*players, watcher]:
            assert FAULT not in tab.answer_to(text).get("refusal", "")

    send()
    assert (watcher["table"], log_of(server.data, watched)) == before
    assert not any("farewell" in tab.catch_up().parts for tab in players)


def test_what_is_no_message_at_all_is_refused(seated):
    [ada] = seated(new_game("parks", 2, seed=1), "Ada", "bot")

    @settings(thorough, max_examples=200)
    @given(st.binary(max_size=50) | st.text(max_size=50) | anything.map(json.dumps))
    def send(message):
        assert "could not read" in ada.answer_to(message)["refusal"]

    send()


@also_long
@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_no_request_is_a_server_error(server, guest, method, path):
    # Some of these change who the caller is, and other tests on this server count on Ada.
    name = f"Someone{ROUTES.index((method, path))}"
    ada = guest(name)
    real = store_table(server.data, new_game("parks", 2, seed=1), name, "Bo")
    over = store_table(server.data, play_randomly(new_game("parks", 2, seed=1)), name, "Bo")
    deck = ada.http.post("decks", json={"game": "sheep", "name": ""}).json()["id"]
    known = over if "replays" in path else deck if "decks" in path else real
    shapes = map(
        bodies,
        [
            table_requests.NewTable,
            table_requests.Claim,
            table_requests.SeatLink,
            table_requests.Hint,
            table_requests.PlayOn,
            deck_requests.NewDeck,
            deck_requests.ChangedDeck,
            table_requests.Invitation,
            pad_requests.PadToKeep,
            pad_requests.PadToScore,
            player_requests.ChangedPlayer,
            player_requests.Linking,
            player_requests.LinkAnswer,
            player_requests.NewPlayer,
            player_requests.NewSubscription,
            player_requests.ShownKey,
            player_requests.Switch,
            solo_requests.Attempt,
            solo_requests.Challenge,
            solo_requests.DailyGame,
        ],
    )
    header = st.text(st.characters(min_codepoint=33, max_codepoint=255, exclude_characters="\x7f"))
    names = ["Cookie", "Host", "Origin", "Range", "X-Forwarded-For", "X-Forwarded-Proto"]
    hosts = st.sampled_from(["[::1", "127.0.0.1:x", "a@127.0.0.1", "127.0.0.1/x", "fe80::1%x"])

    @examples(25, full=40, like=thorough)
    @given(
        code=st.just(known) | st.text(min_size=1),
        place=numbers.map(str) | st.just("0-open") | st.text(min_size=1),
        language=st.sampled_from(["de", "fr"]) | st.text(),
        body=st.one_of(*shapes, st.binary()),
        headers=st.just({}) | st.dictionaries(st.sampled_from(names), header | hosts, max_size=2),
    )
    def send(code, place, language, body, headers):
        code, place = quote(code, safe=""), quote(place, safe="")
        places = dict.fromkeys(["viewpoint", "position", "seat", "date"], place)
        places["id"] = next(iter(puzzles_of("parks"))) if code == known else place
        game = "parks" if code == known else code
        answer = ada.http.request(
            method,
            server.url[:-1] + path.format(code=code, game=game, **places),
            params={"language": language, "before": place},
            content=body,
            headers={name: value.encode("latin-1") for name, value in headers.items()},
        )
        assert answer.status_code < 500
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]

    send()


def test_any_name_or_remark_arrives_as_one_short_line_without_controls(guest, seated):
    ada, _ = seated(new_game("parks", 2, seed=1), "Ada", "Bo")
    watcher = guest("Cy").visit(ada.code)

    @settings(thorough, max_examples=100)
    @given(texts, texts)
    @example("\ufb2c" * 20, "")
    def say(name, text):
        if watcher.refusal("say", name=name[:20], text=f"<b>{text}") is None:
            heard = ada.catch_up()["chat"][-1]
            assert heard["text"].startswith("<b")
            assert 1 <= len(heard["name"]) <= 20
            assert re.sub("[\u200c\u200d]", "", heard["name"] + heard["text"]).isprintable()

    say()
    assert len(ada["chat"]) > 30
    assert "visible" in watcher.refusal("say", name="\u3164\u2800", text="boo")
