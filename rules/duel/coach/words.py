"""A decision of the duel in words, and what in the rules speaks for it."""

from rules.coach.expert import Line
from rules.core.actions import Action
from rules.core.phrase import Argument, Phrase, Who, say
from rules.duel.actions import Attack, Defend, PickParity, SayOperation, SayPieces, TakeRole
from rules.duel.play.arithmetic import calculate
from rules.duel.previews import aftermath, answers_to, is_lethal, is_suicide, is_wasted
from rules.duel.state import NEIGHBOURS, Part, View, term, the, under_way


def describe(view: View, line: Line) -> Phrase:
    match action := line[0]:
        case Attack(rival=rival, part=part):
            return say("duel-coach-attack", phase=view.phase, rival=Who(rival), part=the(part))
        case Defend(part=part):
            how = view.rules.options.extra_defence if view.phase == "extra" else "defend"
            return say("duel-coach-defend", how=how, part=the(part))
        case PickParity(parity=parity):
            return say("duel-coach-pick-parity", parity=term(parity))
        case SayPieces(pieces=pieces):
            assert view.problem is not None
            return say(
                "duel-coach-say-pieces", sum=calculate(view.problem.operation, pieces).phrase()
            )
        case SayOperation(operation=operation):
            return say("duel-coach-say-operation", operation=term(operation))
        case TakeRole(role=role):
            return say("duel-coach-take-role", role=term(role))
    return say(f"duel-coach-{action.kind}")


def remark(view: View, better: Line, other: Line) -> Phrase | None:
    best, worse = better[0], other[0]
    if view.phase == "attack" and isinstance(best, Attack) and isinstance(worse, Attack):
        return _why_open(view, best, worse) or _why_that_part(view, best, worse)
    if view.phase == "answer":
        return _why_answer(view, best, worse)
    if view.phase == "extra" and isinstance(best, Attack | Defend):
        return _why_extra(view, best, worse)
    return None


def _why(reason: str, **arguments: Argument) -> Phrase:
    return say(f"duel-coach-why-{reason}", **arguments)


def _why_open(view: View, best: Attack, worse: Attack) -> Phrase | None:
    ours, theirs, rival = answers_to(view, best), answers_to(view, worse), Who(best.rival)
    if theirs.counters and not ours.counters:
        return _why("no-counter" if ours.can_defend else "no-answer", rival=rival)
    if theirs.can_defend and not ours.can_defend:
        return _why("no-defence", rival=rival)
    if set(ours.counters) != set(theirs.counters) and ours.counters:
        reached = tuple(map(the, ours.counters))
        return _why_that_part(view, best, worse) or _why("reach", rival=rival, parts=reached)
    return None


def _why_answer(view: View, best: Action, worse: Action) -> Phrase | None:
    _, exchange = under_way(view)
    if isinstance(best, Defend):
        return _why("defend", part=the(exchange.part))
    if not isinstance(best, Attack):
        return None
    if isinstance(worse, Attack):
        return _why_that_part(view, best, worse)
    if is_lethal(view, best):
        return _why("last-part", rival=Who(best.rival))
    return _why("winded" if view.rules.options.defence_tires else "hit-back")


def _why_extra(view: View, best: Attack | Defend, worse: Action) -> Phrase | None:
    seat, exchange = under_way(view)
    rival = exchange.other(seat)
    if not aftermath(view, best).bodies[rival].alive:
        return _why("finish", rival=Who(rival))
    if isinstance(worse, Attack | Defend) and is_suicide(view, worse):
        return _why("survive", rival=Who(rival))
    if isinstance(worse, Attack) and is_wasted(view, worse):
        return _why("wasted", part=the(worse.part))
    if isinstance(best, Defend):
        return _why("keep", part=the(best.part))
    if isinstance(worse, Attack):
        return _why_that_part(view, best, worse)
    return _why("press", rival=Who(rival), left=len(aftermath(view, best).bodies[rival].unhit))


def _why_that_part(view: View, best: Attack, worse: Attack) -> Phrase | None:
    if worse.part in view.bodies[worse.rival].guards:
        return _why("guarded", part=the(worse.part))
    alone = _left_alone(view, best)
    if view.rules.options.defence_needs_neighbour and len(alone) > len(_left_alone(view, worse)):
        return _why("cuts-off", rival=Who(best.rival), parts=tuple(map(the, alone)))
    return None


def _left_alone(view: View, attack: Attack) -> list[Part]:
    """The rival's parts with no unhit neighbour, once that attack and any in the air have hit."""
    in_air = view.exchange.aimed_at(attack.rival) if view.exchange else None
    left = [part for part in view.bodies[attack.rival].unhit if part not in (attack.part, in_air)]
    return [part for part in left if not any(beside in left for beside in NEIGHBOURS[part])]
