"""An attack as lines: attacker, arrow, target, and who would die."""

from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from rules.core.phrase import Who
from rules.treari.events import Clash, Side
from rules.treari.play.field import find
from rules.treari.state import charge_of
from screens.treari import wording
from screens.treari.faces import DIES, LIVES, MILITIA
from screens.treari.picture import Fray, Picture
from screens.widgets.canvas import Canvas
from screens.widgets.text import fit

_ARROW, _BLOCKED, _STOPPED = "━━━━▶", "━━━━┫", "╌╌╌╌╳"
_FATES = {"survives": "", "loses-militia": f"−{MILITIA}", "dies": DIES}
_NARROWEST_COLUMN = 25
_FEWEST_LINES = 2


class _Line(NamedTuple):
    attacker: str
    arrow: str
    target: str
    verdict: str
    ink: str
    pointed: bool


def rows_wanted(picture: Picture, fray: Fray) -> int:
    """It does not follow the focus, so that the table keeps still while a player chooses."""
    if fray.done:
        return 1 + max(_FEWEST_LINES, len(fray.result.clashes) + len(_sums(picture, fray)))
    view = picture.view
    if view.phase == "send":
        return 1 + max(_FEWEST_LINES, sum(one.owner == view.turn for one in view.combatants))
    return 1 + max(_FEWEST_LINES, len(fray.result.clashes))


def draw_attack(canvas: Canvas, picture: Picture, fray: Fray) -> None:
    _draw_banner(canvas, picture, fray)
    canvas = canvas.area(0, 1, canvas.width, canvas.height - 1)
    clashes = fray.result.clashes
    if not clashes:
        canvas.centre(0, picture.voice("treari-table-nobody-sent"), "faint")
    elif len(clashes) <= canvas.height:
        _draw_in_full(canvas, picture, [_line(picture, fray, clash) for clash in clashes])
        if fray.done and picture.progress == 1:
            for y, sentence in enumerate(_sums(picture, fray), len(clashes)):
                canvas.centre(y, sentence, "faint")
    elif canvas.height:
        _draw_in_columns(canvas, [_line(picture, fray, clash, brief=True) for clash in clashes])


def _draw_banner(canvas: Canvas, picture: Picture, fray: Fray) -> None:
    result, voice = fray.result, picture.voice
    title = voice("treari-table-banner", player=Who(result.seat), rival=Who(result.rival))
    canvas.put(1, 0, "━" * (canvas.width - 2), "violet")
    canvas.put(3, 0, f" {title} ", "bold violet")
    if result.after != result.before:
        lethal = f"▲ {voice('treari-table-lethal')} " * result.lethal
        toll = f" {lethal}{LIVES} {result.before} → {result.after} "
        canvas.put(canvas.width - 3 - cell_len(toll), 0, toll, "bold red")


def _draw_in_full(canvas: Canvas, picture: Picture, lines: list[_Line]) -> None:
    left = max(cell_len(line.attacker) for line in lines)
    middle = max(cell_len(line.target) for line in lines)
    right = max(cell_len(line.verdict) for line in lines)
    arrow_room = len(_ARROW) + 2
    start = max(1, (canvas.width - left - arrow_room - middle - 3 - right) // 2)
    for y, line in enumerate(lines):
        ink = "bold reverse" if line.pointed else "bold"
        canvas.put(start + left - cell_len(line.attacker), y, line.attacker, ink)
        flown = line.arrow[len(line.arrow) - ceil(len(line.arrow) * picture.progress) :]
        canvas.put(start + left + 1, y, flown, line.ink)
        x = start + left + arrow_room
        canvas.put(x, y, line.target, "bold")
        if picture.progress == 1:
            x += middle + 3
            canvas.put(x, y, fit(line.verdict, canvas.width - x), line.ink)


def _draw_in_columns(canvas: Canvas, lines: list[_Line]) -> None:
    columns = min(ceil(len(lines) / canvas.height), max(1, canvas.width // _NARROWEST_COLUMN))
    width, room = canvas.width // columns, columns * canvas.height
    if len(lines) > room:  # The last place counts those that are left out.
        pointed = next((index for index, line in enumerate(lines) if line.pointed), 0)
        first = max(0, pointed + 2 - room)
        more = _Line(f"+{len(lines) - room + 1}", "", "", "", "", False)
        lines = [*lines[first : first + room - 1], more]
    for index, line in enumerate(lines):
        column, y = divmod(index, canvas.height)
        cell = canvas.area(column * width, y, width, 1)
        half = (width - 2) // 2
        attacker = _squeezed(line.attacker, half)
        cell.put(half - cell_len(attacker), 0, attacker, "reverse" if line.pointed else "")
        cell.put(half, 0, line.arrow[-1:], f"bold {line.ink}")
        cell.put(half + 1, 0, _squeezed(line.target, width - half - 2))


def _squeezed(text: str, width: int) -> str:
    """Shortens the name, and keeps the figure and the fate that follow it."""
    if cell_len(text) <= width:
        return text
    name, _, figure = text.rpartition(" ")
    return fit(name, width - cell_len(figure)) + figure


def _line(picture: Picture, fray: Fray, clash: Clash, *, brief: bool = False) -> _Line:
    voice, verdict = picture.voice, wording.verdict(picture.voice, clash, done=fray.done)
    pointed = picture.spot.combatant == clash.attacker
    if combat := clash.combat:
        attacker, target = (
            _side(picture, side, brief=brief) for side in (combat.attacker, combat.defender)
        )
        if combat.blocked and not brief:
            target = voice("treari-table-blocks", blocker=target)
        return _Line(
            attacker, _BLOCKED if combat.blocked else _ARROW, target, verdict, "orange", pointed
        )
    standing = find(fray.table, clash.attacker)
    attacker = wording.label(voice, fray.table, standing) if standing else voice.card(clash.card)
    target = _target(picture, fray, clash, brief=brief)
    if clash.result == "hit":
        return _Line(attacker, _ARROW, target, verdict, "red", pointed)
    return _Line(attacker, _STOPPED, target, verdict, "blue", pointed)


def _side(picture: Picture, side: Side, *, brief: bool) -> str:
    figure = side.total if brief else wording.sum_in_figures(side)
    return f"{picture.voice.card(side.card)} {figure}{_FATES[side.fate]}"


def _target(picture: Picture, fray: Fray, clash: Clash, *, brief: bool) -> str:
    charge = charge_of(fray.table, clash.attacker)
    assert charge is not None
    if charge.target is not None:
        target = find(fray.table, charge.target)
        return wording.label(picture.voice, fray.table, target) if target else "—"
    if brief:
        return f"{LIVES} {clash.before}→{clash.after}"
    return f"{LIVES} {picture.voice.names[fray.result.rival]}"


def _sums(picture: Picture, fray: Fray) -> list[str]:
    """Each strength that is more than its card says, with a word for every term."""
    combats = (clash.combat for clash in fray.result.clashes if clash.combat)
    return [
        f"{wording.sum_in_words(picture.voice, side)} = {side.total}"
        for combat in combats
        for side in (combat.attacker, combat.defender)
        if wording.terms(side)
    ]
