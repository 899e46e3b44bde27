"""The table as it stands, in words, for the board and for text play alike."""

from collections.abc import Iterable, Iterator

from rules.core.phrase import Named, Phrase, Who, say
from rules.treari.play.combat import miss, opponent
from rules.treari.play.field import field_of, find, get, strength
from rules.treari.state import Combatant, View
from screens.play.looks import signed
from screens.treari.faces import ability_lines
from seeds.voice import Voice


def caption(voice: Voice, view: View) -> str:
    rival = Who(view.attack.rival) if view.attack else None
    return voice(
        "treari-table-caption",
        lap=view.lap,
        player=Who(view.turn),
        rival=rival,
        attack=rival is not None,
    )


def whose(owner: int, card: str) -> Phrase:
    return say("treari-table-whose", owner=Who(owner), card=Named(card))


def abilities(voice: Voice, one: Combatant) -> tuple[str, ...]:
    """Its own, and those that its weapons lend it."""
    lines = (line for card in (one.card, *one.weapons) for line in ability_lines(voice, card))
    return tuple(lines) or (voice("treari-face-plain"),)


def roles(voice: Voice, view: View, one: Combatant) -> Iterator[str]:
    """Its part in the attack under way, and the card that is in the air against it."""
    attack = view.attack
    for charge in attack.charges if attack else ():
        assert attack
        attacker, reason, foe = Named(charge.card), miss(view, charge), opponent(view, charge)
        if one.id == charge.attacker and reason:
            yield voice("treari-state-stopped", reason=reason)
        elif one.id == charge.attacker:
            goal = foe or find(view, charge.target)
            name = Named(goal.card) if goal else Who(attack.rival)
            blocked = foe is not None and foe.id == charge.blocker
            yield voice("treari-state-attacks", goal=name, blocked=blocked)
        elif foe == one and not reason:
            yield voice("treari-state-defends", attacker=attacker, blocks=one.id == charge.blocker)
    if view.threat and view.threat.target == one.id:
        yield voice("treari-state-threatened", card=Named(view.threat.card))


def conditions(voice: Voice, one: Combatant) -> Iterator[str]:
    """What its strength does not tell."""
    if one.stunned:
        yield voice("treari-state-stunned")
    if one.waiting:
        yield voice("treari-state-waiting")
    if one.came_back:
        yield voice("treari-state-came-back")
    if one.militia:
        yield voice("treari-state-militia", n=len(one.militia))


def sources(voice: Voice, one: Combatant) -> Iterator[str]:
    """Why its strength is not the printed one."""
    if one.weapons:
        yield voice("treari-state-weapons", n=len(one.weapons))
    if shots := one.boost - one.wounds:
        yield voice("treari-state-shots", amount=signed(shots))


def states(voice: Voice, view: View, one: Combatant) -> tuple[str, ...]:
    return *roles(voice, view, one), *conditions(voice, one), *sources(voice, one)


def situation(voice: Voice, view: View) -> str:
    """What is waiting for answers."""
    if threat := view.threat:
        target = get(view, threat.target)
        victim, card = whose(target.owner, target.card), Named(threat.card)
        return voice("treari-table-threat", player=Who(threat.seat), card=card, target=victim)
    if view.attack:
        return voice("treari-table-attacks", player=Who(view.turn), rival=Who(view.attack.rival))
    return ""


def standing(voice: Voice, view: View) -> str:
    most = max(view.lives)
    leaders = tuple(Who(seat) for seat, lives in enumerate(view.lives) if lives == most)
    level = len(leaders) > 1 and len(leaders) == sum(map(bool, view.lives))
    return voice("treari-table-lead", players=leaders, n=len(leaders), lives=most, level=level)


def wishes(voice: Voice, seats: Iterable[int]) -> str:
    """Who is asked only as the target."""
    players = tuple(map(Who, sorted(seats)))
    return voice("treari-table-quiet", players=players) if players else ""


def piles(voice: Voice, view: View) -> str:
    return voice("treari-table-piles", deck=view.deck_size, discards=len(view.discards))


def looming(voice: Voice, view: View) -> str:
    if len(view.omens) != 1:
        return ""
    does = ability_lines(voice, view.omens[0])
    return voice("treari-table-looms", card=Named(view.omens[0]), does=does)


def seat_line(voice: Voice, view: View, seat: int) -> str:
    lives, cards = view.lives[seat], view.hand_sizes[seat]
    return voice("treari-table-seat", player=Who(seat), lives=lives, cards=cards)


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    for seat in range(view.seats):
        yield seat_line(voice, view, seat)
        for one in field_of(view, seat):
            name, total = whose(seat, one.card), strength(view.rules, one)
            head = voice("treari-table-combatant", name=name, strength=total)
            state = ", ".join((head, *states(voice, view, one)))
            yield f"  {state}. {'. '.join(abilities(voice, one))}."
    yield standing(voice, view)
    yield from filter(None, (piles(voice, view), looming(voice, view), situation(voice, view)))
