"""The puzzles that come with each game, and how an attempt at one is judged."""

from collections import Counter
from datetime import date, timedelta

import pytest

from benchmarks.coach import duel_blunder, judged, perfectly, played
from rules import GAMES
from rules.coach.compare import Coach
from rules.coach.puzzle import Attempt, goals_of, puzzle_at
from rules.core.errors import Refusal
from rules.core.match import Player
from rules.duel.actions import SayPieces
from rules.mma.actions import Commit, Pick
from rules.treari.coach import with_everyone
from seeds.catalog import LANGUAGES
from seeds.editions import chance_weights
from seeds.puzzles import of_the_day, shipped
from seeds.voice import Voice
from tests.matches import NAMES

EACH_GAME = pytest.mark.parametrize("game", ["mma", "treari", "duel"])


def attempt_at(puzzle):
    players = list(map(Player, NAMES[: puzzle.seats]))
    return Attempt(puzzle, players, chance_weights(puzzle.rules))


def other_answers(puzzle, attempt):
    """Each that differs in what the goal asks about."""
    view, legal = attempt.handle.view(attempt.handle.actor), attempt.handle.legal()
    match puzzle.goal:
        case "odd":
            return [(SayPieces(pieces=tuple(map(str, view.problem.numbers))),)]
        case "lethal":
            rivals = [it.rival for it in legal if it.kind == "declare"]
            return [line for rival in rivals for line in with_everyone(view, rival)]
        case "read":
            cards = set(view.hand) & view.rules.techniques
            return [(Pick(card=card), Commit()) for card in cards]
    return [(it,) for it in legal if attempt.allows(it)]


@EACH_GAME
def test_there_are_thirty_or_more_from_easy_to_hard_and_none_twice(game):
    puzzles = shipped(game)
    levels = [it.level for it in puzzles]
    assert len({it.id for it in puzzles}) == len(puzzles) >= 30
    assert levels == sorted(levels)
    assert min(Counter(levels)[level] for level in range(3)) >= 8


@EACH_GAME
def test_each_answer_can_be_played_and_is_right_and_most_others_are_wrong(game):
    for puzzle in shipped(game):
        attempt = attempt_at(puzzle)
        for action in puzzle.answer:
            assert attempt.take_decision() is None
            attempt.handle.submit(action)
        assert attempt.take_decision() == puzzle.answer
        right, others = attempt.judge(puzzle.answer), other_answers(puzzle, attempt)
        verdicts = [attempt.judge(it) for it in others]
        rights = sum(it.is_right for it in verdicts)
        assert right.is_right, puzzle.id
        assert rights <= (len(others) / 2 if puzzle.goal in ("lethal", "odd") else 1) < len(others)
        wrong = next(it for it in verdicts if not it.is_right)
        told = (
            attempt.task(),
            attempt.clue(),
            attempt.describe(puzzle.answer),
            *right.why,
            *wrong.why,
        )
        for language in LANGUAGES:
            assert all(map(Voice(language, NAMES, puzzle.rules).say, told))


@pytest.mark.parametrize("game", ["treari", "duel"])
def test_mining_those_positions_again_gives_the_same_answers(game):
    for puzzle in shipped(game)[::4]:
        state = puzzle.state()
        view = GAMES[game].view(state, state.actor)
        coach = Coach(GAMES[game], chance_weights(puzzle.rules), view)
        assert goals_of(game)[puzzle.goal].pose(view, coach)[:2] == (puzzle.answer, puzzle.level)


def test_the_days_take_the_games_in_turn_and_repeat_no_puzzle_for_three_months():
    days = [of_the_day(date(2027, 1, 1) + timedelta(day)) for day in range(90)]
    assert len({it.id for it in days}) == 90
    assert len({it.rules.game for it in days[:3]}) == 3


@pytest.fixture(scope="module")
def blundered():
    return judged(played("duel", 2, 1, lambda *it: duel_blunder(it[0]) or perfectly(*it)))


def test_a_mistake_is_a_puzzle_that_only_a_better_move_solves(blundered):
    mistake = blundered.mistakes[0]
    attempt = attempt_at(puzzle_at(blundered, mistake.move))
    assert attempt.handle.humans == (mistake.seat,) == (attempt.handle.actor,)
    assert attempt.judge(mistake.comparison.better).is_right
    assert not attempt.judge(mistake.comparison.other).is_right
    assert not attempt.practice().occasion.counts


def test_at_any_other_step_the_coach_looks_for_a_better_move_itself(blundered):
    mistake = blundered.mistakes[0]
    unjudged = played("duel", 2, 1, lambda *it: duel_blunder(it[0]) or perfectly(*it))
    attempt = attempt_at(puzzle_at(unjudged, mistake.move))
    assert attempt.answer == ()
    assert attempt.judge(mistake.comparison.better).is_right
    assert not attempt.judge(mistake.comparison.other).is_right
    assert attempt.solution()[0] == mistake.comparison.better
    with pytest.raises(Refusal):
        puzzle_at(unjudged, len(unjudged.match.moves))
