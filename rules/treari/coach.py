"""What the coach needs to know about Treari. An attack is one decision, and so is each card."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations, islice, permutations, takewhile
from math import fsum, log, sqrt

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Found, Line
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.game import AnyGame
from rules.core.phrase import Named, Phrase, Who, say
from rules.core.values import evolve, only
from rules.treari import actions as a
from rules.treari import events as e
from rules.treari import game
from rules.treari.bots.hard import is_sensible
from rules.treari.bots.units import unit
from rules.treari.play.combat import damage, reckon
from rules.treari.play.field import field_of, find, get, may_attack
from rules.treari.play.lives import still_in
from rules.treari.state import State, View, charge_of

_MIDWAY = ("send", "aim")
_ATTACKS_TRIED = 40  # In the search for a lethal one.
_LANDS = 0.75  # How much of a blow still in the air is counted, since it may be answered.
_MOST_RACE = 2
_OPENING_LAPS = 4
_GAME: AnyGame = game.GAME  # A `Line` holds any game's actions.
_MOST_DEFENCES = 400  # Tried against one attack. Past them, it is not called lethal.


class Expert(expert.Expert[State, View]):
    def signs(self, state: State, seat: int) -> dict[str, float]:
        """Each counts differently with two players left and in a crowd, so it has two names."""
        rival_lives = [state.lives[one] for one in still_in(state, seat)[1:]]
        lives, found = float(state.lives[seat]), _of_field(state, seat)
        if state.attack:
            lost, hurt = _at_stake(state, seat)
            lives -= _LANDS * hurt
            found["at-stake"] = lost
        has_turn = state.turn == seat
        found |= {
            "lives": log(lives),
            "peril": 1 / lives,
            "race": min(found["ready"] / min(rival_lives), _MOST_RACE),
            "may-attack": has_turn and not state.attacked,
            "may-field": has_turn and not state.deployed,
            "plays-next": still_in(state, state.turn + 1)[0] == seat,
        }
        if _has_yet_to_open(state, seat):
            found["head-start"] = state.rules.options.last_seat_fields
        kinds = [state.rules.kinds[card] for card in state.hands[seat]]
        found |= {f"held-{kind}": kinds.count(kind) for kind in kinds}
        found["held-hero"] = sqrt(found.get("held-hero", 0))  # They are fielded one at a time.
        table = "two" if len(rival_lives) == 1 else "crowd"
        return {f"{table}-{name}": amount for name, amount in found.items()}

    def progress(self, state: State) -> float:
        """Half of it is that the fields fill up, and half that the lives run out."""
        lives = [each for each in state.lives if each]
        lost = 1 - fsum(lives) / len(lives) / state.rules.options.lives_for(state.seats)
        return (min(1, (state.lap - 1) / _OPENING_LAPS) + lost) / 2

    def turn(self, state: State) -> Hashable:
        return state.lap, state.turn

    def goes_on(self, action: Action, after: State) -> bool:
        return after.phase in _MIDWAY and after.actor is not None

    def is_midway(self, view: View) -> bool:
        return view.phase in _MIDWAY

    def leads_on(self, view: View, line: Line) -> bool:
        return view.phase == "main" and not isinstance(line[0], a.Declare | a.EndTurn)

    def is_idle(self, line: Line) -> bool:
        return line[0].kind in ("pass", "call-off")

    def options(
        self, view: View, legal: Sequence[a.AnyAction], finish: Callable[[Action], Line]
    ) -> Iterator[Line]:
        for declared in only(a.Declare, legal):
            yield finish(declared)
            tried = list(islice(with_everyone(view, declared.rival), _ATTACKS_TRIED))
            yield from tried[:1]
            yield from islice((it for it in tried if is_lethal(view, it)), 1)
        for action in legal:
            if not isinstance(action, a.Declare) and is_sensible(view, action):
                yield finish(action)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Iterator[Found]:
        for event in takewhile(lambda it: not isinstance(it, e.TurnEnded), events):
            yield from _facts(event, seat)

    def remark(self, view: View, better: Line, other: Line) -> Phrase | None:
        declared = better[0]
        if (
            isinstance(declared, a.Declare)
            and is_lethal(view, better)
            and not is_lethal(view, other)
        ):
            return why_lethal(view, better)
        if isinstance(declared, a.Deploy) and isinstance(other[0], a.Deploy):
            more, less = (view.rules.strengths[it.card] for it in (declared, other[0]))
            if more > less:
                cards = {"card": Named(declared.card), "other": Named(other[0].card)}
                return say("treari-coach-why-stronger", more=more, less=less, **cards)
        return None

    def describe(self, view: View, line: Line) -> Phrase:
        match first := line[0]:
            case a.Declare(rival=rival):
                return say("treari-coach-attack", rival=Who(rival), orders=_orders(view, line))
            case a.Deploy(card=card):
                aim = line[-1]
                if isinstance(aim, a.Aim) and find(view, aim.target):
                    target = _named(view, aim.target)
                    return say("treari-coach-deploy-at", card=Named(card), at=target)
                return say("treari-coach-deploy", card=Named(card))
            case a.Equip() | a.Strike() | a.Boost():
                target, owner = _named(view, first.target), Who(get(view, first.target).owner)
                key = f"treari-coach-{first.kind}"
                return say(key, card=Named(first.card), target=target, owner=owner)
            case a.ChooseOmen(card=card):
                return say("treari-coach-choose-omen", card=Named(card))
            case a.Heal(card=card, seat=seat):
                return say("treari-coach-heal", card=Named(card), player=Who(seat))
            case a.Play(card=card, target=target, seat=seat):
                whom = None if seat is None else Who(seat)
                at = whom if target is None else _named(view, target)
                return say("treari-coach-play", card=Named(card), at=at, has_at=at is not None)
            case a.Shield(card=card, attacker=attacker):
                stopped = view.threat.card if view.threat else charge_of(view, attacker).card
                return say("treari-coach-shield", card=Named(card), stopped=Named(stopped))
            case a.Block(blocker=blocker, attacker=attacker):
                names = {"blocker": _named(view, blocker), "attacker": _named(view, attacker)}
                return say("treari-coach-block", **names)
        return say(f"treari-coach-{first.kind}")

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        if only(e.EventDrawn, events):
            return "event"
        return "draw" if only(e.Drew, events) else None

    def with_other_luck(self, state: State, seed: int) -> State:
        return evolve(state, chance=seed + 1, deck=Chance(seed * 2).shuffled(state.deck))


def _facts(event: Event, seat: int) -> Iterator[Found]:
    match event:
        case e.Eliminated() if event.seat != seat:
            yield Fact("treari-coach-puts-out", 8, Who(event.seat)), 1
        case e.Died() | e.Defected() if event.seat == seat:
            yield Fact("treari-coach-loses", -3, Named(event.card)), 1
        case e.Died():
            yield Fact("treari-coach-kills", 3, Named(event.card)), 1
        case e.Hit() | e.Hurt() | e.Healed() if event.seat == seat:
            lost = event.before - event.after
            yield Fact("treari-coach-costs-lives", -1, counted=True), lost
        case e.Hit() | e.Hurt():
            taken = event.before - event.after
            yield Fact("treari-coach-takes-lives", 1, Who(event.seat), counted=True), taken
        case e.Deployed() if event.seat == seat:
            yield Fact("treari-coach-fields", 2, Named(event.card), is_plain=True), 1
        case e.Equipped() if event.seat == seat:
            yield Fact("treari-coach-arms", 1, Named(event.card), is_plain=True), 1
        case e.Stunned() if event.seat != seat:
            yield Fact("treari-coach-stuns", 1, Named(event.card)), 1
        case e.Struck() | e.Boosted() | e.ThreatShielded() | e.AttackerShielded() if (
            event.seat == seat
        ):
            yield Fact("treari-coach-spends", -1, Named(event.card)), 1


def _of_field(state: State, seat: int) -> dict[str, float]:
    own = [unit(state, one) for one in field_of(state, seat)]
    worth, threat = fsum(one.worth for one in own), state.threat
    found = {
        "field": worth,
        "bulk": sqrt(worth),
        "ready": sum(not one.stunned for one in own),
        "strongest": max((one.attack for one in own), default=0),
    }
    for one in own:
        if threat and threat.target == one.id:
            found[f"facing-{state.rules.kinds[threat.card]}"] = one.worth
    return found


def _at_stake(state: State, seat: int) -> tuple[float, int]:
    """The combatants' worth and the lives that the attack would cost it, as it stands."""
    result = reckon(state)
    beaten = [side.combatant for side in result.sides if side.fate != "survives"]
    lost = fsum(unit(state, one).loss for one in field_of(state, seat) if one.id in beaten)
    return lost, result.before - result.after if result.rival == seat else 0


