import pytest

from dragontable import IllegalMove
from dragontable._terminal.choices import read_moves
from support.playing import play
from support.sheep import sheep


@pytest.fixture
def game():
    return play(sheep("blue-mob red-wizard", "red-ring red-harp"), "0: pass")


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("mob", "play blue-mob"),
        ("blue mob", "play blue-mob"),
        ("mob wizard", "play blue-mob with red-wizard"),
        ("blue mob with red wizard", "play blue-mob with red-wizard"),
    ],
)
def test_a_wizard_is_added_only_if_it_is_typed(game, line, move):
    assert read_moves(game, 0, line) == [move]


@pytest.mark.parametrize(
    "line",
    [
        "play red-mob",
        "red mob",
        "mob red",
        "red",
        "play red-mob with red-wizard",
        "play red-mob with blue-wizard",
    ],
)
def test_one_card_never_lends_its_colour_to_another(game, line):
    with pytest.raises(IllegalMove):
        read_moves(game, 0, line)
