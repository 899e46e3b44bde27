"""A typed line as a say, or several in a row: "atacar cabeza", "block the punch", "duck"."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress

from rules.core.errors import IllegalAction
from rules.core.phrase import Who, say
from rules.core.values import evolve
from rules.duel.actions import (
    AnyAction,
    Attack,
    Defend,
    FightAction,
    LeaveToChance,
    PickParity,
    PressOn,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.game import GAME
from rules.duel.speech.lexer import (
    AIMED_BLOWS,
    LONGEST_QUOTE,
    Utterance,
    Word,
    hear,
    plain,
    unreadable,
)
from rules.duel.speech.sums import numbers_in, operation_in, pieces_in
from rules.duel.state import OPERATIONS, PARITIES, PARTS, ROLES, Part, View

_PEOPLE = ("name", "digits", "own")
_TOWARDS = ("a", "al", "en", "contra", "hacia", "to", "at", "in", "on", "into")
_GOING_ON = ("press-on", "pass")

_TO_CHANCE = ("chance", "pass")
# The words that begin the next say with no pause before them, as in "111 20 add even".
_NEXT_SAY = {"alma-fria": (*OPERATIONS, *_TO_CHANCE), "enigma": ("digits", *PARITIES, *_TO_CHANCE)}


def _fight_action(said: Utterance, view: View, rival: int | None) -> FightAction:
    """What goes without saying may be left out: the only verb, the only rival, the part to save."""
    said.allow(("attack", "blow", "defend", *_other_verbs(view), *PARTS, *_PEOPLE), view.phase)
    said = evolve(said, every_word=tuple(_without_asides(_without_weapons(said.every_word))))
    attacks = bool(said.among(("attack", "blow", *_GOING_ON)))
    defends = bool(said.among(("defend", "heal")))
    if attacks and defends:
        raise unreadable("duel-speech-two-verbs")
    part = said.one_of(PARTS, "duel-speech-two-parts")
    if defends:
        return _defence(said, view, part)
    if view.phase == "counter":
        return _pressing_on(said, view, part, attacks)
    part, person = part or _aim(said), _person(said, view)
    if not attacks and part is None:
        raise unreadable(f"duel-speech-say-{view.phase}")
    if not attacks and view.phase != "attack":
        raise unreadable("duel-speech-which-verb")
    if part is None:
        raise unreadable("duel-speech-which-part")
    return Attack(rival=_unnamed_rival(view, rival) if person is None else person, part=part)


def _other_verbs(view: View) -> tuple[str, ...]:
    if view.phase == "counter":
        return _GOING_ON
    heals = view.phase == "extra" and view.rules.options.extra_defence == "heal"
    return ("heal",) if heals else ()


def _without_weapons(words: Iterable[Word]) -> Iterator[Word]:
    """Leaves out the part that strikes or shields: "con el pie", "with my right knee"."""
    wielding = False
    for word in words:
        if not (wielding and word.meaning in (*PARTS, "own")):
            yield word
        is_between = word.meaning in ("filler", "chatter", "own") and word.text not in _TOWARDS
        wielding = word.meaning == "with" or (wielding and is_between)


def _without_asides(heard: Iterable[Word]) -> Iterator[Word]:
    """Leaves out the "my" of "my fist", and the blow that a defence stops: "block Ana's kick"."""
    words = [word for word in heard if word.meaning not in ("filler", "chatter")]
    meanings = ["", *(word.meaning for word in words), ""]
    defending = False
    for at, word in enumerate(words):
        previous, meaning, following = meanings[at : at + 3]
        defending = meaning == "defend" or (defending and meaning not in ("and", "pause"))
        is_theirs = meaning == "name" and "blow" in (previous, following)
        is_stopped = defending and (meaning == "blow" or is_theirs)
        if not is_stopped and (meaning, following) != ("own", "blow"):
            yield word


def _aim(said: Utterance) -> Part | None:
    """Where a slap or a stomp goes."""
    blows = {word.text.replace(" ", "_") for word in said.among(("blow",))}
    parts = [part for part, entries in AIMED_BLOWS.items() if blows & set(plain(entries).split())]
    return parts[0] if len(parts) == 1 else None


def _defence(said: Utterance, view: View, part: Part | None) -> Defend:
    attacked = attacker = None
    blocks = view.phase == "extra" and view.rules.options.extra_defence == "block"
    if blocks or view.phase in ("answer", "counter"):
        seat, exchange = view.me, view.under_way
        attacked, attacker = exchange.aimed_at(seat), exchange.other(seat)
    # "Dodge Ana" is a defence against her, but "defend Ana's head" is not.
    if _person(said, view) not in (None, view.actor, None if part else attacker):
        raise IllegalAction(say("duel-illegal-defend-another"))
    if view.phase == "attack":
        raise IllegalAction(say("duel-illegal-now-attack"))
    if (part := part or attacked) is None:
        raise unreadable("duel-speech-which-part")
    return Defend(part=part)


def _pressing_on(said: Utterance, view: View, part: Part | None, attacks: bool) -> PressOn:
    """To say the same attack again is to press on, but it is too late for another."""
    exchange = view.under_way
    is_same = part in (None, exchange.part) and _person(said, view) in (None, exchange.rival)
    if not (attacks and is_same):
        raise unreadable("duel-speech-say-counter")
    return PressOn()


def _person(said: Utterance, view: View) -> int | None:
    """The one seat that every mention fits: "Ana 2" tells two Anas apart."""
    mentions = [_seats(word, view) for word in said.among(_PEOPLE)]
    if not mentions:
        return None
    seats = set.intersection(*mentions)
    if not seats:
        raise unreadable("duel-speech-two-rivals")
    if len(seats) > 1:
        raise unreadable("duel-speech-shared-name")
    return seats.pop()


def _seats(mention: Word, view: View) -> set[int | None]:
    if mention.meaning == "own":
        return {view.actor}
    if mention.meaning == "name":
        return set(mention.seats)
    if not 1 <= int(mention.text) <= view.seats:
        raise IllegalAction(say("duel-illegal-no-seat", seats=view.seats))
    return {int(mention.text) - 1}


def _unnamed_rival(view: View, chosen: int | None) -> int:
    if chosen is not None and view.phase == "attack":
        return chosen
    duellists = (view.exchange.attacker, view.exchange.rival) if view.exchange else view.living
    rivals = [seat for seat in duellists if seat != view.actor]
    if len(rivals) > 1:
        raise unreadable("duel-speech-which-rival")
    return rivals[0]


def understand(
    words: str, view: View, names: Sequence[str] = (), rival: int | None = None
) -> AnyAction:
    """The allowed action that the actor's words amount to.

    `names` are the players', by seat, and an opening attack that names nobody is for `rival`.
    It raises `UnreadableAction` for words that are no move or could be several, and
    `IllegalAction` for a move that the rules refuse.
    """
    if view.actor is None:
        raise IllegalAction(say("table-match-over"))
    action: AnyAction
    if view.phase == "roles":
        action = _role_choice(hear(words))
    elif view.phase in ROLES:
        action = _role_say(hear(words), view)
    else:
        action = _fight_action(hear(words, names), view, rival)
    if reason := GAME.why_not(view, action):
        raise IllegalAction(reason)
    return action


def understand_line(
    line: str,
    view: View,
    names: Sequence[str] = (),
    rival: int | None = None,
    people: Container[int] | None = None,
) -> tuple[AnyAction, ...]:
    """The actions of a line such as "attack head, defend" or "111 20 add even", in order.

    Each is legal after those before it, whatever chance does and whatever is hidden. Only
    `people` may be spoken for. If any say is wrong, the whole line is refused as by `understand`.
    """
    try:
        return tuple(_says(line, view, names, rival, people))
    except IllegalAction:
        with suppress(IllegalAction):  # A pause can also fall inside one say: "the head, Luis".
            return (understand(line, view, names, rival),)
        raise


def _says(
    line: str, view: View, names: Sequence[str], rival: int | None, people: Container[int] | None
) -> Iterator[AnyAction]:
    """Plays the says out on an imagined state, to know whose each one is."""
    action, rest = _first_say(line, view, names, rival)
    yield action
    state = GAME.imagine(view, 0)
    start = state.chance
    while rest:
        state, _ = GAME.apply(state, action)
        quoted = rest[:LONGEST_QUOTE]
        # Hidden numbers are imagined by chance too. Who is Resolo depends on neither.
        is_guess = state.chance != start
        if state.actor is None or (is_guess and not _passes_as_resolo(rest, state.phase)):
            raise unreadable("duel-speech-wait", words=quoted)
        player = Who(state.actor)
        if people is not None and state.actor not in people:
            raise unreadable("duel-speech-for-bot", words=quoted, player=player)
        try:
            action, rest = _first_say(rest, GAME.view(state, state.actor), names, None)
        except IllegalAction as refusal:
            reason = say("duel-speech-later-say", player=player, reason=refusal.reason)
            raise type(refusal)(reason) from refusal
        yield action


def _passes_as_resolo(words: str, phase: str) -> bool:
    return phase == "resolo" and hear(words).is_only(_TO_CHANCE)


def _first_say(
    line: str, view: View, names: Sequence[str], rival: int | None
) -> tuple[AnyAction, str]:
    """The action of the line's shortest beginning that is one, and the words after it."""
    said = hear(line, () if view.phase in ROLES else names)
    last = max((word.start for word in said.words), default=0)
    for word in said.among(_NEXT_SAY.get(view.phase, ("pause",))):
        if word.start <= last:
            with suppress(IllegalAction):
                action = understand(said.typed[: word.start], view, names, rival)
                end = word.start + len(word.typed) if word.meaning == "pause" else word.start
                return action, said.typed[end:].strip()
    return understand(line, view, names, rival), ""


def _role_choice(said: Utterance) -> TakeRole | StandAside:
    said.allow((*ROLES, *_TO_CHANCE), "roles")
    role = said.one_of(ROLES, "duel-speech-two-roles")
    if bool(role) == bool(said.among(_TO_CHANCE)):
        raise unreadable("duel-speech-say-roles")
    return TakeRole(role=role) if role else StandAside()


def _role_say(said: Utterance, view: View) -> AnyAction:
    if said.is_only(_TO_CHANCE):
        return LeaveToChance()
    may_pick = view.phase == "resolo" or (
        view.phase == "alma-fria" and view.rules.options.roles_vote
    )
    if (
        may_pick
        and said.is_only(PARITIES)
        and (parity := said.one_of(PARITIES, "duel-speech-two-parities"))
    ):
        return PickParity(parity=parity)
    if view.phase == "alma-fria":
        return SayNumbers(numbers=numbers_in(said))
    if view.problem is None:
        return SayOperation(operation=operation_in(said))
    return SayPieces(pieces=pieces_in(said, view.problem, view.rules.options.reorder_digits))
