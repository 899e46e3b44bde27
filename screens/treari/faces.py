"""How the cards look and read, and the order in which a hand holds them."""

from functools import lru_cache
from itertools import groupby

from rules.core.phrase import say
from rules.treari.cards import Ability, Card, Hero, Militia, Weapon
from rules.treari.ruleset import Rules
from rules.treari.state import View
from screens.art.colours import darker, mix
from screens.art.picture import Art, Picture, art, glow
from screens.art.portraits import Portrait, described, invented, portrait
from screens.play.looks import Face
from screens.treari.art.effects import icon
from seeds.folders import art_file
from seeds.voice import Voice

_COLOURS = {"grey": "#b1b6c6", "orange": "#ff9f4d", "blue": "#579fff", "green": "#5fcf6f"}
PLAYED_FIRST = ("hero", "militia", "weapon")


def card_face(voice: Voice, card: str) -> Face:
    rules = voice.rules
    assert isinstance(rules, Rules)
    data, key = rules.cards[card], f"treari-face-{rules.kinds[card]}"
    numbers = {name: value for name, value in data if isinstance(value, int)}
    by_kind = (voice(key, **numbers),) if voice.knows(key) and numbers.get("strength", 1) else ()
    return Face(
        (voice.card(card),),
        _COLOURS[data.colour],
        card_art(rules, card),
        corner=str(data.strength) if isinstance(data, Hero | Militia) else "",
        lines=(*by_kind, *ability_lines(voice, card)) or (voice("treari-face-plain"),),
    )


def ability_lines(voice: Voice, card: str) -> tuple[str, ...]:
    rules = voice.rules
    assert isinstance(rules, Rules)
    data = rules.cards[card]
    lines = _lines(voice.language, data.abilities, rules.options.lives_per_hit)
    return (*lines, voice("treari-face-text")) if data.text else lines


def card_art(rules: Rules, card: str) -> Art:
    data = rules.cards[card]
    figure, colour = figure_of(rules, card), _COLOURS[data.colour]
    if isinstance(data, Hero):
        colour = mix(colour, _portrait_of(card, data).suit, 0.6)
    return art(_lit, figure, colour)


def figure_of(rules: Rules, card: str) -> Art:
    """A card's picture, on a clear ground."""
    data = rules.cards[card]
    if isinstance(data, Hero | Militia):
        return art(portrait, _portrait_of(card, data))
    return art(icon, icon_of(data))


def icon_of(data: Card) -> str:
    if isinstance(data, Weapon) and data.strength > 1:
        return "great-weapon"
    if data.kind in ("event", "action"):
        icons = art_file("treari", "sprites")["deeds"]
        deed = data.abilities[0].what if data.abilities else None
        return str(icons.get(deed, icons["draw"]))
    return data.kind


def in_order(view: View) -> list[str]:
    def place(card: str) -> tuple[int, int, str]:
        kind = view.rules.kinds[card]
        rank = PLAYED_FIRST.index(kind) if kind in PLAYED_FIRST else len(PLAYED_FIRST)
        return rank, -view.rules.strengths.get(card, 0) if kind == "hero" else 0, card

    return sorted(view.hand, key=place)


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


def _portrait_of(card: str, data: Hero | Militia) -> Portrait:
    drawn = art_file("treari", "heroes")
    if card in drawn and (card == "militia") == isinstance(data, Militia):
        return described(drawn[card])
    return (
        invented(card)._replace(layers=("robot",)) if isinstance(data, Militia) else invented(card)
    )


def _lit(width: int, height: int, figure: Art, colour: str) -> Picture:
    picture = glow(width, height, darker(colour, 0.55), darker(colour, 0.82))
    picture.paste(figure.at(width, height), 0, 0)
    return picture
