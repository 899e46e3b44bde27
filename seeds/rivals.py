"""The named bots, the circuit that climbs through them in each game, and its stars.

A step has a star for winning it, for never trailing, and for punishing a habit. A game's
`stars.toml` has a table for each habit, and `GAME-circuit-punish-HABIT` words it:

    deed = { event = "Blocked", seat = "you" }   An event's class and fields. A list is a choice.
    after = { event = "Declared", seat = "rival" }   It counts only after this, in the same turn.
    times = 2   How often it must happen: once if it is not said, and never if it is 0.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import seeds
from rules.core.bots import LEVELS, Style
from rules.core.events import Event
from rules.core.match import Player
from rules.core.phrase import Phrase, say
from rules.core.recording import Recording
from rules.core.ruleset import RuleSet
from rules.core.text import folded
from seeds.folders import HOUSE, seed_file
from seeds.voice import Voice

_USUAL_SKILL = 100
STARS = CLEARED, NEVER_BEHIND, PUNISHED = 1, 2, 4  # Bits.
_SEATS = {"you": 0, "rival": 1}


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


def goals(game: str, step: Step) -> tuple[Phrase, ...]:
    """What each star asks."""
    rival = step.rivals[0]
    assert rival.style
    times = seed_file(game, "stars")[rival.style.habit].get("times", 1)
    punish = say(f"{game}-circuit-punish-{rival.style.habit}", rival=rival.name, times=times)
    return say("circuit-star-win"), say("circuit-star-never-behind"), punish


def stars_of(won: Recording) -> int:
    """For a step that its climber won."""
    stars, style = CLEARED, won.players[_SEATS["rival"]].style
    scores = (score.points for score in won.scores())
    if won.is_faithful and all(points[_SEATS["you"]] == max(points) for points in scores):
        stars |= NEVER_BEHIND
    if goal := style and seed_file(won.rules.game, "stars").get(style.habit):
        events = (event for step in range(won.length + 1) for event in won.events(step))
        done, times = times_done(goal, events), goal.get("times", 1)
        if done >= times if times else not done:
            stars |= PUNISHED
    return stars


def times_done(goal: Mapping[str, Any], events: Iterable[Event]) -> int:
    done, is_ready = 0, False
    for event in events:
        if event.opens == "turn":
            is_ready = False
        if _fits(event, goal["deed"]) and (is_ready or "after" not in goal):
            done, is_ready = done + 1, False
        if "after" in goal and _fits(event, goal["after"]):
            is_ready = True
    return done


def _fits(event: Event, pattern: Mapping[str, Any]) -> bool:
    for field, wanted in pattern.items():
        found: object = event
        for name in field.split("."):
            found = type(found).__name__ if name == "event" else getattr(found, name, None)
        choices = wanted if isinstance(wanted, list) else [wanted]
        if found not in [_SEATS.get(choice, choice) for choice in choices]:
            return False
    return True
