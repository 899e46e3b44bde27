"""A fighter can refuse ahead of time, which spares the table a handover."""

from unittest.mock import patch

import pytest

from rules.core.actions import CallLastLap
from rules.core.handle import Handle
from rules.mma import actions as a
from rules.mma import events as e
from screens.play.flow import Mode
from tests.matches import match_of
from tests.rules.mma.scenario import ANA, LUIS, scenario
from tests.screens import pace
from tests.screens.mma.scenario import (
    LUIS_HAND,
    MARTA_HAND,
    choice,
    dealt,
    flow_of,
    pick,
    seated,
    step,
    two_fighters,
)

UNDISTURBED = "Do not disturb"
DRAW = a.Draw(source="deck")
SMALL_HAND = "stamina stamina stamina jab"


def three_fighters(marta=SMALL_HAND):
    return scenario(marta, SMALL_HAND, SMALL_HAND, phase="turn")


def challenge_marta(flow):
    """Luis draws, and challenges her without a plan."""
    flow.submit([DRAW, a.Challenge(rival=ANA)])


def happened(flow, kind):
    return [event for event in flow.handle.events() if isinstance(event, kind)]


def offered(flow):
    return UNDISTURBED in (each.label for each in flow.stack.question.choices)


@pytest.mark.parametrize(("ending", "refusals"), [(UNDISTURBED, 1), ("End turn", 0)])
def test_only_those_who_asked_refuse_without_being_handed_the_keyboard(ending, refusals):
    flow = flow_of(seated(three_fighters()))
    pick(flow, ending)
    challenge_marta(flow)
    assert len(happened(flow, e.Refused)) == refusals
    assert (flow.handle.actor == ANA) == (not refusals)


def test_a_refusal_that_would_give_the_match_away_is_asked_for():
    table = three_fighters()
    flow = flow_of(seated(table.set(LUIS, prestige=table.state.rules.options.prestige_to_win - 1)))
    pick(flow, UNDISTURBED)
    challenge_marta(flow)
    assert (flow.mode, flow.stack.seat) == (Mode.CURTAIN, ANA)
    assert not happened(flow, e.Refused)


def test_it_lasts_until_their_next_turn():
    flow = flow_of(seated(three_fighters()))
    pick(flow, UNDISTURBED)
    for _ in range(3):
        flow.submit([DRAW])
        pick(flow, "End turn")
    challenge_marta(flow)
    assert (flow.mode, flow.stack.seat) == (Mode.CURTAIN, ANA)
    assert not happened(flow, e.Refused)


def test_it_outlasts_another_players_undo():
    flow = flow_of(seated(three_fighters()))
    pick(flow, UNDISTURBED)
    flow.submit([DRAW])
    flow.submit([CallLastLap()])
    flow.undo()
    assert flow.remark == flow.voice("table-undone")
    flow.submit([a.Challenge(rival=ANA)])
    assert len(happened(flow, e.Refused)) == 1


@pytest.mark.parametrize("hand", ["", "jab", MARTA_HAND, LUIS_HAND])
def test_its_being_offered_says_nothing_about_a_hand(hand):
    assert not choice(flow_of(seated(three_fighters(hand))), UNDISTURBED).inactive


def test_it_is_not_offered_where_it_would_spare_nothing():
    assert not offered(flow_of(seated(two_fighters())))
    alone = flow_of(dealt("Marta,bot:easy,bot:easy", 1))
    while alone.mode is not Mode.QUESTION or alone.handle.view().phase != "turn":
        step(alone)
    assert not offered(alone)


def test_the_pace_count_makes_the_same_moves_with_it_in_fewer_curtains():
    def played():
        match = match_of("mma", "Ana,Luis,Eva", 2)
        with patch.object(pace, "match_of", return_value=match):
            curtains = pace.count_without_widgets("mma", "Ana,Luis,Eva", 2).curtains
        return Handle(match).events(), curtains

    events, curtains = played()
    with patch.object(pace, "would_refuse_anyone", return_value=False):
        events_without, curtains_without = played()
    assert events == events_without
    assert curtains < curtains_without
