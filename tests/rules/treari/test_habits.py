"""Each habit does what its line says, where the hint would do something else."""

import pytest

import seeds
from rules.core.bots import Style, playout
from rules.core.chance import Chance
from rules.core.phrase import say
from rules.treari.actions import (
    CALL_OFF,
    END_TURN,
    FIGHT,
    PASS,
    Block,
    Boost,
    Declare,
    Deploy,
    Equip,
    Send,
    Shield,
    Strike,
)
from rules.treari.bots.habits import HABITS, TIMID_LAPS
from rules.treari.game import GAME
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.treari.scenario import A1, A2, E1, EVA, L1, L2, LUIS, scenario, side


def move_of(habit, table):
    return HABITS[habit](table.view, GAME.legal(table.state), Chance(0))


def usual_and(habit, table):
    return table.advice(), move_of(habit, table)


def test_the_reckless_charges_a_wall_with_everyone():
    table = scenario(side("two two"), side("four four"))
    assert usual_and("reckless", table) == (END_TURN, Declare(rival=LUIS))
    assert move_of("reckless", table.send(A1)) == Send(attacker=A2)


def test_the_timid_waits_for_two_more_combatants_but_not_for_ever():
    assert usual_and("timid", scenario(side("four four"), side("two"))) == (
        Declare(rival=LUIS),
        END_TURN,
    )
    assert move_of("timid", scenario(side("four four four"), side("two"))) is None
    assert move_of("timid", scenario(side("four"), side())) is None
    assert move_of("timid", scenario(side("four four"), side("two"), lap=TIMID_LAPS + 1)) is None


def test_the_vengeful_keeps_a_bolt_for_an_attacker():
    table = scenario(side("", "bolt"), side("four+weapon-2"))
    assert usual_and("vengeful", table) == (Strike(card="bolt", target=L1), END_TURN)
    table = scenario(side("militia"), side("four", "bolt")).launch(A1)
    assert usual_and("vengeful", table) == (
        Block(blocker=L1, attacker=A1),
        Strike(card="bolt", target=A1),
    )


@pytest.mark.parametrize(
    ("hand", "lives", "move"),
    [("shield", 4, PASS), ("shield", 3, None), ("shield shield", 4, None)],
)
def test_the_hoarder_keeps_a_last_shield_until_it_is_nearly_out(hand, lives, move):
    table = scenario(side("", "bolt"), side("four", hand, lives))
    table.play(Strike(card="bolt", target=L1))
    assert usual_and("hoarder", table) == (Shield(card="shield"), move)


def test_the_show_off_fields_the_strongest_and_gives_it_everything():
    table = scenario(side(hand="four new"), side("two"), new="arrives kill chosen")
    assert usual_and("show-off", table) == (Deploy(card="new"), Deploy(card="four"))
    table = scenario(side("two four", "weapon-1"), side())
    assert move_of("show-off", table) == Equip(card="weapon-1", target=A2)
    table = scenario(side("two four", "shot"), side())
    assert usual_and("show-off", table) == (Declare(rival=LUIS), Boost(card="shot", target=A2))
    assert move_of("show-off", scenario(side("two four", "shot"), side(), lap=1)) is None


def test_the_stubborn_goes_for_the_next_players_lives_and_never_calls_off():
    table = scenario(side("four"), side("two"), side("three"))
    assert usual_and("stubborn", table) == (Declare(rival=EVA), Declare(rival=LUIS))
    assert usual_and("stubborn", table.send()) == (Send(attacker=A1, target=L1), Send(attacker=A1))
    table = scenario(side("two"), side(), side("four")).launch(A1).ask(EVA)
    table.play(Block(blocker=E1, attacker=A1))
    assert usual_and("stubborn", table) == (CALL_OFF, FIGHT)


def test_the_bully_picks_on_the_weakest():
    table = scenario(side("four"), side("three"), side(lives=5))
    assert usual_and("bully", table) == (Declare(rival=LUIS), Declare(rival=EVA))
    table = scenario(side("", "punch"), side("two four"))
    assert [move.target for move in usual_and("bully", table)] == [L2, L1]


def test_the_giant_killer_goes_for_the_leader_and_trades_with_the_strongest():
    table = scenario(side("four"), side(lives=1), side("two"))
    assert usual_and("giant-killer", table) == (Declare(rival=LUIS), Declare(rival=EVA))
    table = scenario(side("four"), side("two four")).send()
    usual, move = usual_and("giant-killer", table)
    assert move == Send(attacker=A1, target=L2) != usual


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(
    ("preset", "options"),
    [("standard", {}), ("house", {}), ("quick", {"targets": "field-first"})],
)
def test_a_table_with_one_habit_finishes_and_leaves_most_moves_to_skill(habit, preset, options):
    state, spoke = GAME.start(seeds.load("treari", preset, **options), 3, seed=1), []
    styles = [Style("rival", habit, 100)] * 3
    for seat, _, after, _ in playout(GAME, state, ["normal"] * 3, 1, styles=styles):
        move = HABITS[habit](GAME.view(state, seat), GAME.legal(state), Chance(0))
        spoke.append(move is not None)
        state = after
    assert state.outcome.reason == "last-standing"
    assert 0 < sum(spoke) < len(spoke) / 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_habit_has_a_line_of_its_own(language):
    assert len({Voice(language).say(say(f"treari-habit-{habit}")) for habit in HABITS}) == 8
