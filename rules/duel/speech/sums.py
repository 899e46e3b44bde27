"""The three roles' words: two numbers, an operation, and pieces."""

import re
from fractions import Fraction
from math import ceil

from rules.core.errors import IllegalAction
from rules.core.phrase import say
from rules.duel.play.arithmetic import calculate, result_of, why_not_numbers, why_not_pieces
from rules.duel.ruleset import MOST_DIGITS, NUMBERS_ABOVE
from rules.duel.speech.lexer import RESULT_WORDS, WEAK_SIGNS, Utterance, hear, unreadable
from rules.duel.state import OPERATIONS, Numbers, Operation, Pieces, Problem, term

_FIGURE = re.compile(r"(?:(?<![0-9])-)?[0-9]+(?:[.,][0-9]+)*")
_THOUSANDS = re.compile(r"-?[0-9]{1,3}([.,])[0-9]{3}(\1[0-9]{3})*")
_DECIMAL_MARK = re.compile(r"(?<=[0-9])[.,](?=[0-9])")
_INNER_BRACKET = re.compile(r"[0-9].*[()\[\]{}].*[0-9]")
_BEFORE_RESULT = re.compile(rf"(?<=[0-9])[ ,)]*(?:{'|'.join(RESULT_WORDS.split())})")
_LEADING_MINUS = re.compile(r"[^0-9]*-[0-9]")


def reckon(numbers: Numbers, operation: str, pieces: str) -> int:
    """The result of Enigma's and Resolo's words, as typed, or `IllegalAction` if they are wrong.

    >>> reckon((111, 20), "sumar", "1 11 2 0")
    14
    """
    if len(numbers) != 2 or not all(isinstance(number, int) for number in numbers):
        raise IllegalAction(say("duel-speech-two-whole-numbers"))
    if reason := why_not_numbers(numbers, NUMBERS_ABOVE, MOST_DIGITS):
        raise IllegalAction(reason)
    problem = Problem(numbers, operation_in(hear(operation)))
    return result_of(problem.operation, pieces_in(hear(pieces), problem, reorder=True))


def numbers_in(said: Utterance) -> Numbers:
    """No refusal quotes the words, which are a secret."""
    strays = [word for word in said.words if word.meaning not in ("digits", "bracket")]
    if not said.words or any(word.text not in ("-", "/", ":") for word in strays):
        raise unreadable("duel-speech-say-alma-fria")
    figures = _FIGURE.findall(said.text)
    if len(figures) == 1:  # In "111,20" the comma can only part the two.
        figures = figures[0].split(",")
    if len(figures) != 2 or any(_has_decimals(figure) for figure in figures):
        raise unreadable("duel-speech-two-whole-numbers")
    first, second = (int(_DECIMAL_MARK.sub("", figure)) for figure in figures)
    return first, second


def _has_decimals(figure: str) -> bool:
    return bool(_DECIMAL_MARK.search(figure)) and not _THOUSANDS.fullmatch(figure)


def operation_in(said: Utterance) -> Operation:
    said.allow(OPERATIONS, "enigma")
    named = _operations(said)
    if len(named) != 1:
        raise unreadable("duel-speech-two-operations" if named else "duel-speech-say-enigma")
    return named[0]


def _operations(said: Utterance) -> list[Operation]:
    words = said.among(OPERATIONS)
    meant = {word.meaning for word in [w for w in words if w.text not in WEAK_SIGNS] or words}
    return [operation for operation in OPERATIONS if operation in meant]


def pieces_in(said: Utterance, problem: Problem, reorder: bool) -> Pieces:
    """Pieces that fit the problem. Resolo may add the result, which must then be right."""
    said.allow(("digits", *OPERATIONS), "resolo")
    working, *claims = _BEFORE_RESULT.split(said.text, maxsplit=1)
    pieces = _pieces(hear(working), problem.operation)
    if reason := why_not_pieces(problem, pieces, reorder):
        raise IllegalAction(reason)
    calculation = calculate(problem.operation, pieces)
    for claim in _FIGURE.findall("".join(claims)):
        if calculation.result not in _readings(claim):
            raise IllegalAction(say("duel-illegal-wrong-result", calculation=calculation.phrase()))
    return pieces


def _pieces(said: Utterance, operation: Operation) -> Pieces:
    pieces = tuple(word.text for word in said.among(("digits",)))
    signs, marks = _operations(said), _DECIMAL_MARK.findall(said.text)
    if not pieces:
        raise unreadable("duel-speech-say-resolo")
    if _LEADING_MINUS.match(said.text):
        raise unreadable("duel-speech-negative-piece")
    if signs not in ([], [operation]):
        raise IllegalAction(say("duel-illegal-wrong-sign", operation=term(operation)))
    if _INNER_BRACKET.search(said.text):
        raise unreadable("duel-speech-brackets")
    # "1,11,2,0" is four pieces, but "1,11 + 20" and "1.11 20" look like decimals.
    if 0 < len(marks) < len(pieces) - 1 and (signs or "." in marks):
        raise unreadable("duel-speech-decimal-piece")
    return pieces


def _readings(figure: str) -> list[int]:
    """What a result comes to once rounded: "1.110" may be a thousand and more, or one and a bit."""
    marks = len(_DECIMAL_MARK.findall(figure))
    whole = [] if _has_decimals(figure) else [int(_DECIMAL_MARK.sub("", figure))]
    return whole + ([ceil(Fraction(figure.replace(",", ".")))] if marks == 1 else [])