def _has_yet_to_open(state: State, seat: int) -> bool:
    """Whether it is the last seat, and has not fielded its extra combatant."""
    is_waiting = state.turn != seat or state.deployed <= state.rules.options.combatants_per_turn
    return state.lap == 1 and seat == state.seats - 1 and is_waiting


def _orders(view: View, line: Line) -> tuple[Phrase, ...]:
    """Those at the lives come first, or their list would run on from another's target."""
    sent = only(a.Send, line)
    orders = [
        say("treari-coach-at-target", unit=_named(view, it.attacker), at=_named(view, it.target))
        for it in sent
        if it.target is not None
    ]
    if at_lives := tuple(_named(view, it.attacker) for it in sent if it.target is None):
        orders.insert(0, say("treari-coach-at-lives", units=at_lives))
    return tuple(orders)


def _named(view: View, combatant: int) -> Named:
    return Named(get(view, combatant).card)


def why_lethal(view: View, line: Line) -> Phrase:
    declared = line[0]
    assert isinstance(declared, a.Declare)
    targets = [it.target for it in only(a.Send, line) if it.target is not None]
    return say(
        "treari-coach-why-lethal",
        rival=Who(declared.rival),
        lives=view.lives[declared.rival],
        busy=tuple(_named(view, target) for target in targets),
        count=len(targets),
    )


