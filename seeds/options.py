"""A game's options in words: their names, what they do, their values and their groups."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from rules import GAMES
from rules.core.ruleset import Options, RuleSet
from seeds.folders import seed_file
from seeds.voice import Voice

OPTION_TABLES = ("readings", "options")  # In `rulebook.toml`, where every other is a chapter.


def option_name(voice: Voice, game: str, option: str) -> str:
    """Card lists call the option by it, so one that is reworded must stay in `words.toml`."""
    return voice(f"{_key(game, option)}-name")


def explanation(voice: Voice, game: str, option: str) -> str:
    return voice(_key(game, option))


def value_label(voice: Voice, game: str, option: str, value: Any) -> str:
    if isinstance(value, bool):
        return voice("option-switch", on=value)
    key = f"{game}-option-{option}-{value}"
    return voice(key) if voice.knows(key) else str(value)


def alternatives(game: str, option: str) -> tuple[Any, ...]:
    """Every value of a switch. A number has none."""
    kind = _fields(game)[option].annotation
    return (False, True) if kind is bool else get_args(kind)


def readings(game: str) -> Mapping[str, Sequence[Any]]:
    """The options that stand for other ways to read the original, with those values."""
    found: Mapping[str, Sequence[Any]] = seed_file(game, "rulebook").get("readings", {})
    return found


def marked_values(voice: Voice, rules: RuleSet, option: str) -> list[str]:
    """Each value of a switch or a reading, with the one in play marked."""
    game, chosen = rules.game, getattr(rules.options, option)
    return [
        f"{'●' if value == chosen else '○'} {value_label(voice, game, option, value)}"
        for value in alternatives(game, option) or readings(game).get(option, ())
    ]


def bounds(game: str, option: str) -> tuple[int, int]:
    """The least and the most that a number can be."""
    limits = _fields(game)[option].metadata
    return (
        next(it.ge for it in limits if hasattr(it, "ge")),
        next(it.le for it in limits if hasattr(it, "le")),
    )


def stepped(rules: RuleSet, option: str, step: int) -> Any:
    """The option's next value, or its last. A switch goes round."""
    value, listed = getattr(rules.options, option), alternatives(rules.game, option)
    return listed[(listed.index(value) + step) % len(listed)] if listed else value + step


def groups(voice: Voice, game: str) -> dict[str, list[str]]:
    """By the title of the chapter with the ruling that it alone governs, or else its first."""
    book = seed_file(game, "rulebook")
    governed = [
        (voice(f"{game}-rule-{chapter}"), book.get("options", {}).get(number, ()))
        for chapter, rulings in book.items()
        if chapter not in OPTION_TABLES
        for number in rulings
    ]
    homes = {options[0]: title for title, options in reversed(governed) if len(options) == 1}
    found: dict[str, list[str]] = {}
    left = dict(_fields(game))
    for title, options in governed:
        for option in (it for it in options if it in left and it not in Options.model_fields):
            if homes.get(option, title) == title:
                found.setdefault(title, []).append(option)
                del left[option]
    return found | {voice("option-group-table"): list(left)}


def _fields(game: str) -> dict[str, Any]:
    fields: dict[str, Any] = GAMES[game].rule_set.model_fields["options"].annotation.model_fields
    return fields


def _key(game: str, option: str) -> str:
    return f"option-{option}" if option in Options.model_fields else f"{game}-option-{option}"
