"""Treari on paper: each card's kind, which no colour has to tell, and a card for each omen."""

from collections.abc import Iterator
from dataclasses import replace

from rules.treari.ruleset import Rules
from screens.art.colours import SEAT_COLOURS
from screens.play.looks import Face, Paper, Prop
from screens.treari.faces import card_face
from seeds.voice import Voice

_OMEN_COLOUR = SEAT_COLOURS[4]  # One that no card of the deck has.


def paper(voice: Voice) -> Paper:
    rules = voice.rules
    assert isinstance(rules, Rules)
    omens = rules.omens if rules.fallen_play_on else ()
    return Paper(
        facts={
            "omens": len(omens),
            "most_dice": max(it * rules.options.dice_for(it) for it in rules.options.seats),
        },
        left_out=frozenset(_left_out(rules)),
        faces={key: _printed(voice, rules, key) for key in rules.cards},
        props=tuple(_omen(voice, key) for key in omens),
    )


def _left_out(rules: Rules) -> Iterator[str]:
    """The rulings and examples about cards that this deck does not have."""
    cards = [card for card in rules.cards.values() if card.copies]
    deeds = {ability.what for card in cards for ability in card.abilities}
    if rules.with_abilities.isdisjoint(rules.deck) and deeds.isdisjoint({"returns", "matches"}):
        yield "T40"
    for example, kind in (("T36", "shot"), ("T37", "militia")):
        if not any(card.kind == kind and dict(card)["strength"] == 1 for card in cards):
            yield example


def _printed(voice: Voice, rules: Rules, key: str) -> Face:
    card = rules.cards[key]
    kind, own = voice("treari-kit-kind", colour=card.colour), f"treari-kit-{card.kind}"
    return replace(card_face(voice, key), lines=(kind, voice(own)) if voice.knows(own) else (kind,))


def _omen(voice: Voice, key: str) -> Prop:
    text, kind = voice.card_text(key, on_paper=True), voice("treari-kit-omen")
    return Prop(replace(card_face(voice, key), colour=_OMEN_COLOUR, lines=(kind,)), text)
