"""A game's rulebook: the outline in `rulebook.toml`, worded with the rule set in play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, starmap, takewhile
from typing import Literal

from rules.core.phrase import Argument
from rules.core.ruleset import RuleSet
from seeds.folders import seed_file, standard_data
from seeds.options import OPTION_TABLES, explanation, marked_values
from seeds.voice import Voice

Source = Literal["author", "reading", "added", "changed"]
# In a ruling, `<screen>…</screen>` is left out on paper, and `<paper>…</paper>` anywhere else.
_TAG = re.compile(r"</?(?:screen|paper)>")
_CUT = "\0"
_CUT_OPENING = re.compile(rf"(^|\. ){_CUT}(\w)")


@dataclass(frozen=True)
class Ruling:
    number: str
    source: Source
    text: str
    options: tuple[str, ...] = ()  # Those that change it.


@dataclass(frozen=True)
class Chapter:
    key: str
    title: str
    rulings: tuple[Ruling, ...]


def outline(game: str) -> dict[str, dict[str, Source]]:
    """Each chapter's rulings by number, with whose they are."""
    parts = seed_file(game, "rulebook").items()
    return {chapter: rulings for chapter, rulings in parts if chapter not in OPTION_TABLES}


def chapters(voice: Voice, *, on_paper: bool = False) -> list[Chapter]:
    """A ruling that one of its options has changed says so, in place of whose it is."""
    assert voice.rules is not None
    game, options = voice.rules.game, dict(voice.rules.options)
    usual = standard_data(game)["options"]
    options_of = seed_file(game, "rulebook").get("options", {})

    def ruling(number: str, source: Source) -> Ruling:
        own = tuple(options_of.get(number, ()))
        changed = any(options[option] != usual[option] for option in own)
        text = _without(
            "screen" if on_paper else "paper", voice(f"{game}-rule-{number}", **options)
        )
        return Ruling(number, "changed" if changed else source, text, own)

    return [
        Chapter(key, voice(f"{game}-rule-{key}"), tuple(starmap(ruling, rulings.items())))
        for key, rulings in outline(game).items()
    ]


def alternatives_line(voice: Voice, rules: RuleSet, option: str) -> str:
    """What a switch or a reading can be. Any other number has no such line."""
    values = marked_values(voice, rules, option)
    return f"{explanation(voice, rules.game, option)} {'  '.join(values)}" if values else ""


def how_to_play(voice: Voice, *, on_paper: bool = False) -> list[tuple[str, str]]:
    """The titles and texts of `how.ftl`: its sections, and then `GAME-how-keys`."""
    assert voice.rules is not None
    options, keys = dict(voice.rules.options), f"{voice.rules.game}-how-keys"
    has_keys = not on_paper and voice.knows(keys)
    last = [(voice(f"{keys}-title"), voice(keys, **options))] if has_keys else []
    return sections(voice, "how", options) + last


def sections(voice: Voice, name: str, facts: Mapping[str, Argument]) -> list[tuple[str, str]]:
    """The titles and texts of `GAME-NAME-1`, `GAME-NAME-2`…"""
    assert voice.rules is not None
    game = voice.rules.game
    keys = takewhile(voice.knows, (f"{game}-{name}-{number}" for number in count(1)))
    return [(voice(f"{key}-title"), voice(key, **facts)) for key in keys]


def cards_in_play(rules: RuleSet) -> list[tuple[str, int]]:
    """The gallery: each card's id and copies, in the rule set's order."""
    return [(key, card.copies) for key, card in rules.cards.items() if card.copies]


def _without(medium: str, text: str) -> str:
    """A sentence that loses its opening gets a new capital."""
    text = _TAG.sub("", re.sub(rf"<{medium}>.*?</{medium}>(<\w+>)?", _CUT, text))
    text = _CUT_OPENING.sub(lambda cut: cut[1] + cut[2].upper(), text)
    return text.replace(_CUT, "").strip()
