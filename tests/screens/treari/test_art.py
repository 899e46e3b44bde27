"""Every card has a picture of its own."""

import pytest

import seeds
from screens.art.portraits import Portrait, invented, portrait
from screens.treari.art.emblem import emblem
from screens.treari.art.planet import planet, stricken
from screens.treari.faces import card_art, figure_of, icon_of
from seeds.folders import art_file
from tests.rules.treari.scenario import rules_with

RULES = seeds.load("treari")


def pixels(picture):
    return tuple(map(tuple, picture.rows))


@pytest.mark.parametrize("size", [(12, 6), (14, 10), (24, 24)])
def test_no_two_cards_look_alike_but_the_healings(size):
    cards = [card for card, kind in RULES.kinds.items() if kind != "healing"] + ["healing-1"]
    assert len({pixels(figure_of(RULES, card).at(*size)) for card in cards}) == len(cards)


def test_every_standard_hero_has_a_headpiece_of_its_own():
    drawn = art_file("treari", "heroes")
    heroes = [card for card, kind in RULES.kinds.items() if kind == "hero"]
    assert len({drawn[hero]["layers"].split()[-1] for hero in heroes}) == len(heroes) == 30


def test_every_layer_fits_the_portrait_and_changes_it():
    bare = pixels(portrait(12, 12, Portrait(())))
    for name, layer in art_file(None, "portraits")["layers"].items():
        top, *rows = layer.split()
        assert int(top) + len(rows) <= 12
        assert set(map(len, rows)) <= {6, 12}
        assert (pixels(portrait(12, 12, Portrait((name,)))) == bare) == (name == "head")


def test_a_new_key_gets_a_face_of_its_own():
    assert len({pixels(portrait(12, 12, invented(f"card-{n}"))) for n in range(40)}) >= 38


def test_a_new_event_takes_its_picture_from_what_it_does():
    rules = rules_with(("drawn kill weakest",))
    assert pixels(card_art(rules, "new").at(14, 10)) == pixels(card_art(rules, "meteor").at(14, 10))


def test_each_event_leaves_the_planet_in_a_state_of_its_own():
    events = {icon_of(RULES.cards[card]) for card in RULES.event_cards}
    events |= set(art_file("treari", "sprites")["deeds"].values())
    planets = {pixels(stricken(40, 34, event, 1)) for event in events} | {pixels(planet(40, 34))}
    assert len(planets) == len(events) + 1


@pytest.mark.parametrize("size", [(1, 1), (46, 24), (160, 80)])
def test_the_emblem_fills_any_size(size):
    picture = emblem(*size)
    assert (picture.width, picture.height) == size
    assert all(map(all, picture.rows))
