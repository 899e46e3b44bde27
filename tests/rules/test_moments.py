"""A move as the table sees it: one thing at a time, and no table ahead of its events."""

from functools import cache
from itertools import pairwise

import pytest

import seeds
from rules import GAMES
from rules.core.events import seen_by
from rules.core.recording import Recording
from rules.duel import events as duel
from rules.mma import events as mma
from rules.treari import actions
from rules.treari import events as treari
from rules.treari.previews import whole_result
from tests.kits import kit_for
from tests.matches import match_of, turns
from tests.rules.test_every_game import words_in
from tests.rules.treari.scenario import A1, A2, ANA, L1, LUIS, scenario, side


@cache
def moves(name):
    presets = [preset for preset in seeds.presets(name) if preset in ("standard", "house")]
    return [
        (turn, GAMES[name].moments(turn.before, turn.action))
        for preset in presets
        for seats, level in ((2, "normal"), (3, "random"), (4, "normal"))
        for turn in turns(name, seats, seats, level, seeds.load(name, preset, max_laps=15))
    ]


def moments(name):
    return [moment for _, of_a_move in moves(name) for moment in of_a_move]


def told(moment, *kinds):
    return [event for event in moment.events if isinstance(event, kinds)]


@pytest.mark.parametrize("name", GAMES)
def test_moments_lead_from_table_to_table_with_the_public_events(name):
    game = GAMES[name]
    for turn, steps in moves(name):
        assert tuple(event for step in steps for event in step.events) == seen_by(None, turn.events)
        if steps:
            assert steps[0].before == game.view(turn.before, None)
            assert steps[-1].after == game.view(turn.after, None)
            assert all(one.after == other.before for one, other in pairwise(steps))


@pytest.mark.parametrize("name", GAMES)
def test_no_moment_holds_a_secret(name):
    kit = kit_for(name)
    for turn, steps in moves(name):
        secrets = kit.hidden(turn.before, None) & kit.hidden(turn.after, None)
        for step in steps:
            assert step.after.seat is None
            secrets -= words_in(tuple(told(step, *kit.SHOWS)))
            named_like_cards = ("phase", "used", "omens")  # An omen says nothing of where one is.
            parts = [part for key, part in vars(step.after).items() if key not in named_like_cards]
            assert not words_in(tuple(parts)) & secrets


def test_a_treari_table_changes_as_its_events_say():
    for moment in moments("treari"):
        lives = list(moment.before.lives)
        owners = {one.id: one.owner for one in moment.before.combatants}
        for event in moment.events:
            match event:
                case treari.Hit() | treari.Hurt() | treari.Healed():
                    assert lives[event.seat] == event.before
                    lives[event.seat] = event.after
                case treari.Deployed() | treari.Summoned():
                    owners[event.combatant] = event.seat
                case treari.Defected():
                    owners[event.combatant] = event.to
                case treari.Died():
                    del owners[event.combatant]
                case treari.MilitiaFell():
                    owners.pop(event.lone, None)
                case treari.Eliminated():
                    owners = {one: seat for one, seat in owners.items() if seat != event.seat}
        assert moment.after.lives == tuple(lives)
        assert {one.id: one.owner for one in moment.after.combatants} == owners
        begins = told(moment, treari.TurnBegan, treari.OmensRose)
        assert (moment.after.turn != moment.before.turn) == bool(begins)


def test_a_treari_moment_has_one_cause():
    for moment in moments("treari"):
        causes = {(one.cause, one.source, one.trigger) for one in told(moment, treari.Effect)}
        alone = told(moment, treari.Fought, treari.EventDrawn, treari.TurnBegan, treari.Deployed)
        assert len(causes) + len(alone) <= 1
        assert len(told(moment, treari.Died, treari.Hit)) <= 1
        assert all(cause and trigger for cause, _, trigger in causes)


def test_an_mma_table_changes_as_its_events_say():
    for moment in moments("mma"):
        prestige = [fighter.prestige for fighter in moment.before.fighters]
        injuries = [fighter.injuries for fighter in moment.before.fighters]
        out = {seat for seat, fighter in enumerate(moment.before.fighters) if fighter.out}
        for event in moment.events:
            match event:
                case mma.FightEnded() if event.winner is not None:
                    prestige[event.winner] += event.gain
                    prestige[event.loser] -= event.loss
                case mma.Refused():
                    prestige[event.challenger] += event.gain
                case mma.MoraleTraded():
                    prestige[event.seat] += event.gain
                case mma.DopingTested():
                    prestige[event.seat] -= event.cost
                case mma.Injured():
                    injuries[event.seat] += event.injuries
                case mma.Healed() | mma.BulkRolled():
                    injuries[event.seat] -= event.healed
                case mma.Eliminated():
                    out.add(event.seat)
        after = moment.after.fighters
        assert [fighter.prestige for fighter in after] == prestige
        assert [fighter.injuries for fighter in after] == injuries
        assert {seat for seat, fighter in enumerate(after) if fighter.out} == out
        assert len(moment.events) == 1 or not told(moment, mma.RoundFought, mma.FightEnded)


def test_a_duel_table_changes_as_its_events_say():
    for moment in moments("duel"):
        before, after = moment.before, moment.after
        assert len([event for event in moment.events if event.phrase("duel")]) <= 1
        if not told(moment, duel.Landed, duel.Healed, duel.BoutWon):
            assert [body.unhit for body in after.bodies] == [body.unhit for body in before.bodies]
        for landed in told(moment, duel.Landed):
            assert after.bodies[landed.target].unhit == landed.body.unhit
        assert bool(after.problem and not before.problem) == bool(told(moment, duel.Posed))
        if after.calculation and not before.calculation:
            assert told(moment, duel.Reckoned)


def test_a_replay_has_the_moments_of_each_move():
    match = match_of("duel", moves=6)
    recording = Recording(match)
    assert recording.moments(0) == ()
    for step in range(1, recording.length + 1):
        steps = recording.moments(step)
        assert (steps[0].before, steps[-1].after) == (
            recording.view(step - 1),
            recording.view(step),
        )


def test_the_whole_result_of_an_attack_has_its_triggers():
    table = scenario(side("four three"), side("new", lives=6), new="dies hurt rivals 2")
    table.send((A1, L1), A2)
    foreseen = whole_result(table.view)
    assert [[type(event).__name__ for event in moment.events] for moment in foreseen] == [
        ["Launched", "Fought"],
        ["Died"],
        ["Hit"],
        ["AttackEnded", "Hurt"],
    ]
    hurt = foreseen[-1].events[-1]
    assert (hurt.seat, hurt.cause, hurt.by, hurt.source) == (ANA, "new", LUIS, L1)
    assert hurt.trigger == "dies"
    table.play(actions.LAUNCH).all_pass()
    assert foreseen[-1].after.lives == table.lives == (10, 5)


def test_the_whole_result_is_what_happens_when_nobody_answers():
    attacks = 0
    for turn, steps in moves("treari"):
        events = [event for step in steps for event in step.events]
        kinds = set(map(type, events))
        unforeseeable = kinds & {treari.EventDrawn, treari.Eliminated, treari.Reshuffled}
        if turn.action == actions.PASS and treari.AttackEnded in kinds and not unforeseeable:
            foreseen = whole_result(steps[0].before)
            assert [event for step in foreseen for event in step.events] == events[1:]
            assert foreseen[-1].after.combatants == turn.after.combatants
            attacks += 1
    assert attacks > 30
