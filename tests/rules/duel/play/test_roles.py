from dataclasses import replace

import pytest

from rules.duel.actions import Attack, LeaveToChance, StandAside, TakeRole
from rules.duel.events import LeftToChance, Posed, Reckoned, TookRole
from rules.duel.play import reckoning
from tests.rules.duel.scenario import ANA, EVA, INIGO, LUIS, MARTA, PAU, Duel, body, dead, full_cast


def crowd():
    """Eva attacks Marta. Luis and Pau are dead."""
    duel = Duel(body(), dead(), body(), body(), body(), dead(), turn=EVA)
    return duel.play("attack Marta head", "defend")


@pytest.mark.rule("D19")
@pytest.mark.parametrize("onlooker", [body(), dead()])
def test_an_onlooker_dead_or_alive_may_take_any_role_or_none(onlooker):
    duel = Duel(body(), body(), onlooker).play("attack Luis head", "defend")
    three = [TakeRole(role=role) for role in ("alma-fria", "enigma", "resolo")]
    assert (duel.state.choosers, duel.legal) == ((EVA,), [*three, StandAside()])
    assert duel.play("enigma").told(TookRole) == [TookRole(EVA, "enigma")]
    assert (duel.state.phase, duel.state.actor) == ("enigma", EVA)


@pytest.mark.rule("D20")
def test_the_dead_choose_first_and_both_groups_clockwise_from_the_attacker():
    duel, asked = crowd(), []
    while duel.state.phase == "roles":
        asked.append(duel.state.actor)
        duel.play("pass")
    assert asked == [PAU, LUIS, INIGO, ANA]


@pytest.mark.rule("D20")
def test_a_role_has_one_holder_and_the_asking_stops_with_the_third():
    duel = crowd().play("resolo")
    assert duel.refusal("resolo") == "role-taken"
    duel.play("alma fría", "enigma")
    assert (duel.state.roles, duel.state.choosers) == ((LUIS, INIGO, PAU), ())
    assert (duel.state.phase, duel.state.actor) == ("alma-fria", LUIS)


@pytest.mark.rule("D20")
def test_chance_plays_the_roles_left_over():
    duel = crowd().play("pass", "alma fría", "pass", "pass", "111 20")
    [posed], [reckoned] = duel.told(Posed), duel.told(Reckoned)
    assert (posed.alma_fria, posed.numbers) == (LUIS, (111, 20))
    assert (posed.enigma, reckoned.resolo, duel.state.phase) == (None, None, "extra")


@pytest.mark.rule("D20")
def test_anyone_may_leave_their_say_to_chance():
    duel = full_cast(*[LeaveToChance()] * 3)
    left = [(event.seat, event.role) for event in duel.told(LeftToChance)]
    assert left == [(EVA, "alma-fria"), (INIGO, "enigma"), (MARTA, "resolo")]
    [posed], [reckoned] = duel.told(Posed), duel.told(Reckoned)
    assert (posed.alma_fria, posed.enigma, reckoned.resolo) == (None, None, None)


@pytest.mark.rule("D20")
def test_roles_last_for_one_exchange():
    duel = full_cast("111 20", "+", "even", "attack feet")
    assert duel.state.roles == (None, None, None)


@pytest.mark.rule("D20")
@pytest.mark.parametrize("setup", [{"seats": 2}, {"seats": 5, "roles": "chance"}])
def test_nobody_is_asked_when_chance_plays_every_role(setup):
    assert Duel(**setup).play("attack Luis head", "defend").state.phase == "extra"


def test_the_suggested_roles_put_the_dead_first():
    assert reckoning.suggest(crowd().view, ()) == {
        "resolo": PAU,
        "enigma": LUIS,
        "alma-fria": INIGO,
    }


@pytest.mark.parametrize("seats", range(3, 9))
def test_by_the_suggestions_everyone_soon_plays_all_three_roles(seats):
    duel = Duel(seats=seats)
    for _ in range(3 * seats):
        duel.play(Attack(rival=(duel.state.actor + 1) % seats, part="head"), "defend")
        line = reckoning.suggest(duel.view, duel.events)
        while duel.state.phase == "roles":
            duel.play(reckoning.choice_in(line, duel.view))
        duel.extra_for(duel.state.exchange.attacker).play("attack feet")
        duel.state = replace(duel.state, bodies=(body(),) * seats)
    assert len({(took.seat, took.role) for took in duel.told(TookRole)}) == 3 * seats


def test_the_suggestion_leaves_out_the_unwilling_and_the_roles_already_taken():
    assert reckoning.suggest(crowd().play("resolo").view, (), willing={PAU, ANA}) == {"enigma": ANA}


def test_an_agreed_line_of_roles_is_carried_out_seat_by_seat():
    duel, line = crowd(), {"resolo": ANA, "enigma": None, "alma-fria": LUIS}
    while duel.state.phase == "roles":
        duel.play(reckoning.choice_in(line, duel.view))
    assert duel.state.roles == (LUIS, None, ANA)
