from rules.treari import events
from rules.treari.actions import (
    PASS,
    block,
    heal,
    send,
    shield,
    strike,
)
from rules.treari.choices import blocks
from rules.treari.game import GAME
from rules.treari.previews import forecast, preview
from rules.treari.results import Clash, Combat, Forecast, Side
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
    assert forecast(table.view, send(attacker=A2)) == Forecast(ANA, LUIS, clashes, 3, 1)


def test_there_is_no_forecast_without_an_attack():
    assert forecast(scenario(side(), side()).view) is None


def test_any_seats_block_is_forecast_from_the_public_view():
    table = scenario(side("two"), side(lives=1), side("four")).launch(A1)
    public = GAME.view(table.state, None)
    assert blocks(public, EVA) == [block(blocker=E1, attacker=A1)]
    saved = forecast(public, *blocks(public, EVA), seat=EVA)
    assert (forecast(public).lethal, saved.lethal, saved.clashes[0].combat.blocked) == (
        True,
        False,
        True,
    )


def test_a_card_in_the_air_lands_unless_it_is_shielded():
    table = scenario(side("two", "shield"), side(hand="bolt")).launch(A1)
    assert forecast(table.view, strike(card="bolt", target=A1)).after == 12
    table.play(strike(card="bolt", target=A1))
    assert [forecast(table.view, move).after for move in (PASS, shield(card="shield"))] == [12, 11]


def test_a_preview_tells_what_a_card_would_do():
    table = scenario(side(hand="shot"), side("militia"))
    foreseen = preview(table.view, strike(card="shot", target=L1))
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
    healing = heal(card="healing-2", seat=LUIS)
    assert preview(table.view, healing, seat=EVA).events[0].giver == EVA
    assert not forecast(table.view, healing, seat=EVA).lethal
