"""The lane between the two rows of seats: who goes at whom, how it would end, and the piles."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from rules.core.phrase import Who
from screens.play.looks import SymbolTarget
from screens.treari import text
from screens.treari.board.status import Status
from screens.treari.targets import Target
from screens.widgets.canvas import Canvas
from screens.widgets.text import first_fitting
from seeds.voice import Voice

Spots = Mapping[Target, Region]  # Where each combatant and each seat's dice are on the board.


class Arrow(NamedTuple):
    start: Target
    end: Target
    ink: str = "bold red"
    stopped: bool = False


def arrows_of(status: Status) -> Iterator[Arrow]:
    if threat := status.threat:
        yield Arrow(Target(seat=threat.seat), Target(threat.target), "bold blue")
    if not (result := status.result):
        return
    if not result.clashes:
        yield Arrow(Target(seat=result.seat), Target(seat=result.rival))
    for clash in sorted(result.clashes, key=lambda clash: clash.result in ("hit", "combat")):
        end = Target(clash.combat.defender.combatant) if clash.combat else Target(seat=result.rival)
        if clash.result in ("hit", "combat"):
            yield Arrow(Target(clash.attacker), end)
        else:
            yield Arrow(Target(clash.attacker), Target(clash.attacker), "faint", stopped=True)


def draw_lane(canvas: Canvas, lane: Region, voice: Voice, status: Status, spots: Spots) -> None:
    arrows = [arrow for arrow in arrows_of(status) if arrow.start in spots and arrow.end in spots]
    ends = [(spots[arrow.start], spots[arrow.end]) for arrow in arrows]
    y = lane.y + (lane.height - 1) // 2
    for arrow, (start, end) in zip(arrows, ends, strict=True):
        left, right = sorted((_middle(start), _middle(end)))
        canvas.put(left, y, "─" * (right - left), arrow.ink)
    for arrow, (start, end) in zip(arrows, ends, strict=True):
        corners = "└│┘" if start.y < y else "┌│┐"
        turn = (_middle(start) > _middle(end)) + (_middle(start) >= _middle(end))
        canvas.put(_middle(start), y, corners[turn], arrow.ink)
    for arrow, (_, end) in zip(arrows, ends, strict=True):
        canvas.put(_middle(end), y, "/" if arrow.stopped else "▲" if end.y < y else "▼", arrow.ink)

    columns = [_middle(spot) for pair in ends for spot in pair]
    left, right = 1, lane.width - 1
    if columns and lane.height == 1:  # The words take the longer stretch that the arrows leave.
        free = (left, min(columns) - 2), (max(columns) + 3, right)
        left, right = max(free, key=lambda stretch: stretch[1] - stretch[0])
    _draw_words(canvas.area(left, lane.bottom - 1, right - left, 1), voice, status)


def _draw_words(row: Canvas, voice: Voice, status: Status) -> None:
    view, words = status.view, first_fitting(row.width, *_headlines(voice, status))
    if words:
        row.paragraph(0, words, "bold", voice.names)
    piles = voice("treari-table-piles", deck=view.deck_size, discards=len(view.discards))
    if cell_len(words) + cell_len(piles) + 3 <= row.width:
        x = cell_len(words) + 3 if words else 0
        row.put(x, 0, piles, "faint")
        row.area(x, 0, cell_len(piles), 1).mark(SymbolTarget("piles"))


def _headlines(voice: Voice, status: Status) -> Iterator[str]:
    """From the fullest to the shortest. The combat is the one pointed at, or else the last."""
    if not (result := status.result):
        return
    combats, pointed = text.combats_in(result), status.pointed.combatant
    chosen = [c for c in combats if pointed in (c.attacker.combatant, c.defender.combatant)]
    for combat in (chosen or combats)[-1:]:
        yield text.combat_line(voice, combat, done=status.done)
        yield text.combat_line(voice, combat, done=status.done, brief=True)
    yield voice("treari-table-attacks", player=Who(result.seat), rival=Who(result.rival))


def _middle(spot: Region) -> int:
    return spot.x + min(spot.width // 2, 7)
