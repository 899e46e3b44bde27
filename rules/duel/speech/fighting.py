"""The duellists' words: "atacar cabeza", "patada en las piernas", "block the punch", "duck"."""

from collections.abc import Iterable, Iterator

from rules.core.errors import IllegalAction
from rules.core.phrase import say
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, FightAction, PressOn
from rules.duel.speech.lexer import Utterance, Word, plain, unreadable
from rules.duel.speech.vocabulary import AIMED_BLOWS
from rules.duel.state import PARTS, Part, View, under_way

_PEOPLE = ("name", "digits", "own")
_TOWARDS = ("a", "al", "en", "contra", "hacia", "to", "at", "in", "on", "into")
_GOING_ON = ("press-on", "pass")


def fight_action(said: Utterance, view: View, rival: int | None) -> FightAction:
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
        seat, exchange = under_way(view)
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
    _, exchange = under_way(view)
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
