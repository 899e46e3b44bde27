"""Puzzles and second tries, at the real table and as text, and what is kept of them."""

import io
from datetime import date, timedelta
from functools import partial

import pytest

from app.menus.puzzles import Puzzles, open_puzzle
from app.menus.replay import ReplayScreen
from app.menus.review import ReviewScreen
from app.store.progress import Progress, longest_streak, streak
from app.store.records import Records
from rules.core.actions import Concede
from rules.core.phrase import say
from rules.core.recording import Recording
from rules.mma.state import NO_PLAN
from screens.play.puzzling import VERDICT, Exits, PuzzleFlow
from screens.play.shown import Mode
from seeds.puzzles import of_the_day, shipped
from tests.app.test_review import clumsy_duel
from tests.matches import stored
from tests.rules.coach.test_puzzles import attempt_at
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app, playing
from tests.screens.stepping import labels, pick

EACH_GAME = pytest.mark.parametrize("game", ["mma", "treari", "duel"])


def posed(puzzle, done):
    exits = Exits(
        partial(done.append, "left"), lambda *it: done.append(it), lambda: done.append("solved")
    )
    return PuzzleFlow(attempt_at(puzzle), "en", say("puzzle-title-retry"), exits)


def progress_of(name):
    people = Records().people
    return Progress(people, people.meet(name).id)


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))


@EACH_GAME
def test_every_puzzle_opens_on_its_question_and_its_answer_solves_it(game):
    for puzzle in shipped(game):
        flow = posed(puzzle, done := [])
        assert (flow.shown.mode, flow.handle.moves_made) == (Mode.QUESTION, len(puzzle.actions))
        assert flow.shown.stack.question.topic != VERDICT
        flow.submit(puzzle.answer)
        assert flow.shown.stack.question.text.startswith("Right: ")
        assert (done, flow.handle.moves_made) == (["solved"], len(puzzle.actions))


def test_a_wrong_answer_keeps_the_right_one_back_and_one_that_was_shown_solves_nothing():
    puzzle = next(it for it in shipped("duel") if it.goal == "bout")
    flow = posed(puzzle, done := [])
    answer = flow.voice.say(attempt_at(puzzle).describe(puzzle.answer))
    flow.submit([next(it for it in flow.handle.legal() if (it,) != puzzle.answer)])
    assert flow.shown.stack.question.text.startswith("Not quite: ")
    assert answer not in flow.shown.stack.question.text
    pick(flow, "Show the answer")
    assert answer in flow.shown.stack.question.text
    pick(flow, "Try again")
    flow.submit(puzzle.answer)
    assert done == []


def test_a_fighter_is_read_from_what_the_task_tells_and_not_from_a_suggested_plan():
    puzzle = next(it for it in shipped("mma") if it.goal == "read")
    flow, state = posed(puzzle, []), puzzle.state()
    assert flow.shown.stack.question.target.plan == NO_PLAN
    pick(flow, labels(flow)[0])
    assert not any("uggested" in label for label in labels(flow))
    shown = set(state.known[state.under_way.rival(state.actor).seat]) & set(state.rules.attacks)
    assert len(shown) > 1
    assert all(flow.voice.card(card) in flow.shown.task for card in shown)


def test_a_puzzle_offers_only_what_it_asks_for():
    flow = posed(next(it for it in shipped("mma") if it.goal == "cheat"), [])
    (only,) = (it for it in flow.shown.stack.question.choices if not it.inactive)
    assert "test" in only.label.lower()
    assert flow.shown.stack.question.text.endswith("it is your move.")


def test_resolo_must_type_the_pieces():
    flow = posed(next(it for it in shipped("duel") if it.goal == "odd"), done := [])
    assert labels(flow) == []
    flow.answers.pick_typed("odd")
    assert "not what this puzzle asks for" in flow.shown.remark
    assert done == []


def test_undo_and_escape_never_go_behind_the_puzzle():
    puzzle = shipped("treari")[0]
    flow = posed(puzzle, done := [])
    flow.submit(puzzle.answer[:2])
    flow.undo()
    flow.undo()
    assert flow.handle.moves_made == len(puzzle.actions)
    flow.step_back()
    assert done == ["left"]


