import json
from dataclasses import fields

import pytest

from rules import GAMES
from tests import reference
from tests.kits import kit_for
from tests.matches import sample, spread


@pytest.mark.parametrize("game", GAMES)
def test_a_view_prints_short_turns_into_json_and_names_no_hidden_card(game):
    for turn in spread(sample(game, 3), 40):
        view = GAMES[game].view(turn.after, 1)
        text, data = str(view), json.loads(view.to_json())
        assert text.startswith(f"{game}: seat 1, lap {view.lap}, phase {view.phase}")
        assert len(text.splitlines()) <= 20 + 2 * len(getattr(view, "combatants", ()))
        assert data.keys() == {field.name for field in fields(view)} - {"rules"} | {"game"}
        assert data.get("hand", []) == list(getattr(view, "hand", ()))
        if game == "treari":  # MMA has cards called as its terms are, such as bulk.
            assert not kit_for(game).hidden(turn.after, 1) & set(text.split()) - {
                "shield",
                "militia",
            }


def test_a_view_is_a_table_of_seats_and_then_its_other_fields():
    rules = sample("duel", 2)[0].before.rules
    state = GAMES["duel"].start(rules, 2, seed=1)
    state, _ = GAMES["duel"].apply(state, GAMES["duel"].legal(state)[0])
    assert str(GAMES["duel"].view(state, 1)).splitlines() == [
        "duel: seat 1, lap 1, phase answer, actor 1",
        "seat  unhit",
        "0     head arms legs centre feet",
        "1     head arms legs centre feet",
        "exchanges: 0   roles: - - -",
        "exchange:",
        "  attacker: 0   rival: 1   part: head",
    ]


def test_the_reference_is_up_to_date_and_explains_everything():
    page = reference.page()
    assert [line for line in page.splitlines() if line.endswith("|  |")] == []
    assert reference.PAGE.read_text("utf-8") == page, "run: python -m tests.reference"
