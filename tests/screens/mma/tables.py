"""MMA's table, in the app and without it."""

import seeds
from app.saves import shelf
from rules.core.actions import Action
from rules.core.handle import Handle
from rules.core.match import Match, Player
from rules.mma.game import GAME
from screens.mma.host import MmaHost
from screens.table.flow import Flow, Mode
from screens.table.question import Question
from seeds.voice import Voice
from tests.screens.driver import playing, saved_match


def sitting_at(match):
    return playing(saved_match(match, shelf.new_path("mma")))


def flow_of(match, language="en", **options):
    voice = Voice(language, tuple(player.name for player in match.players), match.state.rules)
    return Flow(MmaHost(Handle(match), voice), animated=False, **options)


def offered(question):
    """The action of every active choice, and of those in the questions that they open."""
    for choice in question.choices:
        if choice.inactive:
            continue
        if isinstance(choice.then, Action):
            yield choice.then
        elif isinstance(choice.then, Question):
            yield from offered(choice.then)


def follow_the_hints(seed, language="en"):
    """The guided game, by Enter alone: its match, its lessons in order, and the keys it took."""
    players = (Player("Ana"), Player("Bot", "easy"))
    match = Match.start(GAME, seeds.load("mma", "guide"), players, seed)
    flow, lessons, keys = flow_of(match, language, guided=True), [], 0
    while flow.mode is not Mode.OVER:
        if flow.mode is Mode.BOT:
            flow.submit(flow.handle.next_bot_move()(lambda: False))
            continue
        keys += 1
        if flow.mode is Mode.QUESTION:
            flow.pick(flow.trail.choice)
        else:
            lessons += filter(None, [flow.lesson])
            flow.go_on()
    return match, lessons, keys
