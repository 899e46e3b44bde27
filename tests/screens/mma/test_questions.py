"""What is asked, what each choice leads to, and what it tells beforehand."""

import pytest

import seeds
from rules.core.actions import Action, Concede
from rules.mma import events as e
from rules.mma.state import Plan
from screens.play.question import Question
from screens.play.shown import Mode
from tests.rules.mma.scenario import ANA, KIT, LUIS, scenario
from tests.screens.mma.scenario import (
    FIFTEEN,
    Typist,
    asked,
    challenged,
    crowd,
    dealt,
    planning_round_two,
    seated,
    second_round,
    switched_rules,
    two_fighters,
)
from tests.screens.stepping import advice, choice, labels, pick, settle, step


def plan_of(flow):
    return flow.shown.stack.question.target.plan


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
    flow = asked(dealt(",".join("ABCDEF"[: 2 + seed]), seed, switched_rules(seed)))
    while flow.shown.mode is not Mode.OVER:
        if flow.shown.mode is Mode.QUESTION and flow.shown.stack.root.topic not in (
            "commit",
            "keep",
        ):
            assert set(offered(flow.shown.stack.root)) == set(flow.handle.legal())
        step(flow)


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_match_is_played_in_text_under_any_switches(seed):
    rules = switched_rules(seed) if seed else seeds.load("mma", "house", max_laps=4)
    players = ("Ana,Luis,bot:easy", "Ana,bot:normal")[seed % 2]
    typist = Typist(asked(dealt(players, seed, rules), ("en", "es")[seed % 2]), then_hints=True)
    assert typist.flow.shown.mode is Mode.OVER


def test_the_picker_starts_from_a_plan_that_one_key_commits():
    flow = asked(seated(second_round()))
    plan = plan_of(flow)
    flow.answers.pick(flow.shown.stack.choice)
    side = last(flow, e.RoundFought).side(ANA)
    assert Plan(side.fuel, tuple(played.card for played in side.triad)) == plan
    assert len(plan.triad) == 3


def test_picking_techniques_starts_a_new_triad_in_that_order_and_makes_no_move():
    flow = asked(seated(second_round()))
    pick(flow, "armbar", "knee", "sprawl")
    assert plan_of(flow).triad == ("armbar", "knee", "sprawl")
    pick(flow, "knee")
    assert plan_of(flow).triad == ("armbar", "sprawl")
    assert flow.handle.moves_made == 0


def test_the_hint_leads_from_a_changed_plan_back_to_the_suggested_one():
    flow = asked(seated(second_round()))
    pick(flow, "armbar")
    assert flow.shown.stack.question.choices[advice(flow).choice].label == "Suggested plan"


def test_under_the_house_rules_a_round_can_be_fought_with_no_fuel():
    table = two_fighters("stamina stamina jab", fuel_optional=True).fight().commit("jab")
    flow = asked(seated(table))
    while plan_of(flow).fuel:
        pick(flow, "stamina")
    pick(flow, "Fight!")
    assert last(flow, e.RoundFought).side(ANA).fuel == ()


def test_the_last_triad_is_one_key_away():
    flow = asked(planning_round_two())
    before = last(flow, e.RoundFought).side(flow.handle.actor).triad
    pick(flow, "As last time")
    assert plan_of(flow).triad == tuple(played.card for played in before)


def test_cards_show_their_power_here_and_a_dead_one_says_so():
    flow = asked(seated(second_round()))
    assert choice(flow, "hip-throw").face.lines == ("takedown 4", "judo")  # 2, +1 and +1.
    flow = asked(seated(two_fighters().fight()))
    escape = choice(flow, "hip-escape")
    assert "hip-escape" not in plan_of(flow).triad
    assert (escape.face.lines, escape.warning) == (("escape: no use here",), True)
    assert "nothing to escape from" in escape.detail


def test_playing_into_a_specialist_is_warned_of():
    flow = asked(seated(second_round()))
    pick(flow, "jab")
    assert choice(flow, "Fight!").warning
    assert "Luis's speciality gives them +2" in choice(flow, "Fight!").detail


def test_a_challenger_plans_the_first_round_in_the_visit_of_the_challenge():
    flow = asked(seated(two_fighters()))
    pick(flow, "Challenge Luis", "knee", "Challenge!", "Accept", "Fight!")
    assert [played.card for played in last(flow, e.RoundFought).side(ANA).triad] == ["knee"]


