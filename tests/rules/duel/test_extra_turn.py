import pytest

from rules.duel import previews
from rules.duel.actions import Attack, Defend, StandAside
from rules.duel.events import AttackedAgain, Died, Guarded, Landed
from tests.rules.duel.scenario import ANA, EVA, LUIS, Duel, body, full_cast


def parts(duel, kind):
    return " ".join(move.part for move in duel.legal if isinstance(move, kind))


def landings(duel):
    return [(landed.seat, landed.part, landed.effect) for landed in duel.told(Landed)]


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
        ("attack feet", LUIS, "head", "head feet"),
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


@pytest.mark.rule("D11")
def test_a_guard_stays_until_it_absorbs_one_attack():
    duel = Duel().play("attack head", "defend").extra_for(ANA).play("defend feet")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack arms")
    assert (duel.hits(ANA), duel.guards(ANA)) == ("arms", "feet")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack feet")
    assert (duel.hits(ANA), duel.guards(ANA)) == ("arms", "")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack feet")
    assert duel.hits(ANA) == "arms feet"


@pytest.mark.rule("D11")
@pytest.mark.parametrize(
    ("seat", "part", "effects"),
    [(LUIS, "head", ["absorbed", "hit"]), (ANA, "feet", ["hit", "absorbed"])],
)
def test_a_new_guard_absorbs_an_attack_in_the_air(seat, part, effects):
    duel = Duel().play("attack head", "attack feet").extra_for(seat).play(Defend(part=part))
    assert [landed.effect for landed in duel.told(Landed)] == effects
    assert duel.state.bodies[seat] == body()


@pytest.mark.rule("D11", "D12")
def test_a_guard_on_the_last_part_absorbs_only_the_first_of_two_attacks():
    duel = Duel(body(), body("head", guards="head")).play("attack head", "attack feet")
    duel.extra_for(ANA).play("attack head")
    assert landings(duel) == [
        (ANA, "head", "absorbed"),
        (LUIS, "feet", "hit"),
        (ANA, "head", "hit"),
    ]


@pytest.mark.rule("D12")
def test_whoever_dies_lands_nothing_more():
    duel = Duel(body("feet"), body("head")).play("attack head", "attack feet")
    duel.extra_for(LUIS).play("attack feet")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "void"), (LUIS, "feet", "void")]
    assert duel.state.outcome.winners == (ANA,)


@pytest.mark.rule("D12")
def test_the_counter_attack_lands_before_the_extra_attack():
    duel = Duel(body("feet"), body("head arms")).play("attack head", "attack feet")
    duel.extra_for(ANA).play("attack arms")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "hit"), (ANA, "arms", "void")]
    assert duel.state.outcome.winners == (LUIS,)


@pytest.mark.rule("D12")
def test_nobody_dies_twice():
    duel = Duel(body(), body("head")).play("attack head", "attack feet")
    assert duel.extra_for(ANA).play("attack head").told(Died) == [Died(LUIS, ANA)]


def test_the_preview_of_an_extra_turn_is_what_then_happens():
    duel = Duel(body("feet legs"), body(guards="head")).play("attack head", "attack feet")
    preview = previews.aftermath(duel.extra_for(LUIS).view, duel.read("attack legs"))
    assert preview == (duel.play("attack legs").state.bodies, duel.told(Landed))
    assert not preview.bodies[ANA].alive


@pytest.mark.parametrize(
    ("rival", "lethal"),
    [(body("head"), True), (body("head", "head"), False), (body("head feet", "feet"), False)],
)
def test_an_attack_is_lethal_only_on_the_last_part_with_no_guard(rival, lethal):
    assert previews.is_lethal(Duel(body(), rival).view, Attack(rival=LUIS, part="head")) == lethal
