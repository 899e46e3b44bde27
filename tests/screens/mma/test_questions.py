"""What is asked, what each choice leads to, and what it tells beforehand."""

import pytest

import seeds
from rules.core.actions import Action, Concede
from rules.mma import events as e
from rules.mma.state import Plan
from screens.play.flow import Mode
from screens.play.question import Question
from tests.rules.mma.scenario import ANA, KIT, LUIS, scenario
from tests.screens.mma.scenario import (
    FIFTEEN,
    Typist,
    challenged,
    choice,
    crowd,
    dealt,
    flow_of,
    pick,
    planning_round_two,
    seated,
    second_round,
    settle,
    step,
    switched_rules,
    two_fighters,
)


def plan_of(flow):
    return flow.stack.question.target.plan


def last(flow, kind):
    return next((it for it in reversed(flow.handle.events()) if isinstance(it, kind)), None)


def offered(question):
    """Every move that the active choices stand for, in the questions that they open too."""
    for each in (it for it in question.choices if not it.inactive):
        if isinstance(each.target, Action):
            yield each.target
        elif isinstance(each.then, Question):
            yield from offered(each.then)


@pytest.mark.parametrize("seed", range(4))
def test_the_questions_offer_exactly_the_legal_moves(seed):
    flow = flow_of(dealt(",".join("ABCDEF"[: 2 + seed]), seed, switched_rules(seed)))
    while flow.mode is not Mode.OVER:
        if flow.mode is Mode.QUESTION and flow.stack.root.topic != "commit":
            assert set(offered(flow.stack.root)) == set(flow.handle.legal())
        step(flow)


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_match_is_played_in_text_under_any_switches(seed):
    rules = switched_rules(seed) if seed else seeds.load("mma", "house", max_laps=4)
    players = ("Ana,Luis,bot:easy", "Ana,bot:normal")[seed % 2]
    typist = Typist(flow_of(dealt(players, seed, rules), ("en", "es")[seed % 2]), then_hints=True)
    assert typist.flow.mode is Mode.OVER


def test_the_picker_starts_from_a_plan_that_one_key_commits():
    flow = flow_of(seated(second_round()))
    plan = plan_of(flow)
    flow.pick(flow.stack.choice)
    side = last(flow, e.RoundFought).side(ANA)
    assert Plan(side.fuel, tuple(played.card for played in side.triad)) == plan
    assert len(plan.triad) == 3


def test_picking_techniques_starts_a_new_triad_in_that_order_and_makes_no_move():
    flow = flow_of(seated(second_round()))
    pick(flow, "armbar", "knee", "sprawl")
    assert plan_of(flow).triad == ("armbar", "knee", "sprawl")
    pick(flow, "knee")
    assert plan_of(flow).triad == ("armbar", "sprawl")
    assert flow.handle.moves_made == 0


def test_under_the_house_rules_a_round_can_be_fought_with_no_fuel():
    table = two_fighters("stamina stamina jab", fuel_optional=True).fight().commit("jab")
    flow = flow_of(seated(table))
    while plan_of(flow).fuel:
        pick(flow, "stamina")
    pick(flow, "Fight!")
    assert last(flow, e.RoundFought).side(ANA).fuel == ()


def test_the_last_triad_is_one_key_away():
    flow = flow_of(planning_round_two())
    before = last(flow, e.RoundFought).side(flow.handle.actor).triad
    pick(flow, "As last time")
    assert plan_of(flow).triad == tuple(played.card for played in before)


def test_cards_show_their_power_here_and_a_dead_one_says_so():
    flow = flow_of(seated(second_round()))
    assert choice(flow, "hip-throw").face.corner.startswith("4")  # 2, at home and a speciality.
    flow = flow_of(seated(two_fighters().fight()))
    escape = choice(flow, "hip-escape")
    assert "hip-escape" not in plan_of(flow).triad
    assert (escape.face.corner, escape.warning) == ("✗", True)
    assert "nothing to escape from" in escape.detail


def test_playing_into_a_specialist_is_warned_of():
    flow = flow_of(seated(second_round()))
    pick(flow, "jab")
    assert choice(flow, "Fight!").warning
    assert "a specialist" in choice(flow, "Fight!").detail


def test_a_challenger_plans_the_first_round_in_the_visit_of_the_challenge():
    flow = flow_of(seated(two_fighters()))
    pick(flow, "Challenge Luis", "knee", "Challenge!", "Accept", "Fight!")
    assert [played.card for played in last(flow, e.RoundFought).side(ANA).triad] == ["knee"]


