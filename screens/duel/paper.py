"""Five Parts on paper: a body sheet for each player, and a card for each role."""

from collections.abc import Iterator

from rules.duel.ruleset import NUMBERS_ABOVE, Options, Rules
from rules.duel.state import HEAD_TO_FEET, ROLES, Role, term
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import art
from screens.duel.art.players import ROLE_COLOURS, role_portrait, standing_body
from screens.duel.text import job_of
from screens.play.looks import Face, Paper, Prop, Track
from seeds.voice import Voice

_MOST_DICE_A_NUMBER = 3


def paper(voice: Voice) -> Paper:
    assert isinstance(voice.rules, Rules)
    options = voice.rules.options
    has_roles = options.roles == "players" and options.max_players > 2
    has_bouts = options.bouts_to_win > 1 and options.min_players == 2
    # Two dice might not make a number that is high enough. With 0, one is added to the limit.
    too_low = options.chance_digits == 2 and options.numbers_above > NUMBERS_ABOVE
    digits = 0 if too_low else min(options.chance_digits, _MOST_DICE_A_NUMBER)
    can_always_block = options.reckoning == "after-counter" and options.extra_defence == "block"
    in_force = {
        # The guide says which part is "another" under these options (D10), and has dice for D21.
        **dict.fromkeys(("D10", "D21", "D23", "D24"), False),
        **dict.fromkeys(("D8", "D13", "D14", "D15", "D16", "D17", "D18", "D19", "D20"), has_roles),
        "D22": has_roles and options.sealed_sides,
        "D26": options.short_reach,
        "D27": options.defence_tires,
        "D28": options.defence_needs_neighbour,
        "D29": has_bouts,
        "D30": has_roles and options.roles_vote,
        "D31": has_roles and options.mixed_digits,
    }
    title, text = voice("duel-kit-body"), voice("duel-kit-body-text", **dict(options))
    tracks = tuple(_tracks(voice, options, has_bouts=has_bouts))
    sheets = (
        Prop(Face((title,), colour, art(standing_body, seat)), text, tracks)
        for seat, colour in enumerate(SEAT_COLOURS[: options.max_players])
    )
    return Paper(
        facts={
            "has_roles": has_roles,
            "has_bouts": has_bouts,
            "digits": digits,
            "only_beside": options.short_reach and can_always_block,
        },
        left_out=frozenset(number for number, holds in in_force.items() if not holds),
        props=(*sheets, *(_role(voice, role) for role in ROLES if has_roles)),
    )


def _tracks(voice: Voice, options: Options, *, has_bouts: bool) -> Iterator[Track]:
    yield Track(voice("duel-kit-name"))
    states = ("hit", "guarded") if options.extra_defence == "guard" else ("hit",)
    boxes = tuple(voice(f"duel-kit-{state}") for state in states)
    yield from (Track(voice.say(term(part)).capitalize(), boxes) for part in HEAD_TO_FEET)
    if options.defence_tires:
        yield Track(voice("duel-kit-breath"), (voice("duel-kit-winded"),))
    if has_bouts:
        yield Track(voice("duel-kit-bouts"), tuple(map(str, range(1, options.bouts_to_win + 1))))


def _role(voice: Voice, role: Role) -> Prop:
    name, picture = voice.say(term(role)), art(role_portrait, role)
    return Prop(Face((name,), ROLE_COLOURS[role], picture), job_of(voice, role))
