from collections import Counter
from textwrap import wrap
from typing import get_args

import pytest
from pydantic import ValidationError

from rules.treari.actions import block, heal
from rules.treari.cards import AbilityKind
from rules.treari.ruleset import Rules
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import standard
from tests.rules.treari.scenario import A1, L1, LUIS, scenario, side

RULES = standard("treari")
HEROES = [card for card in RULES.cards.values() if card.kind == "hero"]


def only(**copies):
    data = RULES.model_dump()
    for key, card in data["cards"].items():
        card["copies"] = copies.get(key, 0)
    return Rules.model_validate(data)


def test_the_deck_has_thirty_different_heroes_with_every_kind_of_ability():
    colours = Counter(RULES.cards[card].colour for card in RULES.deck)
    assert colours == {"grey": 30, "orange": 12, "blue": 32, "green": 10}
    assert Counter(hero.strength for hero in HEROES) == {2: 12, 3: 11, 4: 7}
    assert {hero.ability.kind for hero in HEROES} == set(get_args(AbilityKind))


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_and_faces_fit_a_narrow_card(language):
    voice, names = Voice(language, rules=RULES), {getattr(hero.name, language) for hero in HEROES}
    assert (len(names), max(map(len, names))) == (30, 9)
    for key, card in RULES.cards.items():
        lines = wrap(voice.say(card.face(RULES)), 10, break_long_words=False)
        assert len(lines) <= 2, key
        assert max(map(len, lines + voice.card(key).split())) <= 10, key


def test_a_cards_text_follows_its_data_and_the_options():
    rules = scenario(side(), side(), lives_per_hit=2).rules
    voice = Voice("en", rules=rules)
    assert voice.card_text("heavy") == "Takes 3 lives, not 2, when it gets through."
    assert voice.card_text("draw") == "On arrival, you draw 2 cards."


def test_a_deck_needs_enough_cards_to_deal_without_its_events():
    assert len(only(militia=24).deck) == 24
    with pytest.raises(ValidationError, match="file-too-few-cards"):
        only(militia=23, meteor=9)


def test_a_deck_needs_a_combatant():
    with pytest.raises(ValidationError, match="treari-illegal-no-combatants"):
        only(bolt=24)


def test_an_attack_reads_in_the_log_without_its_passes():
    table = scenario(side("three"), side("two+militia", "healing-2", lives=5)).launch(A1)
    table.play(block(blocker=L1, attacker=A1), heal(card="healing-2", seat=LUIS)).all_pass()
    assert table.log() == [
        "Ana attacks Luis.",
        "Three goes for Luis's lives.",
        "Luis blocks Three with Two.",
        "Luis plays Healing 2: from 5 to 6 lives.",
        "Three fights Two: 3 against 3.",
        "Militia dies in place of Luis's Two.",
        "Ana's Three dies.",
    ]
