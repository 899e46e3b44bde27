from collections import Counter
from itertools import permutations

from rules.core.chance import Chance, derive


def test_the_stream_is_splitmix64():
    # The generator's published first outputs for the seed 0.
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_gives_the_same_dice_in_every_version():
    chance = Chance(derive("match", 7))
    assert [chance.roll() for _ in range(8)] == [6, 4, 3, 2, 2, 6, 6, 1]
    assert chance.shuffled("abcdef") == tuple("bdeacf")


def test_a_stream_goes_on_from_its_position_alone():
    chance = Chance(derive(1))
    chance.roll()
    assert Chance(chance.position).shuffled(range(9)) == chance.shuffled(range(9))
    assert chance.position < 2**53


def test_dice_and_shuffles_are_even():
    chance = Chance(derive(2))
    rolls = Counter(chance.roll() for _ in range(6000))
    orders = Counter(chance.shuffled("abc") for _ in range(6000))
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in (*rolls.values(), *orders.values()))


def test_a_seed_for_another_stream_is_a_position_that_a_save_can_hold():
    chance = Chance(derive(3))
    seeds = {chance.seed() for _ in range(200)}
    assert len(seeds) == 200
    assert 2**47 < max(seeds) < 2**48
