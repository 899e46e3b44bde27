"""A player's combatants: as cards, or where there is no room, as lines or tokens."""

from rich.cells import cell_len
from textual.geometry import Region

from rules.core.values import evolve
from rules.treari.play.field import strength
from rules.treari.state import Combatant
from screens.art.colours import GOLD, NIGHT, SNOW, STEEL, darker, greyed
from screens.play.looks import Face
from screens.treari.art.cards import COLOURS, card_face
from screens.treari.board.layout import Form, arrange
from screens.treari.board.status import Status
from screens.treari.targets import DIES, LIVES, MILITIA, STUNNED, WEAPON, Target
from screens.treari.text import figures, signed
from screens.widgets.canvas import Canvas, chip
from screens.widgets.card import Card, draw_card
from screens.widgets.text import first_fitting
from seeds.voice import Voice

_RED, _TEAL = "#ff8272", "#5fd7d0"
# Each mark's sign, for when its word has no room, and its colour.
_LOOKS = {
    "attacks": ("»", GOLD),
    "blocks": ("=", _TEAL),
    "target": ("!", _TEAL),
    "stopped": ("/", STEEL),
    "shielded": ("/", STEEL),
    "dies": (DIES, _RED),
    "loses-militia": (f"{DIES}{MILITIA}", _RED),
    "stunned": ("z", _RED),
    "defects": ("→", GOLD),
    "returns": ("+", COLOURS["green"]),
    "saved": ("+", COLOURS["green"]),
}
_ROWS_FOR_A_HEAD = 6
_MOST_REPEATED = 2


def draw_field(
    canvas: Canvas, field: Region, voice: Voice, status: Status, seat: int
) -> dict[int, Region]:
    """Return where each combatant is."""
    own = [one for one in status.combatants if one.owner == seat]
    faces = [_face(voice, status, one) for one in own]
    longest = max((cell_len(face.short_name) for face in faces), default=0)
    form, spots = arrange(field, len(own), longest)
    if spots and len(spots) < len(own):
        canvas.area(*spots.pop()).put(0, 0, f"+{len(own) - len(spots)}", "bold")
    for one, face, spot in zip(own, faces, spots, strict=False):
        area, focused = canvas.area(*spot), one.id == status.pointed.combatant
        if form is Form.CARD:
            _draw_card(area, one, face, focused=focused, fallen=one.id in status.fallen)
        else:
            _draw_line(area, one, face, focused=focused)
        area.mark(Target(one.id))
    return {one.id: spot for one, spot in zip(own, spots, strict=False)}


def _face(voice: Voice, status: Status, one: Combatant) -> Face:
    """As it stands: its strength, its part in what is going on, and whom it goes for."""
    face, side = card_face(voice, one.card), status.sides.get(one.id)
    total = side.total if side else max(0, strength(status.view.rules, one))
    face = evolve(face, corner=str(total))
    if status.view.rules.kinds[one.card] == "militia":
        face = evolve(face, lines=(voice("treari-table-robot"),))
    if side and (added := figures(side)) != face.corner:
        face = evolve(face, lines=(added,))
    if (mark := status.marks.get(one.id)) is None:
        return face
    plain = mark.removeprefix("would-")
    _, colour = _LOOKS[plain]
    word = voice("treari-table-mark", mark=plain, done=plain == mark)
    if goal := _goal(voice, status, one):
        word = goal[0]
    return evolve(face, colour=colour, lines=(word,))


def _goal(voice: Voice, status: Status, one: Combatant) -> tuple[str, ...]:
    for clash in status.result.clashes if status.result else ():
        if clash.attacker == one.id and clash.combat:
            face = card_face(voice, clash.combat.defender.card)
            return f"→ {face.name}", f"→ {face.short_name}"
        if clash.attacker == one.id and clash.result == "hit":
            return (f"→ {LIVES} {signed(clash.after - clash.before)}",)
    return ()


def _draw_card(canvas: Canvas, one: Combatant, face: Face, *, focused: bool, fallen: bool) -> None:
    if canvas.height >= _ROWS_FOR_A_HEAD:
        if canvas.width < cell_len(face.name):  # Two lines of name would leave no room for a face.
            face = evolve(face, name=face.short_name)
        draw_card(canvas, Card(face, focused=focused, faded=fallen))
    else:
        _draw_small_card(canvas, face, focused=focused, fallen=fallen)
    row = 1 if canvas.height >= _ROWS_FOR_A_HEAD else canvas.height - 2
    x = canvas.put(0, row, _tally(MILITIA, len(one.militia)), f"{COLOURS['orange']} on {NIGHT}")
    canvas.put(x, row, _tally(WEAPON, len(one.weapons)), f"bold {SNOW} on {NIGHT}")
    canvas.right(row, _conditions(one), chip(GOLD))


def _draw_small_card(canvas: Canvas, face: Face, *, focused: bool, fallen: bool) -> None:
    """Its strength lies over the picture, to leave rows for a face."""
    assert face.art is not None
    picture, last = face.art.at(canvas.width, 2 * canvas.height - 2), canvas.height - 1
    canvas.picture(picture.recoloured(greyed) if fallen else picture)
    head = chip(SNOW if focused else face.colour)
    end = canvas.put(0, 0, f"{'▸' if focused else ' '}{face.corner} ", head)
    canvas.right(0, first_fitting(canvas.width - end, *face.lines), head)
    foot = chip(SNOW) if focused else f"bold {SNOW} on {darker(face.colour, 0.58)}"
    canvas.put(0, last, " " * canvas.width, foot)
    canvas.centre(last, first_fitting(canvas.width, face.name, face.short_name), foot)


def _draw_line(canvas: Canvas, one: Combatant, face: Face, *, focused: bool) -> None:
    sign = "z" if one.stunned else " "
    token = f"{'▸' * focused}{face.corner}{sign}"[:3].rjust(3)
    x = canvas.put(0, 0, token, chip(SNOW if focused else face.colour)) + 1
    gear = _tally(MILITIA, len(one.militia)) + _tally(WEAPON, len(one.weapons))
    name = first_fitting(canvas.width - x, face.name, face.short_name)
    x = canvas.put(x, 0, name, "bold reverse" if focused else "") + 1
    canvas.put(x, 0, first_fitting(canvas.width - x, gear), "orange")


def _conditions(one: Combatant) -> str:
    shots = one.boost - one.wounds
    return (signed(shots) if shots else "") + (STUNNED if one.stunned else "…" * one.waiting)


def _tally(sign: str, count: int) -> str:
    return sign * count if count <= _MOST_REPEATED else f"{count}{sign}"
