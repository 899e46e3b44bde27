"""What Inspect shows of a player, a part or a role."""

from collections.abc import Hashable

from rules.core.phrase import Who
from rules.duel.state import NEIGHBOURS, Part, term
from screens.art.colours import SEAT_COLOURS
from screens.art.people import body_of
from screens.art.picture import art
from screens.duel import text
from screens.duel.art.body import standing_body
from screens.duel.art.roles import ROLE_COLOURS, role_portrait
from screens.duel.board.status import Status, state_of
from screens.duel.targets import PartTarget, RoleTarget
from screens.play.looks import Closeup, SeatTarget


def closeup_of(status: Status, target: Hashable) -> Closeup | None:
    voice, view = status.model.voice, status.view
    match target:
        case SeatTarget(seat):
            return _of_a_body(status, seat, voice.names[seat], text.condition(voice, view, seat))
        case PartTarget(seat, part):
            title = voice("duel-table-part-of", player=Who(seat), part=term(part))
            return _of_a_body(status, seat, title, *_about_a_part(status, seat, part))
        case RoleTarget(role):
            holder = view.holder(role)
            paragraphs = text.about_role(voice, role, holder)
            portrait = art(role_portrait, role, holder, holder is None or view.bodies[holder].alive)
            return Closeup(voice.say(term(role)), paragraphs, ROLE_COLOURS[role], portrait)
    return None


def _of_a_body(status: Status, seat: int, title: str, *paragraphs: str) -> Closeup:
    picture = art(standing_body, seat, status.bodies[seat], body_of(status.model.players[seat]))
    return Closeup(title, paragraphs, SEAT_COLOURS[seat], picture)


def _about_a_part(status: Status, seat: int, part: Part) -> list[str]:
    voice, options = status.model.voice, status.view.rules.options
    paragraphs = [voice("duel-table-part-is", state=state_of(status.bodies[seat], part))]
    if options.short_reach or options.defence_needs_neighbour:
        neighbours = tuple(map(term, NEIGHBOURS[part]))
        paragraphs.append(voice("duel-table-part-touches", parts=neighbours))
    aimed = (blow for blow in status.in_air if (blow.target, blow.part) == (seat, part))
    return [*paragraphs, *text.blows_in_air(voice, aimed)]
