import pytest

from rules.treari import events
from rules.treari.actions import (
    PASS,
    Block,
    Deploy,
    Heal,
    Send,
    Shield,
    Strike,
)
from rules.treari.events import Clash, Combat, Forecast, Side
from rules.treari.game import GAME
from rules.treari.previews import blocks, forecast, preview, strength_terms
from tests.matches import sample
from tests.rules.treari.scenario import (
    A1,
    A2,
    ANA,
    E1,
    EVA,
    L1,
    LUIS,
    scenario,
    side,
)


def test_a_forecast_has_every_term_while_attackers_are_being_sent():
    table = scenario(side("attack+militia+weapon-2 heavy", "shot"), side("four+militia", lives=3))
    table.strike("shot", L1).send((A1, L1))
    combat = Combat(
        Side(
            A1, ANA, "attack", 2, militia=1, weapons=2, shots=0, ability=1, total=6, fate="survives"
        ),
        Side(
            L1,
            LUIS,
            "four",
            4,
            militia=1,
            weapons=0,
            shots=-1,
            ability=0,
            total=4,
            fate="loses-militia",
        ),
        blocked=False,
    )
    clashes = Clash(A1, "attack", "combat", 3, 3, combat), Clash(A2, "heavy", "hit", 3, 1)
    assert forecast(table.view) == Forecast(ANA, LUIS, clashes[:1], 3, 3)
    assert forecast(table.view, Send(attacker=A2)) == Forecast(ANA, LUIS, clashes, 3, 1)


def test_there_is_no_forecast_without_an_attack():
    assert forecast(scenario(side(), side()).view) is None


def test_any_seats_block_is_forecast_from_the_public_view():
    table = scenario(side("two"), side(lives=1), side("four")).launch(A1)
    public = GAME.view(table.state, None)
    assert blocks(public, EVA) == [Block(blocker=E1, attacker=A1)]
    saved = forecast(public, *blocks(public, EVA), seat=EVA)
    assert (forecast(public).lethal, saved.lethal, saved.clashes[0].combat.blocked) == (
        True,
        False,
        True,
    )


def test_a_card_in_the_air_lands_unless_it_is_shielded():
    table = scenario(side("two", "shield"), side(hand="bolt")).launch(A1)
    assert forecast(table.view, Strike(card="bolt", target=A1)).after == 12
    table.play(Strike(card="bolt", target=A1))
    assert [forecast(table.view, move).after for move in (PASS, Shield(card="shield"))] == [12, 11]


def test_a_preview_tells_what_a_card_would_do():
    table = scenario(side(hand="shot"), side("militia"))
    foreseen = preview(table.view, Strike(card="shot", target=L1))
    assert foreseen.events[-1] == events.Died(LUIS, "militia", L1)


def test_the_last_forecast_is_always_the_result():
    ended = [
        (turn, event)
        for turn in sample("treari", 4)
        for event in turn.events
        if isinstance(event, events.AttackEnded)
    ]
    assert len(ended) > 20
    for turn, event in ended:
        assert forecast(GAME.view(turn.before, turn.before.actor), turn.action) == event.result


def test_a_preview_can_be_for_a_seat_that_is_not_being_asked_yet():
    table = scenario(side("two"), side(lives=1), side("", "healing-2")).launch(A1)
    healing = Heal(card="healing-2", seat=LUIS)
    assert preview(table.view, healing, seat=EVA).events[0].giver == EVA
    assert not forecast(table.view, healing, seat=EVA).lethal


@pytest.mark.parametrize(
    ("role", "bonus"), [(None, 0), ("attacker", 1), ("target", 1), ("blocker", 3)]
)
def test_a_strength_is_given_term_by_term(role, bonus):
    new = "blocks strengthen self 2, always strengthen you"
    table = scenario(side("new+militia+weapon-2", "shot"), side(), new=new).strike("shot", A1)
    terms = strength_terms(table.view, table.combatants[0], role)
    assert terms[:4] == [
        ("printed", 3, "new"),
        ("militia", 1, "militia"),
        ("weapon", 2, "weapon-2"),
        ("wounds", -1, None),
    ]
    assert sum(term.amount for term in terms) == 5 + bonus


def test_the_terms_add_up_to_what_a_combat_compares():
    new = "blocks strengthen self 2, always strengthen you"
    table = scenario(side("attack+militia new"), side("new"), new=new).launch(A1)
    combat = forecast(table.view, Block(blocker=L1, attacker=A1)).clashes[0].combat
    pair = (table.combatants[0], "attacker"), (table.combatants[2], "blocker")
    sums = [sum(term.amount for term in strength_terms(table.view, *one)) for one in pair]
    assert sums == [combat.attacker.total, combat.defender.total] == [5, 6]


def test_a_preview_runs_abilities_but_never_draws():
    table = scenario(side(hand="new"), side(), deck="bolt", new="arrives draw, arrives hurt")
    foreseen = preview(table.state, Deploy(card="new"))
    assert [event.tag for event in foreseen.events] == ["deployed", "scouted", "hurt"]
    assert foreseen.table.lives == (12, 11)
