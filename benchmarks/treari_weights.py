"""Fits the weights of Treari's hard bot to matches among normal bots, by TD(λ)."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import seeds
from rules.core.bots import share_of_win, strategy_for
from rules.core.chance import Chance, derive
from rules.core.values import evolve
from rules.treari.actions import AnyAction, card_of
from rules.treari.bots.hard import WEIGHTS, column, is_sensible, traits
from rules.treari.game import GAME
from rules.treari.state import State

MATCHES = {2: 24_000, 4: 3000}  # By players.
SEATS, COLUMNS = max(MATCHES), 4
# Normal play alone would never show what a kept card or another target is worth.
KEEP_ONE_IN, STRAY_ONE_IN = 5, 12
LAMBDA, PASSES, SHRINKAGE = 0.6, 10, 5.0
RULES, BOTS = seeds.load("treari"), strategy_for(GAME)

Array: TypeAlias = NDArray[np.floating]


class Sample(NamedTuple):
    """A match's ends of turn."""

    amounts: Array  # By turn, seat and trait.
    columns: NDArray[np.int8]  # By turn and seat; -1 for a seat that is out.
    wins: Array  # By seat.


def varied_move(state: State, kept: str | None, chance: Chance) -> AnyAction:
    view, legal = GAME.view(state, state.actor), GAME.legal(state)
    if state.actor == state.turn and kept in view.hand:
        view = evolve(view, hand=tuple(card for card in view.hand if card != kept))
        legal = [move for move in legal if card_of(move) != kept]
    move: AnyAction = BOTS.normal(view, legal, chance)
    if state.phase == "main" and card_of(move) and not chance.below(STRAY_ONE_IN):
        return chance.pick([each for each in legal if card_of(each) and is_sensible(view, each)])
    return move


def sample(seats: int, seed: int) -> Sample:
    state, chance, kept = GAME.start(RULES, seats, seed), Chance(derive("fit", seed)), None
    tables = []
    while state.actor is not None:
        move = varied_move(state, kept, chance)
        before, (state, _) = state, GAME.apply(state, move)
        if move.kind == "end-turn":
            tables.append(list(traits(before)))
            hand = state.hands[state.turn]
            kept = chance.pick(hand) if hand and not chance.below(KEEP_ONE_IN) else None
    amounts = np.zeros((len(tables), SEATS, len(WEIGHTS)), np.float32)
    columns = np.full((len(tables), SEATS), -1, np.int8)
    for turn, table in enumerate(tables):
        for place, (seat, found) in enumerate(table):
            amounts[turn, seat] = [found.get(trait, 0) for trait in WEIGHTS]
            columns[turn, seat] = column(len(table), place)
    wins = np.array([share_of_win(state, seat) for seat in range(SEATS)], np.float32)
    return Sample(amounts, columns, wins)


def slope_and_curve(match: Sample, weights: Array, trust: float) -> tuple[Array, Array]:
    """Of the match's log-likelihood. Each turn aims at what came next, and by `trust` at what the
    weights then foretold, which holds far less luck than the result."""
    inputs = np.einsum("tsc,tsf->tscf", match.columns[..., None] == range(COLUMNS), match.amounts)
    inputs = inputs.reshape(*match.columns.shape, -1)
    odds = np.exp(inputs @ weights) * (match.columns >= 0)
    chances = odds / odds.sum(1, keepdims=True)
    aims = [match.wins]
    for foretold in chances[:0:-1]:
        aims.append(trust * foretold + (1 - trust) * aims[-1])
    centred = inputs - np.einsum("ts,tsw->tw", chances, inputs)[:, None]
    flat = centred.reshape(chances.size, -1)
    return (aims[::-1] - chances).ravel() @ flat, (flat.T * chances.ravel()) @ flat


def fit(matches: Sequence[Sample]) -> Array:
    """By Newton's method. The first passes have no forecast to trust."""
    weights = np.zeros(COLUMNS * len(WEIGHTS))
    for done in range(PASSES):
        slope, curve = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for match in matches:
            own_slope, own_curve = slope_and_curve(match, weights, 1 - LAMBDA if done > 2 else 0)
            slope, curve = slope + own_slope, curve + own_curve
        weights += np.linalg.solve(curve, slope)
    return weights.reshape(COLUMNS, -1).T


if __name__ == "__main__":
    tables = [seats for seats, count in MATCHES.items() for _ in range(count)]
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(sample, tables, range(len(tables)), chunksize=100))
    for name, row in zip(WEIGHTS, fit(played), strict=True):
        print(f'    "{name}": ({", ".join(f"{weight:.3f}" for weight in row)}),')
