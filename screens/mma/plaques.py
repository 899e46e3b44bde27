"""A fighter's plaque: name, prestige, speciality, injuries and KOs, and a figure if it fits."""

from dataclasses import dataclass

from rich.cells import cell_len

from rules.mma.cards import Style, word
from rules.mma.fights import on_last_legs
from rules.mma.state import View
from screens.mma.faces import STYLE_INKS
from screens.mma.figures import FIGURE_HEIGHT, Stance, draw_figure
from screens.mma.wording import pips, seat_name
from screens.widgets.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas
from screens.widgets.text import fit
from seeds.voice import Voice

PLAQUE_HEIGHT = 3  # At its smallest.
_STANCES: dict[Style | None, Stance] = {None: "guard", "boxing": "punch", "muay-thai": "kick"}
_TEXT_ROWS = 3

Part = tuple[str, str]  # A piece of text and its ink.


@dataclass(frozen=True)
class Plaque:
    seat: int
    acts: bool = False
    singled_out: bool = False
    stance: Stance | None = None  # Instead of that of the fighter's style.
    mirrored: bool = False


def draw_plaque(canvas: Canvas, voice: Voice, view: View, plaque: Plaque) -> None:
    fighter = view.fighters[plaque.seat]
    ink = "faint" if fighter.out else STYLE_INKS[fighter.speciality]
    edges = DOUBLE if plaque.singled_out else HEAVY if plaque.acts else ROUND
    inside = canvas.frame(DASHED if fighter.out else edges, ink)
    name = f"{'▸' if plaque.acts else ' '}{seat_name(voice, plaque.seat)} "
    canvas.put(1, 0, fit(name, inside.width), f"bold {ink} reverse" if plaque.acts else "bold")

    prestige, style = _prestige(view, plaque.seat, inside.width), [_style(voice, view, plaque.seat)]
    brief = (
        style
        if fighter.out
        else [*style, (" ", ""), *_health(voice, view, plaque.seat, brief=True)]
    )
    if inside.height == 1:
        _centre(canvas, canvas.height - 1, [(" ", ""), *brief, (" ", "")])
        lines = [prestige]
    elif inside.height < _TEXT_ROWS or inside.height == FIGURE_HEIGHT + 2:
        lines = [prestige, brief]
    else:
        health = _health(voice, view, plaque.seat, brief=False)
        lines = [prestige, style, health if _width(health) <= inside.width else brief[2:]]

    room = inside.height - len(lines)
    top = room if room >= FIGURE_HEIGHT else room // 2
    stance = "down" if fighter.out else plaque.stance or _STANCES.get(fighter.speciality, "crouch")
    gap = top > FIGURE_HEIGHT and top % FIGURE_HEIGHT > 0
    draw_figure(inside.area(0, 0, inside.width, top - gap), stance, ink, mirrored=plaque.mirrored)
    for y, line in enumerate(lines, top):
        _centre(inside, y, line)


def _prestige(view: View, seat: int, width: int) -> list[Part]:
    held, goal = view.fighters[seat].prestige, view.rules.options.prestige_to_win
    stars = [("★" * min(held, goal), "gold"), ("☆" * (goal - held), "faint")]
    figure = [(f" {held}", "bold gold"), (f"/{goal}", "faint")]
    return stars + figure if _width(stars + figure) <= width else [("★", "gold"), *figure]


def _style(voice: Voice, view: View, seat: int) -> Part:
    fighter = view.fighters[seat]
    if fighter.out:
        return voice("mma-table-out"), "bold faint"
    if fighter.speciality is None:
        return voice("mma-table-no-style"), "faint"
    return voice.say(word(fighter.speciality)), f"bold {STYLE_INKS[fighter.speciality]}"


def _health(voice: Voice, view: View, seat: int, *, brief: bool) -> list[Part]:
    fighter, options = view.fighters[seat], view.rules.options
    hurt = "bold red" if fighter.injuries else "faint"
    fragile = "bold red" if on_last_legs(view, seat) else "" if fighter.knockouts else "faint"
    knockout = voice("mma-table-knockouts")
    if brief:
        return [
            (f"✚{fighter.injuries}/{options.ko_injuries}", hurt),
            (f" {knockout} {fighter.knockouts}/{options.career_kos}", fragile),
        ]
    injuries = pips(fighter.injuries, options.ko_injuries, "✚", "·")
    return [
        (f"{voice('mma-table-injuries')} {injuries}", hurt),
        (f"  {knockout} {pips(fighter.knockouts, options.career_kos)}", fragile),
    ]


def _width(parts: list[Part]) -> int:
    return sum(cell_len(text) for text, _ in parts)


def _centre(canvas: Canvas, y: int, parts: list[Part]) -> None:
    x = max(0, (canvas.width - _width(parts)) // 2)
    for text, ink in parts:
        x = canvas.put(x, y, text, ink)
