"""How the cards look, and the order in which a hand holds them."""

from collections.abc import Iterable

from rules.core.values import evolve
from rules.mma.cards import STYLES, Style, word
from rules.mma.ruleset import Rules
from screens.widgets.card import Face
from seeds.voice import Voice

STYLE_INKS: dict[Style | None, str] = {
    None: "grey",
    "boxing": "red",
    "muay-thai": "orange",
    "wrestling": "green",
    "judo": "blue",
    "jiu-jitsu": "violet",
}
_ORDER = ("stamina", "strength", "morale", "attack", "defence", "escape", "bulk", "physio")


def face(voice: Voice, card: str) -> Face:
    rules, name = voice.rules, voice.card(card)
    assert isinstance(rules, Rules)
    it = rules.cards[card]
    if it.type == "attack":
        corner = voice("mma-table-face-attack", value=it.value, style=it.style)
        lines = (voice.say(word(it.kind)), voice.say(word(it.zone)))
        return Face(name, STYLE_INKS[it.style], corner, lines)
    if it.type == "defence":
        lines = (voice("mma-table-face-stops"), voice.say(word(it.stops)))
        return Face(name, "teal", voice.say(word(it.type)), lines)
    if it.type == "escape":
        lines = (voice("mma-table-face-stops"), voice("mma-table-face-up-to", value=it.value))
        return Face(name, "teal", voice.say(word(it.type)), lines)
    use = voice("mma-table-face-support", type=it.type, **dict(rules.options))
    if card in rules.fuel:
        return Face(name, "gold", "◆", (use,))
    return Face(name, "grey", "✚", (use,))


def face_in_play(voice: Voice, card: str, power: int | None) -> Face:
    """An attack shows its power in this round, in place of its printed value."""
    printed = face(voice, card)
    if power is None:
        return printed
    return evolve(printed, corner=voice("mma-table-face-power", power=power))


def in_order(rules: Rules, cards: Iterable[str]) -> list[str]:
    """Fuel, the attacks by style with the strongest first, and then the rest."""

    def place(card: str) -> tuple[int, int, int, str]:
        attack = rules.attacks.get(card)
        style, value = (STYLES.index(attack.style), attack.value) if attack else (0, 0)
        return _ORDER.index(rules.cards[card].type), style, -value, card

    return sorted(cards, key=place)
