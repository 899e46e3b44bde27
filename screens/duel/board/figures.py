"""What each duellist's `Body` shows: their pose, how they stand, and the state of every part."""

from collections.abc import Iterator

from rules.duel.events import (
    AttackedAgain,
    BoutWon,
    CounterDefended,
    Defended,
    Died,
    Guarded,
    Healed,
    Landed,
)
from rules.duel.state import HEAD_TO_FEET, Blow, Part, View, term
from screens.art.colours import BLOOD, GOLD, NIGHT, SNOW
from screens.art.motion import during, eased
from screens.art.people import body_of
from screens.art.skeleton import Pose, poses
from screens.duel import text
from screens.duel.art.fight import Duellist, Fight, Flash, PartTarget
from screens.duel.board.status import IMPACT, Status, state_of
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.body import Figure
from screens.widgets.canvas import Label, chip, seat_chip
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
_LUNGE = 38  # It takes a strike's tip to the rival's body.
_LEAN = 0.3  # How much of a move shows while it is only being considered.
_FLASHES = {"struck": BLOOD, "saved": "#8fd3ff", "healed": "#7fd48a"}


def figures_of(status: Status) -> Iterator[Figure]:
    """The left and the right."""
    fight = fight_of(status)
    for place in range(2):
        figure = Figure(fight, on_left=not place)
        for seat in status.duellists[place : place + 1]:
            struck = status.happening and status.touched and status.touched[0].seat == seat
            parts = HEAD_TO_FEET if status.bodies[seat].alive or struck else ()
            labels = tuple(_label(status, seat, part) for part in parts)
            figure = figure._replace(tags=tuple(_tags(status, seat)), parts=labels)
        yield figure


def fight_of(status: Status) -> Fight:
    progress, flash, soul = status.model.progress, None, None
    duellists = []
    for seat, facing in zip(status.duellists, (1, -1), strict=False):
        rest = _acted(status, seat) or _held(status.view, status.in_air, seat)
        look, pose = body_of(status.model.players[seat]), _on_the_way(status, seat, rest)
        duellists.append(Duellist(seat, status.bodies[seat], look, facing, pose, rest))
    if status.happening and status.touched and (colour := _FLASHES.get(status.touched[1])):
        target = status.touched[0]
        flash = Flash(colour, target.seat, target.part, 0.7 * during(progress, IMPACT, 1))
    if status.happening and isinstance(status.event, Died):
        soul = status.event.seat, during(progress, 0.6, 1)
    return Fight(tuple(duellists), status.in_air, flash, soul)


def _label(status: Status, seat: int, part: Part) -> Label:
    target, state = PartTarget(seat, part), state_of(status.bodies[seat], part)
    aimed = any((blow.target, blow.part) == (seat, part) for blow in status.in_air)
    if status.touched and status.touched[0] == target:
        state = status.touched[1]
    elif aimed and state == "whole":
        state = "aimed"
    sign, ink = _LOOKS[state]
    words = status.voice("duel-table-label", part=term(part), which=part, state=state)
    if target == status.model.target:
        return Label(f"▸{sign} {words}◂", chip(GOLD), target)
    return Label(f" {sign} {words} ", ink, target)


def _tags(status: Status, seat: int) -> Iterator[Label]:
    view, voice, own = status.view, status.voice, SeatTarget(seat)

    def tag(key: str, ink: str, **arguments: int) -> Label:
        return Label(f" {voice(f'duel-table-tag-{key}', **arguments)} ", ink, SymbolTarget(key))

    yield Label(f" {seat + 1} {voice.names[seat]} ", seat_chip(seat), own)
    yield Label(f" {text.parts_left(voice, status.bodies[seat])} ", f"bold {_PLAIN}", own)
    if _has_extra_turn(status, seat):
        yield tag("extra", chip(GOLD))
    elif isinstance(event := status.happening and status.event, Landed) and event.seat == seat:
        yield Label(f" {voice('duel-table-tag-strikes', effect=event.effect)} ", _ALARM, own)
    if seat in view.winded:
        yield tag("winded", _ALARM)
    if view.bouts_to_win > 1:
        won = view.bouts.count(seat)
        yield tag("bouts", f"{GOLD} on {NIGHT}", won=won, needed=view.bouts_to_win)
    if habit := habit_word(voice, status.model.players[seat]):
        yield Label(f" {habit} ", f"italic {_PLAIN}", own)


def _has_extra_turn(status: Status, seat: int) -> bool:
    if status.happening and isinstance(event := status.event, AttackedAgain | Guarded | Healed):
        return event.seat == seat
    is_spent = status.model.progress < 1 or (
        status.happening and status.happening.before.phase == "extra"
    )
    return status.view.phase == "extra" and status.view.actor == seat and not is_spent


def _held(view: View, in_air: tuple[Blow, ...], seat: int) -> Pose:
    if not view.bodies[seat].alive:
        return poses("duel")["kneel" if view.bodies[seat].conceded else "fallen"]
    if seat in view.winners:
        return poses()["triumph"]
    strikes = [_pose("strike", blow.part) for blow in in_air if blow.seat == seat]
    return strikes[-1] if strikes else poses("duel")["winded" if seat in view.winded else "stance"]


def _acted(status: Status, seat: int) -> Pose | None:
    """Where the step leaves that duellist, if it moves them."""
    match status.happening and status.event:
        case Defended(part, blocker) | CounterDefended(part, blocker):
            stopped = _pose("strike", part).moved(_LUNGE * 0.7)
            return _pose("block", part) if seat == blocker else stopped
        case Guarded(part, own) | Healed(part, own) if own == seat:
            return _pose("block", part)
        case Landed(part, striker, _, effect) if effect != "void":
            taken = _pose("flinch" if effect == "hit" else "block", part)
            return _pose("strike", part).moved(_LUNGE) if seat == striker else taken
        case Died(_, winner) | BoutWon(winner) if winner == seat:
            return poses()["triumph"]
    return None


def _on_the_way(status: Status, seat: int, rest: Pose) -> Pose:
    progress, target, view = status.model.progress, status.model.target, status.view
    if status.happening and progress < 1:
        before, event = status.happening.before, status.event
        start = _held(before, before.exchange.in_air if before.exchange else (), seat)
        stretch = 0.0, IMPACT
        if isinstance(event, Landed) and event.target == seat and event.effect == "hit":
            stretch = IMPACT, 0.7
        elif isinstance(event, Died) and event.seat == seat:
            start, stretch = poses("duel")["kneel"], (0.2, 0.6)
        return start.towards(rest, eased(during(progress, *stretch)))
    if isinstance(target, PartTarget) and seat == view.actor:
        return rest.towards(_pose("block" if target.seat == seat else "strike", target.part), _LEAN)
    return rest


def _pose(move: str, part: Part) -> Pose:
    return poses("duel")[f"{move}-{part}"]
