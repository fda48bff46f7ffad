import os
import random
from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from dragontable import new_game, replay
from dragontable._engine.chance import chance_from
from dragontable._engine.generator import Generator
from support.playing import play_randomly


def opening(seed):
    return new_game("parks", 2, seed=seed).record()["log"]


def test_the_generator_gives_the_reference_values_of_splitmix64():
    generator = Generator(0)
    assert [generator.next_key() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


@pytest.mark.parametrize(
    ("seed", "tiles"), [(7, "2 5 13 3 10 4"), (-7, "5 11 3 8 10 15"), (10**30, "3 7 4 2 12 6")]
)
def test_a_seed_gives_the_same_deal_on_every_platform_and_in_every_version(seed, tiles):
    assert opening(seed)[0] == f"*: tiles {tiles}"


def test_seeds_of_any_size_and_sign_give_different_games():
    seeds = [0, 1, -1, 2**63, -(2**63), 2**64, 2**64 + 1, 2**128, 10**100]
    assert len({opening(seed)[1] for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seed", [7, None])
def test_every_order_of_a_shuffle_is_about_as_likely(seed, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(1).randbytes)
    chance, orders = chance_from(seed), Counter()
    for number in range(12_000):
        items = vec[i64](range(4))
        chance.draw(number, 0, items, 4)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    assert (
        sum((count - 500) ** 2 / 500 for count in orders.values()) < 50
    )  # Chi-squared, p = 0.001.


def test_with_no_seed_each_outcome_comes_from_the_operating_system(monkeypatch):
    requests = []
    monkeypatch.setattr(os, "urandom", lambda size: requests.append(size) or random.randbytes(size))
    log = play_randomly(new_game("sheep", 4)).record()["log"]
    outcomes = [line for line in log if line.startswith("*")]
    assert requests == [7 * (len(line.split()) - 2) for line in outcomes]


def test_a_replay_with_no_seed_goes_on_unpredictably():
    record = new_game("sheep", 4, seed=1).record()
    endings = {str(play_randomly(replay(record)).record()) for _ in range(3)}
    assert len(endings) == 3
