"""An option in words: what it does, and the values that it can take."""

from typing import Any, get_args

from rules.core.ruleset import Options, RuleSet
from seeds.voice import Voice


def explanation(voice: Voice, game: str, option: str) -> str:
    shared = option in Options.model_fields
    return voice(f"option-{option}" if shared else f"{game}-option-{option}")


def value_label(voice: Voice, game: str, option: str, value: Any) -> str:
    if isinstance(value, bool):
        return voice("setup-switch", on=value)
    key = f"{game}-option-{option}-{value}"
    return voice(key) if voice.knows(key) else str(value)


def alternatives(rules: RuleSet, option: str) -> tuple[Any, ...]:
    """Every value of a switch. A number has none."""
    kind = type(rules.options).model_fields[option].annotation
    return (False, True) if kind is bool else get_args(kind)


def stepped(rules: RuleSet, option: str, step: int) -> Any:
    """The option's next value, or its last. A switch goes round."""
    value, listed = getattr(rules.options, option), alternatives(rules, option)
    return listed[(listed.index(value) + step) % len(listed)] if listed else value + step
