"""What a fighter is told before choosing."""

from dataclasses import replace

import pytest

from rules.core.actions import Concede
from rules.core.events import seen_by
from rules.core.phrase import say
from rules.mma import actions as a
from rules.mma.events import Term
from rules.mma.previews import (
    Forecast,
    Power,
    Prospect,
    Scouting,
    Stakes,
    bulk_odds,
    card_power,
    draw_would_dope,
    forecast,
    scouting,
    stakes,
    why_cannot_work,
)
from rules.mma.ruleset import Rules
from rules.mma.state import Plan
from tests.matches import turns
from tests.rules.mma.scenario import ANA, KIT, LUIS, cards, duel, filler, rules_with, scenario


def test_the_forecast_gives_the_terms_that_a_plan_will_have():
    table = duel("", "hip-throw block strength").set(LUIS, injuries=1)
    plan = Plan(("strength", "stamina"), ("hip-throw", "block"))
    own = (Term("strength", 2), Term("double-fuel", 2), Term("old-injuries", -2))
    assert forecast(table.view, plan) == Forecast((3, None), own, (Term("specialist", 2),), True)
    assert forecast(table.view, Plan()) == Forecast((), own[2:], (), False)


def test_the_challengers_forecast_counts_a_triad_that_has_no_fuel_yet():
    table = duel("hip-throw", "jab").set(ANA, speciality="boxing").commit("jab")
    ahead = forecast(table.view, Plan(triad=("hip-throw",)))
    assert ahead == Forecast((2,), (), (Term("specialist", 2),), plays_into_specialist=True)


def test_the_odds_of_a_bulk_roll():
    assert bulk_odds(scenario("bulk").view) == (30 / 36, 10 / 36)
    assert bulk_odds(duel("", "bulk").view) == (26 / 36, 15 / 36)


@pytest.mark.rule("M48")
def test_the_draw_that_would_dope_is_known_beforehand():
    assert [draw_would_dope(scenario(filler(size)).view) for size in (11, 12)] == [False, True]


@pytest.mark.rule("M15")
def test_both_see_the_stakes_before_the_answer():
    table = scenario().set(LUIS, prestige=10, knockouts=2).set(ANA, knockouts=1)
    expected = Stakes(Prospect(ANA, 1, 1, 3, 1, False), Prospect(LUIS, 2, 1, 2, 2, True), 1)
    assert stakes(table.view, LUIS) == expected
    assert stakes(table.do(a.Challenge(rival=LUIS)).view) == expected


def test_a_cards_power_here_and_now():
    table = duel("jab jab", "jab hip-throw").round(dice=(1, 2))
    assert card_power(table.view, "hip-throw") == Power(2, home_zone=0, speciality=1)
    assert card_power(table.view, "hip-throw", "clinch").total == 4
    assert card_power(table.on("clinch").view, "hip-throw") == Power(2, 1, 1)
    assert card_power(table.view, "block") is None
    assert table.round("jab", "hip-throw").result.side(LUIS).triad[0].power == 4


@pytest.mark.parametrize(
    ("dice", "position", "reason"),
    [
        ((2, 1), "distance", "at-distance"),
        ((1, 2), "clinch", "own-position"),
        ((2, 1), "clinch", None),
    ],
)
def test_why_an_escape_cannot_work(dice, position, reason):
    view = duel("jab", "jab hip-escape").round(dice=dice).on(position).view
    assert why_cannot_work(view, "hip-escape") == (reason and say(f"mma-preview-{reason}"))
    assert why_cannot_work(view, "block") is why_cannot_work(view, "jab") is None


def test_a_defence_cannot_work_if_the_deck_has_nothing_for_it_to_stop():
    view = duel("jab", "block").view
    others = {
        key: it for key, it in view.rules.cards.items() if getattr(it, "kind", "") != "strike"
    }
    rules = Rules(format=1, game="mma", options=view.rules.options, cards=others)
    assert why_cannot_work(replace(view, rules=rules), "block") == say("mma-preview-stops-nothing")


def test_what_cancels_out_is_in_neither_sum():
    table = duel("jab strength", "jab jab strength").round("strength jab", "jab", (1, 2)).on()
    assert forecast(table.view, Plan(("strength",))).rival_terms == ()
    table.round("stamina stamina jab", "strength stamina jab")
    assert table.terms(ANA) == table.terms(LUIS) == {}


def test_what_the_table_has_seen_of_a_rival():
    table = duel("overhand cross strength", "jab knee").round(
        "strength overhand", "jab knee", (1, 1)
    )
    table.do(a.Take(card="knee")).on().round("cross", "jab", (3, 1))
    fuel = ("strength", "stamina")
    seen = scouting(seen_by(None, table.events), ANA)
    assert seen == Scouting((("cross",), ("overhand",)), cards("overhand knee cross jab"), (), fuel)
    table = duel("jab strength", "jab").round("strength jab", "jab", (1, 1))
    assert scouting(table.events, ANA).fuel_in_this_fight == ("strength",)


@pytest.mark.parametrize("fuel_burns", [True, False])
@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_public_events_tell_exactly_the_cards_that_are_known_to_be_in_a_hand(level, fuel_burns):
    rules, events = rules_with(starting_cards=12, max_laps=12, fuel_burns=fuel_burns), []
    for number, turn in enumerate(turns("mma", 4, seed=3, level=level, rules=rules)):
        events += seen_by(None, turn.events)
        if number % 5 == 0 and not turn.after.face_up:
            for seat, known in enumerate(turn.after.known):
                assert sorted(scouting(events, seat).in_hand) == sorted(known)


def test_scouting_move_by_move_finds_what_one_look_at_the_whole_match_does():
    events, seen = [], [Scouting()] * 4
    for turn in turns("mma", 4, seed=3, level="easy", rules=rules_with(max_laps=6)):
        events += (latest := seen_by(None, turn.events))
        seen = [scouting(latest, seat, earlier) for seat, earlier in enumerate(seen)]
        assert seen == [scouting(events, seat) for seat in range(4)]
    assert any(each.triads for each in seen)


def test_a_fighter_who_concedes_is_known_to_hold_nothing():
    table = scenario(KIT, KIT, "", fuel_burns=False).fight().round().do(Concede(seat=ANA))
    assert scouting(table.events, ANA).in_hand == ()
