import pytest

from tests.soak import boards, keys, matches, parsers


@pytest.mark.parametrize("seed", range(3))
def test_a_pinch_of_each_long_run(seed):
    assert keys.run(seed, 80)["random inputs"] == 80
    assert boards.run(seed, 60)["boards"] > 60
    assert matches.run(seed, 20)["decisions"] > 20
    assert parsers.run(seed, 50).total() == 50
