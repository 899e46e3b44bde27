"""The guided game's seed and lessons."""

import pytest

import seeds
from rules import GAMES
from rules.core.match import Match, Player
from screens.duel.host import DuelHost
from screens.table.flow import Mode
from screens.widgets.text import wrap
from tests.screens.duel.tables import flow_of

LESSONS = 8


@pytest.mark.parametrize("language", ["es", "en"])
def test_following_the_hints_meets_every_lesson_and_wins(language):
    players = (Player("Ana"), Player("Bot", "easy"))
    match = Match.start(GAMES["duel"], seeds.load("duel", "guide"), players, DuelHost.guide_seed)
    flow, lessons = flow_of(match, language, guided=True), set()
    while flow.mode is not Mode.OVER:
        if flow.mode is Mode.QUESTION:
            flow.pick(flow.trail.choice)
        elif flow.mode is Mode.BOT:
            flow.submit(flow.handle.next_bot_move()(lambda: False))
        else:
            lessons |= {flow.lesson} - {""}
            flow.go_on()
    own = {event.tag for move in match.moves if move.seat == 0 for event in move.events}
    assert own >= {"defended", "countered", "guarded", "attacked-again"}
    assert match.state.outcome.winners == (0,)
    assert len(lessons) == LESSONS
    assert max(len(wrap(lesson, 78)) for lesson in lessons) <= 3
