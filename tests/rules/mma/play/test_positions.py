"""Where a round is fought: M29 and M30."""

import pytest

from rules.mma import actions as a
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, LUIS, duel


@pytest.mark.rule("M29")
@pytest.mark.parametrize(
    ("margin", "more"),
    [(1, []), (2, []), (3, ["side-control"]), (4, ["side-control", "mount"])],
)
def test_a_wider_win_opens_better_positions(margin, more):
    table = duel("jab", "jab").round(dice=(1, 1 + margin))
    assert table.asked == (LUIS, "position")
    offered = [action.position for action in GAME.legal(table.state)]
    assert offered == ["distance", "clinch", "guard", *more]
    for position in {"side-control", "mount"} - set(more):
        assert table.refusal(a.ChoosePosition(position=position)) == "margin-too-small"
    assert table.on(offered[-1]).state.fight.position == offered[-1]


@pytest.mark.rule("M30")
@pytest.mark.parametrize(
    ("position", "bonus"),
    [("distance", 0), ("clinch", 1), ("guard", 1), ("side-control", 2), ("mount", 3)],
)
def test_a_position_favours_whoever_picked_it(position, bonus):
    table = duel("jab", "jab jab").round(dice=(5, 1)).on(position).round()
    assert table.terms(ANA).get("position", 0) == bonus
    assert "position" not in table.terms(LUIS)
