import pytest

from rules.duel import previews
from rules.duel.actions import Attack, Defend, StandAside
from rules.duel.events import AttackedAgain, Guarded
from tests.rules.duel.scenario import ANA, EVA, LUIS, Duel, body, full_cast, landings


def parts(duel, kind):
    return " ".join(move.part for move in duel.legal if isinstance(move, kind))


@pytest.mark.rule("D8")
@pytest.mark.parametrize(("pieces", "gainer"), [("1 11 2 0", ANA), ("111 20", LUIS)])
def test_even_is_the_attackers_and_odd_the_rivals(pieces, gainer):
    duel = full_cast("111 y 20", "sumar")
    preview = previews.reckoning(duel.view, duel.read(pieces))
    assert (duel.play(pieces).state.phase, duel.state.actor) == ("extra", gainer)
    assert preview == (duel.state.calculation, gainer)


@pytest.mark.rule("D9")
@pytest.mark.parametrize(("seat", "other"), [(ANA, LUIS), (LUIS, ANA)])
def test_the_extra_attack_gets_no_answer(seat, other):
    duel = Duel().play("attack head", "defend").extra_for(seat).play("attack feet")
    assert duel.told(AttackedAgain) == [AttackedAgain("feet", seat, other)]
    assert (duel.hits(other), duel.hits(seat), duel.state.phase) == ("feet", "", "attack")


@pytest.mark.rule("D9")
def test_the_extra_turn_stays_between_the_duellists():
    duel = Duel(seats=3).play("attack Luis head", "defend").extra_for(ANA)
    assert duel.refusal(Attack(rival=EVA, part="feet")) == "onlooker"
    assert duel.refusal(StandAside()) == "now-extra"
    assert duel.play("defend legs").told(Guarded) == [Guarded("legs", ANA)]


@pytest.mark.rule("D10")
@pytest.mark.parametrize(
    ("answer", "seat", "attacks", "guards"),
    [
        ("defend", ANA, "feet", "head feet"),
        ("defend", LUIS, "head feet", "feet"),
        ("attack feet", ANA, "feet", "head feet"),
        ("attack feet", LUIS, "head feet", "head feet"),
    ],
)
def test_the_extra_turn_is_for_another_part(answer, seat, attacks, guards):
    duel = Duel(body("head feet"), body("head feet")).play("attack head", answer).extra_for(seat)
    assert (parts(duel, Attack), parts(duel, Defend)) == (attacks, guards)


@pytest.mark.rule("D10")
def test_the_same_part_again_is_refused():
    duel = Duel().play("attack head", "defend")
    assert duel.extra_for(ANA).refusal("attack head") == "just-attacked"
    assert duel.extra_for(LUIS).refusal("defend head") == "just-defended"


@pytest.mark.rule("D10")
def test_the_same_part_will_do_when_no_other_is_left():
    duel = Duel(body(), body("head")).play("attack head", "defend").extra_for(ANA)
    assert duel.play("attack head").state.outcome.winners == (ANA,)
    duel = Duel(body(), body("head feet", guards="feet")).play("attack head", "defend")
    assert duel.extra_for(LUIS).play("defend head").guards(LUIS) == "head feet"


@pytest.mark.rule("D11")
def test_a_guard_needs_an_unhit_part_that_has_none():
    duel = Duel(body("head arms", guards="head")).play("attack head", "defend").extra_for(ANA)
    assert parts(duel, Defend) == "arms"
    assert duel.refusal("defend head") == "already-guarded"
    assert duel.refusal("defend feet") == "own-hit"


@pytest.mark.rule("D10")
@pytest.mark.parametrize(
    ("guards", "effects"), [("feet", ["absorbed", "hit"]), ("", ["hit", "void"])]
)
def test_the_rival_may_attack_the_part_of_the_counter_attack_again(guards, effects):
    duel = Duel(body(guards=guards)).play("attack head", "attack feet").extra_for(LUIS)
    duel.play("attack feet")
    assert [effect for seat, _, effect in landings(duel) if seat == LUIS] == effects
    assert duel.hits(ANA) == "feet"
