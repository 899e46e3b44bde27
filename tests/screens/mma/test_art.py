"""The pictures, and the commentary that goes with them."""

from itertools import product

import pytest

import seeds
from rules.mma.play.scoring import POSITIONS
from screens.art.skeleton import look_of
from screens.mma.art.cage import Shot, fight_picture
from screens.mma.art.emblem import emblem
from screens.mma.art.fighters import Body, duet, moves
from screens.mma.faces import card_face, move_of
from seeds.catalog import LANGUAGES
from seeds.voice import Voice

RULES = seeds.load("mma")


def pixels(picture):
    return tuple(map(tuple, picture.rows))


def in_cage(move, doer=0, injuries=(0, 0)):
    bodies = tuple(Body(look_of(seat), count) for seat, count in enumerate(injuries))
    return pixels(fight_picture(80, 20, Shot(duet(move, doer), (0, 1), bodies)))


def test_every_technique_has_a_move_of_its_own_and_two_lines_in_each_language():
    for card, language in product(RULES.techniques, LANGUAGES):
        assert move_of(RULES, card) == card
        lines = {Voice(language)(f"mma-say-{card}", line=n, doer="A", rival="B") for n in (0, 1)}
        assert len(lines) == 2


def test_no_two_techniques_or_positions_look_alike_from_either_corner():
    shown = [in_cage(*each) for each in product((*RULES.techniques, *POSITIONS[1:]), (0, 1))]
    assert len({*shown, in_cage("distance")}) == len(shown) + 1


@pytest.mark.parametrize("size", [(8, 6), (12, 10), (24, 24)])
def test_no_two_cards_have_the_same_picture(size):
    voice = Voice("en", rules=RULES)
    assert len({pixels(card_face(voice, card).art.at(*size)) for card in RULES.cards}) == len(
        RULES.cards
    )


def test_each_injury_shows():
    assert len({in_cage("distance", injuries=(0, count)) for count in range(5)}) == 5


@pytest.mark.parametrize(
    ("card", "kind"),
    [
        (
            {"type": "attack", "style": "judo", "kind": "takedown", "zone": "clinch", "value": 2},
            "takedown",
        ),
        ({"type": "defence", "stops": "submission"}, "stops-submission"),
        ({"type": "escape", "value": 1}, "escape"),
    ],
)
@pytest.mark.parametrize("key", ["mount", "jab", "mine"])
def test_a_users_card_is_pictured_by_a_move_of_its_kind_whatever_its_key(key, card, kind):
    data = RULES.model_dump()
    data["cards"][key] = card | {"name": "Mine", "copies": 1}
    rules = type(RULES).model_validate(data)
    assert moves()[move_of(rules, key)].kind == kind
    assert any(map(any, card_face(Voice("es", rules=rules), key).art.at(12, 10).rows))


@pytest.mark.parametrize("size", [(1, 1), (46, 20), (58, 54), (130, 100)])
def test_the_emblem_fills_any_size(size):
    picture = emblem(*size)
    assert (picture.width, picture.height) == size
    assert all(map(all, picture.rows))
