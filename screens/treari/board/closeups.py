"""What Inspect shows of a combatant, a player and the piles."""

from rules.core.phrase import Named
from rules.treari.play.field import field_of
from rules.treari.previews import Role, strength_terms
from rules.treari.state import Combatant, View
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import Art
from screens.play.looks import Closeup
from screens.treari import text
from screens.treari.art.cards import card_art
from screens.treari.faces import card_face
from screens.treari.story import signed, whose
from seeds.voice import Voice

_ROLES: tuple[Role, ...] = ("attacker", "target", "blocker")
_DISCARDS_NAMED = 6


def combatant_closeup(voice: Voice, view: View, one: Combatant) -> Closeup:
    face, standing = card_face(voice, one.card), _sum(voice, view, one, None)
    sums = {role: _sum(voice, view, one, role) for role in _ROLES}
    state = ", ".join(text.states(voice, view, one))
    paragraphs = (
        voice("treari-table-strength", role=None, sum=standing),
        *(
            voice("treari-table-strength", role=role, sum=it)
            for role, it in sums.items()
            if it != standing
        ),
        face.text,
        state and voice("treari-table-now", state=state),
        voice("treari-tip-stunned") if one.stunned else "",
        *(f"{voice.card(gear)}: {voice.card_text(gear)}" for gear in dict.fromkeys(one.cards[:-1])),
        getattr(view.rules.cards[one.card].flavour, voice.language, ""),
    )
    return Closeup(voice.say(whose(one.owner, one.card)), paragraphs, face.colour, face.art)


def seat_closeup(voice: Voice, view: View, seat: int, portrait: Art) -> Closeup:
    fielded = tuple(Named(one.card) for one in field_of(view, seat))
    paragraphs = (
        text.seat_line(voice, view, seat),
        voice("treari-table-fielded", count=len(fielded), combatants=fielded),
        voice("treari-table-dice"),
    )
    return Closeup(voice.names[seat], paragraphs, SEAT_COLOURS[seat], portrait)


def piles_closeup(voice: Voice, view: View) -> Closeup:
    top = view.discards[::-1][:_DISCARDS_NAMED]
    latest = voice("treari-table-discards", count=len(top), cards=tuple(map(Named, top)))
    picture = card_art(view.rules, top[0]) if top else None
    return Closeup(text.piles(voice, view), (voice("treari-table-reshuffle"), latest), art=picture)


def _sum(voice: Voice, view: View, one: Combatant, role: Role | None) -> str:
    printed, *added = strength_terms(view, one, role)
    terms = [
        f"{signed(it.amount)} {voice.card(it.card)}"
        if it.card
        else voice("treari-state-shots", amount=signed(it.amount))
        for it in added
    ]
    total = printed.amount + sum(term.amount for term in added)
    return f"{printed.amount} {' '.join(terms)} = {total}" if terms else str(total)
