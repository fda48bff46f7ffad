"""S5 and S6."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.playing import play, refusal
from support.sheep import discards, hand, phase, sheep


class TestS5Treasure:
    """The gems are worth 4, and cost two sheep of their colour and one of any."""

    def test_it_goes_to_its_row_and_counts_from_the_lay(self):
        game = play(sheep("red-gems red-mob red-thief blue-mob", ""), "0: lay red-gems")
        assert game.view(1)["seats"][0]["rows"]["red"]["treasures"] == ["red-gems"]
        assert game.scores == [4, 0]

    def test_it_is_paid_card_by_card_into_the_discards(self):
        game = play(sheep("red-gems red-mob red-thief blue-mob blue-ring", ""), "0: lay red-gems")
        play(game, "0: pay blue-mob", "0: pay red-mob")
        assert phase(game) == "pay"
        play(game, "0: pay red-thief")
        assert discards(game) == ["blue-mob", "red-mob", "red-thief"]
        assert (phase(game), hand(game, 0)) == ("act", ["blue-ring"])

    def test_it_cannot_pay_for_itself(self):
        game = sheep("red-gems red-mob blue-mob blue-ring", "")
        assert refusal(game, "0: lay red-gems") == (
            "The red gems costs 2 red + 1 any, and too few of your other cards are red or wild."
        )

    def test_the_rest_of_the_hand_must_be_enough(self):
        assert "too few other cards" in refusal(
            sheep("red-gems red-mob red-thief", ""), "0: lay red-gems"
        )

    def test_a_wild_sheep_pays_as_any_colour(self):
        game = sheep("red-gems blue-wild purple-wild blue-mob", "")
        play(game, "0: lay red-gems", "0: pay blue-wild", "0: pay blue-mob", "0: pay purple-wild")
        assert hand(game, 0) == []

    def test_a_wild_sheep_of_the_same_colour_is_still_one_sheep(self):
        assert "red or wild" in refusal(
            sheep("red-gems red-wild blue-mob blue-ring", ""), "0: lay red-gems"
        )

    def test_a_card_is_paid_only_if_the_rest_can_complete_the_price(self):
        game = sheep("red-gems red-mob red-thief blue-mob blue-ring", "")
        play(game, "0: lay red-gems", "0: pay blue-mob")
        assert game.legal_moves(0) == ["pay red-mob", "pay red-thief"]
        assert "the treasure's colour" in refusal(game, "0: pay blue-ring")

    def test_its_own_colour_may_pay_the_part_for_any_colour(self):
        game = sheep("red-gems red-mob red-thief red-ring", "")
        play(game, "0: lay red-gems", "0: pay red-mob", "0: pay red-thief", "0: pay red-ring")
        assert phase(game) == "act"

    def test_a_payment_cannot_be_broken_off_or_overpaid(self):
        game = play(sheep("red-coins red-mob red-thief red-ring", ""), "0: lay red-coins")
        assert "cannot be made now" in refusal(game, "0: pass")
        play(game, "0: pay red-mob", "0: pay red-thief")
        assert "cannot be made now" in refusal(game, "0: pay red-ring")

    def test_only_treasures_and_caves_in_hand_are_laid(self):
        game = sheep("red-mob", "red-cave")
        assert "only treasures and caves" in refusal(game, "0: lay red-mob")
        assert refusal(game, "0: lay red-cave") == "The red cave is not in your hand."

    @given(
        st.sampled_from([("coins", 0, 2), ("harp", 1, 2), ("chest", 2, 2), ("princess", 4, 1)]),
        st.sets(
            st.sampled_from(["red", "blue"]).flatmap(
                lambda colour: st.sampled_from(
                    [f"{colour}-{front}" for front in ("mob", "thief", "wild")]
                )
            )
        ),
    )
    def test_the_orders_that_can_be_paid_are_exactly_those_that_meet_the_price(self, price, others):
        name, own, any_ = price
        expected = {
            order
            for order in itertools.permutations(others, own + any_)
            if sum(card.startswith("red") or card.endswith("wild") for card in order) >= own
        }
        game = sheep(f"red-{name} {' '.join(others)}", "")
        can_lay = f"lay red-{name}" in game.legal_moves(0)
        assert (set(payments(play(game, f"0: lay red-{name}"))) if can_lay else set()) == expected


def payments(game):
    if phase(game) != "pay":
        yield ()
        return
    assert game.legal_moves(0)
    for move in game.legal_moves(0):
        for rest in payments(play(game.copy(), f"0: {move}")):
            yield (move.removeprefix("pay "), *rest)


class TestS6Cave:
    def test_it_is_free_and_needs_no_treasure(self):
        game = play(sheep("red-cave", ""), "0: lay red-cave")
        assert (phase(game), game.scores) == ("act", [0, 0])

    def test_it_is_the_turns_one_lay(self):
        game = play(sheep("red-cave red-coins red-mob red-ring", ""), "0: lay red-cave")
        assert "had your lay" in refusal(game, "0: lay red-coins")

    def test_a_player_has_one_cave_of_a_colour(self):
        game = sheep("red-cave", "", laid=["red-cave"])
        assert refusal(game, "0: lay red-cave") == "You already have a cave of that colour."

    def test_another_players_cave_is_no_hindrance(self):
        assert "lay red-cave" in sheep("red-cave", "", laid=["", "red-cave"]).legal_moves(0)

    @pytest.mark.parametrize(("players", "most"), [(2, 5), (3, 3), (4, 2)])
    def test_the_number_of_players_limits_the_caves(self, players, most):
        caves = [f"{colour}-cave" for colour in ("red", "orange", "yellow", "blue", "purple")]
        hands = [" ".join(caves)] + [""] * (players - 1)
        assert len(sheep(*hands, laid=[" ".join(caves[: most - 1])]).legal_moves(0)) > 1
        assert sheep(*hands, laid=[" ".join(caves[:most])]).legal_moves(0) == ["pass"]

    def test_it_counts_treasures_laid_before_and_after_it_alike(self):
        game = sheep("", "", laid=["red-coins red-cave red-ring", "blue-cave blue-coins blue-ring"])
        assert game.scores == [3 + 3, 3 + 3]
