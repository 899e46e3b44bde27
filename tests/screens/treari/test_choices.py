"""What can be chosen, and what each choice says of itself."""

import pytest

import seeds
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.match import Match, Player
from rules.treari import actions
from rules.treari.game import GAME
from screens.table.flow import Mode
from screens.table.question import Question
from screens.treari.host import TreariHost
from screens.widgets.text import wrap
from tests.rules.treari.scenario import side
from tests.screens.treari.tables import choice, flow_at, let_bots_play, match_at, moves_of, pick


def submissions(then, supposing=()):
    """Every series of actions that the active choices and the digits lead to."""
    if isinstance(then, Action | tuple):
        yield (*supposing, *(then if isinstance(then, tuple) else (then,)))
    elif then is not None:
        question = then if isinstance(then, Question) else then()
        active = [one.then for one in question.choices if not one.inactive]
        for following in (*active, *question.digits.values()):
            yield from submissions(following, question.supposing or supposing)


@pytest.mark.parametrize(("seats", "language"), [(2, "es"), (3, "en"), (5, "es")])
def test_the_questions_offer_every_legal_action_and_nothing_else(seats, language):
    players = [Player(f"P{seat}") for seat in range(seats)]
    match = Match.start(GAME, seeds.load("treari", "quick"), players, seed=seats)
    host, chance = flow_at(match, language).host, Chance(seats)
    while match.state.actor is not None and len(match.moves) < 150:
        offered = set(submissions(host.ask()))
        legal = GAME.legal(match.state)
        assert {series[0] for series in offered} == set(legal)
        for series in offered:
            host.handle.supposing(series)  # It raises if any of them is illegal.
        host.observe(host.handle.submit(chance.pick(legal)))


def test_an_inactive_choice_says_why():
    flow = flow_at(match_at(side(hand="shield bolt weapon-1"), side("bolt-proof"), lap=1))
    pick(flow, 1)
    assert choice(flow, "Attack").inactive == "Nobody attacks until everyone has had a turn."
    assert choice(flow, "bolt").inactive == "Bolt-Proof is immune to Bolt."
    assert choice(flow, "weapon-1").inactive == "There is nobody to play this card on now."
    assert choice(flow, "shield").inactive


def test_a_lethal_attack_is_announced_before_it_is_declared():
    flow = flow_at(match_at(side("two three", "shot"), side(lives=2), side(lives=3)))
    pick(flow, 1, "Attack")
    assert choice(flow, "Luis ♥2").warning
    assert choice(flow, "Luis ♥2").detail.endswith("Luis would be out of the match!")
    assert not choice(flow, "Eva ♥3").warning


def test_harming_ones_own_combatant_is_a_warning():
    flow = flow_at(match_at(side("two", "punch"), side("three")))
    pick(flow, 1, "punch")
    assert (choice(flow, "Three 3").warning, choice(flow, "Two 2").warning) == (False, True)


def test_an_attack_with_one_way_to_go_is_sent_for_the_player_and_undone_whole():
    match = match_at(side("two", "shot"), side(hand="shot"))
    flow = flow_at(match)
    pick(flow, 1, "Attack")
    assert moves_of(match) == [(0, "declare"), (0, "send"), (0, "launch")]
    flow.undo()
    assert not match.moves


def test_everyone_can_be_sent_at_once():
    match = match_at(side("two three four"), side("two"), moves=[actions.Declare(rival=1)])
    pick(flow_at(match), "All at their lives", "Launch the attack")
    assert [charge.target for charge in match.state.attack.charges] == [None] * 3
    assert match.state.phase == "answer"


def test_aiming_a_heros_stun_leaves_the_hand_open():
    flow = flow_at(match_at(side(hand="stun shot"), side("two three")))
    pick(flow, 1, "stun", "Three 3")
    assert (flow.mode, flow.privacy.viewer) == (Mode.QUESTION, 0)


def test_an_empty_hand_needs_no_curtain():
    assert flow_at(match_at(side("two"), side())).mode is Mode.QUESTION


def test_two_events_in_one_draw_each_show_their_own_dice():
    flow = flow_at(match_at(side(), side(), deck="explosion explosion two two two two two two"))
    pick(flow, "End turn")
    assert flow.scene.view.lives == (11, 11)
    flow.go_on()
    assert flow.scene.view.lives == (10, 10)


@pytest.mark.parametrize("language", ["es", "en"])
def test_following_the_guides_hints_teaches_the_main_ideas_and_wins(language):
    players = [Player("Ana"), Player("Bot", "easy")]
    match = Match.start(GAME, seeds.load("treari", "guide"), players, TreariHost.guide_seed)
    flow, lessons = flow_at(match, language, guided=True), set()
    while flow.mode is not Mode.OVER:
        if flow.mode is Mode.QUESTION:
            flow.pick(flow.trail.choice)
        else:
            lessons.add(flow.lesson)
            flow.go_on()
        let_bots_play(flow)
    assert match.state.outcome.winners == (0,)
    assert len(lessons - {""}) >= 8
    assert max(len(wrap(lesson, 78)) for lesson in lessons) <= 3
