from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random
from typing import get_args

import pytest
from pydantic import ValidationError
from rich.cells import cell_len

import seeds
from app.workshop.export import as_toml
from rules.core.bots import playout
from rules.core.errors import Refusal
from rules.core.serialize import Reader, dump_state
from rules.treari.actions import Block, Heal, Shield, Strike
from rules.treari.cards import Ability, Hero, What, When, Whom
from rules.treari.game import GAME
from rules.treari.ruleset import Rules
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.fixtures import FORMAT_1
from tests.matches import standard
from tests.rules.treari.scenario import (
    A1,
    A2,
    EVA,
    L1,
    LUIS,
    NAMES,
    ability,
    rules_with,
    scenario,
    side,
)

RULES = standard("treari")
HEROES = [card for card in RULES.cards.values() if card.kind == "hero"]


def every_ability():
    for when, what, whom in product(*map(get_args, (When, What, Whom))):
        with suppress(ValidationError):
            plain = Ability(when=when, what=what, whom=whom)
            yield plain.model_copy(update={"amount": 6}) if plain.nature.counted else plain


ABILITIES = list(dict.fromkeys(every_ability()))  # "dies, returns" is "always, returns".


def loaded(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return seeds.load("treari", tmp_path / "mine.toml")


def only(**copies):
    data = RULES.model_dump()
    for key, card in data["cards"].items():
        card["copies"] = copies.get(key, 0)
    return Rules.model_validate(data)


def test_the_deck_has_thirty_different_heroes_with_every_kind_of_ability():
    colours = Counter(RULES.cards[card].colour for card in RULES.deck)
    assert colours == {"grey": 30, "orange": 12, "blue": 32, "green": 10}
    assert Counter(hero.strength for hero in HEROES) == {2: 12, 3: 11, 4: 7}
    assert len({(hero.ability[0].when, hero.ability[0].what) for hero in HEROES}) == 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_fit_a_narrow_card(language):
    names = {getattr(hero.name, language) for hero in HEROES}
    assert len(names) == 30
    assert max(map(cell_len, names)) <= 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_has_a_text_of_its_own(language):
    voice = Voice(language)
    assert len({voice.say(one.describe(1)) for one in ABILITIES}) == len(ABILITIES) > 500


@pytest.mark.parametrize(
    ("card", "english", "spanish"),
    [
        ("draw", "On arrival, you draw 2 cards.", "Al entrar, robas 2 cartas."),
        ("heal", "On arrival, you heal 2 lives.", "Al entrar, recuperas 2 vidas."),
        (
            "drain",
            "On arrival, every rival loses 2 lives, but never their last.",
            "Al entrar, cada rival pierde 2 vidas, pero nunca la última.",
        ),
        (
            "stun",
            "On arrival, stuns a rival combatant of your choice.",
            "Al entrar, aturde al combatiente rival que elijas.",
        ),
        (
            "two",
            "On arrival, takes a militia from the discards, if there is one.",
            "Al entrar, se le une una milicia de los descartes, si la hay.",
        ),
        ("attack", "Has +1 strength when attacking.", "Tiene +1 de fuerza cuando ataca."),
        (
            "defence",
            "Has +1 strength when blocking or attacked.",
            "Tiene +1 de fuerza cuando bloquea o recibe un ataque.",
        ),
        (
            "new",
            "When it dies, every rival draws 1 card. Cannot be stunned.",
            "Al morir, cada rival roba 1 carta. No se puede aturdir.",
        ),
    ],
)
def test_texts_are_composed(card, english, spanish):
    rules = rules_with(("dies draw rivals", "always steady"))
    assert [Voice(one, rules=rules).card_text(card) for one in ("en", "es")] == [english, spanish]


def test_the_shorthand_kinds_are_the_standard_heroes_abilities():
    old = seeds.load("treari", FORMAT_1 / "treari.toml")
    for key, card in RULES.cards.items():
        same = [one.model_copy(update={"kind": None}) for one in old.cards[key].abilities]
        assert tuple(same) == card.abilities
    assert old.cards["nettle"].model_dump()["ability"] == {"kind": "drain", "amount": 1}


def test_a_file_gives_a_hero_no_ability_one_or_several_and_comes_back_the_same(tmp_path):
    rules = loaded(
        tmp_path,
        """
        [cards]
        plain = { name = "Plain", kind = "hero", copies = 1, strength = 4, flavour = "Just Big." }
        hearsay = { ability = [] }
        nettle = { ability = [{ what = "steady" }, { when = "wins", what = "stun" }] }
        fair = { name = "Fair", kind = "event", copies = 1, ability = { what = "draw" } }
        """,
    )
    voice = Voice("en", rules=rules)
    assert [voice.card_text(card) for card in ("plain", "hearsay", "nettle", "fair")] == [
        "No ability.",
        "No ability.",
        "Cannot be stunned. When it wins a combat, stuns the combatant that it faces.",
        "When you draw it, everyone draws 1 card.",
    ]
    assert rules.cards["plain"].flavour.es == "Just Big."
    assert loaded(tmp_path, as_toml(rules, "es")) == rules


@pytest.mark.parametrize(
    ("written", "mistake"),
    [
        ([ability("dies steady")], "trait"),
        ([ability("always draw")], "always"),
        ([ability("turn heal self")], "players"),
        ([ability("turn kill opponent")], "opponent"),
        ([ability("wins kill chosen")], "chosen"),
        ([ability("dies recruit self")], "self"),
        ([ability("turn kill rivals 2")], "amount"),
        ([ability("drawn heal")], "drawn"),
        ([ability("arrives kill"), ability("arrives stun")], "two-choices"),
        ({"kind": "draw", "when": "dies"}, "two-ways"),
    ],
)
def test_an_ability_that_cannot_be_played_is_refused_in_words(written, mistake):
    with pytest.raises(ValidationError) as refused:
        Hero(name="X", copies=1, kind="hero", strength=2, ability=written)
    reason = refused.value.errors()[0]["ctx"]["error"].reason
    assert reason.key == f"treari-illegal-ability-{mistake}"
    assert all(Voice(language).say(reason) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('ability = { what = "drow" }', 'cards.nettle.ability.*"draw"'),
        ('ability = { when = "dies" }', "what"),
        ('ability = [{ what = "draw" }, { what = "heal", amount = 9 }]', "at most 6"),
        ('ability = { what = "draw", whem = "dies" }', "whem"),
    ],
)
def test_a_mistaken_ability_in_a_file_is_named(tmp_path, line, told):
    with pytest.raises(Refusal, match=told):
        loaded(tmp_path, f"[cards.nettle]\n{line}")


