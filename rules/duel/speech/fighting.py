"""The duellists' words: "atacar cabeza", "defend my feet", "a los brazos de Luis"."""

from rules.core.errors import IllegalAction
from rules.core.phrase import say
from rules.duel import actions
from rules.duel.actions import Attack, Defend
from rules.duel.bodies import PARTS
from rules.duel.speech.lexer import Utterance, Word, unreadable
from rules.duel.state import View

_VERBS = ("attack", "defend")
_PEOPLE = ("name", "digits", "own")


def fighting_move(said: Utterance, view: View) -> Attack | Defend:
    """What goes without saying may be left out: the only verb, the only rival, the part to save."""
    said.allow((*_VERBS, *PARTS, *_PEOPLE), view.phase)
    verb = said.one_of(_VERBS, "duel-speech-two-verbs")
    part = said.one_of(PARTS, "duel-speech-two-parts")
    person = _person(said, view)
    if verb is None and part is None:
        raise unreadable(f"duel-speech-say-{view.phase}")
    if verb is None and view.phase != "attack":
        raise unreadable("duel-speech-which-verb")
    if verb == "defend" and view.phase == "answer" and view.exchange:
        part = part or view.exchange.part
    if part is None:
        raise unreadable("duel-speech-which-part")
    if verb != "defend":
        return actions.attack(rival=_only_rival(view) if person is None else person, part=part)
    if person not in (None, view.actor):
        raise IllegalAction(say("duel-illegal-defend-another"))
    return actions.defend(part=part)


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


def _only_rival(view: View) -> int:
    duellists = (view.exchange.attacker, view.exchange.rival) if view.exchange else view.living
    rivals = [seat for seat in duellists if seat != view.actor]
    if len(rivals) > 1:
        raise unreadable("duel-speech-which-rival")
    return rivals[0]
