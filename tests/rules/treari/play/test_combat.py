import pytest

from rules.treari import events
from rules.treari.actions import (
    FIGHT,
    Block,
    Boost,
    Declare,
    Shield,
)
from tests.rules.treari.scenario import (
    A1,
    A2,
    A3,
    ANA,
    E1,
    EVA,
    L1,
    L2,
    LUIS,
    scenario,
    side,
)


def results(table):
    return [clash.result for clash in table.told(events.AttackEnded)[-1].result.clashes]


@pytest.mark.rule("T26")
@pytest.mark.parametrize("field", ["", "four"])
def test_each_attacker_that_gets_through_takes_one_life(field):
    assert scenario(side("four militia two"), side(field)).launch(A1, A2).all_pass().lives == (
        12,
        10,
    )


@pytest.mark.rule("T27", "T34")
@pytest.mark.parametrize(
    ("target", "left"), [("two", [[3], []]), ("three", [[], []]), ("four", [[], [4]])]
)
def test_the_higher_strength_destroys_the_lower_and_a_tie_both(target, left):
    table = scenario(side("three"), side(target)).launch((A1, L1)).all_pass()
    assert (table.strengths(), table.lives) == (left, (12, 12))


@pytest.mark.rule("T36")
@pytest.mark.parametrize(("shots", "left"), [(1, [[], []]), (2, [[], [4]])])
def test_shots_turn_a_combat_around(shots, left):
    table = scenario(side("three"), side("two", "shot shot")).launch((A1, L1))
    assert table.play(*[Boost(card="shot", target=L1)] * shots).all_pass().strengths() == left


@pytest.mark.rule("T31")
@pytest.mark.parametrize(
    ("charges", "happened"),
    [([A1, (A2, L1), A3], ["hit", "no-target", "no-target"]), ([(A2, L1), A1], ["combat", "hit"])],
)
def test_attackers_resolve_in_the_order_sent(charges, happened):
    table = scenario(side("two two two"), side("four", lives=1), side()).launch(*charges).all_pass()
    assert results(table) == happened


def test_a_third_players_blocker_still_fights_once_the_defender_is_out():
    table = scenario(side("two two"), side(lives=1), side("four")).launch(A1, A2).ask(EVA)
    assert table.play(Block(blocker=E1, attacker=A2), FIGHT).all_pass().strengths() == [
        [2],
        [],
        [4],
    ]


@pytest.mark.rule("T32")
def test_one_shield_stops_one_attacker():
    table = scenario(side("two two"), side("two", "shield shield")).launch(A1, A2)
    table.play(Shield(card="shield", attacker=A1))
    assert table.refusal(Shield(card="shield", attacker=A1)) == "harmless"
    assert table.refusal(Block(blocker=L1, attacker=A1)) == "harmless"
    assert (table.all_pass().lives, results(table)) == ((12, 11), ["shielded", "hit"])


@pytest.mark.rule("T32")
@pytest.mark.parametrize(("card", "result"), [("bolt", "destroyed"), ("punch", "stunned")])
def test_a_stopped_attacker_does_nothing_and_the_attack_is_spent(card, result):
    table = scenario(side("two two"), side(hand=card)).launch(A1).strike(card, A1)
    assert (table.lives, results(table)) == ((12, 12), [result])
    assert table.refusal(Declare(rival=LUIS)) == "attack-spent"


@pytest.mark.rule("T32")
@pytest.mark.parametrize("card", ["bolt", "punch"])
def test_an_attacker_goes_on_when_its_blocker_is_removed(card):
    table = (
        scenario(side("two", card), side("four four"))
        .launch(A1)
        .play(Block(blocker=L1, attacker=A1))
    )
    table.ask(ANA).strike(card, L1).ask(LUIS)
    assert table.refusal(Block(blocker=L2, attacker=A1)) == "blocked"
    assert (table.all_pass().lives, table.strengths()[ANA]) == ((12, 11), [2])


@pytest.mark.rule("T32")
def test_nothing_happens_when_the_target_is_gone():
    table = scenario(side("two", "bolt"), side("four")).launch((A1, L1)).ask(ANA).strike("bolt", L1)
    assert (table.lives, results(table), table.log()[-1]) == (
        (12, 12),
        ["no-target"],
        "Ana's attack on Luis comes to nothing.",
    )
