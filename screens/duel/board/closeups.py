"""What Inspect shows of a player, a part or a role."""

from collections.abc import Hashable

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.duel.state import NEIGHBOURS, ROLES, Part, Role, term
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import art
from screens.duel import text
from screens.duel.art.body import standing_body
from screens.duel.art.roles import ROLE_COLOURS, role_portrait
from screens.duel.board.reckoning import ReckoningModel
from screens.duel.board.seats import state_of
from screens.duel.board.shown import Shown
from screens.duel.targets import PartTarget, RoleTarget
from screens.play.looks import Closeup, SeatTarget


def closeup_of(shown: Shown, target: Hashable) -> Closeup | None:
    match target:
        case SeatTarget(seat):
            return _of_a_player(shown, seat)
        case PartTarget(seat, part):
            return _of_a_part(shown, seat, part)
        case RoleTarget(role):
            return _of_a_role(ReckoningModel.of(shown), role)
    return None


def _of_a_player(shown: Shown, seat: int) -> Closeup:
    voice, view, body = (
        shown.model.voice,
        evolve(shown.view, bodies=shown.bodies),
        shown.bodies[seat],
    )
    count = voice("duel-table-parts-sum", hits=len(body.hits), left=len(body.unhit))
    paragraphs = (count * body.alive, text.condition(voice, view, seat))
    return Closeup(
        voice.names[seat], paragraphs, SEAT_COLOURS[seat], art(standing_body, seat, body)
    )


def _of_a_part(shown: Shown, seat: int, part: Part) -> Closeup:
    voice, view, body = shown.model.voice, shown.view, shown.bodies[seat]
    options, paragraphs = (
        view.rules.options,
        [voice("duel-table-part-is", state=state_of(body, part))],
    )
    if options.short_reach or options.defence_needs_neighbour:
        paragraphs.append(
            voice("duel-table-part-touches", parts=tuple(map(term, NEIGHBOURS[part])))
        )
    if view.exchange and view.exchange.aimed_at(seat) == part:
        paragraphs += text.blows_in_air(voice, view)
    title = voice("duel-table-part-of", player=Who(seat), part=term(part))
    return Closeup(title, tuple(paragraphs), SEAT_COLOURS[seat], art(standing_body, seat, body))


def _of_a_role(model: ReckoningModel, role: Role) -> Closeup:
    voice, view, seat = model.voice, model.view, model.holders[ROLES.index(role)]
    holder = voice("duel-table-played-by", holder=text.holder_name(voice, seat))
    paragraphs = [text.job_of(voice, role), holder]
    if role == "resolo" and model.calculation and model.shows_result:
        paragraphs.append(f"{voice.say(model.calculation.phrase())}.")
    portrait = art(role_portrait, role, seat, seat is None or view.bodies[seat].alive)
    return Closeup(voice.say(term(role)), tuple(paragraphs), ROLE_COLOURS[role], portrait)
