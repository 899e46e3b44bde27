"""The hard bot searches the endgame of a large duel, and plays a duel of two perfectly.

It solves that by working back from the last exchange. Parts differ only in being hit or guarded,
so there are just 400 standoffs between exchanges. Every chance of winning here is for best play
on both sides, with a draw as half a win.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from rules.core.bots import Search, Stop
from rules.core.chance import Chance
from rules.core.values import only
from rules.duel.actions import AnyAction, Attack, Defend, FightAction, PickParity, PressOn
from rules.duel.bots import house
from rules.duel.legal import extra_turns_of
from rules.duel.play.exchange import answered, has_reckoning, resolve
from rules.duel.previews import is_wasted
from rules.duel.ruleset import Options
from rules.duel.state import PARTS, Body, Exchange, Part, Table, View

Shape = tuple[int, int]  # How many parts are unhit, and how many guarded.
Standoff = tuple[Shape, Shape]  # The attacker's, then the rival's.
Chances = Mapping[Standoff, float]  # Of whoever has just attacked.
# What a reckoning can lead to: the attacker's choice of standoffs on even, and the rival's on odd.
Fork = tuple[set[Standoff], set[Standoff]]

# The solver plays as if the match ended after this many exchanges at the latest. Under the
# standard rules, a later end changes no chance by a millionth.
HORIZON = 30
_SHAPES = [(unhit, guards) for unhit in range(len(PARTS) + 1) for guards in range(unhit + 1)]

SEARCH_BUDGET = 3000
# With more parts than this on the table, the end is too far off for a search to see.
ENDGAME_PARTS = 10


def winning_chance(table: Table, action: FightAction) -> float:
    """The actor's, after that action, if the two duellists were alone with chance."""
    seat, bodies, exchange, options = table.me, table.bodies, table.exchange, table.rules.options
    attacker = exchange.attacker if exchange else seat
    left = 2 * (table.last_lap - table.lap) + (0 if attacker == table.living[-1] else 1)
    after = _solve(options)[min(left, HORIZON)]
    if exchange is None:
        assert isinstance(action, Attack)
        answers = _answers(options, bodies, Exchange(seat, action.rival, action.part))
        return min(_worth(forks, after) for forks in answers)
    if table.phase == "answer":
        return 1 - _worth(_replies(options, bodies, answered(exchange, action)), after)
    if table.phase == "counter":
        return _worth([_fork(options, bodies, answered(exchange, action))], after)
    assert not isinstance(action, PressOn)
    chance = after[_standoff(resolve(options, bodies, exchange, seat, action)[0], exchange)]
    return chance if seat == attacker else 1 - chance


@lru_cache(maxsize=8)
def _solve(options: Options) -> list[Chances]:
    """The chances after an exchange, by how many exchanges are still to come."""
    standoffs = list(product(_SHAPES, repeat=2))
    at_end = {(a, b): 0.5 if a[0] == b[0] else float(a[0] > b[0]) for a, b in standoffs}
    openings = {(a, b): _openings(options, (b, a)) for a, b in standoffs if a[0] and b[0]}
    solved: list[Chances] = [at_end]
    for _ in range(HORIZON):
        chances = dict(at_end)
        for standoff, attacks in openings.items():
            worths = [min([_worth(forks, solved[-1]) for forks in each]) for each in attacks]
            chances[standoff] = 1 - max(worths)
        solved.append(chances)
    return solved


def _worth(forks: Sequence[Fork], after: Chances) -> float:
    """To the attacker, who picks among `forks`."""
    chance = after.__getitem__
    return max([(max(map(chance, even)) + min(map(chance, odd))) / 2 for even, odd in forks])


def _openings(options: Options, standoff: Standoff) -> list[list[list[Fork]]]:
    """For each attack that differs from the rest, what each answer to it leads to."""
    bodies = [Body(PARTS[:unhit], PARTS[:guards]) for unhit, guards in standoff]
    return [_answers(options, bodies, Exchange(0, 1, part)) for part in _targets(bodies[1])]


