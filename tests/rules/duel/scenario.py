"""A duel set up in one line and played by its spoken moves."""

from dataclasses import replace

import pytest

import seeds
from rules import GAMES, IllegalAction
from rules.duel import understand, understand_line
from rules.duel.events import Landed
from rules.duel.state import PARTS, ROLES, Body
from seeds.catalog import LANGUAGES
from seeds.voice import Voice

GAME = GAMES["duel"]
NAMES = ("Ana", "Luis", "Eva", "Íñigo", "Marta", "Pau", "Noa", "Teo")
ANA, LUIS, EVA, INIGO, MARTA, PAU = range(6)
STANDARD = seeds.load("duel")
HOUSE = dict(seeds.load("duel", "house").options)


def body(unhit=None, guards=""):
    """Parts by name, as in `body("head feet", guards="feet")`."""
    return Body(PARTS if unhit is None else _parts(unhit), _parts(guards))


def dead(killer=ANA):
    return Body((), (), killer)


def _parts(names):
    return tuple(part for part in PARTS if part in names.split())


class Duel:
    def __init__(self, *bodies, seats=2, turn=ANA, seed=1, names=NAMES, **options):
        seats = max(seats, len(bodies))
        start = GAME.start(seeds.load("duel", **options) if options else STANDARD, seats, seed)
        self.state = replace(start, actor=turn, bodies=bodies + start.bodies[len(bodies) :])
        self.names, self.events = names[:seats], []

    @property
    def view(self):
        return GAME.view(self.state, self.state.actor)

    @property
    def legal(self):
        return list(GAME.legal(self.state))

    def read(self, words):
        return understand(words, self.view, self.names)

    def read_line(self, line, **more):
        return understand_line(line, self.view, self.names, **more)

    def play(self, *moves):
        """Each move is an action, or the words for one."""
        for move in moves:
            action = self.read(move) if isinstance(move, str) else move
            self.state, events = GAME.apply(self.state, action)
            self.events += events
            assert list(GAME.broken_invariants(self.state)) == []
        return self

    def extra_for(self, seat):
        """Hands the extra turn to a duellist, whatever the reckoning would say."""
        while self.state.phase != "extra":
            self.play("pass")
        self.state = replace(self.state, actor=seat)
        return self

    def quiet_exchange(self, attack):
        """Nobody is hit: the attack is defended, and the attacker sets a guard."""
        attacker = self.state.actor
        return self.play(attack, "defend").extra_for(attacker).play(self.legal[-1])

    def refusal(self, move):
        """The name of the reason, which must read in both languages."""
        with pytest.raises(IllegalAction) as refused:
            self.play(move)
        return named(refused.value.reason)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def hits(self, seat):
        return " ".join(self.state.bodies[seat].hits)

    def guards(self, seat):
        return " ".join(self.state.bodies[seat].guards)


def full_cast(*says, **setup):
    """Ana attacks Luis, who defends. Eva is Alma fría, Íñigo Enigma and Marta Resolo."""
    return Duel(seats=5, **setup).play("attack Luis head", "defend", *ROLES, *says)


def named(phrase):
    assert all(Voice(language, NAMES).say(phrase) for language in LANGUAGES)
    return phrase.key.split("-", 2)[-1]


def in_english(phrase):
    return Voice("en", NAMES).say(phrase)


def one_exchange():
    """Ana kills Luis, with a guard spent and the dead in every role."""
    duel = Duel(body("head feet", guards="feet"), body("head arms"), dead(), dead(), dead(LUIS))
    duel.play("attack head", "attack feet", "alma fría", "enigma", "resolo")
    return duel.play("111 20", "dividir", "111 20", "attack arms")


def landings(duel):
    return [(landed.seat, landed.part, landed.effect) for landed in duel.told(Landed)]


def log(duel):
    """In English, though it must read in both languages."""
    logs = {each: Voice(each, NAMES, duel.state.rules).narrate(duel.events) for each in LANGUAGES}
    return logs["en"]
