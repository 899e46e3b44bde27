"""An edited save is caught by the invariant that it breaks."""

from dataclasses import replace

import pytest

import seeds
from rules.duel.state import Body, Exchange, Problem
from tests.rules.duel.scenario import ANA, EVA, GAME, LUIS, Duel, body, dead, full_cast

ATTACK = Duel(seats=3).state
ANSWER = Duel(seats=3).play("attack Luis head").state
ROLES = Duel(seats=4).play("attack Luis head", "defend").state
ENIGMA = full_cast("111 20").state
EXTRA = full_cast("111 20", "/", "111 20").state


@pytest.mark.parametrize(
    ("state", "edits", "complaint"),
    [
        (ATTACK, {"bodies": (body(), body())}, "a seat is missing"),
        (ATTACK, {"bodies": (Body(("head", "head")),) * 3}, "repeated"),
        (ATTACK, {"bodies": (body("head", guards="feet"),) * 3}, "guard is misplaced"),
        (ATTACK, {"bodies": (body(), body(), Body(()))}, "killer"),
        (ATTACK, {"bodies": (body(), dead(), dead())}, "nobody is left"),
        (ATTACK, {"bodies": (dead(LUIS), body(), body())}, "another seat's turn"),
        (ATTACK, {"exchanges": -1}, "count of exchanges"),
        (ATTACK, {"phase": "extra"}, "phase and its data"),
        (ATTACK, {"whispered": (11, 11)}, "hidden out of turn"),
        (ATTACK, {"roles": ()}, "a role is missing"),
        (ENIGMA, {"roles": ()}, "a role is missing"),
        (ANSWER, {"actor": None}, "middle of an exchange"),
        (ANSWER, {"actor": EVA}, "another seat's turn"),
        (ANSWER, {"exchange": Exchange(LUIS, LUIS, "head")}, "cannot duel"),
        (ANSWER, {"bodies": (body(), body("feet"), body())}, "hit is under attack"),
        (ANSWER, {"exchange": Exchange(ANA, LUIS, "head", True)}, "phase and the answer"),
        (ROLES, {"exchange": Exchange(ANA, LUIS, "head", True, None, True)}, "no counter-attack"),
        (ROLES, {"rules": seeds.load("duel", reckoning="after-counter")}, "should have ended"),
        (ROLES, {"choosers": (EVA, EVA)}, "cannot take that role"),
        (ROLES, {"roles": (ANA, None, None)}, "cannot take that role"),
        (ENIGMA, {"whispered": (5, 11)}, "numbers are out of range"),
        (EXTRA, {"problem": Problem((111, 21), "divide")}, "pieces do not fit"),
        (EXTRA, {"problem": Problem((111, 20), "add")}, "result is wrong"),
        (EXTRA, {"actor": EVA}, "another seat's turn"),
    ],
)
def test_an_edited_state_breaks_an_invariant(state, edits, complaint):
    assert complaint in next(iter(GAME.broken_invariants(replace(state, **edits))))