def _answers(options: Options, bodies: Sequence[Body], exchange: Exchange) -> list[list[Fork]]:
    attacker = exchange.attacker
    counters = [Attack(rival=attacker, part=part) for part in _targets(bodies[attacker])]
    answers: list[FightAction] = [Defend(part=exchange.part), *counters]
    return [_replies(options, bodies, answered(exchange, answer)) for answer in answers]


def _replies(options: Options, bodies: Sequence[Body], exchange: Exchange) -> list[Fork]:
    """One fork, and a second if the attacker may defend against a counter-attack."""
    forks = [_fork(options, bodies, exchange)]
    if exchange.counter and options.counters_answered:
        forks.append(_fork(options, bodies, answered(exchange, Defend(part=exchange.counter))))
    return forks


def _fork(options: Options, bodies: Sequence[Body], exchange: Exchange) -> Fork:
    if not has_reckoning(options, exchange):
        return {_standoff(bodies, exchange)}, {_standoff(bodies, exchange)}

    def standoffs(seat: int) -> set[Standoff]:
        unlike = {
            _gist(bodies, exchange, seat, action): action
            for action, reason in extra_turns_of(options, bodies, exchange, seat)
            if reason is None and isinstance(action, Attack | Defend)
        }
        ends = (resolve(options, bodies, exchange, seat, action) for action in unlike.values())
        return {_standoff(after, exchange) for after, _ in ends}

    return standoffs(exchange.attacker), standoffs(exchange.rival)


def _targets(body: Body) -> tuple[Part, ...]:
    """A part that is guarded and one that is not, where there are such."""
    return body.guards[:1] + body.exposed[:1]


def _standoff(bodies: Sequence[Body], exchange: Exchange) -> Standoff:
    attacker, rival = bodies[exchange.attacker], bodies[exchange.rival]
    return (len(attacker.unhit), len(attacker.guards)), (len(rival.unhit), len(rival.guards))


def choose(
    search: Search[View, AnyAction],
    view: View,
    legal: Sequence[AnyAction],
    chance: Chance,
    stop: Stop,
) -> AnyAction:
    if isinstance(legal[0], Attack | Defend) and house.covers(view.rules.options):
        return house.master(view, legal, chance)
    usual = search.policy(view, legal, chance)
    if view.actor not in view.living:
        return usual
    sensible = (it for it in legal if not (isinstance(it, Attack) and is_wasted(view, it)))
    fighting = [action for action in (usual, *sensible) if isinstance(action, FightAction)]
    if fighting and is_solved(view):
        return max(fighting, key=lambda action: winning_chance(view, action))
    if sum(view.parts_left) > ENDGAME_PARTS:
        return usual
    sides = only(PickParity, legal)
    options = view.rules.options
    if not fighting and (len(sides) < 2 or options.sealed_sides or options.roles_vote):
        return usual
    return search.best(view, distinct(view, [usual, *fighting, *sides]), chance, stop)


def is_solved(view: View) -> bool:
    """Whether two are left, one part is like another, and nobody can tilt the extra turn."""
    options = view.rules.options
    if options.short_reach or options.defence_tires or options.defence_needs_neighbour:
        return False
    return is_impartial(view) and len(view.living) == 2


def is_impartial(view: View) -> bool:
    """Whether the extra turn is as good as a toss."""
    options, present = view.rules.options, sum(not body.conceded for body in view.bodies)
    return present == 2 or options.roles == "chance" or options.sealed_sides


def distinct(view: View, actions: Sequence[AnyAction]) -> list[AnyAction]:
    """The first of each set of actions that differ only in the name of a part."""
    firsts: dict[Hashable, AnyAction] = {}
    for action in actions:
        firsts.setdefault(_gist(view.bodies, view.exchange, view.me, action), action)
    return list(firsts.values())


def _gist(
    bodies: Sequence[Body], exchange: Exchange | None, seat: int, action: AnyAction
) -> Hashable:
    if not isinstance(action, Attack | Defend):
        return action
    owner, part = action.rival if isinstance(action, Attack) else seat, action.part
    guarded = isinstance(action, Attack) and part in bodies[owner].guards
    return owner, guarded, exchange is not None and exchange.aimed_at(owner) == part
