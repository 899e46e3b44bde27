"""Random choices deep into matches, with board and tray painted and inspected for every focus.

It needs no app, so it reaches far more positions than random keys do.
"""

from collections import Counter
from random import Random
from unittest.mock import patch

from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Match, Player
from screens.play.flow import Flow, Mode
from screens.table.tray import Tray
from screens.table.view_models import ViewModels
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from tests.matches import NAMES
from tests.soak import tables

BATCH = 500
_SIZES = [(80, 12), (80, 12), (120, 17), (160, 37)]
_TRAY_SIZES = [(80, 10), (120, 11), (200, 16)]


def run(seed, count):
    random, done, flow = Random(seed), Counter(), None
    for _ in range(count):
        if flow is None or flow.mode is Mode.OVER:
            flow = new_flow(tables.GAMES[seed % len(tables.GAMES)], random)
            done["matches"] += 1
        done["boards"] += look_at_every_choice(flow, random)
        take_a_step(flow, random)
    return done


def new_flow(game, random):
    rules = tables.random_rules(game, random)
    names = random.sample(NAMES, tables.random_seats(rules, random))
    bots = (None, *(random.choice((None, None, None, "normal")) for _ in names[1:]))
    match = Match.start(GAMES[game], rules, tuple(map(Player, names, bots)), random.getrandbits(30))
    return Flow(Handle(match), random.choice(("es", "en")), animated=True)


def look_at_every_choice(flow, random):
    if flow.mode is Mode.ANIMATION:
        flow.progress = random.random()
    foci = range(len(flow.stack.question.choices)) if flow.mode is Mode.QUESTION else [None]
    for focus in foci:
        if focus is not None:
            flow.stack.focus = focus
        paint(flow, random)
    return len(foci)


def paint(flow, random):
    view, models, marks = flow.handle.view(), ViewModels(flow), []
    board = GAMES.part(view.rules.game, "screens", "screen:SCREEN").board_type(view.seats)

    def show(drawing, subject):
        if subject is not None:
            drawing.paint(canvas := Canvas(*random.choice(_SIZES)), subject)
            marks.extend(target for _, target in canvas.marks)

    with patch.object(Drawing, "show", show):
        board.draw(models.board)
    Tray().paint(Canvas(*random.choice(_TRAY_SIZES)), models.tray(board))
    if marks:
        board.closeup(models.board, random.choice(marks))


def take_a_step(flow, random):
    """Half of the choices are the hint's, so that the match gets somewhere."""
    if flow.mode is Mode.BOT:
        flow.submit(flow.handle.next_bot_move()(lambda: True))
    elif flow.mode is Mode.CURTAIN:
        flow.claim(flow.stack.seat)
    elif flow.mode is not Mode.QUESTION:
        flow.go_on()
    else:
        question, advised = flow.stack.question, flow.advice().choice
        active = [choice for choice in question.choices if not choice.inactive]
        if question.digits and not (active and random.random() < 0.6):
            flow.claim(random.choice(list(question.digits)))
        elif advised is not None and random.random() < 0.5:
            flow.pick(question.choices[advised])
        elif active:
            flow.pick(random.choice(active))
        else:
            assert flow.step_back(), "a dead end"
