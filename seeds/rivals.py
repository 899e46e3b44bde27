"""The named bots, and the circuit that climbs through them in each game."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import seeds
from rules.core.bots import LEVELS, Style
from rules.core.match import Player
from rules.core.ruleset import RuleSet
from rules.core.text import folded
from seeds.folders import HOUSE, seed_file
from seeds.voice import Voice

_USUAL_SKILL = 100


class Step(NamedTuple):
    rivals: tuple[Player, ...]  # The first is the one to beat.
    twist: Mapping[str, Any]

    def rules(self, game: str) -> RuleSet:
        return seeds.load(game, HOUSE, **self.twist)


@cache
def rivals(game: str) -> dict[str, Player]:
    """By key, from the weakest at that game."""
    cast = seed_file(None, "rivals")
    leads = [step["rivals"][0] for step in seed_file(game, "circuit").get("steps", ())]
    players = {}
    for key in dict.fromkeys([*leads, *cast]):
        skill = seed_file(game, "circuit").get("skills", {}).get(key, _USUAL_SKILL)
        level = LEVELS[(skill + 50) // 100]
        players[key] = Player(cast[key]["name"], level, Style(key, cast[key]["habit"], skill))
    return players


def rival_called(word: str, game: str) -> Player | None:
    wanted = folded(word)
    return next((it for key, it in rivals(game).items() if wanted in (key, folded(it.name))), None)


def habit_word(voice: Voice, player: Player) -> str:
    """For a rival's seat. Empty for anybody else."""
    key = f"rival-{player.style.rival}-habit" if player.style else ""
    return voice(key) if key and voice.knows(key) else ""


def habit_line(voice: Voice, game: str, player: Player) -> str:
    key = f"{game}-habit-{player.style.habit}" if player.style else ""
    return voice(key) if key and voice.knows(key) else ""


def circuit(game: str) -> list[Step]:
    return [
        Step(tuple(rivals(game)[key] for key in step["rivals"]), step.get("twist", {}))
        for step in seed_file(game, "circuit").get("steps", ())
    ]
