"""Random play through the environments, and what their tests compare."""

import numpy as np

from dragontable import rl


def any_of(mask, random):
    return int(random.choice(np.flatnonzero(mask)))


def env_for(table, **settings):
    env = rl.env(
        table.name, table.players, options=table.options, deck=table.loaded_deck, **settings
    )
    env.reset(seed=abs(table.seed))
    return env.unwrapped


def turns(env, random):
    """Yields each agent that is to choose, and then acts for it at random."""
    for agent in env.agent_iter():
        if env.terminations[agent]:
            return
        yield agent
        env.step(any_of(env.observe(agent)["action_mask"], random))


def episode(env, random, **reset):
    """All that a Gymnasium environment returns over one game, from `reset` on."""
    return [env.reset(**reset), *rest_of_episode(env, random)]


def rest_of_episode(env, random):
    told = []
    while not (told and told[-1][2]):
        told.append(env.step(any_of(env.unwrapped.action_masks(), random)))
    return told


def arrays_in(thing):
    if isinstance(thing, np.ndarray):
        return [thing]
    parts = thing.values() if isinstance(thing, dict) else thing
    is_nested = isinstance(thing, dict | tuple | list)
    return [array for part in parts for array in arrays_in(part)] if is_nested else []
