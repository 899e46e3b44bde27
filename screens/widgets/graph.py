"""Each player's standing over a match, as lines in their colours."""

from itertools import pairwise

from screens.art.colours import SEAT_COLOURS, SNOW
from screens.art.picture import Picture
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.rows import Plot

_AXIS = 5


class Graph(Drawing[Plot]):
    """Of several lines, each carries its player's digit."""

    def paint(self, canvas: Canvas, subject: Plot) -> None:
        title, history, marks, floor = subject
        canvas.put(_AXIS, 0, title, "faint")
        plot = canvas.area(_AXIS, 1, canvas.width - _AXIS, canvas.height - 1)
        if plot.width < 2 or plot.height < 2:
            return
        low, high = min(floor, *map(min, history)), max(1, *map(max, history))
        plot.fill("on shade")
        canvas.put(0, 1, f"{high:>4}", "faint")
        canvas.put(0, canvas.height - 1, f"{low:>4}", "faint")
        steps = [history[x * (len(history) - 1) // (plot.width - 1)] for x in range(plot.width)]
        seats = sorted(range(len(steps[0])), key=steps[-1].__getitem__)  # The leader is on top.
        depth = 2 * plot.height - 1
        heights = {s: [depth * (high - it[s]) // (high - low) for it in steps] for s in seats}
        lines = Picture(plot.width, 2 * plot.height)
        for seat, ys in heights.items():
            for x, (one, other) in enumerate(pairwise([ys[0], *ys])):
                # Where lines run together they take turns, so that none is hidden.
                if lines.rows[other][x] is None or x % len(seats) == seat or one != other:
                    lines.box(x, min(one, other), 1, abs(one - other) + 1, SEAT_COLOURS[seat])
                if canvas.plain:
                    plot.put(x, other // 2, str(seat + 1), seat_chip(seat))
        if not canvas.plain:
            plot.picture(lines)
        x = -1
        for step, letter in marks:
            x = max(x + 1, min(step * plot.width // len(history), plot.width - len(marks)))
            plot.put(x, plot.height - 1, letter, chip(SNOW))
        for place, seat in enumerate(reversed(seats) if len(seats) > 1 else ()):
            x = plot.width - 1 - 2 * place
            plot.put(x, heights[seat][max(0, x)] // 2, str(seat + 1), seat_chip(seat))
