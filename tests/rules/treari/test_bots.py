"""The normal bot uses the whole game, and the hard one can be stopped."""

import pytest

import seeds
from rules.core.bots import choose, playout
from rules.core.state import LAP_LIMIT
from rules.treari.actions import (
    CALL_OFF,
    END_TURN,
    FIGHT,
    LAUNCH,
    PASS,
    Aim,
    Block,
    Declare,
    Deploy,
    Heal,
    Send,
    Shield,
    Strike,
)
from rules.treari.bots import hard as judging
from rules.treari.bots.hard import WEIGHTS, outlook, traits
from rules.treari.game import GAME
from tests.rules.treari.scenario import A1, A2, ANA, E1, EVA, L1, L2, LUIS, scenario, side


def test_it_bolts_the_most_dangerous_combatant_that_it_can():
    table = scenario(side("", "bolt"), side("two four bolt-proof+weapon-2+militia"))
    assert table.advice() == Strike(card="bolt", target=L2)


def test_it_attacks_an_open_rival_and_not_a_wall():
    assert scenario(side("two"), side()).advice() == Declare(rival=LUIS)
    assert scenario(side("two"), side("four")).advice() == END_TURN


def test_it_blocks_only_what_is_worth_blocking():
    assert scenario(side("two"), side("four")).launch(A1).advice() == Block(blocker=L1, attacker=A1)
    assert scenario(side("four"), side("two")).launch(A1).advice() == PASS
    assert scenario(side("four"), side("two", lives=1)).launch(A1).advice() == Block(
        blocker=L1, attacker=A1
    )


def test_it_shields_its_own_and_heals_before_a_last_life_goes():
    table = scenario(side("", "bolt"), side("four", "shield")).play(Strike(card="bolt", target=L1))
    assert table.advice() == Shield(card="shield")
    table = scenario(side("two"), side("", "healing-2", lives=1)).launch(A1)
    assert table.advice() == Heal(card="healing-2", seat=LUIS)


def test_it_saves_a_rival_only_if_it_would_be_left_alone_with_a_stronger_one():
    def third_player(field):
        table = scenario(side("four four"), side(lives=1), side(field, "healing-3"))
        return table.launch(A1, A2).ask(EVA).advice()

    assert third_player("") == Heal(card="healing-3", seat=LUIS)
    assert third_player("stun+weapon-2 draw+weapon-2 heal+weapon-2") != Heal(
        card="healing-3", seat=LUIS
    )


def test_it_calls_off_a_combat_that_it_would_lose():
    def blocked_by(card):
        return (
            scenario(side("three"), side(), side(card))
            .launch(A1)
            .ask(EVA)
            .play(Block(blocker=E1, attacker=A1))
        )

    assert (blocked_by("four").advice(), blocked_by("two").advice()) == (CALL_OFF, FIGHT)


def test_hard_falls_back_on_rules_of_thumb_when_told_to_stop():
    table = scenario(side("three", "bolt shot"), side("two four"))
    legal = GAME.legal(table.state)
    assert choose(GAME, "hard", table.view, legal, 1, stop=lambda: True) == table.advice()


def test_hard_keeps_a_bolt_that_normal_would_waste():
    table = scenario(side("four", "bolt"), side("militia"))
    assert table.advice() == Strike(card="bolt", target=L1)
    while table.state.turn == ANA:
        view, legal = GAME.view(table.state, table.state.actor), GAME.legal(table.state)
        table = table.play(choose(GAME, "hard", view, legal, 1) if view.seat == ANA else PASS)
    assert "bolt" in table.state.hands[ANA]


def test_the_weights_are_for_the_traits_that_matches_show():
    noticed = set()
    for seed in range(6):
        start = GAME.start(seeds.load("treari"), 3, seed)
        for *_, state, _ in playout(GAME, start, ["normal"] * 3, seed):
            if not state.outcome and state.phase == "main":
                noticed.update(*(found for _, found in traits(state)))
    assert noticed == set(WEIGHTS)


def test_two_players_share_the_whole_chance():
    state = scenario(side("two four", "bolt"), side("three", "shield", lives=5)).state
    assert outlook(state, ANA) + outlook(state, LUIS) == pytest.approx(1)


