"""The fuel and the triad that a fighter is putting together, and what they would add up to."""

from collections.abc import Hashable

from rules.core.phrase import Who
from rules.mma.actions import Pick
from rules.mma.events import Term
from rules.mma.legal import pickable
from rules.mma.play.plans import unpicked, with_card
from rules.mma.previews import forecast
from rules.mma.state import Plan, View
from screens.mma.faces import face, face_in_play
from screens.mma.wording import term_text
from screens.widgets.canvas import DASHED, Canvas
from screens.widgets.card import Face, draw_card
from screens.widgets.text import fit, wrap
from seeds.voice import Voice

_WIDEST_CARD, _GAP = 16, 3
_SUM_ROWS = 2


def draw_plan(canvas: Canvas, voice: Voice, view: View, spot: Hashable) -> None:
    """The focused card is tried out in its place, faded, and counted in the sums."""
    options, plan = view.rules.options, view.plan
    draft = _with_focused(view, spot)
    ahead = forecast(view, draft)
    sums = [
        (_sum(voice, view, view.me, ahead.terms), "bold"),
        (
            _sum(voice, view, view.bout.rival(view.me).seat, ahead.rival_terms),
            "bold red" if ahead.plays_into_specialist else "faint",
        ),
    ]
    lines = [(line, ink) for text, ink in sums for line in wrap(text, canvas.width)]
    places = options.most_fuel + options.triad_size
    width = min(_WIDEST_CARD, (canvas.width - _GAP) // places)
    height = canvas.height - max(_SUM_ROWS, len(lines))
    left = (canvas.width - _GAP - places * width) // 2

    fuel = [face(voice, card) for card in draft.fuel]
    for index in range(options.most_fuel):
        place = canvas.area(left + index * width, 0, width, height)
        label = voice("mma-table-slot-fuel", place=index + 1)
        _draw_place(place, fuel[index:], label, picked=index < len(plan.fuel))
    left += options.most_fuel * width + _GAP
    canvas.put(left - 2, height // 2, "+", "bold faint")
    triad = [face_in_play(voice, *it) for it in zip(draft.triad, ahead.powers, strict=True)]
    for index in range(options.triad_size):
        place = canvas.area(left + index * width, 0, width, height)
        label = voice("mma-table-slot-triad", place=index + 1)
        _draw_place(place, triad[index:], label, picked=index < len(plan.triad))
    for y, (line, ink) in enumerate(lines, height):
        canvas.centre(y, fit(line, canvas.width), ink)


def _with_focused(view: View, spot: Hashable) -> Plan:
    if isinstance(spot, Pick) and spot.card in pickable(view, view.plan) & set(unpicked(view)):
        return with_card(view, view.plan, spot.card)
    return view.plan


def _draw_place(place: Canvas, rest: list[Face], label: str, *, picked: bool) -> None:
    if rest:
        draw_card(place, rest[0], faded=not picked)
    else:
        inside = place.frame(DASHED, "faint")
        inside.centre((inside.height - 1) // 2, label, "faint")


def _sum(voice: Voice, view: View, seat: int, terms: tuple[Term, ...]) -> str:
    base = voice("mma-table-forecast", player=Who(seat))
    return " · ".join((base, *(term_text(voice, term, view.bout.position) for term in terms)))