def with_everyone(view: View, rival: int) -> Iterator[Line]:
    """Each legal way to send all who can go: first at the lives, then with ever more of them at
    the defenders, who cannot block while they are attacked."""
    ready = [one.id for one in field_of(view, view.turn) if may_attack(view.rules, one)]
    defenders = [one.id for one in field_of(view, rival) if not one.stunned]
    options = view.rules.options
    if 0 < options.most_attackers < len(ready):
        return
    most = 0 if options.targets == "player" else min(len(defenders), len(ready) - 1)
    for count in range(len(defenders) if options.targets == "field-first" else 0, most + 1):
        for decoys in combinations(ready, count):
            for targets in permutations(defenders, count):
                pairs = zip(decoys, targets, strict=True)
                engaging = [a.Send(attacker=one, target=target) for one, target in pairs]
                rest = [a.Send(attacker=one) for one in ready if one not in decoys]
                yield (a.Declare(rival=rival), *engaging, *rest, a.LAUNCH)


def is_lethal(view: View, line: Line) -> bool:
    """If nobody plays a card, and no third player blocks."""
    declared, sent = line[0], [it for it in only(a.Send, line) if it.target is None]
    if not isinstance(declared, a.Declare):
        return False
    if sum(damage(view.rules, get(view, it.attacker)) for it in sent) < view.lives[declared.rival]:
        return False
    return saving_blocks(view, line) is None


def saving_blocks(view: View, line: Line) -> tuple[a.Block, ...] | None:
    """The fewest with which the rival survives that attack; None if there are none."""
    declared = line[0]
    assert isinstance(declared, a.Declare)
    state = evolve(_GAME.imagine(view, 0), hands=((),) * view.seats)
    for action in line:
        state = _GAME.apply(state, action)[0]
    defences: list[tuple[State, tuple[a.Block, ...]]] = [(state, ())]
    for state, blocks in defences:  # It grows, so the shortest come first.
        if _until_asked(state, None).lives[declared.rival] or len(defences) > _MOST_DEFENCES:
            return blocks
        state = _until_asked(state, declared.rival)
        for block in only(a.Block, _GAME.legal(state)):
            if all(block.blocker > it.blocker for it in blocks):
                defences.append((_GAME.apply(state, block)[0], (*blocks, block)))
    return None


def _until_asked(state: State, seat: int | None) -> State:
    """The others let the attack through. With no seat, it lands."""
    while state.attack and state.actor not in (None, seat):
        state = _GAME.apply(state, a.FIGHT if state.phase == "call-off" else a.PASS)[0]
    return state