def test_a_plan_for_a_refused_challenge_is_forgotten():
    flow = asked(seated(two_fighters()))
    pick(flow, "Challenge Luis", "Challenge!", "Refuse", "Don't draw", "End turn", "Don't draw")
    pick(flow, "Challenge Luis", "Challenge, plan later", "Accept", "Fight!")
    assert (flow.shown.mode, flow.shown.stack.seat, flow.shown.stack.question.topic) == (
        Mode.CURTAIN,
        ANA,
        "commit",
    )


def beaten_triad():
    return two_fighters().fight().round("hip-throw", "jab cross uppercut", dice=(6, 3))


def test_the_winner_takes_a_card_and_picks_the_position_before_passing_the_keyboard():
    flow = asked(seated(beaten_triad()))
    pick(flow, "cross", "Clinch")
    assert (flow.shown.stack.seat, flow.shown.stack.question.topic, flow.privacy.viewer) == (
        LUIS,
        "keep",
        None,
    )
    pick(flow, "jab")
    assert last(flow, e.PositionChosen) == e.PositionChosen(ANA, "clinch")


def test_looking_at_ones_hand_over_the_spoils_takes_the_curtain():
    flow = asked(seated(beaten_triad()))
    pick(flow, "See my hand")
    assert flow.shown.mode is Mode.CURTAIN
    settle(flow)
    assert "Sprawl" in flow.shown.stack.question.notes[0]
    pick(flow, "Cross", "Decide later")
    assert last(flow, e.Took).card == "cross"


@pytest.mark.parametrize(
    ("table", "label"),
    [(two_fighters, "Doping test"), (second_round, "Doping test"), (second_round, "Retire")],
)
def test_what_costs_prestige_survives_a_doubled_enter(table, label):
    flow = asked(seated(table()))
    pick(flow, label)
    flow.answers.pick(flow.shown.stack.choice)
    assert flow.handle.moves_made == 0


def test_a_refusal_that_loses_the_match_asks_again():
    flow = asked(seated(challenged().set(ANA, prestige=14)))
    assert choice(flow, "Refuse").confirm
    assert "Marta would win the match" in choice(flow, "Refuse").detail


def test_the_hint_does_not_count_a_rivals_hand():
    flow = asked(seated(two_fighters(KIT, FIFTEEN)))
    assert flow.shown.stack.question.choices[advice(flow).choice].label != "Doping test"


def watched_fight():
    return asked(seated(scenario(KIT, KIT, KIT, rounds_to_win=1).fight().commit("jab"), (5, 1)))


@pytest.mark.parametrize(("presses", "is_right"), [(1, True), (2, False)])
def test_an_onlooker_who_calls_the_winner_gets_an_award(presses, is_right):
    flow = watched_fight()
    flow.shown.hide_hand()
    for _ in range(presses):
        flow.answers.claim(2)
    pick(flow, "Fight!")
    flow.answers.claim(2)
    assert last(flow, e.FightEnded).winner == ANA
    deeds = {award.deed.key: award.seat for award in flow.course.awards()}
    assert deeds.get("table-award-calls") == (2 if is_right else None)


def test_in_text_an_onlooker_calls_at_the_curtain():
    flow = watched_fight()
    flow.shown.hide_hand()
    typist = Typist(flow, "eva")
    assert "Eva backs Marta." in typist.text


def test_a_fighter_may_concede_in_the_middle_of_a_round():
    flow = asked(planning_round_two())
    leaver = flow.handle.actor
    flow.decide_for_table(Concede(seat=leaver))
    settle(flow)
    assert flow.handle.view().fighters[leaver].out
    assert flow.shown.stack.seat != leaver


def test_an_undo_forgets_the_position_that_was_picked_early():
    flow = asked(seated(beaten_triad()))
    pick(flow, "cross", "Clinch")
    flow.undo()
    pick(flow, "cross", "Decide later", "jab")
    assert (flow.shown.stack.seat, flow.shown.stack.question.topic) == (ANA, "position")


def enter(flow):
    settle(flow).answers.pick(flow.shown.stack.choice)


def test_with_a_full_hand_enter_draws_discards_and_challenges():
    flow = asked(seated(two_fighters(phase="draw", hand_limit=10)))
    for _ in range(4):
        enter(flow)
    assert [it.tag for it in flow.handle.events()] == ["drew", "discarded", "challenged"]