def test_a_plan_for_a_refused_challenge_is_forgotten():
    flow = flow_of(seated(two_fighters()))
    pick(flow, "Challenge Luis", "Challenge!", "Refuse", "Don't draw", "End turn", "Don't draw")
    pick(flow, "Challenge Luis", "Challenge, plan later", "Accept", "Fight!")
    assert (flow.mode, flow.stack.seat, flow.stack.question.topic) == (Mode.CURTAIN, ANA, "commit")


def beaten_triad():
    return two_fighters().fight().round("hip-throw", "jab cross uppercut", dice=(6, 3))


def test_the_winner_takes_a_card_and_picks_the_position_before_passing_the_keyboard():
    flow = flow_of(seated(beaten_triad()))
    pick(flow, "cross", "Clinch")
    assert (flow.stack.seat, flow.stack.question.topic, flow.privacy.viewer) == (LUIS, "keep", None)
    pick(flow, "jab")
    assert last(flow, e.PositionChosen) == e.PositionChosen(ANA, "clinch")


def test_looking_at_ones_hand_over_the_spoils_takes_the_curtain():
    flow = flow_of(seated(beaten_triad()))
    pick(flow, "See my hand")
    assert flow.mode is Mode.CURTAIN
    settle(flow)
    assert "Sprawl" in flow.stack.question.notes[0]
    pick(flow, "Cross", "Decide later")
    assert last(flow, e.Took).card == "cross"


@pytest.mark.parametrize(
    ("table", "label"),
    [(two_fighters, "Test"), (second_round, "Test"), (second_round, "Retire")],
)
def test_what_costs_prestige_survives_a_doubled_enter(table, label):
    flow = flow_of(seated(table()))
    pick(flow, label)
    flow.pick(flow.stack.choice)
    assert flow.handle.moves_made == 0


def test_a_refusal_that_loses_the_match_asks_again():
    flow = flow_of(seated(challenged().set(ANA, prestige=14)))
    assert choice(flow, "Refuse").confirm
    assert "Marta would win the match" in choice(flow, "Refuse").detail


def test_after_a_discard_the_cursor_rests_on_ending_the_turn():
    flow = flow_of(seated(two_fighters()))
    flow.stack.focus = flow.stack.question.choices.index(choice(flow, "Discard"))
    pick(flow, "Discard", "jab")
    assert flow.stack.choice.label == "End turn"


def test_a_doped_fighter_is_warned_and_enter_leads_to_the_discard():
    flow = flow_of(seated(crowd()))
    assert flow.stack.choice.label == "Discard"
    assert "Doping" in choice(flow, "End turn").detail
    assert "One more KO" in choice(flow, "Challenge").then.choices[0].detail


def test_the_hint_does_not_count_a_rivals_hand():
    flow = flow_of(seated(two_fighters(KIT, FIFTEEN)))
    assert flow.stack.question.choices[flow.advice().choice].label != "Test"


def watched_fight():
    return flow_of(seated(scenario(KIT, KIT, KIT, rounds_to_win=1).fight().commit("jab"), (5, 1)))


@pytest.mark.parametrize(("presses", "is_right"), [(1, True), (2, False)])
def test_an_onlooker_who_calls_the_winner_gets_an_award(presses, is_right):
    flow = watched_fight()
    flow.hide_hand()
    for _ in range(presses):
        flow.claim(2)
    pick(flow, "Fight!")
    flow.claim(2)
    assert last(flow, e.FightEnded).winner == ANA
    deeds = {award.deed.key: award.seat for award in flow.presenter.awards()}
    assert deeds.get("mma-table-award-calls") == (2 if is_right else None)


def test_in_text_an_onlooker_calls_at_the_curtain():
    flow = watched_fight()
    flow.hide_hand()
    typist = Typist(flow, "eva")
    assert "Onlookers may call the winner" in typist.text
    assert "Eva calls it for Marta." in typist.text


def test_text_play_tells_what_is_known_of_the_rival_and_the_sum_with_what_cancelled():
    assert "Last triad:" in Typist(flow_of(planning_round_two())).text
    table = two_fighters("strength jab", "strength knee").fight().commit("strength knee")
    typist = Typist(flow_of(seated(table, (6, 1))), "fight")
    assert "Luis: die 1 +2 specialist = 3" in typist.text
    assert "(+2 strength) Both have burnt strength" in typist.text


def test_a_fighter_may_concede_in_the_middle_of_a_round():
    flow = flow_of(planning_round_two())
    leaver = flow.handle.actor
    flow.decide_for_table(Concede(seat=leaver))
    settle(flow)
    assert flow.handle.view().fighters[leaver].out
    assert flow.stack.seat != leaver


def test_an_undo_forgets_the_position_that_was_picked_early():
    flow = flow_of(seated(beaten_triad()))
    pick(flow, "cross", "Clinch")
    flow.undo()
    pick(flow, "cross", "Decide later", "jab")
    assert (flow.stack.seat, flow.stack.question.topic) == (ANA, "position")
