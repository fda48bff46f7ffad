import hashlib
import pickle
import random

import pytest

from dragontable import BadDeck, arena, load_deck, new_game, read_record, replay
from dragontable._decks import rows_of, standard_deck
from support.playing import play_randomly, told
from support.tables import GAMES, write_deck


def standard(game):
    return rows_of(standard_deck(game))


def sheep_deck(*rows):
    columns = standard("sheep")[0]
    return [dict(zip(columns, row.split(","), strict=True)) for row in rows]


@pytest.mark.parametrize(
    ("game", "digest"), [("parks", "c786870b7ddb086f"), ("sheep", "bfa47b65f7c34ca6")]
)
def test_the_standard_decks_never_change_since_records_refer_to_them(game, digest):
    assert hashlib.sha256(repr(standard_deck(game).rows).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("game", GAMES)
def test_equal_cards_in_any_order_are_the_same_deck(game, tmp_path):
    rows = standard(game)
    path = write_deck(tmp_path / "deck.csv", random.Random(1).sample(rows, len(rows)))
    assert new_game(game, 2, seed=1, deck=path).record() == new_game(game, 2, seed=1).record()


def test_another_deck_is_written_into_the_record_and_keeps_its_names_for_display(tmp_path):
    rows = sheep_deck("red,König's Éclair,62,9,1,0")
    game = new_game("sheep", 2, seed=1, deck=str(write_deck(tmp_path / "deck.csv", rows)))
    assert game.record()["deck"] == rows
    game = replay(game.record())
    for move in ("take 1", "take 1", "lay red-konig-s-eclair"):
        game.play(0, move)
    assert told(game)[-1] == "Player 1 laid the red König's Éclair: +9, now 9."


@pytest.mark.parametrize(("players", "needed"), [(2, 62), (3, 79), (4, 94)])
def test_a_deck_of_sheep_too_small_to_keep_the_pile_going_is_refused(players, needed, tmp_path):
    path = write_deck(tmp_path / "deck.csv", sheep_deck(f"red,mob,{needed - 1},,,"))
    with pytest.raises(BadDeck, match=f"{players} players need {needed} cards"):
        new_game("sheep", players, deck=path)


@pytest.mark.parametrize("missing", [{"60"}, {"15a", "15b"}])
def test_dragon_parks_needs_twelve_cards_and_three_tiles_a_player(missing, tmp_path):
    rows = [row for row in standard("parks") if row["id"] not in missing]
    path = write_deck(tmp_path / "deck.csv", rows)
    assert new_game("parks", 4, deck=path).to_act == [0, 1, 2, 3]
    with pytest.raises(BadDeck, match="5 players need 60 cards and 15 tiles"):
        new_game("parks", 5, deck=path)


def test_a_loaded_deck_is_a_value_that_games_and_the_arena_take(tmp_path):
    rows = sheep_deck("red,Goblet,80,9,1,0")
    deck = load_deck(write_deck(tmp_path / "deck.csv", rows))
    assert (deck.game, deck.players, deck.rows) == ("sheep", [2, 3], rows)
    shouted = load_deck(write_deck(tmp_path / "loud.csv", sheep_deck("RED,GOBLET,80,9,1,0")))
    other = load_deck(write_deck(tmp_path / "other.csv", sheep_deck("red,Goblet,80,8,1,0")))
    assert len({deck, shouted, pickle.loads(pickle.dumps(deck)), other}) == 2
    assert new_game("sheep", 2, deck=deck).record()["deck"] == rows
    arena.match("sheep", ["easy"] * 2, games=1, deck=deck, workers=1, records=tmp_path / "games")
    assert read_record(tmp_path / "games" / "game-1.json")["deck"] == rows
    for given in (deck, tmp_path / "deck.csv"):
        with pytest.raises(BadDeck, match="these are cards of Dragons and Sheep"):
            new_game("parks", 2, deck=given)


def test_a_record_keeps_a_picture_and_its_names_are_never_translated():
    rows = [sheep_deck("red,Ritter,80,9,1,0")[0] | {"picture": "crown"}]
    start = new_game("sheep", 2).record() | {"deck": rows}
    start["log"] = [" ".join(["*: shuffle", *["red-ritter"] * 80])]
    record = play_randomly(replay(start)).record()
    assert record["deck"] == rows
    assert replay(record).scores == record["result"]["scores"] != [0, 0]


@pytest.mark.parametrize("game", GAMES)
def test_the_exported_deck_checks_as_the_standard_one(run, tmp_path, game):
    (tmp_path / "deck.csv").write_text(run(f"deck export {game}").out)
    outcome = run("deck check deck.csv")
    assert (outcome.status, "is the standard deck" in outcome.out) == (0, True)


def test_the_check_says_for_how_many_a_deck_is_enough_and_play_uses_it(run, tmp_path):
    write_deck(tmp_path / "small.csv", sheep_deck("red,Goblet,62,9,1,0"))
    write_deck(tmp_path / "tiny.csv", sheep_deck("red,Goblet,61,9,1,0"))
    assert "enough for 2 players. 3 players need 79 cards" in run("deck check small.csv").out
    refused = run("deck check tiny.csv")
    assert (refused.status, "2 players need 62 cards" in refused.err) == (2, True)
    assert "Goblet" in run("play sheep --deck small.csv --save game.json").out
    (tmp_path / "small.csv").unlink()
    assert "Goblet" in run("play --resume game.json").out
