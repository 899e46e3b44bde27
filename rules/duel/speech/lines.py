"""A typed line as the actor's say, or as several says in a row."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress

from rules.core.errors import IllegalAction
from rules.core.phrase import Who, say
from rules.duel.actions import (
    DuelAction,
    LeaveToChance,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.game import GAME
from rules.duel.speech.fighting import fight_action
from rules.duel.speech.lexer import LONGEST_QUOTE, Utterance, hear, unreadable
from rules.duel.speech.sums import numbers_in, operation_in, pieces_in
from rules.duel.state import OPERATIONS, PARITIES, ROLES, View

_TO_CHANCE = ("chance", "pass")
# The words that begin the next say with no pause before them, as in "111 20 add even".
_NEXT_SAY = {"alma-fria": (*OPERATIONS, *_TO_CHANCE), "enigma": ("digits", *PARITIES, *_TO_CHANCE)}


def understand(
    words: str, view: View, names: Sequence[str] = (), rival: int | None = None
) -> DuelAction:
    """The allowed action that the actor's words amount to.

    `names` are the players', by seat, and an opening attack that names nobody is for `rival`.
    It raises `UnreadableAction` for words that are no move or could be several, and
    `IllegalAction` for a move that the rules refuse.
    """
    if view.actor is None:
        raise IllegalAction(say("table-match-over"))
    action: DuelAction
    if view.phase == "roles":
        action = _role_choice(hear(words))
    elif view.phase in ROLES:
        action = _role_say(hear(words), view)
    else:
        action = fight_action(hear(words, names), view, rival)
    if reason := GAME.why_not(view, action):
        raise IllegalAction(reason)
    return action


def understand_line(
    line: str,
    view: View,
    names: Sequence[str] = (),
    rival: int | None = None,
    people: Container[int] | None = None,
) -> tuple[DuelAction, ...]:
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
) -> Iterator[DuelAction]:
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
) -> tuple[DuelAction, str]:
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


def _role_say(said: Utterance, view: View) -> DuelAction:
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
