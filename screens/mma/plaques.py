"""A fighter's plaque: name, prestige, speciality, injuries and KOs, and a figure if it fits."""

from dataclasses import dataclass

from rich.cells import cell_len

from rules.mma.cards import Style, word
from rules.mma.play.fights import one_ko_from_out
from rules.mma.state import View
from screens.mma.faces import STYLE_INKS
from screens.mma.figures import FIGURE_HEIGHT, Stance, draw_figure
from screens.mma.wording import pips, seat_name
from screens.widgets.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas
from screens.widgets.text import fit
from seeds.voice import Voice

PLAQUE_HEIGHT = 3  # At its smallest.
_STANCES: dict[Style | None, Stance] = {
    None: "guard",
    "boxing": "punch",
    "muay-thai": "kick",
    "wrestling": "crouch",
    "judo": "grip",
    "jiu-jitsu": "grip",
}
_TEXT_ROWS = 3

Part = tuple[str, str]  # A piece of text and its ink.
_SPACE: Part = (" ", "")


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

    # The text gives way to the figure, as long as that leaves it a line.
    rows = inside.height - FIGURE_HEIGHT if inside.height > FIGURE_HEIGHT else inside.height
    style, health = _style(voice, view, plaque.seat), _health(voice, view, plaque.seat)
    summary = (
        [style] if fighter.out else [style, _SPACE, *_health_in_figures(voice, view, plaque.seat)]
    )
    lines = [_prestige(view, plaque.seat, inside.width)]
    if rows >= _TEXT_ROWS and _width(health) <= inside.width:
        lines += [[style], health]
    elif rows > 1:
        lines.append(summary)
    else:
        _centre(canvas, canvas.height - 1, [_SPACE, *summary, _SPACE])

    room = inside.height - len(lines)
    top = room if room >= FIGURE_HEIGHT else room // 2
    stance = "down" if fighter.out else plaque.stance or _STANCES[fighter.speciality]
    gap = top % FIGURE_HEIGHT > 1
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


def _health(voice: Voice, view: View, seat: int) -> list[Part]:
    fighter, options = view.fighters[seat], view.rules.options
    injuries = pips(fighter.injuries, options.ko_injuries, "✚", "·")
    knockouts = pips(fighter.knockouts, options.career_kos)
    texts = (
        f"{voice('mma-table-injuries')} {injuries}  ",
        f"{voice('mma-table-knockouts')} {knockouts}",
    )
    return list(zip(texts, _health_inks(view, seat), strict=True))


def _health_in_figures(voice: Voice, view: View, seat: int) -> list[Part]:
    fighter, options = view.fighters[seat], view.rules.options
    texts = (
        f"✚{fighter.injuries}/{options.ko_injuries} ",
        f"{voice('mma-table-knockouts')} {fighter.knockouts}/{options.career_kos}",
    )
    return list(zip(texts, _health_inks(view, seat), strict=True))


def _health_inks(view: View, seat: int) -> tuple[str, str]:
    fighter = view.fighters[seat]
    knockouts = "bold red" if one_ko_from_out(view, seat) else "" if fighter.knockouts else "faint"
    return "bold red" if fighter.injuries else "faint", knockouts


def _width(parts: list[Part]) -> int:
    return sum(cell_len(text) for text, _ in parts)


def _centre(canvas: Canvas, y: int, parts: list[Part]) -> None:
    x = max(0, (canvas.width - _width(parts)) // 2)
    for text, ink in parts:
        x = canvas.put(x, y, text, ink)
