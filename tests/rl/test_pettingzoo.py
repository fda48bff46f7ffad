import random
from functools import partial

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test, state_test

from dragontable import IllegalMove, new_game, rl
from support.learners import any_of, turns
from support.tables import GAMES

each_game = pytest.mark.parametrize("name", GAMES)


# It excuses its own games from these two by name, though it asks for masks in just this form.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize(
    "settings", [{}, {"skip_forced": True, "score_shaping": 0.1}], ids=["plain", "eased"]
)
@pytest.mark.parametrize(("name", "players"), [("parks", 2), ("parks", 5), ("sheep", 3)])
def test_it_passes_pettingzoos_own_tests(name, players, settings):
    api_test(rl.env(name, players, **settings), num_cycles=300)
    seed_test(partial(rl.env, name, players, **settings), num_cycles=100)
    if name == "parks":
        parallel_api_test(rl.parallel_env(name, players, **settings))
        parallel_seed_test(partial(rl.parallel_env, name, players, **settings))


def returns_of(env, chooser):
    totals = dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        sight, reward, is_over, is_cut_short, _ = env.last()
        totals[agent] += reward
        assert not is_cut_short
        env.step(None if is_over else chooser(sight["action_mask"]))
    return list(totals.values())


@each_game
@pytest.mark.parametrize("shaping", [0, 0.5])
def test_the_return_is_the_share_of_the_win_and_the_shaped_final_lead(name, shaping):
    env, chooser = rl.env(name, 3, score_shaping=shaping), partial(any_of, random=random.Random(1))
    env.reset(seed=1)
    for _ in range(8):
        env.reset()
        returns, game = returns_of(env, chooser), env.game
        shares = [(seat in game.winners) / len(game.winners) for seat in range(3)]
        leads = [score - (sum(game.scores) - score) / 2 for score in game.scores]
        assert returns == pytest.approx(np.add(shares, shaping * np.array(leads)))


def test_round_100_is_a_termination_with_a_shared_win():
    env = rl.env("sheep", 2)
    env.reset(seed=1)
    assert returns_of(env, lambda mask: mask.argmax()) == [0.5, 0.5]
    assert env.game.view(0)["round"] == 100


def test_forced_moves_are_skipped_only_if_asked():
    def fewest_choices(**settings):
        env = rl.env("sheep", 3, **settings)
        env.reset(seed=1)
        return min(env.observe(one)["action_mask"].sum() for one in turns(env, random.Random(1)))

    assert (fewest_choices(), fewest_choices(skip_forced=True)) == (1, 2)


def test_a_seed_deals_as_new_game_does_and_settles_the_later_games_with_the_options_kept():
    def records():
        env = rl.env("sheep", 2, options={"any_order": True})
        return [env.reset(seed=seed) or env.game.record() for seed in (7, None, None)]

    first, second, third = records()
    assert first == new_game("sheep", 2, seed=7, options={"any_order": True}).record()
    assert [first, second, third] == records()
    assert first != second != third
    assert third["options"] == first["options"]


def test_in_parallel_a_seat_with_nothing_to_choose_can_only_wait():
    env, chooser, waits = rl.parallel_env("parks", 4), random.Random(1), 0
    sights, _ = env.reset(seed=1)
    while env.agents:
        game = env.game
        for seat, sight in enumerate(sights.values()):
            moves = {env.encoding.move(seat, one) for one in np.flatnonzero(sight["action_mask"])}
            assert moves == set(game.legal_moves(seat) or ["wait"])
            waits += moves == {"wait"}
        sights, rewards, *_ = env.step(
            {k: any_of(v["action_mask"], chooser) for k, v in sights.items()}
        )
    assert waits > 0
    assert [seat for seat, one in enumerate(rewards.values()) if one] == env.game.winners
    with pytest.raises(ResetNeeded):
        env.step({})


def test_a_secret_choice_does_not_show_to_the_next_agent():
    sights = []
    for action in 1, 8:
        env = rl.env("parks", 2)
        env.reset(seed=1)
        env.step(action)
        sights.append(env.last()[0]["observation"])
    assert (sights[0] == sights[1]).all()


def test_a_masked_action_forfeits_or_raises_and_in_parallel_none_is_played(caplog):
    env = rl.env("parks", 2)
    env.reset(seed=1)
    env.step(9)
    assert env.rewards == {"player_0": -1, "player_1": 0}
    assert all(env.terminations.values())
    assert [info["illegal"] for info in env.infos.values()] == [True, False]
    assert "Action 9 is masked for seat 0. It is 'place 1'" in caplog.text

    strict = rl.parallel_env("parks", 2, on_illegal="raise")
    strict.reset(seed=1)
    with pytest.raises(IllegalMove, match=r"seat 1\. The seat owes a move"):
        strict.step({"player_0": 1})
    with pytest.raises(IllegalMove, match="no agent 'player_2'"):
        strict.step({"player_0": 1, "player_1": 1, "player_2": 1})
    assert strict.game.to_act == [0, 1]


@each_game
def test_it_renders_the_public_board(name, capsys):
    text, printed = (rl.env(name, render_mode=mode) for mode in ("ansi", "human"))
    text.reset(seed=1)
    printed.reset(seed=1)
    assert text.render() == str(new_game(name, 2, seed=1)) == capsys.readouterr().out[:-2]


def test_dragons_and_sheep_has_no_parallel_form():
    with pytest.raises(ValueError, match=r"use env\('sheep'\)"):
        rl.parallel_env("sheep", 2)


def test_the_state_is_every_seats_observation():
    env = rl.parallel_env("parks", 3)
    sights, _ = env.reset(seed=np.int64(1))
    assert env.state() in env.state_space
    assert (env.state().reshape(3, -1)[2] == sights["player_2"]["observation"]).all()
    state_test(rl.env("parks"), rl.parallel_env("parks"))
