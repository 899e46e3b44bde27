"""The game's picture in the menus: a blow that lands, under the moon."""

from screens.art.colours import BLOOD, HAIRS, SEAT_COLOURS, SKINS, darker
from screens.art.motion import between, sparks
from screens.art.picture import Picture, art
from screens.art.skeleton import Look, draw_body, poses
from screens.duel.art.courtyard import courtyard, floor_of


def emblem(width: int, height: int) -> Picture:
    picture, tall = art(courtyard).at(width, height).copy(), min(height * 0.78, width * 0.5)
    cast = (
        poses("duel")["strike-centre"].moved(-16),
        poses("duel")["flinch-head"].moved(-44).mirrored(),
    )
    placed = [pose.placed(width / 2, floor_of(height), tall) for pose in cast]
    for seat in (1, 0):
        colour = SEAT_COLOURS[seat]
        clothes = tuple((part, colour) for part in ("torso", "near_leg", "far_leg"))
        look = Look(SKINS[seat], HAIRS[seat], darker(colour, 0.35), clothes)
        draw_body(picture, placed[seat], look, tall, -1 if seat else 1)
    sparks(picture, between(placed[1].neck, placed[1].hip, 0.6), tall * 0.3, 0.6, BLOOD)
    return picture
