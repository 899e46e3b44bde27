"""What is kept of a duel: its rule set, its state in a save, its log and its figures."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

import seeds
from rules.core.errors import Refusal
from rules.duel.bodies import Body
from rules.duel.state import Exchange, Problem
from seeds.voice import Voice
from tests.rules.duel.scenario import ANA, EVA, GAME, LUIS, NAMES, Duel, body, dead, full_cast

ATTACK = Duel(seats=3).state
ANSWER = Duel(seats=3).play("attack Luis head").state
ROLES = Duel(seats=4).play("attack Luis head", "defend").state
ENIGMA = full_cast("111 20").state
EXTRA = full_cast("111 20", "/", "111 20").state


def test_the_presets_change_one_option_each():
    standard = dict(seeds.load("duel").options)
    assert (standard["roles"], standard["sealed_sides"]) == ("players", False)
    assert dict(seeds.load("duel", "fair").options) == standard | {"sealed_sides": True}
    assert dict(seeds.load("duel", "quick").options) == standard | {"roles": "chance"}


def test_rules_that_cannot_be_played_are_refused():
    with pytest.raises(Refusal, match="chance-digits"):
        seeds.load("duel", most_digits=2, chance_digits=3)
    with pytest.raises(ValidationError, match="illegal-cards"):
        GAME.rule_set.model_validate(dict(seeds.load("duel")) | {"cards": {"sword": {}}})


@pytest.mark.parametrize(
    ("state", "edits", "flaw"),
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
        (ROLES, {"choosers": (EVA, EVA)}, "cannot take that role"),
        (ROLES, {"roles": (ANA, None, None)}, "cannot take that role"),
        (ENIGMA, {"whispered": (5, 11)}, "numbers are out of range"),
        (EXTRA, {"problem": Problem((111, 21), "divide")}, "pieces do not fit"),
        (EXTRA, {"problem": Problem((111, 20), "add")}, "result is wrong"),
        (EXTRA, {"actor": EVA}, "another seat's turn"),
    ],
)
def test_an_edited_state_shows_its_flaw(state, edits, flaw):
    assert flaw in next(iter(GAME.flaws(replace(state, **edits))))


def one_exchange():
    duel = Duel(body("head feet", guards="feet"), body("head arms"), dead(), dead(), dead(LUIS))
    duel.play("attack head", "attack feet", "alma fría", "enigma", "resolo")
    return duel.play("111 20", "dividir", "111 20", "attack arms")


def test_the_log_tells_an_exchange():
    duel = one_exchange()
    assert Voice("en", NAMES, duel.state.rules).narrate(duel.events) == [
        "Ana attacks Luis's head.",
        "Luis strikes back at Ana's feet.",
        "Eva plays Alma fría.",
        "Íñigo plays Enigma.",
        "Marta plays Resolo.",
        "Eva chooses two numbers in secret.",
        "Alma fría (Eva) says 111 and 20. Enigma (Íñigo) says divide.",
        "Resolo (Marta): 111 ÷ 20 = 5.55, rounded up to 6. It is even: Ana gets the extra turn.",
        "Ana spends the extra turn attacking Luis's arms.",
        "Ana hits Luis's head: one part left.",
        "The guard on Ana's feet absorbs Luis's attack and is gone.",
        "Ana hits Luis's arms, the last part.",
        "Luis dies at the hands of Ana.",
    ]


def test_the_story_counts_each_seats_part():
    duel = one_exchange()
    story = [line.by_seat[:2] for line in GAME.story(duel.view, duel.events)]
    assert story == [(2, 0), (0, 0), (1, 0), (1, 0), (3, 1)]


def test_the_figures_count_parity_and_who_gained_from_it():
    duel = one_exchange()
    figures = {f[:2]: (f.part, f.whole) for f in GAME.figures(duel.state, duel.events) if f.whole}
    assert figures == {
        ("parity", "even"): (1, 1),
        ("parity", "odd"): (0, 1),
        ("even", "divide"): (1, 1),
        ("gains", "attacker"): (1, 1),
        ("gains", "attacker-by-player"): (1, 1),
        ("gains", "winner"): (1, 1),
        ("play", "exchanges"): (1, 1),
        ("play", "countered"): (1, 1),
        ("play", "guarded"): (0, 1),
    }
