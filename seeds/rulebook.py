"""A game's rulebook: the outline in `rulebook.toml`, worded with the rule set in play."""

from dataclasses import dataclass
from itertools import count, starmap, takewhile
from typing import Literal

from rules.core.ruleset import RuleSet
from seeds.folders import seed_file, standard_data
from seeds.options import OPTION_TABLES, explanation, marked_values
from seeds.voice import Voice

Source = Literal["author", "reading", "added", "changed"]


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


def chapters(voice: Voice) -> list[Chapter]:
    """A ruling that one of its options has changed says so, in place of whose it is."""
    assert voice.rules is not None
    game, options = voice.rules.game, dict(voice.rules.options)
    usual = standard_data(game)["options"]
    options_of = seed_file(game, "rulebook").get("options", {})

    def ruling(number: str, source: Source) -> Ruling:
        own = tuple(options_of.get(number, ()))
        changed = any(options[option] != usual[option] for option in own)
        text = voice(f"{game}-rule-{number}", **options)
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
    """The titles and texts of `how.ftl`: `GAME-how-1`, `GAME-how-2`… and `GAME-how-keys`."""
    assert voice.rules is not None
    game = voice.rules.game
    keys = [*takewhile(voice.knows, (f"{game}-how-{number}" for number in count(1)))]
    keys += filter(voice.knows, [] if on_paper else [f"{game}-how-keys"])
    return [(voice(f"{key}-title"), voice(key, **dict(voice.rules.options))) for key in keys]


def cards_in_play(rules: RuleSet) -> list[tuple[str, int]]:
    """The gallery: each card's id and copies, in the rule set's order."""
    return [(key, card.copies) for key, card in rules.cards.items() if card.copies]
