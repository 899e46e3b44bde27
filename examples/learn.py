"""python examples/learn.py [GAME [MATCHES [TESTS]]]: an agent learns to beat random play.

The policy is one weight for each action and feature, and the method is REINFORCE: after a match,
make its moves likelier if it went better than usual, and less likely if it went worse.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.environment import env

Array = NDArray[Any]
Choice = tuple[Array, Array, Array]  # The features, the legal actions, and the gradient on each.

RATE = 0.06
TEST_SEEDS = 1_000_000  # Training never deals these.


def play(table: Any, weights: Array, seed: int) -> tuple[float, list[Choice]]:
    """The learner's reward and choices in one match. It takes each seat by turns."""
    rng, choices, earned = np.random.default_rng(seed), [], 0.0
    table.reset(seed=seed)
    learner = table.possible_agents[seed % 2]
    for agent in table.agent_iter():
        seen, reward, ended, _, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        if ended:
            earned += reward if agent == learner else 0
            table.step(None)
        elif agent != learner or len(legal) == 1:
            table.step(legal[rng.integers(len(legal))])
        else:
            features = np.tanh(seen["observation"])
            scores = weights[legal] @ features
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            picked = rng.choice(len(legal), p=chances)
            choices.append((features, legal, (np.arange(len(legal)) == picked) - chances))
            table.step(legal[picked])
    return earned, choices


def report(label: str, table: Any, weights: Array, tests: int) -> None:
    seeds = range(TEST_SEEDS, TEST_SEEDS + tests)
    won = sum(play(table, weights, seed)[0] > 0 for seed in seeds) / tests
    margin = 1.96 * (won * (1 - won) / tests) ** 0.5
    print(f"{label}: wins {won:.0%} ±{100 * margin:.0f} against random play", flush=True)


def main(game: str = "mma", matches: str = "600", tests: str = "400") -> None:
    table: Any = env(game, players=2, rules="house")
    weights = np.zeros((table.encoding.actions, len(table.encoding.features)))
    report("Before", table, weights, int(tests))
    usual = 0.0
    for seed in range(int(matches)):
        reward, choices = play(table, weights, seed)
        for features, legal, gradient in choices:
            step = RATE * (reward - usual) / len(choices) ** 0.5
            weights[legal] += step * np.outer(gradient, features)
        usual += 0.02 * (reward - usual)
    report(f"After {matches} matches", table, weights, int(tests))
    np.save("weights.npy", weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
