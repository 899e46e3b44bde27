from dataclasses import replace
from itertools import product

import pytest

import seeds
from rules.core.bots import playout
from tests.rules.duel.scenario import (
    ANA,
    GAME,
    HOUSE,
    LUIS,
    Duel,
    body,
    in_english,
    named,
    one_exchange,
)


def awards(duel):
    given = list(GAME.awards(duel.view, duel.events))
    assert all(named(award.deed) for award in given)
    return [in_english(award.deed) for award in given]


def test_the_stats_count_parity_and_who_gained_from_it():
    duel = one_exchange()
    stats = {f[:2]: (f.part, f.whole) for f in GAME.stats(duel.state, duel.events) if f.whole}
    assert stats == {
        ("parity", "even"): (1, 1),
        ("parity", "odd"): (0, 1),
        ("even", "divide"): (1, 1),
        ("gains", "attacker"): (1, 1),
        ("gains", "attacker-by-player"): (1, 1),
        ("gains", "winner"): (1, 1),
        ("play", "exchanges"): (1, 1),
        ("play", "countered"): (1, 1),
        ("play", "guarded"): (0, 1),
    }


def test_a_reckoning_is_credited_to_its_own_attack_when_another_had_none():
    duel = Duel(seats=3, reckoning="after-counter").play("attack Luis head", "defend")
    duel.play("attack Ana head", "attack feet", "resolo", "even")
    stats = {stat[:2]: stat[2:4] for stat in GAME.stats(duel.state, duel.events)}
    assert (stats["gains", "attacker"], stats["play", "exchanges"]) == ((1, 1), (2, 1))


def test_the_awards_tell_what_happened():
    assert awards(one_exchange()) == [
        "Ana won without a scratch.",
        "Ana landed the most hits: 2.",
        "Ana drew first blood, from Luis.",
    ]


def test_a_narrow_win_has_an_award():
    duel = Duel(body("head feet"), body("head arms")).play("attack head", "attack feet")
    assert awards(duel.extra_for(ANA).play("attack arms"))[0] == "Ana won with a single part left."


@pytest.mark.parametrize(("parity", "avenged"), [("even", True), ("odd", False)])
def test_revenge_is_a_dead_resolo_siding_against_their_killer(parity, avenged):
    duel = Duel(body(), body(), body("head")).play("attack Eva head", "defend").extra_for(ANA)
    duel.play("attack head", "attack head", "defend", "resolo", parity)
    revenge = "Eva came back as Resolo and cost their killer an extra turn."
    assert (revenge in awards(duel)) == avenged


def test_whole_matches_earn_every_counted_award():
    earned = set()
    for seed, defence in product(range(8), ("guard", "heal")):
        start = GAME.start(seeds.load("duel", extra_defence=defence, max_laps=12), 4, seed)
        moves = list(playout(GAME, start, ["random", "normal"] * 2, seed))
        events = [event for *_, told in moves for event in told]
        earned |= {named(award.deed) for award in GAME.awards(moves[-1][2], events)}
    counted = ("kills", "absorbed", "healed", "hits", "counters", "defences", "extra")
    assert earned >= set(counted)


def test_a_house_match_counts_its_bouts_and_honours_a_comeback():
    duel = Duel(body("feet"), body("head"), **HOUSE).play("attack head")
    for _ in range(2):
        duel.state = replace(duel.state, actor=LUIS, bodies=(body("feet"), body("head")))
        duel.play("attack feet")
    stats = {it[:2]: (it.part, it.whole) for it in GAME.stats(duel.state, duel.events)}
    assert (stats["play", "bouts"], stats["play", "unanswered"]) == ((3, 1), (3, 3))
    assert "Luis lost the first bout and won the match." in awards(duel)
    assert "Luis left a rival with no answer 2 times." in awards(duel)
