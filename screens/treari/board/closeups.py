"""What Inspect shows of a combatant, a player and the piles."""

from rules.core.phrase import Named
from rules.treari.play.field import field_of
from rules.treari.play.lives import dice
from rules.treari.previews import Role
from rules.treari.state import Combatant, View
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import Picture, art
from screens.play.looks import Closeup
from screens.treari import text
from screens.treari.art.cards import card_art, card_face
from screens.widgets.dice import die_picture
from seeds.voice import Voice

_ROLES: tuple[Role, ...] = ("attacker", "target", "blocker")
_DISCARDS_NAMED = 6


def combatant_closeup(voice: Voice, view: View, one: Combatant) -> Closeup:
    face, standing = card_face(voice, one.card), text.strength_sum(voice, view, one)
    sums = {role: text.strength_sum(voice, view, one, role) for role in _ROLES}
    flavour = getattr(view.rules.cards[one.card].flavour, voice.language, "")
    paragraphs = (
        voice("treari-table-strength", sum=standing),
        *(
            voice("treari-table-strength-as", role=role, sum=total)
            for role, total in sums.items()
            if total != standing
        ),
        face.text,
        *(
            f"{voice(f'treari-symbol-{key}')}: {voice(f'treari-symbol-{key}-text')}"
            for key in text.conditions(one)
        ),
        voice("treari-symbol-militia") * bool(one.militia),
        voice("treari-symbol-weapon") * bool(one.weapons),
        flavour,
    )
    return Closeup(voice.say(text.whose(one.owner, one.card)), paragraphs, face.colour, face.art)


def seat_closeup(voice: Voice, view: View, seat: int, *, quiet: bool) -> Closeup:
    fielded = tuple(text.label(voice, view, one) for one in field_of(view, seat))
    paragraphs = (
        text.seat_line(voice, view, seat),
        voice("treari-table-fielded", count=len(fielded), combatants=fielded),
        voice("treari-symbol-turn") * (seat == view.turn),
        voice("treari-symbol-only-as-target") * quiet,
        voice("treari-symbol-dice"),
    )
    return Closeup(voice.names[seat], paragraphs, SEAT_COLOURS[seat], art(_dice, view.lives[seat]))


def piles_closeup(voice: Voice, view: View) -> Closeup:
    top = view.discards[::-1][:_DISCARDS_NAMED]
    paragraphs = (
        voice("treari-symbol-piles-text"),
        voice("treari-table-discards", count=len(top), cards=tuple(map(Named, top))),
    )
    title = voice("treari-table-piles", deck=view.deck_size, discards=len(view.discards))
    return Closeup(title, paragraphs, art=card_art(view.rules, top[0]) if top else None)


def _dice(width: int, height: int, lives: int) -> Picture:
    picture, faces = Picture(width, height), dice(lives) or (0,)
    side = (min(width, height) // 2 - 1) | 1
    for place, value in enumerate(faces):
        corner = (width - side * len(faces)) // 2 + side * place
        picture.paste(die_picture(side, side, value), corner, corner)
    return picture