ON_FIELD = [one for one in ABILITIES if one.when not in ("played", "drawn")]
FITTING = {
    "hero": ON_FIELD,
    "weapon": [one for one in ON_FIELD if one.whom != "chosen" and one.what != "returns"],
    "action": [one for one in ABILITIES if one.when == "played"],
    "event": [one for one in ABILITIES if one.when == "drawn"],
}
REINVENTED = {"hero": "hero", "weapon": "weapon", "healing": "action", "event": "event"}


def invented(random):
    """Most cards with abilities drawn at random, under readings drawn at random."""
    data = RULES.model_dump()
    data["options"] |= {
        "max_laps": 6,
        "fallen_choose": True,
        "arrivals_attack": random.random() < 0.5,
        "militia_saves": random.choice(("attached", "any")),
        "targets": random.choice(("free", "player", "field-first")),
        "call_off": random.choice(("third-player", "any-block")),
    }
    for key, card in RULES.cards.items():
        if kind := REINVENTED.get("event" if card.colour == "green" else card.kind):
            first = random.choice(fitting := FITTING[kind])
            rest = random.sample([one for one in fitting if one.whom != "chosen"], 2)
            written = [one.model_dump() for one in (first, *rest)]
            made = {"name": key, "kind": kind, "copies": card.copies, "ability": written}
            data["cards"][key] = made | ({"strength": 2} if kind in ("hero", "weapon") else {})
    return Rules.model_validate(data)


@pytest.mark.parametrize("seed", range(12))
def test_any_invented_deck_plays_to_its_end_with_any_bots(seed):
    rules, levels = invented(Random(seed)), ["random", "normal", "easy", "random"][: 2 + seed % 3]
    start, voice = GAME.start(rules, len(levels), seed), Voice(LANGUAGES[seed % 2], NAMES, rules)
    for _, _, state, events in playout(GAME, start, levels, seed):
        assert list(GAME.broken_invariants(state)) == []
        assert all(voice.narrate(events))
    assert Reader(GAME, rules, len(levels)).state(dump_state(state)) == state
    assert state.outcome


def test_a_deck_with_more_events_than_other_cards_gets_a_warning():
    assert RULES.warnings() == only(militia=24, truce=24).warnings() == ()
    (warning,) = only(militia=24, truce=820).warnings()
    assert all("820" in Voice(language).say(warning) for language in LANGUAGES)


def test_a_cards_text_follows_its_data_and_the_options():
    rules = scenario(side(), side(), lives_per_hit=2).rules
    voice = Voice("en", rules=rules)
    assert voice.card_text("heavy") == "Takes 3 lives, not 2, when it gets through."
    assert voice.card_text("draw") == "On arrival, you draw 2 cards."


def test_a_deck_needs_enough_cards_to_deal_without_its_events():
    assert len(only(militia=24).deck) == 24
    with pytest.raises(ValidationError, match="takes 24 and there are 23"):
        only(militia=23, meteor=9)


def test_a_deck_needs_a_combatant():
    with pytest.raises(ValidationError, match="at least one hero or militia"):
        only(bolt=24)


def test_an_attack_reads_in_the_log_without_its_passes():
    table = scenario(side("three"), side("two+militia", "healing-2", lives=5)).launch(A1)
    table.play(Block(blocker=L1, attacker=A1), Heal(card="healing-2", seat=LUIS)).all_pass()
    assert table.log() == [
        "Ana attacks Luis.",
        "Ana sends Three at Luis's lives.",
        "Luis blocks Three with Two.",
        "Luis plays Healing 2: from 5 to 6 lives.",
        "Ana's Three fights Luis's Two: 3 against 3.",
        "Militia falls to Three in place of Luis's Two.",
        "Luis's Two kills Ana's Three.",
    ]


def test_the_log_says_who_hit_and_who_saved_whom():
    table = scenario(side("two three", "bolt bolt"), side("four"), side(hand="shield shield"))
    table.play(Strike(card="bolt", target=L1)).ask(EVA).play(Shield(card="shield"))
    table.strike("bolt", L1).launch(A1, A2).ask(EVA).play(Shield(card="shield", attacker=A1))
    assert {
        "Eva plays Shield and saves Luis's Four from Ana's Bolt.",
        "Ana's Bolt kills Luis's Four.",
        "Eva plays Shield and saves Luis from Ana's Two.",
        "Ana's Three takes a life from Luis: 11 left.",
    } <= set(table.all_pass().log())
