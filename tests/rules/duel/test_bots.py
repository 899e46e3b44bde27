import pytest

from rules.core.actions import CallLastLap
from rules.core.bots import choose, strategy_for
from rules.core.chance import Chance
from rules.duel.actions import (
    Attack,
    Defend,
    LeaveToChance,
    PickParity,
    PressOn,
    StandAside,
    TakeRole,
)
from rules.duel.bots import hard
from rules.duel.events import Guarded
from tests.rules.duel.scenario import ANA, EVA, GAME, LUIS, Duel, body, dead, named

SEEDS = range(12)


def moves(level, duel, seeds=SEEDS):
    return {choose(GAME, level, duel.view, duel.legal, seed) for seed in seeds}


def kinds(level, duel):
    return {type(move) for move in moves(level, duel)}


def hint(duel):
    return named(strategy_for(GAME).advise(duel.view, duel.legal, Chance(1)).reason)


def chance(duel, words):
    return hard.winning_chance(duel.view, duel.read(words))


def test_with_best_play_the_first_attacker_wins_50_4_percent():
    assert chance(Duel(), "attack head") == pytest.approx(0.504, abs=0.0005)


def test_the_solver_agrees_with_itself_through_an_exchange():
    duel = Duel(body("head arms feet"), body(guards="legs"))
    opening = chance(duel, "attack head")
    duel.play("attack head")
    answer = max(duel.legal, key=lambda move: hard.winning_chance(duel.view, move))
    assert 1 - hard.winning_chance(duel.view, answer) == pytest.approx(opening)
    duel.play(answer)
    even, odd = (
        max(hard.winning_chance(duel.view, move) for move in duel.extra_for(seat).legal)
        for seat in (ANA, LUIS)
    )
    assert (even + 1 - odd) / 2 == pytest.approx(opening)


def test_the_solver_knows_when_the_last_lap_ends():
    duel = Duel(turn=LUIS).play(CallLastLap(), "attack head", "defend").extra_for(ANA)
    assert (chance(duel, "attack feet"), chance(duel, "defend feet")) == (1, 0.5)
    duel = Duel().play(CallLastLap(), "attack head", "defend").extra_for(ANA)
    assert chance(duel, "attack feet") == 0.75


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_guard_is_sometimes_better_than_a_free_attack(level):
    duel = Duel(body("head"), body("head arms legs")).play("attack head", "defend").extra_for(ANA)
    assert chance(duel, "defend head") > chance(duel, "attack arms")
    assert moves(level, duel) == {Defend(part="head")}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_stronger_duellist_trades_hits_and_the_weaker_defends(level):
    strong, weak = body("head arms legs"), body("head arms")
    assert kinds(level, Duel(weak, strong).play("attack head")) == {Attack}
    assert kinds(level, Duel(strong, weak).play("attack head")) == {Defend}


def test_normal_attacks_the_leader_where_there_is_no_guard():
    duel = Duel(body(), body("head"), body("head feet", guards="head"))
    assert moves("normal", duel) == {Attack(rival=EVA, part="feet")}
    assert hint(duel.play("attack Eva feet")) == "defend-crowd"


def test_normal_saves_its_life_before_all_else_and_then_takes_a_kill():
    duel = Duel(body("feet"), body("head arms")).play("attack head", "attack feet").extra_for(ANA)
    assert (moves("normal", duel), hint(duel)) == ({Defend(part="feet")}, "guard-now")
    duel = Duel(body("feet"), body("head")).play("attack head", "defend").extra_for(ANA)
    assert (moves("normal", duel), hint(duel)) == ({Attack(rival=LUIS, part="head")}, "finish")


def test_normal_takes_the_roles_that_matter():
    duel = Duel(seats=5).play("attack Luis head", "defend")
    for choice in (TakeRole(role="resolo"), TakeRole(role="enigma"), StandAside()):
        assert moves("normal", duel) == {choice}
        duel.play(choice)


@pytest.mark.parametrize(
    ("bodies", "parities"),
    [
        ((body("head"), body(), dead(killer=ANA)), {"odd"}),
        ((body(), body("head"), dead(killer=LUIS)), {"even"}),
        ((body("head arms legs"), body(), body()), {"even"}),
        ((body(), body("head arms legs"), body()), {"odd"}),
        ((body(), body("head arms legs feet"), body()), {"even", "odd"}),
    ],
)
def test_as_resolo_normal_sides_against_its_killer_or_a_clear_leader(bodies, parities):
    duel = Duel(*bodies).play("attack Luis head", "defend", "resolo")
    assert moves("normal", duel) == {PickParity(parity=parity) for parity in parities}
    assert hint(duel) == "parity"


