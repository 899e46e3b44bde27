"""The spoken moves: typed words, in either language, read as actions."""

from collections.abc import Sequence

from rules.core.errors import IllegalAction
from rules.core.phrase import Phrase, say
from rules.duel import actions
from rules.duel.actions import Move, SayNumbers, SayPieces
from rules.duel.arithmetic import PARITIES, Numbers, result_of, why_not_numbers
from rules.duel.choices import why_not
from rules.duel.ruleset import MOST_DIGITS, NUMBERS_ABOVE
from rules.duel.speech.fighting import fighting_move
from rules.duel.speech.lexer import Utterance, hear, unreadable
from rules.duel.speech.sums import numbers_in, operation_in, pieces_in
from rules.duel.state import ROLES, Problem, View


def understand(words: str, view: View, names: Sequence[str] = ()) -> Move:
    """The allowed move that the actor's words amount to. `names` are the players', by seat.

    It raises `UnreadableAction` for words that are no move or could be several, and
    `IllegalAction` for a move that the rules refuse.
    """
    if view.actor is None:
        raise IllegalAction(say("table-match-over"))
    if view.phase == "roles":
        move = _role_choice(hear(words))
    elif view.phase in ROLES:
        move = _role_say(hear(words), view)
    else:
        move = fighting_move(hear(words, names), view)
    _refuse(why_not(view, move))
    return move


def reckon(numbers: Numbers, operation: str, pieces: str) -> int:
    """The result of Enigma's and Resolo's words, as typed, or `IllegalAction` if they are wrong.

    >>> reckon((111, 20), "sumar", "1 11 2 0")
    14
    """
    if len(numbers) != 2 or not all(isinstance(number, int) for number in numbers):
        raise IllegalAction(say("duel-speech-two-whole-numbers"))
    _refuse(why_not_numbers(numbers, NUMBERS_ABOVE, MOST_DIGITS))
    problem = Problem(numbers, operation_in(hear(operation)))
    return result_of(problem.operation, pieces_in(hear(pieces), problem))


def _role_choice(said: Utterance) -> Move:
    said.allow((*ROLES, "pass", "chance"), "roles")
    role = said.one_of(ROLES, "duel-speech-two-roles")
    if bool(role) == bool(said.among(("pass", "chance"))):
        raise unreadable("duel-speech-say-roles")
    return actions.take_role(role=role) if role else actions.stand_aside()


def _role_say(said: Utterance, view: View) -> Move:
    if said.is_only(("chance", "pass")):
        return actions.leave_to_chance()
    if view.phase == "alma-fria":
        return SayNumbers(numbers=numbers_in(said))
    if view.problem is None:
        return actions.say_operation(operation=operation_in(said))
    if said.is_only(PARITIES) and (parity := said.one_of(PARITIES, "duel-speech-two-parities")):
        return actions.pick_parity(parity=parity)
    return SayPieces(pieces=pieces_in(said, view.problem))


def _refuse(reason: Phrase | None) -> None:
    if reason:
        raise IllegalAction(reason)
