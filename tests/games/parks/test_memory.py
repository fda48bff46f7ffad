"""P14, and what an imagined game keeps."""

from dragontable import new_game
from support.parks import first_moves, parks, rounds, seasons
from support.playing import play, play_randomly

SEEDS = range(40)


def hands(game, viewer):
    return [seat["hand"] for seat in game.view(viewer)["seats"]]


def hands_imagined(game, viewer, holder):
    worlds = [game.seen_by(viewer).imagine(seed) for seed in SEEDS]
    return {tuple(hands(world, holder)[holder]) for world in worlds}


def test_at_first_a_player_knows_only_their_own_hand():
    game = parks("", "", "")
    assert hands(game, 1) == [None, ["5", "6", "7", "8"], None]
    assert hands(game, None) == [None, None, None]
    assert list(game.view(1)["cards"]) == ["5", "6", "7", "8"]


def test_a_player_knows_the_hands_they_passed_on_less_the_picks_since_shown():
    game = rounds(parks("", "", "", ""), 2)
    assert hands(game, 0) == [["11", "12"], ["15", "16"], ["3", "4"], None]
    assert hands_imagined(game, 0, 1) == {("15", "16")}
    assert hands_imagined(game, 0, 2) == {("3", "4")}
    assert len(hands_imagined(game, 0, 3)) > 10


def test_a_pick_not_yet_shown_stays_in_the_remembered_hand():
    game = play(rounds(parks("", "")), "1: pick 3")
    assert hands(game, 0)[1] == ["2", "3", "4"]


def test_cards_placed_or_seen_put_away_are_never_imagined_elsewhere():
    game = seasons(parks("", "", "", ""))
    assert game.view(0)["put_away"] == ["4", "12", "16"]
    imagined = {card for hand in hands_imagined(game, 0, 1) for card in hand}
    assert imagined & {str(card) for card in range(1, 21)} == {"8"}


def test_ones_own_pending_choice_is_kept_and_the_others_are_drawn_anew():
    game = play(rounds(parks("", "", "")), "0: pick 11", "1: pick 3")
    worlds = [first_moves(game.seen_by(0).imagine(seed)) for seed in SEEDS]
    picks = [[seat["pick"] for seat in world.view(None)["seats"]] for world in worlds]
    assert {pick[0] for pick in picks} == {"11"}
    assert {pick[1] for pick in picks} == {"2", "3", "4"}


def test_a_pending_legend_is_drawn_anew_only_for_those_who_won_one():
    game = play(rounds(parks("yellow . . . .", "", "yellow . . . ."), 3), "2: legend 3")
    worlds = [game.seen_by(0).imagine(seed) for seed in SEEDS]
    assert {world.view(2)["choice"] for world in worlds} == {"legend 1", "legend 2", "legend 3"}
    assert {world.view(1)["choice"] for world in worlds} == {None}


def test_in_an_imagined_game_the_others_remember_nothing_and_then_begin_to():
    world = rounds(parks("", "", "", "")).seen_by(0).imagine(1)
    assert hands(world, 1) == [None, ["2", "3", "4"], None, None]
    world = rounds(rounds(parks("", "", "", "")).seen_by(0).imagine(1))
    assert hands(world, 1)[2:] == [["3", "4"], None]


def test_a_spectator_can_imagine_a_game_too():
    game = play_randomly(new_game("parks", 3, seed=2), 20)
    world = game.seen_by(None).imagine(1)
    assert world.view(None) == game.view(None)
    assert play_randomly(world).winners
