"""Puzzles as JSON: those that come with each game, and the one for each day."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import seeds
from rules import GAMES
from rules.coach.puzzle import Puzzle
from rules.core.chance import Chance
from rules.core.ruleset import RuleSet
from rules.core.serialize import Reader, dump_action
from seeds.folders import folder_of
from seeds.reading.rulesets import format_1_options

_LINES = ("actions", "answer", "played")


def puzzles_path(game: str) -> Path:
    return folder_of(game) / "puzzles.json"


def games_with_puzzles() -> list[str]:
    return [game for game in GAMES if puzzles_path(game).exists()]


@cache
def shipped(game: str) -> tuple[Puzzle, ...]:
    """From easy to hard. Each keeps the options that its edition had when it was mined."""
    stored = json.loads(puzzles_path(game).read_text("utf-8"))
    rules = {
        edition: seeds.load(game, edition, **format_1_options(game) | options)
        for edition, options in stored["options"].items()
    }
    return tuple(read_puzzle(rules[it["edition"]], it) for it in stored["puzzles"])


def of_the_day(day: date) -> Puzzle:
    """The games take turns."""
    games = games_with_puzzles()
    turn, game = divmod(day.toordinal(), len(games))
    puzzles = Chance(0).shuffled(shipped(games[game]))
    return puzzles[turn % len(puzzles)]


def dump_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    """Without its rules."""
    about = {"goal": puzzle.goal, "level": puzzle.level, "seats": puzzle.seats, "seed": puzzle.seed}
    return about | {key: list(map(dump_action, getattr(puzzle, key))) for key in _LINES}


def read_puzzle(rules: RuleSet, data: dict[str, Any]) -> Puzzle:
    reader = Reader(GAMES[rules.game], rules, data["seats"])
    actions, answer, played = (tuple(map(reader.action, data[key])) for key in _LINES)
    return Puzzle(
        rules, data["seats"], data["seed"], actions, answer, played, data["goal"], data["level"]
    )
