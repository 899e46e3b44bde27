"""How the cards look, and the order in which a hand holds them."""

from collections.abc import Iterable
from functools import cache

from rules.core.text import folded
from rules.core.values import evolve
from rules.mma.cards import style_word, word
from rules.mma.previews import card_power, why_cannot_work
from rules.mma.ruleset import Rules
from rules.mma.state import Plan, View
from screens.art.colours import GOLD, STEEL
from screens.art.picture import Picture, art, sprite
from screens.mma.art.fighters import moves, technique_picture
from screens.play.looks import Face
from seeds.voice import Voice

COLOURS = {
    "boxing": "#f2736b",
    "muay-thai": "#ffa04d",
    "wrestling": "#74d07e",
    "judo": "#6aaaff",
    "jiu-jitsu": "#c58cff",
    "defence": "#45d6cf",
    "escape": "#45d6cf",
    "stamina": GOLD,
    "strength": GOLD,
    "morale": GOLD,
}
_ORDER = ("stamina", "strength", "morale", "attack", "defence", "escape", "bulk", "physio")


def card_face(voice: Voice, card: str, power: int | None = None) -> Face:
    """An attack shows that `power`, or else the one that is printed on it."""
    rules, name = voice.rules, voice.card(card)
    assert isinstance(rules, Rules)
    it = rules.cards[card]
    colour = COLOURS.get(it.style if it.type == "attack" else it.type, STEEL)
    picture = art(_icon, it.type)
    if card in rules.techniques:
        picture = art(technique_picture, move_of(rules, card), colour)
    if it.type == "attack":
        kind = voice.say(word(it.kind))
        lines = [f"{kind} {power or it.value}", style_name(voice, it.style)]
    elif it.type == "defence":
        lines = [voice("mma-table-face-defence", stops=it.stops)]
    elif it.type == "escape":
        lines = [voice("mma-table-face-escape", value=it.value)]
    else:
        lines = voice("mma-table-face-support", type=it.type, **dict(rules.options)).split(" · ")
    lines += map(voice.say, it.face(rules))
    return Face(_names(voice.language, name), colour, picture, lines=tuple(lines))


def face_in_plan(voice: Voice, view: View, plan: Plan, card: str) -> Face:
    """With its power in this round, and whether it is in the plan."""
    power = card_power(view, card)
    shown = card_face(voice, card, power.total if power else None)
    if power is None and why_cannot_work(view, card):
        shown = evolve(
            shown, lines=(voice("mma-table-face-dead", type=view.rules.cards[card].type),)
        )
    return evolve(shown, corner="✓" if card in plan.fuel + plan.triad else "")


def style_name(voice: Voice, style: str) -> str:
    return voice.say(style_word(style))


def move_of(rules: Rules, card: str) -> str:
    """The move that pictures a technique: its own, or else the first of its kind."""
    it = rules.cards[card]
    kind = (
        it.kind if it.type == "attack" else f"stops-{it.stops}" if it.type == "defence" else it.type
    )
    alike = [name for name, move in moves().items() if move.kind == kind]
    return card if card in alike else alike[0]


def in_order(rules: Rules, cards: Iterable[str]) -> list[str]:
    """Fuel, the attacks by style with the strongest first, and then the rest."""

    def place(card: str) -> tuple[int, int, int, str]:
        attack = rules.attacks.get(card)
        style, value = (rules.styles.index(attack.style), attack.value) if attack else (0, 0)
        return _ORDER.index(rules.cards[card].type), style, -value, card

    return sorted(cards, key=place)


@cache
def _names(language: str, name: str) -> tuple[str, ...]:
    """The short one goes by the name, so a card that a user has renamed has none."""
    short = Voice(language)("mma-table-short-name", name="-".join(folded(name).split()))
    return (name, short) if short else (name,)


def _icon(width: int, height: int, name: str) -> Picture:
    return sprite("mma", name).fitted(width, height)
