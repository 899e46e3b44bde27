"""How a rule set differs from another, in lines to read."""

from collections.abc import Iterator

import seeds
from rules.core.phrase import Phrase, say
from rules.core.ruleset import Card, RuleSet
from seeds.folders import EDITIONS
from seeds.options import option_name, value_label
from seeds.reading.vocabulary import spoken
from seeds.voice import Voice


def differences(
    rules: RuleSet, language: str, start: RuleSet | None = None, *, by_key: bool = False
) -> Iterator[str]:
    """From the standard rules, or from `start`. `by_key` writes options as a rule file does."""
    standard, voice = start or seeds.load(rules.game), Voice(language, rules=rules)
    if rules.title:
        yield voice("file-title", title=rules.title)
    for (option, value), (_, usual) in zip(rules.options, standard.options, strict=True):
        if value != usual and by_key:
            written = {"value": str(value).lower(), "usual": str(usual).lower()}
            yield voice("file-changed-key", option=option, **written)
        elif value != usual:
            now, before = (value_label(voice, rules.game, option, it) for it in (value, usual))
            name = option_name(voice, rules.game, option)
            yield voice("file-changed-option", option=name, value=now, usual=before)
    ours, theirs = set(rules.deck), set(standard.deck)
    for key in dict.fromkeys([*rules.cards, *standard.cards]):
        if key not in ours and key in theirs:
            yield voice("file-removed-card", card=Voice(language, rules=standard).card(key))
        elif key in ours and (card := rules.cards[key]) != (usual := standard.cards.get(key)):
            told = "file-changed-card" if usual else "file-new-card"
            line = voice(told, copies=card.copies, name=voice.card(key), text=card_line(voice, key))
            numbers = ", ".join(_changed_numbers(voice, card, usual)) if usual else ""
            yield f"{line} ({numbers})" if numbers else line


def made_from(rules: RuleSet) -> str:
    """The edition that the fewest changes lead from."""
    editions = (it for it in seeds.presets(rules.game) if it in EDITIONS)
    return min(
        editions, key=lambda it: len([*differences(rules, "en", seeds.load(rules.game, it))])
    )


def warnings(rules: RuleSet) -> Iterator[Phrase]:
    """What can be played, but is unlikely to be what its author meant."""
    yield from rules.warnings()
    named: dict[str, str] = {}
    for key in filter(set(rules.deck).__contains__, rules.cards):
        names = {name.casefold(): name for _, name in rules.cards[key].name}
        if twin := next((name for name in names if name in named), None):
            yield say("file-same-name", name=names[twin], first=named[twin], second=key)
        named |= dict.fromkeys(names, key)


def card_line(voice: Voice, key: str) -> str:
    """A card's text, after the strength that a picture of it would show in its corner."""
    assert voice.rules is not None
    card, text = voice.rules.cards[key], voice.card_text(key)
    if getattr(card, "kind", "") == "hero":
        text = voice("file-hero", strength=dict(card)["strength"], text=text)
    return f"{text} «{getattr(card.flavour, voice.language)}»" if card.flavour else text


def _changed_numbers(voice: Voice, card: Card, usual: Card) -> Iterator[str]:
    assert voice.rules is not None
    for field, value in card:
        if isinstance(value, int) and (before := dict(usual).get(field, value)) != value:
            yield f"{spoken(voice.rules.game, 'keys', field, voice.language)} {before} → {value}"
