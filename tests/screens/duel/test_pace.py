"""An exchange with chance in every role takes at most eight keys, whatever is chosen in it."""

from itertools import product

import pytest

from rules.core.actions import Action
from rules.core.chance import Chance
from screens.table.flow import Mode
from screens.table.trail import Trail
from tests.screens.driver import in_app
from tests.screens.duel.tables import duel, flow_of, seated

MOST_ARROWS = {"attack": 1, "answer": 2, "extra": 2}  # And an Enter each.


def shortest_ways(flow):
    """The fewest arrows, up to three, that bring the focus to each move."""
    ways = {}
    for count in range(4):
        for arrows in product(("left", "right", "up", "down"), repeat=count):
            trail = Trail(flow.trail.root, flow.trail.seat)
            for arrow in arrows:
                step = 1 if arrow in ("right", "down") else -1
                if arrow in ("up", "down"):
                    trail.move_vertically(step)
                else:
                    trail.focus += step
            if isinstance(trail.choice.then, Action):
                ways.setdefault(trail.choice.then, arrows)
    return ways


@pytest.mark.parametrize("players", ["Ana,Luis", "Ana,Luis,Eva,Pau"])
def test_every_part_is_within_its_share_of_the_arrows(players):
    for seed in range(3):
        flow, chance = flow_of(duel(players, seed=seed, roles="chance")), Chance(seed)
        while flow.trail:
            phase, ways = flow.handle.view().phase, shortest_ways(flow)
            offered = {c.then for c in flow.trail.question.choices if isinstance(c.then, Action)}
            assert set(ways) == offered
            assert max(map(len, ways.values())) <= MOST_ARROWS[phase]
            flow.submit([chance.pick(list(ways))])


@pytest.mark.parametrize("players", ["Ana,Luis", "Ana,Luis,Eva,Pau"])
@in_app
async def test_the_farthest_choices_take_eight_keys_and_no_curtain(players, tmp_path):
    async with seated(duel(players, roles="chance"), tmp_path) as table:
        for _ in MOST_ARROWS:
            await table.press(*max(shortest_ways(table.flow).values(), key=len), "enter")
        assert table.flow.handle.view().exchanges == 1
        assert (len(table.keys), table.curtains, table.mode) == (8, 0, Mode.QUESTION)


@pytest.mark.parametrize(
    ("answer", "told"), [(["enter"], "defended"), (["right", "enter"], "countered")]
)
@in_app
async def test_defending_takes_one_key_and_striking_back_two(answer, told, tmp_path):
    async with seated(duel(), tmp_path) as table:
        await table.press("enter", *answer, "enter")
        assert told in [event.tag for event in table.flow.handle.events()]
        assert table.flow.handle.view().exchanges == 1
        assert table.shows("Luis, where do you attack Ana?")
