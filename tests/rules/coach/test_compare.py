"""Two options of one decision, compared from what its player could know."""

from dataclasses import replace
from itertools import pairwise

import pytest

import seeds
from rules import GAMES
from rules.coach.compare import Coach
from rules.coach.expert import expert_for
from rules.duel.actions import Attack, Defend
from rules.mma import actions as a
from rules.treari.actions import END_TURN, LAUNCH, Declare, Send
from rules.treari.coach import is_lethal, saving_blocks, with_everyone
from seeds.catalog import LANGUAGES
from seeds.editions import chance_weights
from seeds.voice import Voice
from tests.matches import NAMES, spread, turns
from tests.rules.duel.scenario import Duel, body
from tests.rules.mma import scenario as mma
from tests.rules.treari.scenario import A1, A2, L1, LUIS, scenario, side


def coach_of(state):
    game = GAMES[state.rules.game]
    weights = chance_weights(state.rules)._replace(fitted=True)
    return Coach(game, weights, game.view(state, state.actor))


def why(state, found):
    return " ".join(map(Voice("en", NAMES, state.rules).say, found.why))


def test_a_solved_duel_is_compared_exactly():
    state = Duel(body("head"), body("feet")).play("attack feet", "defend").extra_for(0).state
    kill, guard = (Attack(rival=LUIS, part="feet"),), (Defend(part="head"),)
    found = coach_of(state).compare(kill, guard)
    assert (found.chance, found.noise) == (1, 0)
    assert found.is_clear
    assert "Luis does not survive it" in why(state, found)


def test_an_attack_is_lethal_only_if_no_block_saves_the_rival():
    view = scenario(side("three two"), side("four", lives=1)).view
    at_the_lives = (Declare(rival=LUIS), Send(attacker=A1), LAUNCH)
    assert [it.blocker for it in saving_blocks(view, at_the_lives)] == [L1]
    busy = (Declare(rival=LUIS), Send(attacker=A2, target=L1), Send(attacker=A1), LAUNCH)
    assert busy in with_everyone(view, LUIS)
    assert is_lethal(view, busy)
    assert not is_lethal(view, at_the_lives)


def test_a_lethal_attack_beats_ending_the_turn_and_says_why():
    state = scenario(side("two", lives=1), side("three four", lives=1)).state
    state = replace(
        state, combatants=tuple(replace(it, stunned=it.owner == LUIS) for it in state.combatants)
    )
    coach = coach_of(state)
    best = next(iter(coach.glance((END_TURN,), coach.options())))
    found = coach.compare(best, (END_TURN,))
    assert found.is_clear
    assert "No block saves Luis's last life" in why(state, found)


def test_retiring_a_round_up_is_clearly_worse_than_a_whole_plan():
    table = mma.duel("jab cross", "jab cross").round().on().commit("cross")
    coach = coach_of(table.state)
    plan = coach.options()[0]
    assert len(plan) > 2
    assert plan[-1] == a.Commit()
    found = coach.compare(plan, (a.Retire(),))
    assert found.is_clear
    assert "a round up" in why(table.state, found)


def test_a_test_of_a_doped_rival_is_not_corrected():
    coach = coach_of(mma.scenario(mma.KIT, mma.filler(14)).state)
    test = (a.DemandTest(rival=mma.LUIS),)
    assert test in coach.options()
    assert not any(coach.compare(it, test).is_clear for it in coach.options() if it != test)


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
@pytest.mark.parametrize("edition", ["standard", "house"])
def test_every_option_is_legal_and_reads_in_both_languages(game, edition):
    rules, expert = seeds.load(game, edition), expert_for(GAMES[game])
    played = turns(game, 4, 5, "easy", rules)
    firsts = [now for last, now in pairwise(played) if not expert.goes_on(last.action, last.after)]
    for turn in spread(firsts, 40):
        view, options = (
            GAMES[game].view(turn.before, turn.before.actor),
            coach_of(turn.before).options(),
        )
        for line in options:
            state = turn.before
            for action in line:
                state = GAMES[game].apply(state, action)[0]
            phrases = expert.describe(view, line), expert.remark(view, line, options[0])
            assert all(Voice(it, NAMES, rules).say(each) for it in LANGUAGES for each in phrases)
