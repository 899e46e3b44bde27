import pytest

from rules.treari.actions import (
    LAUNCH,
    Aim,
    Block,
    Deploy,
    Strike,
)
from rules.treari.game import GAME
from tests.rules.treari.scenario import (
    A1,
    A2,
    ANA,
    E1,
    EVA,
    L1,
    L2,
    L3,
    NEW,
    scenario,
    side,
)


def test_an_arrival_draws_through_events():
    table = scenario(side(hand="draw"), side(), deck="bolt explosion shot punch")
    assert (table.play(Deploy(card="draw")).hands[ANA], table.lives) == (("bolt", "shot"), (11, 11))


@pytest.mark.parametrize(("hero", "lives"), [("heal", (5, 9, 0, 4)), ("drain", (3, 7, 0, 2))])
def test_an_arrival_heals_its_owner_or_hurts_every_rival(hero, lives):
    table = scenario(side(hand=hero, lives=3), side(lives=9), side(lives=0), side(lives=4))
    assert table.play(Deploy(card=hero)).lives == lives


@pytest.mark.rule("T33")
def test_an_arrival_stuns_the_chosen_rival_and_nothing_answers_it():
    table = scenario(side("two", "stun"), side("two three steady", "shield")).play(
        Deploy(card="stun")
    )
    assert GAME.legal(table.state) == [Aim(target=L1), Aim(target=L2)]
    assert [table.refusal(Aim(target=one)) for one in (A1, L3)] == ["not-a-rivals", "steady"]
    assert (table.play(Aim(target=L2)).stunned(), table.phase, table.actor) == ([L2], "main", ANA)


def test_an_arrival_with_nobody_to_stun_asks_nothing():
    assert scenario(side(hand="stun"), side("steady")).play(Deploy(card="stun")).phase == "main"


def test_an_arrival_takes_one_militia_from_the_discards():
    table = scenario(side(hand="two"), side(), discards="militia bolt militia shot")
    assert table.play(Deploy(card="two")).strengths() == [[3], []]
    assert table.discards == ("militia", "bolt", "shot")


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("attack", "two", [[2], []]),
        ("two", "attack", [[], []]),
        ("two", "defence", [[], [2]]),
        ("defence", "two", [[], []]),
        ("wins-ties", "two", [[2], []]),
        ("two", "wins-ties", [[], [2]]),
        ("wins-ties", "wins-ties", [[], []]),
        ("wins-ties", "three", [[], [3]]),
    ],
)
def test_abilities_count_in_combat_for_a_target_and_for_a_blocker(attacker, defender, left):
    sides = side(attacker), side(defender)
    assert scenario(*sides).launch((A1, L1)).all_pass().strengths() == left
    blocked = scenario(*sides).launch(A1).play(Block(blocker=L1, attacker=A1))
    assert blocked.all_pass().strengths() == left


@pytest.mark.parametrize(("before", "after"), [(7, 5), (1, 0)])
def test_a_heavy_hero_takes_two_lives(before, after):
    assert scenario(side("heavy"), side(lives=before)).launch(A1).all_pass().lives == (12, after)


def test_an_elusive_hero_is_blocked_only_by_more_strength():
    table = scenario(side("elusive"), side("two two+militia")).launch(A1)
    assert table.refusal(Block(blocker=L1, attacker=A1)) == "elusive"
    assert table.play(Block(blocker=L2, attacker=A1)).all_pass().strengths() == [[], [2, 3]]


def test_each_immunity_covers_its_own_card_alone():
    table = scenario(side(hand="bolt punch"), side("bolt-proof steady"))
    assert table.refusal(Strike(card="bolt", target=L1)) == "bolt-proof"
    assert table.refusal(Strike(card="punch", target=L2)) == "steady"
    assert (table.strike("bolt", L2).strike("punch", L1).stunned(), len(table.combatants)) == (
        [L1],
        1,
    )


