import pytest
from rich.cells import cell_len

from dragontable import new_game
from support.parks import parks
from support.playing import play_randomly
from support.sheep import sheep


def test_printing_dragon_parks_draws_each_island_like_the_five_on_a_die():
    game = parks("RED . egg 2sheep blue | . yellow . . .", "")
    assert str(game).splitlines()[:7] == [
        "Dragon Parks   season 1 of 3, round 1 of 3   trend: [black] green red",
        "╭────────────────────────┬─────────────────┬─────────────────┬─────────────────╮",
        "│ park                   │ island 1        │ island 2        │ island 3        │",
        "├────────────────────────┼─────────────────┼─────────────────┼─────────────────┤",
        "│ Ada         5 visitors │  RED!      .    │    .    yellow  │    .       .    │",
        "│ 3 dragons, 2 sheep     │       egg       │        .        │        .        │",
        "│ 1 blue, 1 yellow       │ 2 sheep  blue   │    .       .    │    .       .    │",
    ]
    assert str(game).endswith("Waiting for Ada and Bo.")


def test_printing_dragons_and_sheep_shows_backs_and_rows_but_no_front_in_hand():
    game = sheep("red-mob red-thief blue-mob", "", laid=["blue-cave blue-harp blue-ring"])
    assert str(game).splitlines()[4:7] == [
        "│ 0 Ada            │ 2 in hand │ .         │ .         │ 1 in hand │ .         │",
        "│ 8 pts, 2 laid    │           │           │           │ [3] [2]   │           │",
        "│                  │           │           │           │ cave +3   │           │",
    ]
    assert "mob" not in str(game)


@pytest.mark.parametrize("name", ["parks", "sheep"])
def test_long_wide_and_blank_names_keep_the_table_in_shape(name):
    game = play_randomly(new_game(name, ["龍" * 30, "Bartholomew " * 9, " ", "\t"], seed=1))
    table = [line for line in str(game).splitlines() if line.startswith("│")]
    assert {cell_len(line) for line in table} == {80}
    assert "Player 3" in str(game)
