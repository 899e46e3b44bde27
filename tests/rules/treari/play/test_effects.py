import pytest

from rules.treari import events
from rules.treari.actions import Deploy
from tests.rules.treari.scenario import A1, A2, ANA, L1, LUIS, M1, MARTA, NEW, scenario, side


def after(event, *sides, discards=""):
    return scenario(*sides, deck=f"{event} {'shot ' * 12}", discards=discards).end_turn()


def test_an_explosion_can_cost_a_die_and_a_truce_brings_none_back():
    table = after("explosion truce", side(lives=7), side(lives=9), side(lives=0))
    assert table.lives == (6, 9, 0)


def test_treason_passes_each_weakest_on_at_once_with_all_that_it_carries():
    table = after(
        "treason", side("four two+weapon-1"), side("four"), side(lives=0), side("militia")
    )
    owners = {one.id: one.owner for one in table.combatants}
    assert owners == {A1: ANA, A2: LUIS, L1: MARTA, M1: ANA}
    assert table.strengths() == [[4, 1], [3], [], [4]]


def test_among_equals_the_longest_on_the_field_is_meant():
    assert [
        one.combatant for one in after("treason", side("two two"), side()).told(events.Defected)
    ] == [A1]
    assert [one.id for one in after("meteor", side("two two"), side()).combatants] == [A2]


def test_a_heroic_call_fields_the_topmost_heroes_without_their_arrival():
    table = after("heroic-call", side(), side(), side(), discards="four militia drain bolt")
    assert (table.strengths(), table.lives) == ([[2], [4], []], (12, 12, 12))
    assert table.discards == ("militia", "bolt", "heroic-call")
    assert table.told(events.Summoned)[1] == events.Summoned(LUIS, "four", NEW + 1)


def test_an_event_in_a_turns_first_draw_starts_from_that_player():
    full = side(hand="two two")
    table = scenario(full, full, deck="heroic-call shot", discards="four").end_turn()
    assert table.strengths() == [[], [4]]


def test_a_magnetic_storm_destroys_lone_and_attached_militia():
    table = after(
        "magnetic-storm", side("two+militia+militia+weapon-1"), side("militia+weapon-2 four")
    )
    assert table.strengths() == [[3], [4]]
    assert table.discards == ("militia", "militia", "weapon-2", "militia", "magnetic-storm")


def test_a_storm_in_mid_turn_kills_a_hero_that_only_its_militia_held_up():
    table = scenario(
        side(hand="shot shot draw"), side("two+militia"), deck="magnetic-storm two two"
    )
    table.strike("shot", L1).strike("shot", L1).play(Deploy(card="draw"))
    assert table.strengths() == [[2], []]


def test_a_meteor_kills_each_strongest_or_a_militia_in_its_place():
    table = after("meteor", side("three two+weapon-2"), side("two three+militia"), side())
    assert table.strengths() == [[3], [2, 3], []]


@pytest.mark.parametrize(
    ("whom", "left"),
    [
        ("you", [[], [2, 4], [2]]),
        ("rivals", [[2, 4], [], []]),
        ("everyone", [[], [], []]),
        ("weakest", [[4], [4], []]),
        ("strongest", [[2], [2], []]),
        ("rivals-weakest", [[2, 4], [4], []]),
        ("rivals-strongest", [[2, 4], [2], []]),
    ],
)
def test_an_invented_event_reaches_whom_it_says_for_whoever_drew_it(whom, left):
    sides = side("two four"), side("two four"), side("two")
    table = scenario(*sides, deck="new" + " shot" * 7, new=f"drawn kill {whom}")
    assert table.end_turn().strengths() == left


def test_an_event_that_makes_everyone_draw_ends_when_the_cards_do():
    table = scenario(side(), side(), deck="new shot " * 8, new="drawn draw everyone 6").end_turn()
    assert sum(table.hands, ()) == ("shot",) * 8


def test_only_heroes_recruit_and_the_steady_are_not_stunned():
    new = "drawn recruit everyone, drawn stun everyone"
    full = "two two"
    sides = side("militia steady+militia", full), side("", full)
    table = scenario(*sides, deck="new shot", discards="militia militia", new=new).end_turn()
    assert (table.strengths(), table.stunned()) == ([[1, 4], []], [A1])
