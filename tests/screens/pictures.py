"""The real app's screens as pictures: the README's, or with `--all FOLDER` every pose's.

It needs the DejaVu Sans Mono font.
"""

import argparse
import asyncio
import os
import tempfile
from functools import lru_cache
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

import seeds
from rules.core.chance import Chance
from screens.play.shown import Mode
from screens.widgets.themes import THEMES
from seeds.catalog import LANGUAGES
from tests.screens.driver import new_match, playing
from tests.screens.poses import SIZES, all_poses, posed

README_FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDTH, HEIGHT, BASELINE = 9, 18, 14  # Of a cell.
BLOCKS = {"▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT), "█": (0, HEIGHT)}
FONTS = {it: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * it}.ttf", 15) for it in (False, True)}
# The README's film: a game, a seed, the scenes to pass over first, and the scenes to show.
REELS = (("mma", 4, 0, 2), ("treari", 5, 5, 2), ("duel", 2, 4, 3))
FRAME_SECONDS, READING_SECONDS = 0.08, 1.3


@lru_cache(maxsize=20_000)
def cell(character, ink, paper, bold):
    image = Image.new("RGB", (WIDTH * cell_len(character), HEIGHT), paper)
    if character in BLOCKS:
        image.paste(ink, (0, BLOCKS[character][0], WIDTH, BLOCKS[character][1]))
    else:
        ImageDraw.Draw(image).text((0, BASELINE), character, ink, FONTS[bold], anchor="ls")
    return image


def photograph(driver):
    image = Image.new("RGB", (driver.app.size.width * WIDTH, driver.app.size.height * HEIGHT))
    for y, strip in enumerate(driver.strips()):
        x = 0
        for text, own_style, _ in strip:
            style = driver.app.screen.rich_style + own_style
            inks = style.color.get_truecolor(), style.bgcolor.get_truecolor(foreground=False)
            for character in text:
                drawn = cell(character, *inks[:: -1 if style.reverse else 1], bool(style.bold))
                image.paste(drawn, (x * WIDTH, y * HEIGHT))
                x += cell_len(character)
    return image


async def still(pose, **options):
    async with posed(pose, **options) as driver:
        return photograph(driver)


async def reel(game, seed, skipped, shown, language):
    """Frames and their seconds: a person follows the hint against two rivals."""
    opening = new_match(game, "Marta,bot:chispa,bot:rencor", seed, seeds.load(game, "house"))
    frames, chance, scenes = [], Chance(seed), 0
    async with playing(opening, size=(120, 30), language=language) as table:
        flow, screen = table.flow, table.app.screen
        screen._clock.wind = screen._clock.stop  # The film sets the pace.
        while scenes < skipped + shown:
            if flow.shown.mode is Mode.BOT:
                flow.submit(flow.handle.next_bot_move()(bool))
                continue
            if flow.shown.scene and flow.shown.scene.seconds and (scenes := scenes + 1) > skipped:
                table.app.change_settings(animations=True)
                steps = round(flow.shown.scene.seconds / FRAME_SECONDS)
                for step in range(steps + 1):
                    flow.result.progress = step / steps
                    screen.redraw()
                    await table.settle()
                    frames.append(
                        (photograph(table), FRAME_SECONDS + READING_SECONDS * (step == steps))
                    )
                table.app.change_settings(animations=False)
            if flow.shown.scene:
                flow.watching.go_on()
            else:
                await table.step(chance)
    return frames


def in_a_new_home(work):
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        return asyncio.run(work)


def film(language):
    frames = [frame for it in REELS for frame in in_a_new_home(reel(*it, language))]
    first, *rest = (image.quantize(128, dither=Image.Dither.NONE) for image, _ in frames)
    times = [round(1000 * seconds) for _, seconds in frames]
    path = README_FOLDER / f"play-{language}.gif"
    first.save(path, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--only", default="", help="the poses whose name has this")
    parser.add_argument("--theme", choices=THEMES, default="dark")
    parser.add_argument("--size", choices=SIZES, action="append")
    parser.add_argument("--lang", choices=LANGUAGES, action="append")
    given = parser.parse_args()
    (given.all or README_FOLDER).mkdir(parents=True, exist_ok=True)
    poses = {name: pose for name, pose in all_poses().items() if given.only in name}
    for language in given.lang or LANGUAGES:
        if not given.all:
            film(language)
            continue
        for name, size in product(poses, given.size or SIZES):
            work = still(poses[name], size=SIZES[size], language=language, theme=given.theme)
            in_a_new_home(work).save(given.all / f"{name}-{size}-{language}.png")


if __name__ == "__main__":
    main()
