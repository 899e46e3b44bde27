"""A deck with every word, played through the flow by people who wander and by the hint."""

import pytest

from rules.core.chance import Chance
from screens.play.shown import Mode
from tests.matches import every_word, match_of
from tests.screens.stepping import advised, flow_of, step, wandering


@pytest.mark.parametrize("game", ["mma", "treari"])
@pytest.mark.parametrize(
    ("players", "language", "wanders"),
    [("Ana,Luis,Eva", "es", True), ("Ana,bot:normal,bot:easy,Eva", "en", False)],
)
def test_a_match_is_asked_and_told_to_its_end(game, players, language, wanders):
    match = match_of(game, players, seed=3, rules=every_word(game))
    flow, choose = flow_of(match, language), wandering(Chance(1)) if wanders else advised
    while flow.shown.mode is not Mode.OVER:
        assert all(flow.presenter.describe(flow.handle.view()))
        if flow.shown.mode is Mode.QUESTION:
            assert all(choice.label for choice in flow.shown.stack.question.choices)
        step(flow, choose)
    assert match.state.outcome