@pytest.mark.parametrize("bystanders", [0, 2])
@pytest.mark.parametrize(
    "better",
    [side("four"), side("three two"), side("three+militia"), side("three", "bolt")],
)
def test_more_is_better_for_its_owner(better, bystanders):
    def chance(own):
        return outlook(scenario(own, *[side("three")] * (1 + bystanders)).state, ANA)

    assert chance(better) > chance(side("three"))


def test_haste_makes_a_rivals_life_worth_more_only_in_a_crowd(monkeypatch):
    def gain(seats):
        before, after = (
            scenario(side(), side(lives=lives), *[side()] * (seats - 2)).state for lives in (12, 11)
        )
        return outlook(after, ANA) / outlook(before, ANA)

    in_a_duel, in_a_crowd = gain(2), gain(4)
    monkeypatch.setattr(judging, "HASTE", 0)
    assert gain(2) == in_a_duel
    assert in_a_crowd > gain(4) > 1


@pytest.mark.parametrize(
    ("new", "fielded"),
    [
        ("arrives kill chosen", "new"),
        ("turn hurt rivals 2", "new"),
        ("always strengthen you", "new"),
        ("turn hurt you 2", "two"),
        ("arrives hurt you 3", "two"),
        ("arrives kill self", "two"),
    ],
)
def test_it_fields_an_unknown_hero_by_what_its_ability_does(new, fielded):
    rival = "four" if fielded == "new" else "two"
    table = scenario(side(hand=f"{rival} new"), side("two"), new=new)
    assert table.advice() == Deploy(card=fielded)


def test_it_aims_an_unknown_ability_and_counts_on_a_blockers_bonus():
    table = scenario(side(hand="new"), side("two four"), new="arrives kill chosen")
    assert table.play(Deploy(card="new")).hint() == (Aim(target=L2), "aim")
    table = scenario(side("four"), side("new"), new="blocks strengthen self 2", targets="player")
    assert table.advice() == END_TURN
    assert table.launch(A1).advice() == Block(blocker=L1, attacker=A1)


def test_a_hint_spends_an_idle_healing_only_if_the_refill_will_replace_it():
    spent = Heal(card="healing-1", seat=ANA)
    assert scenario(side(hand="healing-1 shield"), side()).hint() == (spent, "make-room")
    assert scenario(side(hand="healing-1 shield shield"), side()).hint() == (END_TURN, "end-turn")


def test_a_hint_owns_up_to_a_bad_attack():
    table = scenario(side("two"), side("four")).send()
    assert table.hint() == (Send(attacker=A1, target=None), "forced")
    assert table.play(Send(attacker=A1)).hint() == (LAUNCH, "all-sent")


def test_an_ability_that_weakens_is_aimed_where_it_kills():
    table = scenario(side(hand="new"), side("two four"), new="arrives weaken chosen 2")
    assert table.play(Deploy(card="new")).hint() == (Aim(target=L1), "aim-to-kill")


@pytest.mark.parametrize(
    ("card", "move", "why"),
    [
        ("shield", Shield(card="shield", attacker=A1), "pulls Two out of the attack unharmed"),
        ("punch", Strike(card="punch", target=A1), "own Two, to take it out of the combat"),
    ],
)
def test_the_hint_and_the_log_say_why_it_stops_its_own_attacker(card, move, why):
    table = scenario(side("two", card), side("four")).launch((A1, L1)).ask(ANA)
    assert table.hint() == (move, "withdraw")
    assert why in " ".join(table.play(move).log())
    assert table.log("es")


@pytest.mark.parametrize(
    ("own", "rival", "reason"),
    [
        (side("", "bolt"), side("three"), "keep"),
        (side("", "bolt"), side("four+weapon-2+militia"), "bolt"),
        (side("", "bolt bolt"), side("three"), "bolt"),
        (side("two", "bolt"), side("three", lives=1), "bolt"),
        (side("", "bolt"), side("bolt-proof"), "end-turn"),
    ],
)
def test_with_big_hands_a_hint_keeps_a_last_bolt_for_something_that_matters(own, rival, reason):
    assert scenario(own, rival, refill_to=3).hint()[1] == reason


@pytest.mark.parametrize(("edition", "level"), [("standard", "normal"), ("house", "easy")])
def test_bots_end_a_siege_in_which_only_one_may_attack(edition, level):
    rules = seeds.load("treari", edition, most_attackers=1)
    for seed in range(3):
        *_, (_, _, end, _) = playout(GAME, GAME.start(rules, 2, seed), [level] * 2, seed)
        assert end.outcome.reason != LAP_LIMIT
