"""What a match adds to the results screen and to the lab."""

from rules.treari.actions import block, deploy, equip, heal, shield
from rules.treari.game import GAME
from tests.rules.treari.scenario import A1, A2, A3, L1, LUIS, NEW, scenario, side


def short_match():
    """Of Ana's four attackers one is blocked, one Shielded, and two take Luis's last lives."""
    table = scenario(
        side("four two two", "three weapon-1 bolt"), side("two", "shield healing-1 punch", lives=1)
    )
    table.play(deploy("three"), equip("weapon-1", NEW)).launch(A1, A2, A3, NEW)
    return table.play(block(L1, A1), shield("shield", A2), heal("healing-1", LUIS)).all_pass()


def test_the_story():
    table = short_match()
    story = GAME.story(table.view, table.events)
    assert {line.label.key.removeprefix("treari-stat-"): line.by_seat for line in story} == {
        "fielded": (1, 0),
        "taken": (2, 0),
        "combats": (1, 0),
        "defences": (0, 2),
        "knockouts": (1, 0),
    }


def test_the_labs_figures():
    table, tables = short_match(), {}
    for name, row, part, whole, percent in GAME.figures(table.state, table.events):
        assert percent == (name != "pace")
        if part or name != "attackers":
            tables.setdefault(name, {})[getattr(row, "card", row)] = part, whole
    won, lost = (1, 1), (0, 1)
    assert tables == {
        "pace": {"attacks": (1, 1), "attackers": (4, 1), "events": (0, 1)},
        "attackers": {"hit": (2, 4), "combat": (1, 4), "shielded": (1, 4)},
        "heroes": {"three": won},
        "cards": {"weapon-1": won, "bolt": won, "shield": lost, "healing-1": lost, "punch": lost},
        "played": {
            **dict.fromkeys(("weapon-1", "shield", "healing-1"), (1, 1)),
            **dict.fromkeys(("bolt", "punch"), (0, 1)),
        },
    }
