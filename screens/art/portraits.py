"""Faces, from the layers in `seeds/common/art/portraits.toml`: a bust, headpieces and an emblem."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from screens.art.colours import GOLD, HAIRS, SKINS, STEEL, darker, lighter
from screens.art.motion import scatter
from screens.art.picture import Picture
from seeds.folders import art_file

SIDE = 12
_EYES = 5.5  # The row that stays in the middle when there is no room for the whole bust.


class Portrait(NamedTuple):
    layers: tuple[str, ...]  # The last on top.
    suit: str = STEEL
    trim: str = GOLD
    skin: str = SKINS[0]
    hair: str = HAIRS[0]


def described(entry: Mapping[str, Any]) -> Portrait:
    """From a table such as `{ layers = "shirt short-hair glasses", suit = "#579fff", skin = 2 }`.

    A skin or a hair is a colour, or its place in `SKINS` or `HAIRS`.
    """
    given: dict[str, Any] = {**entry, "layers": tuple(entry["layers"].split())}
    for part, usual in (("skin", SKINS), ("hair", HAIRS)):
        if isinstance(given.get(part), int):
            given[part] = usual[given[part]]
    return Portrait(**given)


def invented(key: str) -> Portrait:
    """A face for any key, and always the same one."""
    data = art_file(None, "portraits")

    def one_of(options: Any, what: object) -> Any:
        return options[int(scatter(what, key, key[::-1]) * len(options))]

    layers = (one_of(options, place) for place, options in enumerate(data["invented"]["hero"]))
    suit, trim = one_of(data["invented"]["suits"], "suit")
    skin, hair = one_of(SKINS, "skin"), one_of(HAIRS, "hair")
    return Portrait(tuple(filter(None, layers)), suit, trim, skin, hair)


def portrait(width: int, height: int, who: Portrait) -> Picture:
    """On a clear ground, standing on its lower edge. A short picture keeps the face."""
    scale = max(1, min((width + SIDE // 2) // SIDE, (height + 2) // (SIDE - 1)))
    side = SIDE * scale
    top = max(height - side, min(0, round(height / 2 - _EYES * scale)))
    picture = Picture(width, height)
    picture.paste(_bust(who).resized(side, side), (width - side) // 2, top)
    return picture


@lru_cache(maxsize=128)
def _bust(who: Portrait) -> Picture:
    data = art_file(None, "portraits")
    palette = data["palette"] | {
        "S": who.skin, "s": darker(who.skin, 0.22), "m": darker(who.skin, 0.5),
        "A": who.suit, "a": darker(who.suit, 0.35), "L": lighter(who.suit, 0.4),
        "T": who.trim, "t": darker(who.trim, 0.3),
        "H": who.hair, "h": lighter(who.hair, 0.2),
    }  # fmt: skip
    picture = Picture(SIDE, SIDE)
    for name in ("head", *who.layers):
        top, *rows = data["layers"][name].split()
        grid = " ".join(row if len(row) == SIDE else row + row[::-1] for row in rows)
        picture.paste(Picture.from_grid(grid, palette), 0, int(top))
    return picture