def test_as_resolo_normal_takes_the_only_parity_there_is():
    duel = Duel(body(), body(), dead(ANA), dead(ANA), dead(ANA))
    duel.play("attack head", "defend", "resolo", "alma fría", "enigma", "22 40", "+")
    assert (moves("normal", duel), hint(duel)) == ({PickParity(parity="even")}, "no-choice")


@pytest.mark.parametrize(
    ("onlooker", "say", "reason"),
    [
        (dead(killer=LUIS), "multiply", "multiply"),
        (dead(killer=ANA), "divide", "divide"),
        (body(), "chance", "no-favourite"),
    ],
)
def test_as_enigma_normal_leans_the_sum_against_its_foe(onlooker, say, reason):
    duel = Duel(body(), body(), onlooker).play("attack Luis head", "defend", "enigma")
    assert (moves("normal", duel), hint(duel)) == ({duel.read(say)}, reason)


def test_normal_picks_no_side_when_the_sides_are_sealed():
    duel = Duel(seats=3, sealed_sides=True).play("attack Luis head", "defend", "resolo")
    assert (moves("normal", duel), hint(duel)) == ({LeaveToChance()}, "sealed")


def test_easy_gives_either_answer_and_never_guards():
    duel = Duel().play("attack head")
    assert kinds("easy", duel) == {Attack, Defend}
    assert kinds("easy", duel.play("defend")) == {Attack}


def test_hard_spares_a_rival_who_would_come_back_as_resolo():
    duel = Duel(body("head arms legs"), body("head"), body("head arms legs"))
    duel.play("attack Luis head", "defend").extra_for(ANA)
    assert kinds("normal", duel) == {Attack}
    assert {type(move) for move in moves("hard", duel, range(2))} == {Defend}
    assert duel.play("defend head").told(Guarded)[0].spared == LUIS


@pytest.mark.parametrize(
    "bodies",
    [
        (body("head arms legs"), body("head")),
        (body("head arms legs"), body("head arms"), body()),
    ],
    ids=["nobody would be left to take revenge on", "the blow would not kill"],
)
def test_a_guard_spares_nobody_if(bodies):
    duel = Duel(*bodies).play("attack Luis head", "defend").extra_for(ANA)
    assert duel.play("defend head").told(Guarded)[0].spared is None


def test_hard_falls_back_on_the_rules_of_thumb_when_told_to_stop():
    duel = Duel(body("head arms"), body("head"), body("head arms"))
    hurried = choose(GAME, "hard", duel.view, duel.legal, 1, stop=lambda: True)
    assert {hurried} == moves("normal", duel, [1])


@pytest.mark.parametrize(
    ("own", "rival", "reason"),
    [
        (body(), body("head arms", guards="arms"), "break-guard"),
        (body("head"), body(), "guard"),
        (body(), body(), "press"),
    ],
)
def test_the_hint_for_an_extra_turn_says_what_the_move_does(own, rival, reason):
    assert hint(Duel(own, rival).play("attack head", "defend").extra_for(ANA)) == reason


def test_with_sealed_sides_the_hint_promises_resolo_no_power():
    assert (
        hint(Duel(seats=3, sealed_sides=True).play("attack Luis head", "defend")) == "role-sealed"
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_extra_attack_is_wasted_on_a_part_that_is_about_to_be_hit(level):
    duel = Duel(body("feet arms", guards="arms")).play("attack head", "attack feet").extra_for(LUIS)
    assert Attack(rival=ANA, part="feet") not in moves(level, duel)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_counter_attack_that_would_kill_is_defended_against(level):
    def countered(rival):
        duel = Duel(body("feet"), rival, counters_answered=True)
        return duel.play("attack head", "attack feet")

    assert (kinds(level, countered(body())), hint(countered(body()))) == ({Defend}, "defend-weak")
    assert hint(countered(body("head"))) == "press-on-first"


def test_the_stronger_attacker_presses_on():
    duel = Duel(body(), body("head arms"), counters_answered=True)
    duel.play("attack head", "attack feet")
    assert (kinds("normal", duel), hint(duel)) == ({PressOn}, "press-on")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_heals_to_survive(level):
    duel = Duel(body(), body("head"), extra_defence="heal").play("attack head", "attack feet")
    assert (kinds(level, duel.extra_for(LUIS)), hint(duel)) == ({Defend}, "heal")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_where_a_defence_ends_the_exchange_the_leader_defends_and_the_other_cannot(level):
    ahead = Duel(body("head arms"), body(), reckoning="after-counter").play("attack head")
    behind = Duel(body(), body("head arms"), reckoning="after-counter").play("attack head")
    assert (kinds(level, ahead), hint(ahead)) == ({Defend}, "defend-lead")
    assert (kinds(level, behind), hint(behind)) == ({Attack}, "must-trade")
