"""What a match adds to the results screen and to the lab."""

from rules.mma import actions as a
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, KIT, LUIS, scenario


def short_match():
    """Luis refuses, Ana wins a round by defence and then by a KO, and that is the match."""
    table = scenario(f"{KIT} block overhand", KIT, prestige_to_win=8).set(
        LUIS, speciality="muay-thai"
    )
    table.do(a.challenge(LUIS), a.REFUSE).skip_to(ANA).fight()
    return table.round("block", "jab").on().round("overhand", "jab", dice=(6, 1))


def test_the_story():
    table = short_match()
    story = GAME.story(table.view, table.events)
    assert {line.label.key.removeprefix("mma-stat-"): line.by_seat for line in story} == {
        "fights-won": (1, 0),
        "knockouts": (1, 0),
        "rounds-won": (2, 0),
        "defences": (1, 0),
        "refusals": (0, 1),
    }


def test_the_labs_figures():
    table = short_match()
    figures = list(GAME.figures(table.state, table.events))
    assert {(it.table, it.row): (it.part, it.whole) for it in figures if it.part} == {
        ("specialities", "judo"): (1, 1),
        ("picks", "judo"): (1, 2),
        ("picks", "muay-thai"): (1, 2),
        ("pace", "turns-per-fight"): (3, 1),
        ("pace", "fights"): (1, 1),
        ("pace", "scoring-refusals"): (1, 1),
        ("finishes", "ko"): (1, 1),
        ("rounds", "roll"): (1, 2),
        ("rounds", "defence"): (1, 2),
    }
    assert all(it.percent == (it.table != "pace") for it in figures)
