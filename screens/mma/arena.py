"""The whole table: the cage in the middle, and the fighters' plaques at its sides."""

from collections.abc import Sequence
from math import ceil

from rules.mma import actions as a
from rules.mma import events as e
from rules.mma.previews import stakes
from rules.mma.state import View
from screens.mma import floor
from screens.mma.figures import Stance, draw_octagon
from screens.mma.plan import draw_plan
from screens.mma.plaques import PLAQUE_HEIGHT, Plaque, draw_plaque
from screens.mma.scenes import Sight
from screens.mma.sights import draw_sight, stances
from screens.mma.stands import STANDS_HEIGHT, draw_stands
from screens.mma.wording import seat_name
from screens.table.board import Moment
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit

_WIDEST, _TALLEST_PLAQUE = 120, 18
_SMALLEST_CAGE, _USUAL_CAGE = 8, 10
_PLAN_ROWS, _TALL_PLAN_ROWS = 8, 10


class Arena(Drawing[Moment[View]]):
    def paint(self, canvas: Canvas, subject: Moment[View]) -> None:
        _Painter(subject).paint(floor.middle(canvas, canvas.height, _WIDEST))


class _Painter:
    def __init__(self, moment: Moment[View]) -> None:
        self.voice, self.view, self.spot = moment.voice, moment.view, moment.spot
        self.event = None
        self.frame: int | None = None  # While a scene is being animated.
        self.actor = self.view.actor
        if (scene := moment.scene) and isinstance(scene.subject, Sight):
            self.event = scene.subject.event
            if moment.frame < scene.frames:
                self.frame, self.actor = moment.frame, None
            else:
                self.view = scene.subject.settled
                self.actor = self.view.actor if scene.yields else None

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        if view.fight is None:
            self._around_the_cage(canvas, range(view.seats))
            return
        corners = [corner.seat for corner in view.fight.corners]
        if view.phase == "commit" and view.seat == view.actor and not self.event:
            tall = canvas.height >= 2 * _TALL_PLAN_ROWS
            rows = min(_TALL_PLAN_ROWS if tall else _PLAN_ROWS, canvas.height - PLAQUE_HEIGHT)
            plan = canvas.area(1, canvas.height - rows, canvas.width - 2, rows)
            draw_plan(plan, self.voice, view, self.spot)
            canvas = canvas.area(0, 0, canvas.width, canvas.height - rows)
        if view.seats > len(corners) and canvas.height > _USUAL_CAGE:
            self._bench(canvas, [seat for seat in range(view.seats) if seat not in corners])
            canvas = canvas.area(0, 0, canvas.width, canvas.height - 1)
        self._around_the_cage(canvas, corners)

    def _around_the_cage(self, canvas: Canvas, seats: Sequence[int]) -> None:
        rows, width = ceil(len(seats) / 2), (canvas.width + 1) // 3
        height = min(_TALLEST_PLAQUE, canvas.height // rows)
        canvas = self._under_the_stands(canvas, max(rows * height, _USUAL_CAGE))
        for index, seat in enumerate(seats):
            right, row = divmod(index, rows)
            # With an odd number of seats the right side has one fewer, and is centred.
            y = row * height + right * (len(seats) % 2) * height // 2
            place = canvas.area(right * (canvas.width - width), y, width, height)
            draw_plaque(place, self.voice, self.view, self._plaque(seat, mirrored=bool(right)))
            place.mark(
                a.DemandTest(rival=seat)
                if isinstance(self.spot, a.DemandTest)
                else a.Challenge(rival=seat)
            )
        cage = canvas.area(width, 0, canvas.width - 2 * width, canvas.height)
        if cage.height < _SMALLEST_CAGE and self.view.fight:
            floor.draw_score(floor.middle(cage, floor.SCORE_ROWS), self.voice, self.view)
        else:
            self._floor(draw_octagon(cage, "faint"))

    def _under_the_stands(self, canvas: Canvas, height: int) -> Canvas:
        """An area of that height, with spectators above it if there is room."""
        spare = max(0, canvas.height - height)
        stands = min(spare, STANDS_HEIGHT)
        top = (spare - stands) // 2
        draw_stands(canvas.area(0, top, canvas.width, stands), cheering=bool(self._stances()))
        return canvas.area(0, top + stands, canvas.width, canvas.height - spare)

    def _stances(self) -> dict[int | None, Stance]:
        if self.view.outcome:
            return dict.fromkeys(self.view.outcome.winners, "cheer")
        return stances(self.event) if self.event and self.frame is None else {}

    def _plaque(self, seat: int, *, mirrored: bool) -> Plaque:
        aim = self.event if isinstance(self.event, e.DopingTested) else self.spot
        aimed = isinstance(aim, a.Challenge | a.DemandTest | e.DopingTested) and aim.rival == seat
        singled_out = aimed or seat == self.view.cheat
        return Plaque(seat, seat == self.actor, singled_out, self._stances().get(seat), mirrored)

    def _floor(self, canvas: Canvas) -> None:
        voice, view, spot = self.voice, self.view, self.spot
        if self.event and not isinstance(self.event, e.RoundFought):
            draw_sight(canvas, voice, self.event, self.frame)
        elif self.event:
            floor.draw_score(floor.middle(canvas, floor.SCORE_ROWS), voice, view)
        elif view.outcome:
            floor.draw_ending(canvas, voice, view.outcome.winners)
        elif view.cheat is not None:
            caught = voice("mma-table-test-result", caught=True)
            floor.draw_stamp(canvas, caught, "red", (voice.names[view.cheat], "bold"))
        elif view.phase == "speciality" and view.seat == view.actor:
            floor.draw_styles(canvas, voice, view, spot)
        elif isinstance(spot, a.Challenge):
            floor.draw_stakes(canvas, voice, stakes(view, spot.rival))
        elif view.fight is None or view.phase == "shed":
            floor.draw_piles(canvas, voice, view, spot)
        elif view.phase in ("speciality", "answer"):
            floor.draw_stakes(canvas, voice, stakes(view))
        elif view.phase == "position":
            floor.draw_positions(canvas, voice, view, spot)
        else:
            floor.draw_fight(canvas, voice, view)

    def _bench(self, canvas: Canvas, seats: Sequence[int]) -> None:
        """Those who watch the fight, on the bottom line."""
        width = canvas.width // len(seats)
        for index, seat in enumerate(seats):
            fighter = self.view.fighters[seat]
            standing = " ✗" if fighter.out else f" ★{fighter.prestige}"
            marker, ink = ("▸", "bold") if seat == self.actor else ("", "faint")
            name = fit(marker + seat_name(self.voice, seat), width - len(standing) - 2)
            place = canvas.area(index * width, canvas.height - 1, width, 1)
            place.centre(0, name + standing, ink)
