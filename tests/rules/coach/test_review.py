"""Whose decisions a review judges, and what it calls a mistake or luck."""

import pytest

import seeds
from benchmarks.coach import duel_blunder, judged, mma_blunder, perfectly, played
from rules import GAMES
from rules.coach.review import Review
from rules.core.actions import ChangeSeat, Concede
from rules.core.recording import Recording
from seeds.editions import chance_weights
from tests.matches import match_of, played_on


def review_of(match):
    return Review(Recording(match), chance_weights(match.state.rules))


@pytest.mark.parametrize("seed", range(3))
def test_no_perfect_duellist_is_corrected(seed):
    review = judged(played("duel", 2, seed, perfectly))
    assert review.decisions
    assert review.mistakes == []


def test_a_duels_blunders_are_found_at_what_they_cost_and_one_a_turn():
    review = judged(played("duel", 2, 1, lambda *it: duel_blunder(it[0]) or perfectly(*it)))
    assert review.mistakes
    assert all(it.comparison.lead >= 0.25 for it in review.mistakes)
    assert len({(it.seat, review.turn(it.move)) for it in review.mistakes}) == len(review.mistakes)


def test_when_its_allowance_runs_out_the_gravest_suspect_has_been_looked_at(monkeypatch):
    monkeypatch.setattr("rules.coach.review._MOVES_FOR_MISTAKES", 1)
    review = played("mma", 2, 1, lambda state, chance: mma_blunder(state))
    assert sum(it.line[0].kind == "retire" for it in review.decisions) > 1
    progress = list(review.judge())
    assert [it.comparison.other[0].kind for it in review.mistakes] == ["retire"]
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize(
    ("game", "first", "last"), [("mma", "pick", "commit"), ("treari", "declare", "launch")]
)
def test_a_whole_plan_or_attack_is_one_decision_and_no_bots_or_forced_one_is_judged(
    game, first, last
):
    review = review_of(match_of(game, "Ana,bot:easy", moves=None))
    assert {it.seat for it in review.decisions} == {0}
    assert {it.line[-1].kind for it in review.decisions if it.line[0].kind == first} == {last}
    forced = {n for n, state in enumerate(review.states) if len(GAMES[game].legal(state)) == 1}
    assert forced
    assert not [it for it in review.decisions if len(it.line) == 1 and it.move in forced]


def test_a_person_answers_only_for_the_moves_made_while_the_seat_was_theirs():
    match = match_of("duel", moves=4)
    match.submit(ChangeSeat(seat=0, bot="easy"))
    moves = [it.move for it in review_of(played_on(match, None)).decisions if it.seat == 0]
    assert moves
    assert max(moves) < 4


def test_conceding_is_neither_a_mistake_nor_luck():
    match = match_of("mma")
    match.submit(Concede(seat=0))
    review = judged(review_of(match))
    assert (review.mistakes, review.luck) == ([], [])


@pytest.mark.parametrize(
    ("game", "causes"),
    [("mma", {"roll", "draw"}), ("treari", {"draw", "event"}), ("duel", {"roll"})],
)
def test_luck_has_its_causes_and_one_players_is_the_others_loss(game, causes):
    review = review_of(match_of(game, moves=None, seed=2))
    assert set(review.luck_by_cause(0)) == causes
    assert all(sum(it.gains) == pytest.approx(0) for it in review.luck)


def test_the_chances_are_trusted_only_under_the_rules_that_they_were_fitted_to():
    assert chance_weights(seeds.load("mma", "house")).fitted
    assert chance_weights(seeds.load("mma", max_players=4)).fitted
    assert not chance_weights(seeds.load("mma", ko_margin=2)).fitted