@pytest.mark.rule("T38")
def test_an_attackers_ability_happens_at_the_launch():
    table = scenario(
        side("new"), side("four"), side(), new="attacks weaken opponent 2, attacks hurt opponent"
    )
    assert table.send((A1, L1)).lives == (12, 12, 12)
    assert table.play(LAUNCH).lives == (12, 11, 12)
    assert table.all_pass().strengths() == [[3], [], []]


@pytest.mark.rule("T38")
@pytest.mark.parametrize(("when", "as_target"), [("blocks", 12), ("defends", 11)])
def test_a_defenders_ability_happens_on_a_block_or_also_as_a_target(when, as_target):
    sides, new = (side("two"), side("new")), f"{when} hurt opponent"
    assert scenario(*sides, new=new).launch((A1, L1)).lives[ANA] == as_target
    assert (
        scenario(*sides, new=new).launch(A1).play(Block(blocker=L1, attacker=A1)).lives[ANA] == 11
    )


def test_there_is_nothing_to_call_off_once_a_blockers_ability_has_stopped_the_attacker():
    table = scenario(side("two"), side(), side("new"), new="blocks kill").launch(A1).ask(EVA)
    assert (table.play(Block(blocker=E1, attacker=A1)).phase, table.attack) == ("main", None)


@pytest.mark.rule("T38")
@pytest.mark.parametrize(("foe", "lives"), [("two", 4), ("three", 3), ("four", 3)])
def test_only_the_winner_of_a_combat_gets_its_reward(foe, lives):
    table = scenario(side("new+militia", lives=3), side(f"{foe}+weapon-1"), new="wins heal")
    assert table.launch((A1, L1)).all_pass().lives[ANA] == lives


@pytest.mark.rule("T38")
def test_a_death_sets_off_its_ability_and_that_may_set_off_another():
    table = scenario(side("new", "bolt"), side("new two"), new="dies kill rivals")
    assert table.strike("bolt", L1).strengths() == [[], []]


def test_no_ability_happens_for_a_militias_death_or_for_a_player_who_is_out():
    new = "dies hurt"
    table = scenario(side("four+weapon-1"), side("new+militia"), new=new)
    assert table.launch((A1, L1)).all_pass().lives == (12, 12)
    table = scenario(side("four two"), side("new", lives=1), side(), new=new)
    assert table.launch((A1, L1), A2).all_pass().lives == (12, 0, 12)


@pytest.mark.rule("T38")
def test_a_hero_that_brings_itself_back_does_so_once_a_turn():
    table = scenario(side(hand="bolt bolt"), side("new"), new="dies summon")
    assert table.strike("bolt", L1).strengths() == [[], [3]]
    assert table.strike("bolt", NEW).strengths() == [[], []]
    table = scenario(
        side("new", "bolt"), side("new"), new="dies summon everyone, dies kill everyone"
    )
    assert (table.strike("bolt", L1).phase, table.strengths()) == ("main", [[], []])


@pytest.mark.rule("T38")
def test_a_turns_ability_follows_its_owners_draw():
    full = "two two"
    table = scenario(side("new", full), side("new", full), deck="shot", new="turn hurt").end_turn()
    assert [event.tag for event in table.events][-2:] == ["drew", "hurt"]
    assert table.lives == (11, 12)


def test_a_good_ability_is_aimed_at_ones_own_side_before_the_others_happen():
    table = scenario(
        side("two", "new"), side("two"), new="arrives hurt, arrives strengthen chosen 2"
    )
    assert (table.play(Deploy(card="new")).lives, table.refusal(Aim(target=L1))) == (
        (12, 12),
        "not-yours",
    )
    assert (table.play(Aim(target=A1)).lives, table.strengths()) == ((12, 11), [[4, 3], [2]])


@pytest.mark.rule("T38")
def test_nobody_changes_sides_while_in_an_attack():
    table = scenario(side("new"), side("two four"), new="attacks defect rivals").launch((A1, L1))
    assert table.strengths() == [[3, 4], [2]]
