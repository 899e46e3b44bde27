"""The three roles, one under another, each with who plays it and what they said.

Alma fría's two numbers have a colour each. Their digits keep it as they fall into Resolo's pieces.
"""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from rich.cells import cell_len

from rules.core.errors import Refusal
from rules.duel import understand
from rules.duel.actions import PickParity, SayPieces
from rules.duel.events import Reckoned
from rules.duel.play.arithmetic import calculate
from rules.duel.play.reckoning import goes_to_a_vote, pieces_of
from rules.duel.previews import digit_paths
from rules.duel.state import (
    PARITIES,
    ROLES,
    SIGN_VOTES,
    SIGNS,
    Calculation,
    Parity,
    Problem,
    Role,
    View,
    term,
)
from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, STEEL, darker, lighter, mix
from screens.art.motion import between, during, eased
from screens.art.picture import art
from screens.duel import text
from screens.duel.art.roles import LARGE as PORTRAIT
from screens.duel.art.roles import ROLE_COLOURS, SMALL, role_portrait
from screens.duel.board.digits import Setting, draw_glyph, set_out
from screens.duel.board.shown import Shown, script_of
from screens.duel.questions.by_hand import working_and_result
from screens.duel.targets import BoardNotes, Proposal, ReadyPieces, RoleTarget
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting, wrap
from seeds.voice import Voice

_NUMBER_COLOURS = ("#8fd3ff", "#ffb070")
_LEAST_WORDS = 26  # A role's name and a player's.
_ARRIVED = 0.85  # How far into the beat the last digit is in its piece.


class ReckoningModel(NamedTuple):
    voice: Voice
    view: View
    holders: tuple[int | None, ...]
    speaker: Role | None
    problem: Problem | None
    calculation: Calculation | None  # Said, or only being tried.
    progress: float  # Of the digits' fall.
    shows_result: bool
    typed: str  # Resolo's digits so far.

    @classmethod
    def of(cls, shown: Shown) -> "ReckoningModel":
        model, view, script = shown.model, shown.view, script_of(shown.model)
        if script and script.before.calculation and not view.exchange:
            view = script.before  # It stays up for as long as the blows that followed it.
        holders, speaker = view.roles, view.phase if view.phase in ROLES else None
        if isinstance(model.target, Proposal):
            holders, speaker = model.target.holders, model.target.role
        progress, problem, calculation = shown.share_of(Reckoned), view.problem, view.calculation
        if not progress and script:
            problem, calculation = script.before.problem, None
        by_hand = isinstance(model.notes, BoardNotes) and model.notes.by_hand
        trying = view.phase == "resolo" and model.target is not None
        typed = working_and_result(model.typed)[0] if trying else ""
        if trying:
            calculation = _tried(view, typed, model.target, by_hand)
        told = progress >= _ARRIVED and not (trying and by_hand)
        return cls(model.voice, view, holders, speaker, problem, calculation, progress, told, typed)


def _tried(view: View, typed: str, target: object, by_hand: bool) -> Calculation | None:
    assert view.problem is not None
    if typed:
        with suppress(Refusal):
            action = understand(typed, view)
            if isinstance(action, SayPieces) or (isinstance(action, PickParity) and not by_hand):
                return calculate(view.problem.operation, pieces_of(view, action))
    elif isinstance(target, ReadyPieces):
        return calculate(view.problem.operation, target.pieces)
    return None


class Reckoning(Drawing[ReckoningModel]):
    def paint(self, canvas: Canvas, subject: ReckoningModel) -> None:
        rows = canvas.height // len(ROLES)
        sides = (2 * PORTRAIT, PORTRAIT)
        fitting = (it for it in sides if it <= min(2 * rows, canvas.width - _LEAST_WORDS - 2))
        side = next(fitting, SMALL)
        left, top = side + 1 + (side > SMALL), 1 + (rows > 8)
        for place, role in enumerate(ROLES):
            last = role == ROLES[-1]  # It takes the rows that are left over.
            band = canvas.area(
                0, place * rows, canvas.width, canvas.height - 2 * rows if last else rows
            )
            _draw_role(band, subject, role, side, left, top)
        _draw_says(
            canvas.area(left, top, canvas.width - left, canvas.height - top), subject, rows, top
        )


