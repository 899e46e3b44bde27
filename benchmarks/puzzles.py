"""Mines each game's puzzles from matches among bots, and writes them to its `puzzles.json`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import seeds
from rules import GAMES
from rules.coach.chances import Weights
from rules.coach.compare import Coach
from rules.coach.puzzle import LEVELS, Goal, Posed, Puzzle, goals_of
from rules.core.actions import Action, Level
from rules.core.bots import playout
from rules.core.ruleset import RuleSet
from seeds.editions import chance_weights
from seeds.puzzles import dump_puzzle, puzzles_path

A_LEVEL = {"read": 9, "cheat": 3, "lethal": 12, "bout": 9, "odd": 5}  # At most.
MOST_MATCHES, MOST_MOVES = 700, 200
PLAYERS: tuple[Level, ...] = ("normal", "easy", "normal", "easy")  # Beginners leave openings.


def positions(
    goal: Goal[Any], rules: RuleSet, weights: Weights, seed: int
) -> Iterator[tuple[Puzzle, Posed]]:
    game, seats, actions = GAMES[rules.game], goal.tables[seed % len(goal.tables)], list[Action]()
    moves = playout(game, game.start(rules, seats, seed), PLAYERS, seed)
    for _, action, state, _ in islice(moves, MOST_MOVES):
        actions.append(action)
        view = game.view(state, state.actor)
        if state.actor is not None and (posed := goal.pose(view, Coach(game, weights, view))):
            position = rules, seats, seed, tuple(actions)
            yield Puzzle(*position, posed.answer, goal=goal.name, level=posed.level), posed


def mined(name: str, goal: Goal[Any]) -> Iterator[Puzzle]:
    """At most one from a match, and no two alike."""
    wanted = Counter(dict.fromkeys(range(len(LEVELS)), A_LEVEL[goal.name]))
    rules, seen = seeds.load(name, goal.edition), set()
    weights = chance_weights(rules)
    for seed in range(MOST_MATCHES):
        for puzzle, posed in positions(goal, rules, weights, seed):
            if wanted[posed.level] and posed.gist not in seen:
                wanted[posed.level] -= 1
                seen.add(posed.gist)
                yield puzzle
                break
        if not wanted.total():
            break
    print(f"{name}, {goal.name}: {len(seen)} puzzles; short, by level: {dict(+wanted)}")


def mine(name: str) -> None:
    goals = goals_of(name)
    found = [(goal.edition, puzzle) for goal in goals.values() for puzzle in mined(name, goal)]
    found.sort(key=lambda it: it[1].level or 0)
    options = {edition: it.rules.options.model_dump(mode="json") for edition, it in found}
    lines = (
        json.dumps({"edition": edition} | dump_puzzle(it), separators=(",", ":"))
        for edition, it in found
    )
    puzzles = ",\n".join(lines)
    text = f'{{"options":{json.dumps(options)},\n"puzzles":[\n{puzzles}\n]}}\n'
    puzzles_path(name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for each_game in sys.argv[1:] or GAMES:
        mine(each_game)
