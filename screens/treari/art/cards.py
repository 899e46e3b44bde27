"""The look of Treari's cards: a colour for each kind, and a picture for every card."""

from rules.treari.cards import Card, Hero, Militia, Weapon
from rules.treari.ruleset import Rules
from screens.art.colours import darker, mix
from screens.art.picture import Art, Picture, art
from screens.art.portraits import Portrait, described, invented, portrait
from screens.art.scenery import glow
from screens.treari.art.effects import icon
from seeds.folders import art_file

COLOURS = {"grey": "#b1b6c6", "orange": "#ff9f4d", "blue": "#579fff", "green": "#5fcf6f"}


def card_art(rules: Rules, card: str) -> Art:
    data = rules.cards[card]
    figure, colour = figure_of(rules, card), COLOURS[data.colour]
    if isinstance(data, Hero):
        colour = mix(colour, portrait_of(card, data).suit, 0.6)
    return art(_lit, figure, colour)


def figure_of(rules: Rules, card: str) -> Art:
    """A card's picture, on a clear ground."""
    data = rules.cards[card]
    if isinstance(data, Hero | Militia):
        return art(portrait, portrait_of(card, data))
    return art(icon, icon_of(data))


def portrait_of(card: str, data: Hero | Militia) -> Portrait:
    drawn = art_file("treari", "heroes")
    if card in drawn and (card == "militia") == isinstance(data, Militia):
        return described(drawn[card])
    return (
        invented(card)._replace(layers=("robot",)) if isinstance(data, Militia) else invented(card)
    )


def icon_of(data: Card) -> str:
    if isinstance(data, Weapon) and data.strength > 1:
        return "great-weapon"
    if data.kind in ("event", "action"):
        deed = data.abilities[0].what if data.abilities else "draw"
        return str(art_file("treari", "sprites")["deeds"][deed])
    return data.kind


def _lit(width: int, height: int, figure: Art, colour: str) -> Picture:
    picture = glow(width, height, darker(colour, 0.55), darker(colour, 0.82))
    picture.paste(figure.at(width, height), 0, 0)
    return picture
