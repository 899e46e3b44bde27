"""Techniques that need a position or have abilities, and a deck's own styles."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from rules.core.bots import strategy_for
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.bots.tactics import sound_triad
from rules.mma.cards import Ability, Card, Need, What, When, Whom
from rules.mma.events import TechniqueActed, Term
from rules.mma.game import GAME
from rules.mma.ruleset import Rules
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import NAMES, every_word
from tests.rules.mma import scenario as built
from tests.rules.mma.scenario import ANA, LUIS

pytestmark = pytest.mark.rule("M53")
duel = partial(built.duel, authors=True)
RULES = every_word("mma")
ATTACK = {"name": "X", "copies": 1, "type": "attack", "value": 1}
ATTACK |= {"style": "judo", "kind": "strike", "zone": "ground"}
STOPS_STRIKES = "breather"


def acted(table):
    found = [it for it in table.events if isinstance(it, TechniqueActed)]
    assert all(all(Voice(it, NAMES, table.state.rules).narrate(found)) for it in LANGUAGES)
    return [(it.card, it.when, it.what, it.seat, it.amount) for it in found]


def moved_to(table, position):
    """Ana has won the first round, and Luis plans the second."""
    table.round("jab", "jab").share()
    table.state = replace(table.state, fight=replace(table.state.fight, margin=9))
    return table.on(position)


def test_a_technique_is_played_only_in_the_position_that_it_needs():
    table = duel("jab jab", "jab jab axe-kick suplex twister sweep")
    assert table.allows(a.Pick(card="axe-kick"))
    assert {table.refusal(a.Pick(card=it)) for it in ("suplex", "twister", "sweep")} == {"needs"}
    moved_to(table, "guard")
    assert all(table.allows(a.Pick(card=it)) for it in ("twister", "sweep"))
    assert table.refusal(a.Pick(card="axe-kick")) == "needs"


def test_an_attack_that_needs_the_mount_is_for_whoever_holds_it():
    table = moved_to(duel("jab hammer", "jab jab hammer"), "mount")
    assert table.refusal(a.Pick(card="hammer")) == "needs"
    assert table.commit("jab").allows(a.Pick(card="hammer"))


def test_with_no_technique_for_the_position_a_fighter_commits_none():
    assert duel("jab", "suplex").pick("stamina").allows(a.Commit())


def test_an_attack_that_scores_injures_even_in_a_round_that_is_lost():
    table = duel("axe-kick", "jab").round("axe-kick", "jab", dice=(1, 4))
    assert (table.result.winner, table.each("injuries")) == (LUIS, [0, 1])
    assert acted(table) == [("axe-kick", "scores", "hurt", LUIS, 1)]
    assert table.state.fight.corner(LUIS).fresh_injuries == 1


def test_a_stopped_attack_backfires_after_the_winners_ability():
    table = duel("axe-kick", STOPS_STRIKES).set(LUIS, injuries=2).round("axe-kick", STOPS_STRIKES)
    assert acted(table) == [
        ("breather", "wins", "heal", LUIS, 1),
        ("axe-kick", "stopped", "hurt", ANA, 1),
    ]
    assert table.each("injuries") == [1, 1]


def test_a_card_that_was_never_turned_over_does_nothing():
    table = duel("jab feint", STOPS_STRIKES).round("jab feint", STOPS_STRIKES)
    assert acted(table) == []


def test_a_bonus_for_scoring_is_in_that_roll_under_its_cards_name():
    table = duel("feint", "jab").round("feint", "jab", dice=(1, 4))
    assert Term("technique", 2, "feint") in table.result.side(ANA).terms
    assert table.result.side(LUIS).terms == (Term("technique", -1, "feint"),)
    assert [what for _, _, what, _, _ in acted(table)] == ["strengthen", "weaken"]
    assert [corner.bonuses for corner in table.state.fight.corners] == [(), ()]


def test_a_later_bonus_counts_in_the_next_round_only():
    table = moved_to(duel("jab suplex", "jab jab jab", rounds_to_win=3), "clinch")
    table.round("suplex", "jab", dice=(1, 3))
    assert acted(table) == [("suplex", "wins", "weaken", LUIS, 2)]
    assert table.on().round("jab", "jab", dice=(1, 5)).terms(LUIS)["technique"] == -2
    assert table.state.fight.corner(LUIS).bonuses == ()


@pytest.mark.parametrize(("held", "drawn"), [(0, 1), (1, 0)])
def test_a_draw_stops_at_the_hand_limit(held, drawn):
    limits = {"hand_limit": 5, "starting_cards": 5, "refill_after_fight": 5}
    table = duel("feint jab" + " jab" * held, STOPS_STRIKES, **limits)
    deck = len(table.state.deck)
    table.round("feint", STOPS_STRIKES)
    assert deck - len(table.state.deck) == drawn


def test_an_ability_never_knocks_out_the_rounds_winner_but_may_its_loser():
    table = duel("double-leg", STOPS_STRIKES).round("double-leg", STOPS_STRIKES, dice=(1, 1))
    limit = table.state.rules.options.ko_injuries
    assert (table.each("injuries")[ANA], table.finish) == (limit - 1, None)
    table = duel("axe-kick", STOPS_STRIKES).set(ANA, injuries=limit - 1)
    assert table.round("axe-kick", STOPS_STRIKES).finish == "ko"


@pytest.mark.parametrize(("margin", "finish"), [(2, "submission"), (1, None), (-1, None)])
def test_a_finish_needs_the_round_and_its_margin(margin, finish):
    rules = {"rounds_to_win": 3, "guard_bonus": 0, "attack_score": 0}
    table = moved_to(duel("jab twister", "jab jab", **rules), "guard")
    table.round("twister", "jab", dice=(3 + margin, 3))
    assert (table.finish, table.each("knockouts")) == (finish, [0, bool(finish)])


def test_an_attack_can_finish_its_own_player():
    table = duel("gamble", STOPS_STRIKES).round("gamble", STOPS_STRIKES)
    assert acted(table) == [("gamble", "stopped", "finish", ANA, 1)]
    assert (table.finish, table.each("knockouts")) == ("ko", [1, 0])


def test_a_decks_own_style_is_one_speciality_however_it_is_capitalised():
    assert RULES.styles[5:] == ("karate",)
    table = built.scenario("feint", authors=True, phase="speciality").set(ANA, speciality=None)
    assert table.refusal(a.Specialise(style="sumo")) == "no-such-style"
    assert strategy_for(GAME).advise(table.view, GAME.legal(table.state), Chance(0)).action == (
        a.Specialise(style="karate")
    )
    told = Voice("es", NAMES, RULES).narrate(table.do(a.Specialise(style="karate")).events)
    assert "karate" in told[0]
    assert all("karate" in Voice(it, rules=RULES).say(RULES.warnings()[-1]) for it in LANGUAGES)


def test_a_deck_brings_three_styles_at_most():
    cards = {style: ATTACK | {"style": style} for style in ("sumo", "sambo", "kickboxing")}
    with pytest.raises(ValidationError, match="can bring 3 styles"):
        Rules.model_validate(RULES.model_dump() | {"cards": {**RULES.cards, **cards}})


def test_bots_weigh_abilities_and_go_where_their_cards_work():
    table = duel("jab", "cross axe-kick suplex", triad_size=1)
    assert sound_triad(table.view, LUIS, table.view.hand) == ("axe-kick",)
    for held, position in (("twister", "guard"), ("suplex", "clinch")):
        table = duel(f"jab {held}", "jab").round("jab", "jab").share()
        advice = strategy_for(GAME).advise(table.view, GAME.legal(table.state), Chance(0))
        assert advice.action == a.ChoosePosition(position=position)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_and_need_has_a_text_of_its_own(language):
    abilities, voice = [], Voice(language)
    for when, what, whom, amount in product(*map(get_args, (When, What, Whom)), (1, 2)):
        with suppress(ValidationError):
            abilities.append(Ability(when=when, what=what, whom=whom, amount=amount))
    cards = [ATTACK | {"ability": one.model_dump()} for one in abilities]
    cards += (ATTACK | {"needs": need} for need in get_args(Need))
    made = TypeAdapter(list[Card]).validate_python(cards)
    assert len({voice.say(card.describe(RULES)) for card in made}) == len(made) == 93
    assert len({voice.say(card.face(RULES)) for card in made}) == len(made)


@pytest.mark.parametrize(
    ("card", "mistake"),
    [
        (ATTACK | {"ability": {"what": "finish", "whom": "you"}}, "ability-finish"),
        (
            ATTACK | {"ability": {"when": "stopped", "what": "finish", "amount": 2}},
            "ability-margin",
        ),
        ({"type": "escape", "value": 1, "needs": "distance"}, "ability-escape"),
        (
            {"type": "escape", "value": 1, "ability": {"when": "scores", "what": "draw"}},
            "ability-attack",
        ),
        (ATTACK | {"style": "boxng"}, "style-slip"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_in_words(card, mistake):
    with pytest.raises(ValidationError) as refused:
        TypeAdapter(Card).validate_python({"name": "X", "copies": 1, **card})
    reason = refused.value.errors()[0]["ctx"]["error"].reason
    assert reason.key == f"mma-illegal-{mistake}"
    assert all(Voice(language).say(reason) for language in LANGUAGES)
