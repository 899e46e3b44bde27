from random import Random

import pytest

from rules import IllegalAction
from rules.duel.actions import (
    Attack,
    Defend,
    LeaveToChance,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
)
from tests.rules.duel.scenario import (
    ANA,
    LUIS,
    Duel,
    full_cast,
    named,
)

pytestmark = pytest.mark.rule("D23")

ATTACK = Attack(rival=LUIS, part="head")
NUMBERS, ADD = SayNumbers(numbers=(111, 20)), SayOperation(operation="add")
PIECES = SayPieces(pieces=("1", "11", "2", "0"))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("puñetazo en la cara, esquivo", (ATTACK, Defend(part="head"))),
        ("hit Luis in the head then kick her feet!", (ATTACK, Attack(rival=ANA, part="feet"))),
        ("bueno, a la cabeza, Luis.", (ATTACK,)),
    ],
)
def test_a_pause_parts_the_attack_from_its_answer(line, says):
    assert Duel().read_line(line) == says


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("111, 20.", (NUMBERS,)),
        ("111-20 sumar", (NUMBERS, ADD)),
        ("111 20 -", (NUMBERS, SayOperation(operation="subtract"))),
        ("111 20 + 1 11 2 0", (NUMBERS, ADD, PIECES)),
        ("111 y 20, símbolo +, 1+11+2+0 = 14", (NUMBERS, ADD, PIECES)),
        ("111 20 add odd", (NUMBERS, ADD, PickParity(parity="odd"))),
        ("azar azar azar", (LeaveToChance(),) * 3),
        ("chance, add", (LeaveToChance(), ADD)),
        (
            "111 20 + 1,11,2,0; kick his feet",
            (NUMBERS, ADD, PIECES, Attack(rival=LUIS, part="feet")),
        ),
    ],
)
def test_the_three_roles_can_speak_in_one_line(line, says):
    assert full_cast().read_line(line) == says


def test_a_whole_exchange_fits_in_a_line():
    duel = Duel(seats=5)
    line = "cabeza; defiendo; alma fría, enigma, resolo; 111 20 dividido por 111 20; patada al pie"
    assert duel.play(*duel.read_line(line, rival=LUIS)).hits(LUIS) == "feet"


@pytest.mark.parametrize(
    ("duel", "line", "people", "cause"),
    [
        (Duel(), "attack head, defend", {ANA}, "for-bot"),
        (Duel(), "attack head, defend, attack feet", None, "wait"),
        (Duel(), "attack head and kick legs", None, "two-parts"),
        (Duel(), "attack head, defend arms", None, "later-say"),
        (full_cast(), "azar, sumar, par", None, "wait"),
        (full_cast("111 20"), "sumar 1 11 2 0", None, "wait"),
        (full_cast(), "111 20 + 1 11 2", None, "later-say"),
    ],
)
def test_a_line_with_a_wrong_say_is_refused_whole(duel, line, people, cause):
    with pytest.raises(IllegalAction) as refused:
        duel.read_line(line, people=people)
    assert named(refused.value.reason) == cause


SCRAPS = (
    "cabeza|defiendo|patada al pie|sigo|paso|azar|enigma|resolo|alma|111 20|+|/|par|impar|1 11 2 0"
)


def test_the_says_of_any_line_are_legal_whatever_chance_does():
    random, several = Random(1), 0
    for seed in range(150):
        duel = Duel(seats=random.choice((2, 3, 5)), seed=seed, counters_answered=seed % 2 == 0)
        while duel.state.exchanges < 3 and not duel.state.outcome:
            line = ", ".join(random.choices(SCRAPS.split("|"), k=random.randint(1, 3)))
            try:
                says = duel.read_line(line)
            except IllegalAction:
                says = [random.choice(duel.legal)]
            duel.play(*says)
            several += len(says) > 1
    assert several > 10
