"""The real app's screens as PNGs: the README's, or with `--all FOLDER` every snapshot's.

It needs Pillow and the DejaVu Sans Mono font.
"""

import argparse
import asyncio
import os
import tempfile
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from screens.widgets.themes import THEMES
from seeds.catalog import LANGUAGES
from tests.screens.poses import SIZES, all_poses, posed

README_FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
README_POSES = ("shared-menu-mma", "mma-round", "treari-answer", "duel-resolo")
CELL_WIDTH, CELL_HEIGHT, BASELINE = 12, 23, 19
FONTS = {
    bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 20) for bold in (False, True)
}


def paint_cell(image, x, y, character, style):
    ink, paper = (colour.get_truecolor() for colour in (style.color, style.bgcolor))
    if style.reverse:
        ink, paper = paper, ink
    cell = Image.new("RGB", (CELL_WIDTH * cell_len(character), CELL_HEIGHT), paper)
    font = FONTS[bool(style.bold)]
    ImageDraw.Draw(cell).text((0, BASELINE), character, ink, font, anchor="ls")
    image.paste(cell, (x * CELL_WIDTH, y * CELL_HEIGHT))


async def photograph(pose, size, language, theme):
    image = Image.new("RGB", (size[0] * CELL_WIDTH, size[1] * CELL_HEIGHT))
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        async with posed(pose, size=size, language=language) as screen:
            screen.app.change_settings(theme=theme)
            await screen.pilot.pause()
            for y, strip in enumerate(screen.strips()):
                x = 0
                for text, style, _ in strip:
                    for character in text:
                        paint_cell(image, x, y, character, screen.app.screen.rich_style + style)
                        x += cell_len(character)
    return image


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--theme", choices=THEMES, default="dark")
    given, poses = parser.parse_args(), all_poses()
    names, sizes = (poses, SIZES) if given.all else (README_POSES, ["80x24"])
    folder = given.all or README_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for name, size, language in product(names, sizes, LANGUAGES):
        image = asyncio.run(photograph(poses[name], SIZES[size], language, given.theme))
        image.save(folder / f"{name}-{size}-{language}.png", optimize=not given.all)


if __name__ == "__main__":
    main()
