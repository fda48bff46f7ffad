import hashlib
import random

import pytest

from dragontable import BadDeck, new_game, replay
from dragontable._decks import deck_from_rows, rows_of, standard_deck
from support.playing import told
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


def test_case_spaces_and_empty_rows_make_no_difference(tmp_path):
    path = write_deck(tmp_path / "deck.csv", standard("parks"))
    path.write_text(path.read_text().upper().replace(",", " , ") + ",,,\n \n")
    assert new_game("parks", 2, deck=path).record()["deck"][0]["top left"] == "yellow"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("colour;card;copies", "first line should name the columns 'colour,card,copies,"),
        ("colour,card,copies,points,own sheep,any sheep\nred,a,1,2,3,4,5", "Row 2 has more cells"),
    ],
)
def test_a_file_of_the_wrong_shape_says_so(tmp_path, text, cause):
    (tmp_path / "deck.csv").write_text(text)
    with pytest.raises(BadDeck, match=cause):
        new_game("sheep", 2, deck=tmp_path / "deck.csv")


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


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["pink,mob,1,,,"], "Row 1, colour: 'pink' should be red, orange, yellow, blue or purple"),
        (["red,mob,-1,,,"], "Row 1, copies: '-1' should be a number from 0 to 250"),
        (["red,mob,1,3,,"], "Row 1, points: only a treasure has this"),
        (["red,harp,1,100,1,1"], "Row 1, points: '100' should be a number from 0 to 99"),
        (["red,harp,1,1,0,0"], "costs 1 to 10 sheep"),
        (["red,harp,1,1,6,5"], "costs 1 to 10 sheep"),
        (["red,???,1,1,1,1"], "needs a Latin letter or a digit"),
        (["red,harp,1,1,1,1", "red,Harp!,1,2,1,1"], "Row 2, card: row 1 also has this 'harp'"),
        (["red,mob,250,,,", "blue,mob,1,,,"], "at most 250 cards, and this one has 251"),
    ],
)
def test_a_wrong_row_of_sheep_is_named(rows, cause):
    with pytest.raises(BadDeck, match=cause):
        deck_from_rows("sheep", sheep_deck(*rows))


@pytest.mark.parametrize(
    ("index", "change", "cause"),
    [
        (13, {"centre": "bule"}, "Row 14, centre: 'bule' should be blank, egg, sheep"),
        (1, {"id": "1"}, "Row 2, id: row 1 also has the id '1'"),
        (60, {"id": "16a"}, "Row 61, id: a tile needs two rows"),
        (0, {"piece": "tile"}, "Row 1, piece: 'tile' should be card or island"),
    ],
)
def test_a_wrong_row_of_dragon_parks_is_named(index, change, cause):
    rows = standard("parks")
    rows[index] |= change
    with pytest.raises(BadDeck, match=cause):
        deck_from_rows("parks", rows)
