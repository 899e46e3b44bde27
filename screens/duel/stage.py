"""The two duellists face to face, with a lane between them for each part."""

from collections.abc import Hashable
from math import ceil

from rich.cells import cell_len

from rules.duel.actions import Attack, Defend
from rules.duel.state import PARTS, Part, term
from screens.duel.picture import Mark, Picture, Place
from screens.widgets import body
from screens.widgets.body import GUARD, SMALL, WOUND, Figure, draw_body, figure_for
from screens.widgets.canvas import Canvas
from seeds.voice import Voice

_NAME_WIDTH = 9  # Of a part, in the middle.
_NARROWEST_LANE, _WIDEST_LANE = 9, 18
_OUTCOME_INKS = {
    "hit": f"bold {body.WOUND_INK} reverse",
    "absorbed": f"bold {body.GUARD_INK} reverse",
    "defended": "bold green",
    "void": "faint",
}


def draw_stage(canvas: Canvas, voice: Voice, picture: Picture) -> None:
    spare = canvas.width - _NAME_WIDTH
    figure = figure_for(spare // 2 - _NARROWEST_LANE, max(canvas.height - 1, SMALL.height))
    lane = min(spare // 2 - figure.width, _WIDEST_LANE)
    half, gap = figure.width + lane, int(canvas.height > figure.height + 1)
    width, height = 2 * half + _NAME_WIDTH, 1 + gap + figure.height
    top = max(0, canvas.height - height) // 2
    canvas = canvas.area((canvas.width - width) // 2, top, width, height)
    floor = canvas.area(0, 1 + gap, width, figure.height)
    for part in PARTS:
        lit = any(p.part == part and m.kind in ("aim", "cover") for p, m in picture.marks.items())
        floor.centre(figure.row_of(part), voice.say(term(part)), "bold gold" if lit else "grey")
    left, right = sorted((picture.attacker, picture.rival))
    for seat, x in ((left, 0), (right, width - half)):
        side = _Side(voice, picture, seat, figure, on_left=seat == left)
        side.draw_title(canvas.area(0 if seat == left else width - width // 2, 0, width // 2, 1))
        side.draw(floor.area(x, 0, half, figure.height))


class _Side:
    """One duellist, and the half of each lane that leads to them."""

    def __init__(
        self, voice: Voice, picture: Picture, seat: int, figure: Figure, *, on_left: bool
    ) -> None:
        self._voice, self._picture, self._seat = voice, picture, seat
        self._figure, self._on_left = figure, on_left
        self._body = picture.bodies[seat]
        self._look = picture.look(seat, voice.names[seat], {p: self._spot(p) for p in PARTS})

    def draw_title(self, canvas: Canvas) -> None:
        title, left = self._look.title, len(self._body.unhit)
        pips = "●" * left + "○" * (len(PARTS) - left)
        width = cell_len(title) + 1 + len(pips)
        margin = max(0, (self._figure.width - width) // 2)
        x = margin if self._on_left else canvas.width - width - margin
        x = canvas.put(x, 0, title, self._look.title_ink)
        canvas.put(x + 1, 0, pips, "green" if left > 1 else body.WOUND_INK)

    def draw(self, canvas: Canvas) -> None:
        figure, lane = self._figure, canvas.width - self._figure.width
        figure_x, lane_x = (0, figure.width + 1) if self._on_left else (lane, 0)
        draw_body(canvas.area(figure_x, 0, figure.width, figure.height), figure, self._look)
        for part in PARTS:
            row = canvas.area(lane_x, figure.row_of(part), lane - 1, 1)
            row.mark(self._spot(part))
            self._draw_lane(row, part)

    def _spot(self, part: Part) -> Hashable:
        own = self._seat == self._picture.actor
        return Defend(part=part) if own else Attack(rival=self._seat, part=part)

    def _draw_lane(self, row: Canvas, part: Part) -> None:
        mark = self._picture.marks.get(Place(self._seat, part))
        guarded = part in self._body.guards
        if mark and mark.kind in _OUTCOME_INKS:
            self._by_body(row, self._voice(f"duel-table-{mark.kind}"), _OUTCOME_INKS[mark.kind])
        elif mark and mark.reach:
            self._draw_arrow(row, mark, shielded=guarded or mark.kind == "cover")
        elif mark or guarded:
            ink = f"bold {body.AIM_INK}" if mark else body.GUARD_INK
            self._by_body(row, self._labelled(GUARD, "guarded"), ink)
        elif part in self._body.hits:
            self._by_body(row, self._labelled(WOUND, "wounded"), body.WOUND_INK)
        else:
            self._by_body(row, " ".join("·" * ((row.width + 1) // 2)), "shade")

    def _draw_arrow(self, row: Canvas, mark: Mark, *, shielded: bool) -> None:
        shaft, ink = ("╌", body.AIM_INK) if mark.kind == "aim" else ("━", body.THREAT_INK)
        shaft *= ceil((row.width - 1 - shielded) * mark.reach)
        arrow = f"◀{shaft}" if self._on_left else f"{shaft}▶"
        row.put(row.width - len(arrow) if self._on_left else 0, 0, arrow, f"bold {ink}")
        if shielded:
            self._by_body(row, GUARD, body.AIM_INK if mark.kind == "cover" else body.GUARD_INK)

    def _labelled(self, sign: str, state: str) -> str:
        word = self._voice(f"duel-table-{state}")
        return f"{sign} {word}" if self._on_left else f"{word} {sign}"

    def _by_body(self, row: Canvas, text: str, ink: str) -> None:
        row.put(0 if self._on_left else row.width - cell_len(text), 0, text, ink)
