"""A card as the table shows it, with what it does in a few words."""

from functools import lru_cache
from itertools import groupby

from rules.core.phrase import say
from rules.treari.cards import Ability, Hero, Militia
from rules.treari.ruleset import Rules
from screens.play.looks import Face
from screens.treari.art.cards import COLOURS, card_art
from seeds.voice import Voice


def card_face(voice: Voice, card: str) -> Face:
    rules = voice.rules
    assert isinstance(rules, Rules)
    data, key = rules.cards[card], f"treari-face-{rules.kinds[card]}"
    numbers = {name: value for name, value in data if isinstance(value, int)}
    by_kind = (voice(key, **numbers),) if voice.knows(key) and numbers.get("strength", 1) else ()
    return Face(
        voice.card(card),
        COLOURS[data.colour],
        card_art(rules, card),
        corner=str(data.strength) if isinstance(data, Hero | Militia) else "",
        lines=(*by_kind, *ability_lines(voice, card)) or (voice("treari-face-plain"),),
        text=voice.card_text(card),
    )


def ability_lines(voice: Voice, card: str) -> tuple[str, ...]:
    rules = voice.rules
    assert isinstance(rules, Rules)
    data = rules.cards[card]
    lines = _lines(voice.language, data.abilities, rules.options.lives_per_hit)
    return (*lines, voice("treari-face-text")) if data.text else lines


@lru_cache(maxsize=256)
def _lines(language: str, abilities: tuple[Ability, ...], lives_per_hit: int) -> tuple[str, ...]:
    """Abilities of the same moment share a line."""
    voice, lines = Voice(language), list[str]()
    for when, alike in groupby(abilities, lambda it: None if it.is_standing else it.when):
        deeds = tuple(_deed(voice, ability, lives_per_hit) for ability in alike)
        if when is None:
            lines += deeds
        else:
            line = voice("treari-face-when", when=when, deeds=deeds)
            lines.append(line[0].upper() + line[1:])
    return tuple(lines)


def _deed(voice: Voice, ability: Ability, lives_per_hit: int) -> str:
    key = f"treari-face-{'has' if ability.is_standing else 'does'}-{ability.what}"
    whom = say("treari-face-whom", whom=ability.whom, helps=ability.nature.helps)
    players = say("treari-face-players", whom=ability.whom)
    sums = {"lives": lives_per_hit + ability.amount, "over": ability.amount + 1}
    return voice(key, **dict(ability), combatants=whom, players=players, **sums)