def _draw_role(
    band: Canvas, model: ReckoningModel, role: Role, side: int, left: int, top: int
) -> None:
    voice, colour, seat = model.voice, ROLE_COLOURS[role], model.holders[ROLES.index(role)]
    speaks, alive = role == model.speaker, seat is None or model.view.bodies[seat].alive
    band.fill(f"on {mix(NIGHT, colour, 0.2 if speaks else 0.07)}")
    window = band.area(0, 0, side, band.height)
    window.fill(f"on {darker(colour, 0.45 if speaks else 0.72)}")
    window.illustrate(art(role_portrait, role, seat, alive))
    words = band.area(left, top - 1, band.width - left, band.height - top + 1)
    x = words.put(0, 0, voice.say(term(role)), chip(GOLD) if speaks else f"bold {colour}") + 1
    name = text.holder_name(voice, seat)
    ink = STEEL if seat is None else f"bold {lighter(SEAT_COLOURS[seat], 0.15)}"
    words.put(x, 0, first_fitting(words.width - x, name + " †" * (not alive), name), ink)
    if speaks:
        band.put(left - 1, top - 1, "▸", f"bold {GOLD}")
    is_whispered = role == "alma-fria" and model.view.phase == "enigma"
    if not (model.calculation if role == "resolo" else model.problem or is_whispered):
        job = text.job_of(voice, role)
        if len(wrap(job, words.width - 1)) >= words.height:
            job = voice(f"duel-table-job-{role}")
        words.area(0, 0, words.width - 1, words.height).paragraph(1, job, STEEL)
    band.mark(RoleTarget(role))


def _draw_says(canvas: Canvas, model: ReckoningModel, step: int, top: int) -> None:
    """Each role's say is `step` rows under the last."""
    problem, room = model.problem, step - top
    if problem is None:
        if model.view.phase == "enigma":
            hidden = set_out(("??", "??"), canvas.width, room, canvas.plain)
            for places, colour in zip(hidden.digits, _NUMBER_COLOURS, strict=True):
                for place in places:
                    draw_glyph(canvas, hidden.type, place, "?", colour)
        return
    numbers = set_out(tuple(map(str, problem.numbers)), canvas.width, room - 1, canvas.plain)
    _draw_numbers(canvas, model, problem, numbers)
    sign = set_out(("+",), canvas.width, room - 1, canvas.plain)
    draw_glyph(canvas, sign.type, (0, step), SIGNS[problem.operation], GOLD)
    operation = model.voice.say(term(problem.operation))
    canvas.put(sign.type.width + 1, step + sign.rows // 2, operation, f"bold {SNOW}")
    if goes_to_a_vote(model.view):
        _draw_vote(canvas, model, numbers.rows, PARITIES[problem.numbers[0] % 2])
        _draw_vote(canvas, model, step + sign.rows, SIGN_VOTES[problem.operation])
    if model.calculation:
        _draw_pieces(canvas, model, problem, model.calculation, numbers, 2 * step)


def _draw_numbers(canvas: Canvas, model: ReckoningModel, problem: Problem, at: Setting) -> None:
    """While Resolo types, the digits that are used go dim."""
    used = Counter(model.typed)
    for number, places, colour in zip(problem.numbers, at.digits, _NUMBER_COLOURS, strict=True):
        for digit, place in zip(str(number), places, strict=True):
            used[digit] -= 1
            draw_glyph(canvas, at.type, place, digit, darker(colour, 0.5 * (used[digit] >= 0)))


def _draw_vote(canvas: Canvas, model: ReckoningModel, y: int, parity: Parity) -> None:
    canvas.put(0, y, model.voice("duel-table-votes", parity=term(parity)), GOLD)


def _draw_pieces(
    canvas: Canvas,
    model: ReckoningModel,
    problem: Problem,
    calculation: Calculation,
    numbers: Setting,
    top: int,
) -> None:
    rows = canvas.height - top
    pieces = set_out(calculation.pieces, canvas.width, rows - 1, canvas.plain)
    paths = digit_paths(problem.numbers, calculation.pieces)
    for x, y in pieces.signs if model.progress >= _ARRIVED else ():
        draw_glyph(canvas, pieces.type, (x, top + y), SIGNS[problem.operation], GOLD)
    for order, (digit, (number, source), (piece, target)) in enumerate(paths):
        start = 0.1 + 0.3 * order / len(paths)  # They set off one after another.
        share, (x, y) = during(model.progress, start, start + 0.45), pieces.digits[piece][target]
        x_now, y_now = between(numbers.digits[number][source], (x, top + y), eased(share))
        if share:
            place = round(x_now), round(y_now)
            draw_glyph(canvas, pieces.type, place, digit, _NUMBER_COLOURS[number])
    if model.shows_result:
        x, y = (0, pieces.rows) if pieces.rows < rows else (pieces.end[0] + 1, pieces.end[1])
        _draw_result(canvas.area(x, top + y, canvas.width - x, 1), model.voice, calculation)


def _draw_result(line: Canvas, voice: Voice, calculation: Calculation) -> None:
    result, parity = calculation.result, voice.say(term(calculation.parity))
    texts = [f"= {voice.say(result)} "]
    if decimals := calculation.decimals:
        rounded = voice("duel-table-rounds-up", units=result - 1, decimals=decimals, result=result)
        texts = [f"= {rounded} ", f"↑ {voice.say(result)} "]
    x = line.put(0, 0, first_fitting(line.width - cell_len(parity), *texts), f"bold {SNOW}")
    line.put(x, 0, first_fitting(line.width - x, f" {parity} ", parity), chip(GOLD))
