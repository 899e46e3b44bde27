import pytest

from rules.treari.actions import (
    Equip,
)
from tests.rules.treari.scenario import (
    A1,
    L1,
    scenario,
    side,
)


@pytest.mark.rule("T15", "T37")
def test_a_militia_adds_one_and_dies_in_its_heros_place():
    table = scenario(side("three", "militia"), side("four+weapon-1"))
    assert table.play(Equip(card="militia", target=A1)).strengths() == [[4], [5]]
    table.launch((A1, L1)).all_pass()
    assert (table.strengths(), table.discards) == ([[3], [5]], ("militia",))
