"""Each habit does what its line says, and leaves other moves to skill."""

import pytest

import seeds
from rules.core.bots import Style, playout
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.bots.habits import HABITS
from rules.mma.game import GAME
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.mma.scenario import ANA, INIGO, KIT, LUIS, duel, filler, scenario

EIGHT = (
    "reckless",
    "timid",
    "vengeful",
    "hoarder",
    "show-off",
    "stubborn",
    "bully",
    "giant-killer",
)
MIXED = "block jab single-leg overhand"


def move(habit, table):
    return HABITS[habit](table.view, GAME.legal(table.state), Chance(1))


def plan_of(habit, table):
    """As far as the habit takes it."""
    while (action := move(habit, table)) not in (None, a.Commit()):
        table.do(action)
    return table.state.plan


def after_a_round(won):
    """Luis, with the mixed hand, is about to plan round 2."""
    return (
        duel("kimura", f"kimura {MIXED}").round("kimura", "kimura", (1, 2) if won else (2, 1)).on()
    )


def three():
    return scenario(KIT, KIT, KIT).set(LUIS, prestige=7).set(INIGO, prestige=3)


def test_reckless_fights_hurt_and_starts_with_nothing_but_attacks():
    assert move("reckless", scenario().set(ANA, injuries=2)) == a.Challenge(rival=LUIS)
    hurt = scenario().set(LUIS, injuries=3).do(a.Challenge(rival=LUIS))
    assert move("reckless", hurt) == a.Accept()
    assert set(plan_of("reckless", duel("jab", MIXED)).triad) == {"jab", "single-leg", "overhand"}
    assert move("reckless", after_a_round(won=True)) is None


def test_timid_challenges_nobody_who_is_ahead_and_opens_with_a_defence():
    assert move("timid", three()) == a.Challenge(rival=INIGO)
    assert move("timid", scenario().set(LUIS, prestige=6)) == a.EndTurn()
    assert move("timid", scenario()) is None
    assert plan_of("timid", duel("jab", MIXED)).triad == ("block",)


def test_vengeful_challenges_back_and_answers_a_lost_round_with_attacks():
    assert move("vengeful", three().set(INIGO, cowed=ANA)) == a.Challenge(rival=INIGO)
    assert move("vengeful", three()) is None
    triad = plan_of("vengeful", after_a_round(won=False)).triad
    assert set(triad) == {"jab", "single-leg", "overhand"}
    assert move("vengeful", after_a_round(won=True)) is None


def test_a_hoarder_starts_on_one_fuel_card_and_stays_over_the_limit():
    assert plan_of("hoarder", duel("jab", filler(6))).fuel == ("stamina",)
    assert move("hoarder", scenario(filler(13))) == a.Challenge(rival=LUIS)
    assert move("hoarder", after_a_round(won=True)) is None


def test_a_show_off_opens_with_the_biggest_attack_even_into_a_specialist():
    assert plan_of("show-off", duel("jab", "jab cross uchi-mata")).triad == ("uchi-mata",)


def test_stubborn_takes_the_clinch_over_the_mount():
    table = duel("jab", "jab").round(dice=(5, 1)).share()
    assert table.allows(a.ChoosePosition(position="mount"))
    assert move("stubborn", table) == a.ChoosePosition(position="clinch")


@pytest.mark.parametrize(
    ("habit", "rival", "prestige", "opener"),
    [("bully", INIGO, 6, "overhand"), ("giant-killer", LUIS, 4, "single-leg")],
)
def test_prestige_picks_the_rival_and_the_opening(habit, rival, prestige, opener):
    assert move(habit, three()) == a.Challenge(rival=rival)
    assert plan_of(habit, duel("jab", MIXED).set(LUIS, prestige=prestige)).triad == (opener,)
    assert move(habit, duel("jab", MIXED)) is None


@pytest.mark.parametrize("preset", ["standard", "house", "no-refill"])
@pytest.mark.parametrize("habit", EIGHT)
def test_a_habit_has_its_line_and_speaks_on_some_moves_of_every_edition(habit, preset):
    assert all(Voice(language)(f"mma-habit-{habit}") for language in LANGUAGES)
    state, spoke = GAME.start(seeds.load("mma", preset, max_laps=8), 3, seed=2), []
    styles = [Style("rival", habit, skill) for skill in (0, 100, 110)]
    for *_, after, _ in playout(GAME, state, ["normal"] * 3, 2, styles=styles):
        view, legal = GAME.view(state, state.actor), GAME.legal(state)
        spoke.append(HABITS[habit](view, legal, Chance(1)) is not None)
        state = after
    assert 0 < sum(spoke) < len(spoke) * 2 / 3
