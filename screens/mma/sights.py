"""The short scenes, on the floor of the cage: a verdict, a refusal, a bulk roll and a test."""

from rules.core.events import Event
from rules.mma import events as e
from screens.mma.figures import Stance
from screens.mma.floor import draw_stamp, middle
from screens.widgets.canvas import Canvas
from screens.widgets.die import DIE_HEIGHT, DIE_WIDTH, draw_die, tumbling
from screens.widgets.text import signed
from seeds.voice import Voice


def draw_sight(floor: Canvas, voice: Voice, event: Event, frame: int | None) -> None:
    """`frame` is None once the animation is over."""
    match event:
        case e.FightEnded():
            changes = _changes(voice, (event.winner, event.gain), (event.loser, -event.loss))
            ink = "gold" if event.finish in ("points", "draw") else "red"
            draw_stamp(floor, voice("mma-table-finish", finish=event.finish), ink, *changes)
        case e.Refused():
            changes = _changes(voice, (event.challenger, event.gain))
            draw_stamp(floor, voice("mma-table-no-fight"), "gold", *changes)
        case e.DopingTested() if frame is not None:
            draw_stamp(floor, voice("mma-table-test"), "faint", ("●" * (frame + 1), "faint"))
        case e.DopingTested():
            result = voice("mma-table-test-result", caught=event.caught)
            tested = (voice.names[event.rival], "bold")
            changes = _changes(voice, (event.seat, -event.cost))
            draw_stamp(floor, result, "red" if event.caught else "green", tested, *changes)
        case e.BulkRolled():
            _draw_bulk_roll(floor, voice, event, frame)


def stances(event: Event) -> dict[int | None, Stance]:
    """How the figures take what has just happened."""
    if isinstance(event, e.FightEnded):
        floored = event.finish in ("ko", "submission")
        return {event.winner: "cheer", event.loser: "down" if floored else "guard"}
    if isinstance(event, e.RoundFought):
        return {event.winner: "cheer"}
    return {event.challenger: "cheer"} if isinstance(event, e.Refused) else {}


def _changes(voice: Voice, *changes: tuple[int | None, int]) -> list[tuple[str, str]]:
    return [
        (f"{voice.names[seat]} {signed(change)} ★", "bold green" if change > 0 else "bold red")
        for seat, change in changes
        if seat is not None and change
    ]


def _draw_bulk_roll(floor: Canvas, voice: Voice, event: e.BulkRolled, frame: int | None) -> None:
    area = middle(floor, DIE_HEIGHT + 3, 24)
    half = area.width // 2
    rolls = (
        (
            voice.names[event.seat],
            event.die,
            f"{event.die} + {event.bonus} = {event.die + event.bonus}",
        ),
        (voice("mma-table-neutral"), event.neutral, str(event.neutral)),
    )
    for index, (name, die, total) in enumerate(rolls):
        column = area.area(index * half, 0, half, area.height)
        column.centre(0, name, "bold")
        place = column.area((half - DIE_WIDTH) // 2, 1, DIE_WIDTH, DIE_HEIGHT)
        if frame is None:
            draw_die(place, die)
            column.centre(DIE_HEIGHT + 1, total, "bold")
        else:
            draw_die(place, tumbling(frame + 2 * index), "faint")
    if frame is None:
        result = voice("mma-table-bulk-result", healed=event.healed)
        area.centre(DIE_HEIGHT + 2, result, "bold green" if event.healed else "bold red")
