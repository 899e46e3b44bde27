"""The normal bot uses the whole game, and the hard one can be stopped."""

from rules.core.bots import choose
from rules.treari.actions import (
    CALL_OFF,
    END_TURN,
    FIGHT,
    PASS,
    block,
    declare,
    heal,
    shield,
    strike,
)
from rules.treari.game import GAME
from tests.rules.treari.scenario import A1, A2, ANA, E1, EVA, L1, L2, LUIS, scenario, side


def test_it_bolts_the_most_dangerous_combatant_that_it_can():
    table = scenario(side("", "bolt"), side("two four bolt-proof+weapon-2+militia"))
    assert table.advice() == strike("bolt", L2)


def test_it_attacks_an_open_rival_and_not_a_wall():
    assert scenario(side("two"), side()).advice() == declare(LUIS)
    assert scenario(side("two"), side("four")).advice() == END_TURN


def test_it_blocks_only_what_is_worth_blocking():
    assert scenario(side("two"), side("four")).launch(A1).advice() == block(L1, A1)
    assert scenario(side("four"), side("two")).launch(A1).advice() == PASS
    assert scenario(side("four"), side("two", lives=1)).launch(A1).advice() == block(L1, A1)


def test_it_shields_its_own_and_heals_before_a_last_life_goes():
    table = scenario(side("", "bolt"), side("four", "shield")).play(strike("bolt", L1))
    assert table.advice() == shield("shield")
    table = scenario(side("two"), side("", "healing-2", lives=1)).launch(A1)
    assert table.advice() == heal("healing-2", LUIS)


def test_it_saves_a_rival_only_if_it_would_be_left_alone_with_a_stronger_one():
    def third_player(field):
        table = scenario(side("four four"), side(lives=1), side(field, "healing-3"))
        return table.launch(A1, A2).ask(EVA).advice()

    assert third_player("") == heal("healing-3", LUIS)
    assert third_player("stun+weapon-2 draw+weapon-2 heal+weapon-2") != heal("healing-3", LUIS)


def test_it_calls_off_a_combat_that_it_would_lose():
    def blocked_by(card):
        return scenario(side("three"), side(), side(card)).launch(A1).ask(EVA).play(block(E1, A1))

    assert (blocked_by("four").advice(), blocked_by("two").advice()) == (CALL_OFF, FIGHT)


def test_hard_falls_back_on_rules_of_thumb_when_told_to_stop():
    table = scenario(side("three", "bolt shot"), side("two four"))
    legal = GAME.legal(table.state)
    assert choose(GAME, "hard", table.view, legal, 1, stop=lambda: True) == table.advice()


def test_hard_keeps_a_bolt_that_normal_would_waste():
    table = scenario(side("four", "bolt"), side("militia"))
    assert table.advice() == strike("bolt", L1)
    while table.state.turn == ANA:
        view, legal = GAME.view(table.state, table.state.actor), GAME.legal(table.state)
        table = table.play(choose(GAME, "hard", view, legal, 1) if view.seat == ANA else PASS)
    assert "bolt" in table.state.hands[ANA]
