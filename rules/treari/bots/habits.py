"""Fixed ways to play: the named rivals' habits, and every bot's way to end a siege.

Each bends the hint's move, or leaves the move to skill.
"""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.bots import by_name
from rules.core.chance import Chance
from rules.core.values import evolve, only
from rules.treari.actions import (
    END_TURN,
    FIGHT,
    LAUNCH,
    PASS,
    Aim,
    AnyAction,
    Boost,
    Declare,
    Deploy,
    Equip,
    Send,
    Strike,
    card_of,
)
from rules.treari.bots import normal
from rules.treari.bots.units import might, units
from rules.treari.play.combat import coming, reckon
from rules.treari.play.field import field_of, get, strength
from rules.treari.state import View

Legal = Sequence[AnyAction]

TIMID_LEAD = 2  # Combatants more than the rival has ready.
TIMID_LAPS = 12  # Fear ends then, or a table of the timid would never finish.
HOARDED, HOARDED_UNTIL = ("bolt", "shield"), 3  # Lives.
BLOWS = ("bolt", "punch")

PATIENCE = 25  # Laps. Under an edition's own rules hardly a match is so long.
LAST_STAND = 40  # A large field can block one attacker for ever.


def reckless(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase == "send":
        return _at_the_lives(legal) or (LAUNCH if LAUNCH in legal else None)
    if view.phase == "call-off":
        return FIGHT
    if (attacks := only(Declare, legal)) and usual(view, legal) == END_TURN:
        return min(attacks, key=lambda move: _ready(view, move.rival))
    return None


def timid(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    def is_scary(rival: int) -> bool:
        return _ready(view, rival) > max(_ready(view, view.turn) - TIMID_LEAD, 0)

    attacks = only(Declare, legal)
    safe = [move for move in attacks if not is_scary(move.rival)]
    if view.lap > TIMID_LAPS or safe == attacks:
        return None
    move = usual(view, legal)
    return move if move not in attacks or move in safe else next(iter(safe), END_TURN)


def vengeful(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase == "main":
        return keeping(view, legal, BLOWS)
    if view.phase == "answer" and view.under_way.rival == view.seat:
        for charge in coming(view):
            for move in _strikes(view, legal):
                if move.target == charge.attacker:
                    return move
    return None


def hoarder(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    held = [view.rules.kinds[card] for card in view.hand]
    last = tuple(kind for kind in HOARDED if held.count(kind) == 1)
    return keeping(view, legal, last) if view.lives[view.me] > HOARDED_UNTIL else None


def show_off(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase != "main":
        return None
    if heroes := heroes_to_field(view, legal):
        return max(heroes, key=lambda move: view.rules.strengths[move.card])
    own = [one.id for one in field_of(view, view.turn) if not one.stunned]
    star = max(own, key=partial(strength_of, view), default=None)
    gifts = [move for move in legal if isinstance(move, Equip | Boost) and move.target == star]
    if gifts and type(usual(view, legal)) is not Declare:  # A Shot is for an audience.
        return next(iter(only(Equip, gifts)), None)
    return next(iter(gifts), None)


def stubborn(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase == "call-off":
        return FIGHT
    if view.phase == "send" and not view.under_way.charges:
        move = usual(view, legal)
        return _at_the_lives([one for one in legal if _same_attacker(one, move)])
    return _attacking(view, legal, lambda rival: -((rival - view.turn) % view.seats))


def bully(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    attack = _attacking(view, legal, lambda rival: -view.lives[rival])
    return attack or _picking_on(view, legal, min, ("punch",))


def giant_killer(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    attack = _attacking(view, legal, lambda rival: might(view, units(view))[rival])
    return attack or _duel(view, legal) or _picking_on(view, legal, max, BLOWS)


HABITS = by_name(reckless, timid, vengeful, hoarder, show_off, stubborn, bully, giant_killer)


def all_out(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    """Where few may attack at a time, Healings and Shields undo blows as fast as they land, and
    sound play goes on to the lap limit. So in a very long match every bot gives up defending and
    goes for the rivals' lives. The hint never does."""
    if view.lap <= PATIENCE:
        return None
    if view.phase == "answer":
        result = reckon(view)
        last_stand = (result.rival, result.after) == (view.seat, 0) and view.lap <= LAST_STAND
        return None if last_stand or view.seat == view.turn else PASS
    if view.phase == "send":
        fielded = units(view)
        blows = [move for move in only(Send, legal) if move.target is None]
        return max(blows, key=lambda it: fielded[it.attacker].attack, default=None)
    if view.phase != "main":
        return None
    move = keeping(view, legal, ("healing",)) or usual(view, legal)
    attacks = only(Declare, legal)
    if attacks and (move == END_TURN or move in attacks):
        return min(attacks, key=lambda it: view.lives[it.rival])
    return move


def usual(view: View, legal: Legal) -> AnyAction:
    return normal.advise(view, legal).action


def keeping(view: View, legal: Legal, kinds: tuple[str, ...]) -> AnyAction | None:
    """The usual move without the cards of those kinds. None if none of them can be played."""
    kept = {card for card in view.hand if view.rules.kinds[card] in kinds}
    rest = [move for move in legal if card_of(move) not in kept]
    if len(rest) == len(legal):
        return None
    return usual(evolve(view, hand=tuple(card for card in view.hand if card not in kept)), rest)


def heroes_to_field(view: View, legal: Legal) -> list[Deploy]:
    return [move for move in only(Deploy, legal) if view.rules.kinds[move.card] == "hero"]


def strength_of(view: View, combatant: int) -> int:
    return strength(view.rules, get(view, combatant))


def _attacking(view: View, legal: Legal, appeal: Callable[[int], float]) -> AnyAction | None:
    """When it is time to attack, the most appealing of the rivals who are worth attacking."""
    attacks = only(Declare, legal)
    if len(attacks) < 2 or usual(view, legal) not in attacks:
        return None
    turn = normal.OwnTurn(view, legal)
    worthwhile = [move for move in attacks if turn.plan(move.rival).gain > 0]
    return max(worthwhile, key=lambda move: appeal(move.rival))


def _picking_on(
    view: View, legal: Legal, pick: Callable[..., AnyAction], kinds: tuple[str, ...]
) -> AnyAction | None:
    """In its turn, cards of those kinds and abilities go for the rival that `pick` takes."""
    if view.phase == "aim":
        blows: Sequence[Aim | Strike] = [it for it in only(Aim, legal) if _is_foe(view, it.target)]
    else:
        strikes = _strikes(view, legal) if view.phase == "main" else []
        blows = [move for move in strikes if view.rules.kinds[move.card] in kinds]
    return pick(blows, key=lambda move: strength_of(view, move.target)) if blows else None


def _duel(view: View, legal: Legal) -> AnyAction | None:
    """The weakest attacker that can bring down the rival's strongest, even by dying with it."""
    if view.phase != "send" or view.under_way.charges:
        return None
    fielded, rival = units(view), view.under_way.rival
    foes = [one for one in fielded.values() if one.owner == rival]
    giant = max(foes, key=lambda one: one.strength, default=None)
    if giant is None or normal.OwnTurn(view, legal).plan(rival).lethal:
        return None
    sends = [move for move in only(Send, legal) if move.target == giant.id]
    able = [move for move in sends if fielded[move.attacker].attack >= giant.defence]
    return min(able, key=lambda move: fielded[move.attacker].worth, default=None)


def _at_the_lives(moves: Legal) -> Send | None:
    return next((move for move in only(Send, moves) if move.target is None), None)


def _same_attacker(one: AnyAction, other: AnyAction) -> bool:
    return type(one) is Send and type(other) is Send and one.attacker == other.attacker


def _strikes(view: View, legal: Legal) -> list[Strike]:
    """Its Bolts and Punches at rivals."""
    strikes = [move for move in only(Strike, legal) if _is_foe(view, move.target)]
    return [move for move in strikes if view.rules.kinds[move.card] in BLOWS]


def _is_foe(view: View, combatant: int) -> bool:
    return get(view, combatant).owner != view.seat


def _ready(view: View, seat: int) -> int:
    return sum(not one.stunned for one in field_of(view, seat))
