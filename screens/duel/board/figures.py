"""What each duellist's `Body` says: how they stand, and the state of every part."""

from collections.abc import Iterator

from rules.duel.events import AttackedAgain, Guarded, Healed, Landed
from rules.duel.state import HEAD_TO_FEET, Part, term
from screens.art.colours import GOLD, NIGHT, SNOW
from screens.duel import text
from screens.duel.board.acting import fight_of
from screens.duel.board.status import Status, state_of
from screens.duel.targets import PartTarget
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.body import Figure, Label
from screens.widgets.canvas import chip, seat_chip
from seeds.rivals import habit_word

_PLAIN, _ALARM, _SHIELD = f"{SNOW} on {NIGHT}", chip("#ff9a45"), chip("#8fd3ff")
# By a part's state: its sign and its ink.
_LOOKS = {
    "whole": ("●", _PLAIN),
    "guarded": ("◆", _SHIELD),
    "hit": ("×", "#ff8272 on #3a1414"),
    "aimed": ("!", _ALARM),
    "struck": ("×", f"bold {SNOW} on #b3261e"),
    "saved": ("●", _SHIELD),
    "healed": ("●", chip("#7fd48a")),
}


def figures_of(status: Status) -> Iterator[Figure]:
    """The left and the right."""
    fight = fight_of(status)
    for place in range(2):
        figure = Figure(fight, on_left=not place)
        for seat in status.duellists[place : place + 1]:
            struck = status.acted and status.touched and status.touched[0].seat == seat
            parts = HEAD_TO_FEET if status.bodies[seat].alive or struck else ()
            labels = tuple(_label(status, seat, part) for part in parts)
            figure = figure._replace(tags=tuple(_tags(status, seat)), parts=labels)
        yield figure


def _label(status: Status, seat: int, part: Part) -> Label:
    target, state = PartTarget(seat, part), state_of(status.bodies[seat], part)
    aimed = any((blow.target, blow.part) == (seat, part) for blow in status.in_air)
    if status.touched and status.touched[0] == target:
        state = status.touched[1]
    elif aimed and state == "whole":
        state = "aimed"
    sign, ink = _LOOKS[state]
    words = status.model.voice("duel-table-label", part=term(part), which=part, state=state)
    if target == status.model.target:
        return Label(f"▸{sign} {words}◂", chip(GOLD), target)
    return Label(f" {sign} {words} ", ink, target)


def _tags(status: Status, seat: int) -> Iterator[Label]:
    view, voice, own = status.view, status.model.voice, SeatTarget(seat)

    def tag(key: str, ink: str, **arguments: int) -> Label:
        return Label(f" {voice(f'duel-table-tag-{key}', **arguments)} ", ink, SymbolTarget(key))

    yield Label(f" {seat + 1} {voice.names[seat]} ", seat_chip(seat), own)
    yield Label(f" {text.parts_left(voice, status.bodies[seat])} ", f"bold {_PLAIN}", own)
    if _has_extra_turn(status, seat):
        yield tag("extra", chip(GOLD))
    elif isinstance(event := status.acted and status.event, Landed) and event.seat == seat:
        yield Label(f" {voice('duel-table-tag-strikes', effect=event.effect)} ", _ALARM, own)
    if seat in view.winded:
        yield tag("winded", _ALARM)
    if view.bouts_to_win > 1:
        won = view.bouts.count(seat)
        yield tag("bouts", f"{GOLD} on {NIGHT}", won=won, needed=view.bouts_to_win)
    if habit := habit_word(voice, status.model.players[seat]):
        yield Label(f" {habit} ", f"italic {_PLAIN}", own)


def _has_extra_turn(status: Status, seat: int) -> bool:
    if status.acted and isinstance(event := status.event, AttackedAgain | Guarded | Healed):
        return event.seat == seat
    is_spent = status.model.progress < 1 or (status.acted and status.acted.before.phase == "extra")
    return status.view.phase == "extra" and status.view.actor == seat and not is_spent
