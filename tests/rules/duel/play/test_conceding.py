import pytest

from rules.core.actions import Concede
from rules.core.state import Outcome
from rules.duel.events import Landed, Posed, Reckoned
from tests.rules.duel.scenario import (
    ANA,
    EVA,
    INIGO,
    LUIS,
    MARTA,
    Duel,
    full_cast,
    log,
)

pytestmark = pytest.mark.rule("D25")


def test_the_last_one_left_wins():
    assert Duel().play(Concede(seat=LUIS)).state.outcome == Outcome((ANA,), "last-alive")


@pytest.mark.parametrize(("seat", "actor"), [(ANA, LUIS), (LUIS, ANA)])
def test_the_turn_passes_only_if_it_was_theirs(seat, actor):
    assert Duel(seats=3).play(Concede(seat=seat)).state.actor == actor


@pytest.mark.parametrize(("seat", "actor"), [(ANA, LUIS), (LUIS, EVA)])
def test_a_duellist_calls_the_exchange_off_and_nothing_lands(seat, actor):
    duel = Duel(seats=3).play("attack Luis head", "attack feet", Concede(seat=seat))
    assert (duel.state.phase, duel.state.actor, duel.told(Landed)) == ("attack", actor, [])
    assert log(duel)[-1] == "The exchange between Ana and Luis is called off: nothing lands."


def test_whoever_conceded_is_offered_no_role():
    duel = Duel(seats=4).play("attack Luis head", "defend", Concede(seat=EVA))
    assert duel.state.choosers == (INIGO,)
    duel.extra_for(ANA).play("attack feet", "attack Ana head", "defend")
    assert duel.state.choosers == (INIGO,)


def test_chance_takes_over_their_role():
    duel = full_cast("1111 2020", Concede(seat=EVA), Concede(seat=MARTA), Concede(seat=INIGO))
    [posed], [reckoned] = duel.told(Posed), duel.told(Reckoned)
    assert (posed.alma_fria, posed.enigma, reckoned.resolo) == (None, None, None)
    assert posed.numbers != (1111, 2020)
