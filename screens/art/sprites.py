"""Small pictures from grids of letters, laid one over another and coloured by a palette.

A game's `sprites.toml` has `[grids]`, and a `[palette]` for the letters whose colour never changes.
"""

from screens.art.picture import Picture
from seeds.folders import art_file


def sprite(game: str | None, *layers: str, **colours: str) -> Picture:
    """Those grids, the last on top, such as a bust, a headpiece and an emblem."""
    sprites = art_file(game, "sprites")
    palette = {**sprites.get("palette", {}), **colours}
    picture, *above = (Picture.from_grid(sprites["grids"][name], palette) for name in layers)
    for layer in above:
        picture.paste(layer, 0, 0)
    return picture
