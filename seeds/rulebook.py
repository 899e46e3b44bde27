"""A game's rulebook: the outline in `rulebook.toml`, worded with the rule set in play."""

import tomllib
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Literal

from rules.core.ruleset import RuleSet
from seeds.folders import folder_of
from seeds.voice import Voice

Source = Literal["author", "reading", "added"]


@dataclass(frozen=True)
class Ruling:
    number: str
    source: Source
    text: str


@dataclass(frozen=True)
class Chapter:
    key: str
    title: str
    rulings: tuple[Ruling, ...]


def outline(game: str) -> dict[str, dict[str, Source]]:
    """Each chapter's rulings by number, with whose they are."""
    tables = tomllib.loads((folder_of(game) / "rulebook.toml").read_text(encoding="utf-8"))
    return {chapter: rulings for chapter, rulings in tables.items() if chapter != "options"}


def chapters(voice: Voice) -> list[Chapter]:
    assert voice.rules is not None
    game, options = voice.rules.game, dict(voice.rules.options)
    return [
        Chapter(
            key,
            voice(f"{game}-rule-{key}"),
            tuple(
                Ruling(number, source, voice(f"{game}-rule-{number}", **options))
                for number, source in rulings.items()
            ),
        )
        for key, rulings in outline(game).items()
    ]


def how_to_play(voice: Voice) -> list[tuple[str, str]]:
    """The titles and texts of `how.ftl`, whose keys are `GAME-how-1-title`, `GAME-how-1`…"""
    assert voice.rules is not None
    keys = takewhile(voice.knows, (f"{voice.rules.game}-how-{number}" for number in count(1)))
    return [(voice(f"{key}-title"), voice(key, **dict(voice.rules.options))) for key in keys]


def cards_in_play(rules: RuleSet) -> list[tuple[str, int]]:
    """The gallery: each card's id and copies, in the rule set's order."""
    return [(key, card.copies) for key, card in rules.cards.items() if card.copies]
