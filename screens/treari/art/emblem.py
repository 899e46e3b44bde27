"""The game's picture in the menus: heroes before their planet."""

from screens.art.colours import NIGHT, STEEL
from screens.art.motion import scatter
from screens.art.picture import Picture, glow
from screens.art.portraits import SIDE, described, portrait
from screens.treari.art.planet import planet
from seeds.folders import art_file

_HEROES = ("norwester", "chilli", "militia", "nettle", "headlong", "hearsay", "lastword")


def emblem(width: int, height: int) -> Picture:
    picture = glow(width, height, "#2c2148", NIGHT)
    for star in range(width * height // 70):
        picture.dot(scatter(star, "x") * width, scatter("y", star) * height, STEEL)
    globe = round(min(width, height * 1.05))
    picture.paste(planet(globe, globe), width / 2 - globe * 0.56, height * 0.44 - globe / 2)
    side = SIDE * max(1, min(height // 22, width // 36))
    heroes = _HEROES[: max(1, min(len(_HEROES), width // side))]
    for place, hero in enumerate(heroes):
        x = (width - side * len(heroes)) // 2 + side * place
        who = described(art_file("treari", "heroes")[hero])
        picture.paste(portrait(side, side, who), x, height - side)
    return picture
