"""The hint's advice is sound, its reasons are true, and it counts for nobody."""

import pytest

from rules.core.bots import strategy_for
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.game import GAME
from rules.mma.previews import why_cannot_work
from rules.mma.state import among
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import NAMES
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, filler, rules_with, scenario


def hint(view, legal, seed=1):
    return strategy_for(GAME).advise(view, legal, Chance(seed))


def advice(table):
    return hint(table.view, GAME.legal(table.state))


def told(table):
    return Voice("en", NAMES, table.state.rules).say(advice(table).reason)


def advised_triad(table):
    while (action := advice(table).action) != a.Commit():
        table.do(action)
    return table.state.plan.triad


@pytest.mark.rule("M48")
def test_it_is_the_same_whatever_a_rivals_hand_would_count():
    def tables(held):
        yield scenario(KIT, filler(held))
        yield scenario(filler(held), "stamina jab").do(a.Challenge(rival=LUIS))
        yield scenario(filler(held), KIT).fight()

    assert list(map(advice, tables(13))) == list(map(advice, tables(12)))


@pytest.mark.parametrize(
    ("dice", "position", "works"),
    [((2, 1), "distance", False), ((1, 2), "clinch", False), ((2, 1), "clinch", True)],
)
def test_it_advises_an_escape_only_where_it_can_work(dice, position, works):
    table = duel("jab", "jab cross hip-escape").round(dice=dice).on(position)
    assert ("hip-escape" in advised_triad(table)) == works


def test_an_attack_of_the_rivals_speciality_is_better_than_a_dead_card():
    assert advised_triad(duel("jab", "uchi-mata hip-escape")) == ("uchi-mata",)
    assert "your rival's speciality" in told(duel("jab", "uchi-mata hip-escape").pick("stamina"))


def test_with_nothing_but_escapes_it_seeks_no_fight_and_owns_up_in_one():
    assert advice(scenario("stamina stamina stamina hip-escape")).action == a.EndTurn()
    assert told(duel("jab", "hip-escape").pick("stamina")) == (
        "You must play a technique, and have none better than Hip escape. "
        "There is nothing to escape from at distance."
    )


def test_a_bulk_roll_comes_with_its_risk():
    assert told(scenario("bulk").set(ANA, injuries=1)) == (
        "Roll your bulk: 83% to heal an injury, and 28% to lose a bulk card."
    )


def test_it_does_not_praise_a_card_that_it_would_discard():
    table = duel("overhand cross head-kick", "low-kick kimura")
    table.round("overhand", "low-kick kimura", (2, 1))
    assert told(table).startswith("Take Low kick: you need none of these")
    full = scenario("strength " * 8 + "morale " * 4, basket="stamina", phase="draw")
    assert advice(full).action == a.Draw(source="deck")


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (lambda: scenario("jab").set(ANA, injuries=1), "better to heal"),
        (lambda: scenario("morale jab"), "without stamina or strength"),
        (lambda: scenario("stamina jab"), "might not last"),
        (lambda: scenario().set(LUIS, injuries=1), "refuse for free"),
        (lambda: scenario(f"{KIT} bulk"), "only serves when you are injured"),
        (lambda: scenario(f"{KIT} cross knee overhand"), "Discard Jab: you have enough other"),
        (lambda: scenario("block sprawl hip-escape"), "two other defences or escapes"),
        (lambda: scenario(filler(13)), "over 12 cards is doping"),
        (
            lambda: scenario().set(ANA, prestige=14).do(a.Challenge(rival=LUIS)),
            "Ana wins the match",
        ),
        (lambda: duel("jab", "jab strength"), "gives +2 until"),
        (
            lambda: duel("jab strength", "jab strength").round("strength jab", "jab", (1, 1)).on(),
            "cancels your rival's +2",
        ),
        (lambda: duel("jab", "jab stamina").pick("stamina"), "if your rival burns only one"),
    ],
)
def test_a_reason_names_what_is_the_case(table, reason):
    assert reason in told(table())


@pytest.mark.parametrize("options", [{}, {"basket_draw": "also", "morale_sustains": False}])
def test_whole_matches_by_the_hint_have_no_dead_card_no_test_and_no_change_of_heart(options):
    rules, discards = rules_with(**options), 0
    voices = [Voice(language, NAMES, rules) for language in LANGUAGES]
    for seed in range(3):
        state, praised = GAME.start(rules, 3, seed), None
        while state.actor is not None:
            view = GAME.view(state, state.actor)
            action, reason = hint(view, GAME.legal(state), seed)
            assert all(voice.say(reason) for voice in voices)
            assert action.kind != "demand-test"
            if action.kind == "pick" and why_cannot_work(view, action.card):
                assert all(why_cannot_work(view, it) for it in among(view.hand, rules.techniques))
            if action.kind == "discard":
                discards += 1
                assert action.card != praised
            praised = view.basket_top if action == a.Draw(source="basket") else None
            state, _ = GAME.apply(state, action)
    assert discards > 10


def test_where_fuel_is_optional_it_seeks_a_fight_on_an_empty_tank_but_not_badly_hurt():
    def table(injuries):
        rules = {"fuel_optional": True, "refusals_always_score": True}
        return scenario("jab", **rules).set(ANA, injuries=injuries)

    assert told(table(injuries=1)).startswith("Challenge Luis: you are not at your best")
    assert "better to heal" in told(table(injuries=2))
