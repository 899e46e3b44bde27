"""How many keys a duel takes."""

import tomllib
from statistics import median

import pytest

from screens.play.shown import Mode
from seeds.folders import folder_of
from tests.screens.driver import in_app
from tests.screens.duel.scenario import EIGHT, duel, seated
from tests.screens.pace import count_match, count_without_widgets, passes_by_itself
from tests.screens.stepping import flow_of


def keys_for(seats, seed, **options):
    players, rules = ",".join(EIGHT.split(",")[:seats]), duel(**options).state.rules
    return count_without_widgets("duel", players, seed, rules).keys


@in_app
async def test_the_screen_takes_one_key_a_choice_and_no_curtain():
    count = await count_match("duel", "Ana,Luis,Eva", 1, duel(max_laps=1).state.rules)
    assert (count.keys, count.curtains) == (keys_for(3, 1, max_laps=1), 0)


@pytest.mark.parametrize(("seats", "matches"), [(2, 20), (3, 5)])
def test_the_estimate_rests_on_what_a_match_takes(seats, matches):
    pace = tomllib.loads((folder_of("duel") / "pace.toml").read_text("utf-8"))
    measured = median(keys_for(seats, seed) for seed in range(1, matches + 1))
    assert pace["standard"][str(seats)]["keys"] == pytest.approx(measured, rel=0.2)


def test_an_exchange_of_two_takes_three_keys():
    flow = flow_of(duel())
    for _ in range(3):
        assert flow.shown.mode is Mode.QUESTION
        flow.answers.pick(flow.shown.stack.choice)
        while passes_by_itself(flow):
            flow.watching.go_on()
    assert (flow.handle.view().exchanges, flow.shown.mode) == (1, Mode.QUESTION)


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
@in_app
async def test_typed_words_show_between_the_question_and_its_buttons(size, tmp_path):
    async with seated(duel(), tmp_path, size=size) as table:
        await table.type("xqy")
        question = table.flow.shown.stack.question
        _, y = table.place_of(question.text[:20])
        box, buttons = table.text().splitlines()[y + 1 : y + 3]
        assert box.strip() == "xqy"
        assert question.choices[0].label in buttons
