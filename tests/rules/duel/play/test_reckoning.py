from collections import Counter

import pytest

from rules import IllegalAction
from rules.duel import previews, reckon
from rules.duel.actions import LeaveToChance, PickParity, SayNumbers, SayOperation
from rules.duel.events import Posed, SidesTossed, Whispered
from rules.duel.play.arithmetic import ready_pieces
from rules.duel.state import OPERATIONS
from tests.rules.duel.scenario import (
    ANA,
    EVA,
    GAME,
    INIGO,
    LUIS,
    Duel,
    full_cast,
    in_english,
    named,
)


def refusal(*words):
    with pytest.raises(IllegalAction) as refused:
        reckon(*words)
    return refused.value.reason


@pytest.mark.rule("D13")
def test_alma_fria_says_two_whole_numbers_above_ten():
    assert full_cast().refusal(SayNumbers(numbers=(10, 11))) == "number-low"
    assert full_cast().refusal(SayNumbers(numbers=(11, 10))) == "number-low"
    assert full_cast("11 11", "+").view.problem.numbers == (11, 11)
    assert full_cast(numbers_above=50).refusal("50 99") == "number-low"
    assert named(refusal((10, 20), "+", "10 20")) == "number-low"
    assert named(refusal((11.5, 20), "+", "11 5 20")) == "two-whole-numbers"


@pytest.mark.rule("D13", "D21")
def test_chance_says_numbers_in_the_range_of_the_rules():
    duel, said = Duel(numbers_above=90, chance_digits=2), set()
    for seed in range(60):
        guess = GAME.imagine(duel.view, seed)
        guess, _ = GAME.apply(guess, GAME.legal(guess)[0])
        said.update(GAME.apply(guess, GAME.legal(guess)[0])[0].problem.numbers)
    assert said == set(range(91, 100))


@pytest.mark.rule("D14")
def test_enigma_has_four_operations_and_then_the_numbers_are_shown():
    duel = full_cast("111 20")
    four = [SayOperation(operation=o) for o in ("add", "subtract", "multiply", "divide")]
    assert duel.legal == [LeaveToChance(), *four]
    assert duel.play("-").told(Posed) == [Posed(EVA, (111, 20), INIGO, "subtract")]
    assert GAME.view(duel.state, None).problem.numbers == (111, 20)


@pytest.mark.rule("D14")
def test_no_view_or_event_depends_on_the_numbers_until_enigma_has_spoken():
    one, other = full_cast("111 20"), full_cast("987654 32")
    assert one.events == other.events
    assert one.events[-1] == Whispered(EVA)
    assert one.legal == other.legal
    for seat in (None, *range(5)):
        assert GAME.view(one.state, seat) == GAME.view(other.state, seat)


@pytest.mark.rule("D14")
@pytest.mark.parametrize("typed", ["4321 7", "4321", "4321,5 77", "4321 x 77", "4321 9876543210"])
def test_a_refusal_does_not_give_the_numbers_away(typed):
    with pytest.raises(IllegalAction) as refused:
        full_cast(typed)
    assert "4321" not in in_english(refused.value.reason)


@pytest.mark.rule("D21")
def test_chance_in_every_role_takes_no_side():
    duels = [Duel(seed=seed).play("attack head", "defend") for seed in range(1600)]
    drawn = Counter((d.state.problem.operation, d.state.actor) for d in duels)
    for operation in OPERATIONS:
        evens, odds = drawn[operation, ANA], drawn[operation, LUIS]
        assert evens / (evens + odds) == pytest.approx(0.5, abs=0.06)
    assert all(len(ready_pieces(**vars(d.state.problem), reorder=True)) == 2 for d in duels)


@pytest.mark.rule("D21")
def test_chance_as_resolo_tosses_a_coin_and_settles_for_what_there_is():
    def gainers(said):
        return Counter(full_cast(said, "*", "chance", seed=seed).state.actor for seed in range(100))

    assert 38 <= gainers("112 20")[LUIS] <= 62
    assert gainers("22 40") == {ANA: 100}


@pytest.mark.rule("D22")
@pytest.mark.parametrize(("parity", "gainer"), [("even", ANA), ("odd", LUIS)])
def test_resolo_can_pick_the_winner(parity, gainer):
    duel = full_cast("111 20", "*", PickParity(parity=parity))
    assert (duel.state.actor, duel.told(SidesTossed)) == (gainer, [])


@pytest.mark.rule("D22")
def test_a_parity_that_no_pieces_give_is_not_offered():
    duel = full_cast("22 40", "+")
    assert duel.legal == [LeaveToChance(), PickParity(parity="even")]
    assert duel.refusal("odd") == "no-split"


@pytest.mark.rule("D22")
@pytest.mark.parametrize("parity", ["even", "odd"])
def test_sealed_sides_are_tossed_for_after_resolo_has_spoken(parity):
    owners = set()
    for seed in range(8):
        duel = full_cast("111 20", "+", sealed_sides=True, seed=seed)
        assert not duel.told(SidesTossed)
        assert previews.reckoning(duel.view, duel.read(parity)).gainer is None
        [tossed] = duel.play(parity).told(SidesTossed)
        assert (duel.state.actor == tossed.even) == (parity == "even")
        owners.add(tossed.even)
    assert owners == {ANA, LUIS}


@pytest.mark.rule("D21")
def test_chance_as_enigma_does_not_look_at_a_players_numbers():
    duels = (full_cast("22 44", "chance", seed=seed) for seed in range(40))
    assert {duel.state.problem.operation for duel in duels} == set(OPERATIONS)