@pytest.mark.parametrize(
    ("hand", "injuries", "label"),
    [
        ("stamina jab", 0, "Challenge Luis"),
        ("stamina jab", 1, "Heal"),
        ("stamina morale morale morale", 0, "Trade morale"),
        ("jab", 0, "End turn"),
    ],
)
def test_enter_ends_a_turn_only_when_there_is_nothing_to_gain(hand, injuries, label):
    flow = asked(seated(two_fighters(hand).set(ANA, injuries=injuries)))
    assert flow.shown.stack.choice.label == label


def test_a_doped_fighter_is_warned_and_each_discard_is_one_key():
    flow = asked(seated(crowd()))
    assert "Doping" in choice(flow, "End turn").detail
    pick(flow, "bulk", "physio", "morale")
    assert len(flow.handle.view(ANA).hand) == 12
    assert not any(it.card for it in flow.shown.stack.question.choices)


def test_a_button_that_cannot_matter_takes_no_room():
    assert labels(asked(seated(two_fighters()))) == [
        *("Challenge Luis", "Discard", "Doping test", "End turn")
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_command_keeps_its_letter_and_no_card_takes_it(language):
    flow, by_label, lent = (
        asked(dealt("Ana,Luis,Eva", 2, seeds.load("mma", "house")), language),
        {},
        set(),
    )
    while flow.shown.mode is not Mode.OVER:
        if flow.shown.mode is Mode.QUESTION:
            question = flow.shown.stack.question
            lent |= {it.key for it in question.choices if it.card}
            for it in question.choices if question.topic in ("turn", "commit") else ():
                rivals = flow.handle.view().rivals(
                    flow.shown.stack.seat
                )  # Each has their own letter.
                label = (
                    (it.label, tuple(rivals)) if it.label.endswith(flow.voice.names) else it.label
                )
                by_label.setdefault(None if it.card else label, set()).add(it.key)
        step(flow)
    del by_label[None]
    assert len(by_label) > 8
    assert all(len(keys) == 1 and keys.isdisjoint(lent) for keys in by_label.values()), by_label


@pytest.mark.parametrize("triad", ["jab cross uppercut", "jab jab cross"])
@pytest.mark.parametrize("card", ["jab", "cross"])
def test_keeping_two_cards_of_three_is_one_choice(triad, card):
    table = two_fighters("stamina block", f"stamina {triad}").fight().round("block", triad)
    flow = asked(seated(table))
    pick(flow, card)
    assert last(flow, e.Forfeited).card == card
    assert flow.shown.stack.question.topic == "position"


@pytest.mark.parametrize("table", [two_fighters, second_round])
def test_a_test_is_put_to_the_accuser_and_waits_for_everyone_to_look(table):
    flow = asked(seated(table()))
    pick(flow, "Doping test")
    assert flow.shown.stack.question.text.startswith("Marta, whom do you test?")
    pick(flow, "Test Luis")
    assert (flow.shown.mode, flow.privacy.viewer) == (Mode.LOOK, None)
    flow.watching.go_on()
    assert flow.shown.scene.topic == "doping-tested"


def test_a_bulk_roll_waits_for_everyone_to_look_and_the_plan_outlives_it():
    flow = asked(seated(second_round().set(ANA, injuries=1)))
    pick(flow, "armbar", "Bulk roll")
    assert (flow.shown.mode, flow.privacy.viewer) == (Mode.LOOK, None)
    assert plan_of(settle(flow)).triad == ("armbar",)


def test_in_text_the_plan_is_labelled_and_a_toggle_tells_only_what_changed():
    before = Typist(asked(seated(second_round()))).written
    assert any(line.startswith("Your plan: burn") for line in before)
    after = Typist(asked(seated(second_round())), "sprawl").written[len(before) :]
    assert "Your triad: Sprawl." in after
    assert not any("Physio" in line or "Bulk" in line or "Retire" in line for line in after)


def test_text_play_tells_the_stakes_before_a_challenge():
    told = Typist(asked(seated(two_fighters().set(ANA, prestige=13)))).text
    assert "Marta: +1 ★ for a win on points, +2 ★ for a win by KO" in told
    assert "a margin of 10 ends the match. Marta wins the match with a KO" in told


def test_text_play_tells_what_is_known_of_the_rival_and_only_the_terms_that_count():
    assert "Last triad:" in Typist(asked(planning_round_two())).text
    table = two_fighters("strength jab", "strength knee").fight().commit("strength knee")
    written = Typist(asked(seated(table, (6, 1))), "fight").written
    assert "Luis rolls 1, +2 for an attack in their speciality = 3" in written
