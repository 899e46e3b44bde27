"""The hint's reasons."""

import pytest

import seeds
from rules import GAMES
from rules.coach.compare import reason_for
from rules.core.handle import Handle
from rules.core.match import Match, Player
from rules.core.values import evolve
from seeds.catalog import LANGUAGES
from seeds.editions import chance_weights
from seeds.voice import Voice
from tests.matches import NAMES, spread, turns
from tests.rules.mma.scenario import KIT, filler, scenario
from tests.screens.stepping import flow_of, settle


def match_at(state):
    return Match(GAMES[state.rules.game], list(map(Player, NAMES[: state.seats])), 0, state)


def hinted(state):
    handle = Handle(match_at(state))
    advised = [it.action for it in handle.advised_run()]
    return advised, reason_for(chance_weights(state.rules), handle.view(state.actor), advised)


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_the_coach_explains_some_of_the_hints_and_can_be_asked_at_any_point(game):
    rules = seeds.load(game, "house")
    reasons = [hinted(it.before)[1] for it in spread(list(turns(game, 3, 4, "easy", rules)), 24)]
    assert any(reasons)
    for language in LANGUAGES:
        assert all(map(Voice(language, NAMES, rules).say, filter(None, reasons)))


@pytest.mark.parametrize("fighting", [False, True])
def test_a_rival_one_card_over_the_limit_changes_neither_the_hint_nor_its_reason(fighting):
    def asked(cards):
        options = {"doping_dice": 3, "refusals_always_score": True}
        table = scenario(f"{KIT} strength block sprawl", filler(cards), **options)
        table.set(1, injuries=1)
        return hinted((table.fight().commit("jab") if fighting else table).state)

    assert asked(12) == asked(13)
    assert asked(12)[1]


def test_a_pass_takes_no_credit_for_what_was_already_under_way():
    played = turns("treari", 2, 4, "easy", seeds.load("treari", "house"))
    hints = [hinted(it.before) for it in played if it.before.threat]
    reasons = [reason for advised, reason in hints if advised[0].kind == "pass"]
    assert reasons
    assert not any(reasons)


def test_the_coach_explains_the_very_plan_that_the_table_suggests():
    table = scenario(f"{KIT} strength block sprawl", filler(8)).fight().commit("jab")
    match = match_at(table.state)
    match.players = tuple(
        it if seat == table.state.actor else evolve(it, bot="normal")
        for seat, it in enumerate(match.players)
    )
    flow = settle(flow_of(match))
    flow.ask_for_hint()
    triad = [flow.voice.card(it) for it in flow.shown.stack.question.target.plan.triad]
    assert flow.voice.say(flow.shown.adviser.hint.reason).startswith(
        f"The coach would play {triad[0]}"
    )


def test_the_table_gives_the_coachs_reason():
    flow = settle(flow_of(match_at(GAMES["duel"].start(seeds.load("duel", "house"), 3, 1))))
    flow.ask_for_hint()
    assert flow.voice.say(flow.shown.adviser.hint.reason).startswith("The coach would attack")
