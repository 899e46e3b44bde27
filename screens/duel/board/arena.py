"""The courtyard, with each duellist's name over them and their five parts beside them."""

from collections.abc import Iterator

from rich.cells import cell_len

from rules.duel.events import Voted
from rules.duel.state import HEAD_TO_FEET, Body, Part, term
from screens.art.colours import GOLD, NIGHT, SNOW
from screens.duel.art.acting import APART, Acting, acted, considering, held
from screens.duel.art.courtyard import floor_of
from screens.duel.art.fight import Duellist, body_height, fight
from screens.duel.board.seats import SIGNS, state_of
from screens.duel.board.shown import Shown, script_of
from screens.duel.targets import PartTarget
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.dice import die_width, draw_die, tumbling
from screens.widgets.drawing import Drawing

_PART_INKS = {
    "whole": f"{SNOW} on {NIGHT}",
    "guarded": chip("#8fd3ff"),
    "hit": "strike #ff8272 on #3a1414",
}
_IN_DANGER = chip("#ff9a45")
_BEHIND = 50  # From a duellist's spot to the list of their parts, in hundredths of their height.


class Arena(Drawing[Shown]):
    def paint(self, canvas: Canvas, subject: Shown) -> None:
        bodies, target = subject.bodies, subject.model.target
        duellists = tuple(
            Duellist(seat, bodies[seat], facing)
            for seat, facing in zip(subject.duellists, (1, -1), strict=False)
        )
        acting, aim = _acting(subject), None
        if isinstance(target, PartTarget):
            aim = target.seat, target.part
        canvas.picture(fight(canvas.width, 2 * canvas.height, duellists, acting, aim))
        for duellist in duellists:
            _draw_heading(canvas, subject, duellist)
            if duellist.body.alive:
                _draw_parts(canvas, subject, duellist, acting)
        _draw_vote_die(canvas, subject)


def _acting(shown: Shown) -> Acting:
    if shown.script:
        return acted(shown.script, shown.model.progress)
    if isinstance(target := shown.model.target, PartTarget):
        return considering(shown.view, target.seat, target.part)
    return held(shown.view)


def _draw_heading(canvas: Canvas, shown: Shown, duellist: Duellist) -> None:
    """The name, and under it what holds for that duellist now."""
    seat, voice = duellist.seat, shown.model.voice
    name = f" {seat + 1} {voice.names[seat]} "
    _label(canvas, 0, 0, duellist.facing, name, seat_chip(seat)).mark(SeatTarget(seat))
    x = 0
    for symbol, text, ink in _tags(shown, duellist):
        if x + cell_len(text) + 1 <= canvas.width // 2:
            _label(canvas, x, 1, duellist.facing, f" {text} ", ink).mark(SymbolTarget(symbol))
            x += cell_len(text) + 2


def _tags(shown: Shown, duellist: Duellist) -> Iterator[tuple[str, str, str]]:
    """The weightiest first: each one's symbol for Inspect, its text and its ink."""
    view, voice, seat = shown.view, shown.model.voice, duellist.seat
    if view.phase == "extra" and seat == view.actor and not shown.is_moving:
        yield "extra", voice("duel-table-tag-extra"), chip(GOLD)
    if seat in shown.winded:
        yield "winded", voice("duel-table-tag-winded"), _IN_DANGER
    in_reckoning = view.exchange and view.phase not in ("answer", "counter")
    if view.exchange and in_reckoning and not view.rules.options.sealed_sides:
        parity = term("even" if seat == view.exchange.attacker else "odd")
        yield "sides", voice.say(parity), f"bold {SNOW} on #3b3f55"
    if view.bouts_to_win > 1:
        won = (shown.script.before if shown.script and shown.is_moving else view).bouts.count(seat)
        yield "bouts", "★" * won + "☆" * (view.bouts_to_win - won), f"{GOLD} on {NIGHT}"


def _draw_parts(canvas: Canvas, shown: Shown, duellist: Duellist, acting: Acting) -> None:
    """Each at about the height of that part, which can be clicked too."""
    tall, floor = body_height(canvas.width, 2 * canvas.height), floor_of(2 * canvas.height)
    names = {part: shown.model.voice.say(term(part)) for part in HEAD_TO_FEET}
    width = max(map(cell_len, names.values())) + 3
    x = max(0, round(canvas.width / 2 - tall * (APART / 2 + _BEHIND) / 100) - width)
    step = max(1, round(tall / 2 / len(HEAD_TO_FEET)))
    top = max(2, (floor - 1) // 2 - step * (len(HEAD_TO_FEET) - 1))
    aimed = {blow.part for blow in acting.in_air if blow.target == duellist.seat}
    for place, part in enumerate(HEAD_TO_FEET):
        target, y = PartTarget(duellist.seat, part), top + place * step
        focused = target == shown.model.target
        lead, ink = _part_look(duellist.body, part, focused, part in aimed)
        _label(canvas, x, y, duellist.facing, f"{lead} {names[part]}".ljust(width), ink)
        across = canvas.width // 2 - x - round(tall * 0.15)
        left = x if duellist.facing > 0 else canvas.width - x - across
        canvas.area(left, y - step // 2, across, step).mark(target)


def _part_look(body: Body, part: Part, focused: bool, aimed: bool) -> tuple[str, str]:
    state = state_of(body, part)
    lead = ("!" if aimed else "▸" if focused else " ") + SIGNS[state]
    return lead, chip(GOLD) if focused else _IN_DANGER if aimed else _PART_INKS[state]


def _draw_vote_die(canvas: Canvas, shown: Shown) -> None:
    script = script_of(shown.model)
    voted = (
        next((beat for beat in script.beats if isinstance(beat, Voted)), None) if script else None
    )
    if voted and (share := shown.share_of(Voted)):
        rows = 1 if canvas.height < 16 else 4
        die = canvas.area((canvas.width - die_width(rows)) // 2, rows // 4, die_width(rows), rows)
        draw_die(die, voted.die if share == 1 else tumbling(share))
        die.mark(SymbolTarget("die"))


def _label(canvas: Canvas, inset: int, y: int, facing: int, text: str, ink: str) -> Canvas:
    """That far in from the duellist's own edge."""
    width = cell_len(text)
    label = canvas.area(inset if facing > 0 else canvas.width - inset - width, y, width, 1)
    label.put(0, 0, text, ink)
    return label
