"""A player's plate: their name, the dice that are their lives, and the size of their hand."""

from rich.cells import cell_len

from rules.treari.play.lives import dice
from screens.art.colours import GOLD, SNOW
from screens.treari.board.status import Status
from screens.treari.targets import DIES, LIVES, ONLY_AS_TARGET, Target
from screens.treari.text import signed
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.dice import die_width, draw_die
from screens.widgets.text import first_fitting
from seeds.voice import Voice

_HAND = "▒"


def draw_plate(plate: Canvas, voice: Voice, status: Status, seat: int, *, quiet: bool) -> None:
    """`quiet` is a person who is asked only as the target."""
    plate.mark(Target(seat=seat))
    end = _draw_name(plate, voice, status, seat)
    if plate.height == 1:
        row = plate.area(end + 1, 0, plate.width - end - 1, 1)
    elif plate.height == 2:
        row = plate.area(0, 1, plate.width, 1)
    else:
        _draw_in_full(plate, voice, status, seat, quiet)
        return
    x = _draw_dice(row, status, seat)
    x = row.put(x, 0, *_lives(voice, status, seat, row.width - x, brief=True)) + 1
    row.put(x, 0, _hand(voice, status, seat, row.width - x, quiet), "faint")


def _draw_in_full(plate: Canvas, voice: Voice, status: Status, seat: int, quiet: bool) -> None:
    if plate.width > 24:  # Above its field, with the words beside the dice.
        x = _draw_dice(plate.area(0, 1, plate.width, 4), status, seat)
        words = plate.area(x, 2, plate.width - x, 2)
    else:
        rows, top = (5, 2) if plate.height > 12 else (4, 1) if plate.height > 6 else (3, 1)
        _draw_dice(plate.area(0, top, plate.width, rows), status, seat)
        words = plate.area(0, top + rows, plate.width - 1, plate.height - top - rows)
    end = words.put(0, 0, *_lives(voice, status, seat, words.width, brief=words.height == 1)) + 1
    x, y = (end, 0) if words.height == 1 else (0, 1)
    words.put(x, y, _hand(voice, status, seat, words.width - x, quiet), "faint")


def _draw_name(plate: Canvas, voice: Voice, status: Status, seat: int) -> int:
    view, name = status.view, f"{seat + 1} {voice.names[seat]}"
    sign = "▸" if seat == status.pointed.seat else "★" if seat == view.turn else " "
    ink = seat_chip(seat) if view.lives[seat] else "strike faint on shade"
    ink = chip(SNOW) if seat == status.pointed.seat else ink
    room = plate.width - 1 if plate.height > 1 else plate.width // 2
    return plate.put(0, 0, sign + name + " " * (cell_len(name) + 2 <= room), ink)


def _draw_dice(row: Canvas, status: Status, seat: int) -> int:
    """Return the column after them. A die that is about to lose pips is gold."""
    view, step = status.view, die_width(row.height) + 1
    count = view.rules.options.dice_for(view.seats)
    now, ahead = ((*dice(lives[seat]), 0, 0) for lives in (view.lives, status.lives_ahead))
    for die in range(count):
        colour = GOLD if ahead[die] < now[die] else SNOW
        if row.height > 1:
            draw_die(row.area(die * step, 0, step, row.height), now[die], colour)
        else:  # In brackets, or it would pass for a combatant's strength.
            row.put(die * step, 0, f"[{now[die] or ' '}]", chip(colour) if now[die] else "faint")
    return count * step


def _lives(voice: Voice, status: Status, seat: int, room: int, *, brief: bool) -> tuple[str, str]:
    """The words, and their ink."""
    before, now, ahead = (
        status.lives_before[seat],
        status.view.lives[seat],
        status.lives_ahead[seat],
    )
    if not now:
        return f"{DIES} {voice('treari-table-out')}", "bold red" if before else "faint"
    change = ahead - now or now - before
    more = f"→{ahead or DIES}" if ahead != now else f" {signed(change)}" if change else ""
    ink = "bold red" if change < 0 else "bold green" if change else "bold"
    worded = "" if brief else voice("treari-table-lives-left", lives=now) + more.replace("→", " → ")
    return first_fitting(room, worded, f"{LIVES}{now}{more}", f"{LIVES}{now}"), ink


def _hand(voice: Voice, status: Status, seat: int, room: int, quiet: bool) -> str:
    if not status.view.lives[seat]:
        return ""
    cards, sign = status.view.hand_sizes[seat], f" {ONLY_AS_TARGET}" * quiet
    worded = voice("treari-table-cards", cards=cards)
    return first_fitting(room, worded + sign, f"{_HAND}{cards}{sign}", sign.strip())