def test_a_streak_lasts_until_a_whole_day_is_missed():
    today = date(2027, 3, 1)
    days = {today - timedelta(back) for back in (1, 2, 4, 5, 6)}
    assert [streak(days, today + timedelta(ahead)) for ahead in (-1, 0, 1)] == [2, 2, 0]
    assert (streak(days | {today}, today), longest_streak(days)) == (3, 3)


@in_app
async def test_the_puzzle_of_the_day_is_in_the_menu_and_starts_a_streak():
    async with playing() as page:
        await page.pick_row("puzzles")
        await page.pick_row("daily")
        page.flow.submit(of_the_day(date.today()).answer)
        await page.choose("Leave")
        assert page.shows("solved, streak of 1 day")
        assert page.app.store.saves.match is None


@EACH_GAME
@in_app
async def test_the_wordiest_puzzle_and_its_clue_are_whole_on_the_smallest_screen(game):
    tasks = [posed(it, []).shown.task for it in shipped(game)]
    before = tasks.index(max(tasks, key=len)) - 1
    async with playing(lambda app: Puzzles(app).open_game(game, before), language="es") as table:
        assert cut_texts(table) == []
        await table.press("ctrl+t" if game == "duel" else "h")
        assert table.shows(table.flow.shown.remark)
        assert cut_texts(table) == []


@EACH_GAME
@in_app
async def test_the_goal_and_the_answer_are_whole_on_the_smallest_screen_in_spanish(game):
    async with playing(partial(open_puzzle, game=game, solver=None), language="es") as table:
        assert table.shows(table.flow.shown.task)
        table.flow.ask_for_hint()
        await table.press("ctrl+t" if game == "duel" else "h")
        assert table.flow.shown.stack.question.topic == VERDICT
        assert table.shows(table.flow.shown.stack.question.text)
        await table.press("enter")
        assert " 2 " in table.flow.shown.task


def test_as_text_a_puzzle_is_solved_by_typing_and_the_next_follows(run, typing):
    first = shipped("duel")[0]
    move = first.answer[0]
    typing(f"{move.kind} {move.part}", "next", "hint", "hint", "leave", "quit")
    status, out, err = run("puzzle", "duel", "--text", "--player", "Ana")
    assert (status, err) == (0, "")
    for words in ("Puzzle 1 of", "Right: ", "Puzzle 2 of", "The answer: ", "1 of 36 solved"):
        assert words in out
    assert progress_of("Ana").solved() == {first.id}


def test_as_text_the_answer_can_be_played_on(run, typing):
    typing("hint", "hint", "play it", "quit")
    assert run("puzzle", "treari", "--text").status == 0
    typing("log", "quit")
    assert "attacks" in run("resume", "--text").out


def test_a_reviewed_mistake_comes_back_until_it_is_put_right(run):
    progress, path = progress_of("Ana"), stored(clumsy_duel())
    run("review", path)
    run("review", path)
    waiting = progress.mistakes()
    assert 1 <= len({it.id for it in waiting}) == len(waiting) <= 3
    assert attempt_at(waiting[0]).judge(waiting[0].answer).is_right
    progress.solve(waiting[0])
    run("review", path)
    assert progress.mistakes() == waiting[1:]


@in_app
async def test_from_a_mistake_the_better_move_is_looked_for_and_played_on_as_practice():
    recording = Recording(clumsy_duel())
    async with playing(lambda app: app.push_screen(ReviewScreen(recording))) as page:
        screen = page.app.screen
        await page.until(lambda: not screen._status)
        mistake = screen._review.mistakes[0]
        await page.press("p")
        assert not page.shows(page.flow.voice.say(mistake.better))
        await page.press("escape")
        assert page.app.screen is screen
        await page.press("p")
        page.flow.submit(mistake.comparison.other)
        await page.choose("Show the answer")
        await page.choose("Play it, and go on")
        match = page.app.match
        assert match.moves[mistake.move].action == mistake.comparison.better[0]
        await page.until(lambda: page.mode is not Mode.BOT)
        page.flow.decide_for_table(Concede(seat=1))
    assert match.state.outcome
    assert Records().people.known() == []


@in_app
async def test_any_step_of_a_finished_replay_gives_that_seat_even_a_bots():
    recording = Recording(clumsy_duel())
    async with playing(lambda app: app.push_screen(ReplayScreen(recording))) as page:
        await page.press("right", "p")
        assert page.flow.handle.humans == (1,)
        await page.press("escape", "end", "p")
        assert page.shows("No real decision was left")
