"""The house edition: its one new rule, and its cards."""

import pytest

import seeds
from rules.treari.actions import Deploy
from seeds.catalog import LANGUAGES
from tests.rules.treari.scenario import scenario, side

HOUSE = seeds.load("treari", "house")
CARDS = {key: card for key, card in HOUSE.cards.items() if card.copies}


@pytest.mark.rule("T12")
@pytest.mark.parametrize(
    ("extra", "lap", "fielded"),
    [(0, 1, [1, 1, 1]), (1, 1, [1, 1, 2]), (2, 1, [1, 1, 3]), (1, 2, [1, 1, 1])],
)
def test_only_the_last_seat_fields_more_and_only_in_its_first_turn(extra, lap, fielded):
    table = scenario(*[side(hand="two two two two")] * 3, lap=lap, last_seat_fields=extra)
    for count in fielded:
        table.play(*[Deploy(card="two")] * count)
        assert table.refusal(Deploy(card="two")) == "deployed"
        table.end_turn()


def test_the_heroes_are_the_standard_ones_each_with_an_ability_of_its_own():
    heroes = {key: card for key, card in CARDS.items() if card.kind == "hero"}
    standard = seeds.load("treari").kinds
    assert set(heroes) == {key for key, kind in standard.items() if kind == "hero"}
    abilities = [(one.when, one.what, one.whom) for hero in heroes.values() for one in hero.ability]
    assert all(hero.ability for hero in heroes.values())
    assert len(set(abilities)) == len(abilities)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_line_of_flavour(language):
    for card in CARDS.values():
        assert getattr(card.flavour, language)
