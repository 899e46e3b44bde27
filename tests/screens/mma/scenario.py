"""Tables to sit down at, which no deal or bot can move, and a flow to ask them on."""

from dataclasses import replace
from random import Random

import seeds
from app.players import parse_players
from rules.core.handle import Handle
from rules.core.match import Match, Player
from rules.mma import actions as a
from rules.mma.game import GAME
from screens.play.shown import Mode
from screens.play.text_play import TextPlay
from seeds.voice import Voice
from tests.rules.mma.scenario import ANA, LUIS, loaded, scenario
from tests.screens.driver import playing, saved_match
from tests.screens.stepping import flow_of, settle

NAMES = ("Marta", "Luis", "Eva")
CROWD = (
    "Maximiliano José",
    "María Inmaculada",
    "李雷",
    "[/b]",
    "Íñigo de Mendoza",
    "Wenceslao Martín",
)
MARTA_HAND = "stamina stamina strength morale hip-throw knee armbar jab sprawl bulk"
LUIS_HAND = "stamina stamina stamina morale jab uppercut cross hip-escape block physio"
FIFTEEN = (
    "stamina strength morale overhand low-kick head-kick double-leg suplex uchi-mata "
    "guillotine rear-naked-choke posture-up hip-escape bulk physio"
)


def seated(table, dice=()):
    """A match at that scenario, whose next dice are those."""
    names = CROWD if table.state.seats == len(CROWD) else NAMES
    players = [Player(name) for name in names[: table.state.seats]]
    return Match(GAME, players, 0, replace(table.state, chance=loaded(dice)))


def two_fighters(marta=MARTA_HAND, luis=LUIS_HAND, phase="turn", **options):
    table = scenario(marta, luis, basket="triangle", phase=phase, **options)
    return table.set(ANA, prestige=7).set(LUIS, speciality="boxing")


def second_round():
    """Marta has won the first round and holds the clinch. Luis has committed."""
    table = two_fighters().fight().round("hip-throw", "jab", dice=(5, 3)).on("clinch")
    return table.commit("cross uppercut block")


def crowd(phase="turn"):
    """Six fighters. The first holds fifteen different cards, is injured and has two KOs."""
    others = ("stamina stamina jab", "stamina knee", "stamina", "stamina kimura", "")
    table = scenario(FIFTEEN, *others, basket="ground-and-pound", phase=phase)
    table.set(0, prestige=12, speciality="jiu-jitsu", injuries=2, knockouts=2)
    table.set(1, speciality="muay-thai").set(2, speciality="wrestling", prestige=3, injuries=3)
    return table.set(3, prestige=14).set(4, speciality="boxing").set(5, out=True, knockouts=3)


def challenged(**hands):
    return two_fighters(**hands).do(a.Challenge(rival=LUIS))


def last_round(dice=(4, 3)):
    """Marta's plan is picked, and Enter commits it."""
    return seated(second_round().pick("strength hip-throw knee armbar"), dice)


def dealt(players, seed, rules=None):
    seats = parse_players(players.split(","), Voice("en"))
    return Match.start(GAME, rules or seeds.load("mma"), seats, seed)


def played_until(reached, players="Marta,Luis,Eva", seed=3, rules=None):
    """A dealt match, which has a history, once the hints have brought it to that state."""
    match = dealt(players, seed, rules)
    while not reached(match.state):
        match.submit(Handle(match).advice().action)
    return match


def planning_round_two():
    return played_until(lambda it: it.lap > 1 and it.phase == "commit" and it.under_way.round == 2)


def asked(match, language="en", **options):
    """A flow with the actor's curtain lifted."""
    return settle(flow_of(match, language, **options))


def fought(match, language="en"):
    """At the first step of the round that the actor's plan sets off."""
    flow = asked(match, language)
    flow.answers.pick(flow.shown.stack.choice)
    assert flow.shown.mode is Mode.LOOK
    flow.watching.go_on()
    return flow


class Typist:
    """A terminal for text play. After those lines it lifts every curtain and takes every hint."""

    def __init__(self, flow, *lines, then_hints=False):
        self.flow, self.lines, self.then_hints, self.written = flow, list(lines), then_hints, []
        TextPlay(flow, self).run()
        self.text = "\n".join(self.written)

    def write(self, *lines):
        self.written += lines

    def read(self):
        if self.lines:
            return self.lines.pop(0)
        if not self.then_hints:
            raise EOFError
        if self.flow.shown.mode is Mode.CURTAIN:
            return str(self.flow.shown.stack.seat + 1)
        return (
            "hint"
            if self.flow.shown.mode is Mode.QUESTION and not self.flow.shown.adviser.hint
            else ""
        )

    def wipe(self):
        pass


def sitting_at(match, tmp_path, **options):
    """The real app, at that match."""
    return playing(saved_match(match, tmp_path / "mma.json"), **options)


SWITCHES = {
    "basket_draw": ("instead", "also"),
    "attacks_score": ("wins", "values"),
    "roll": ("round", "pair"),
    "dice_per_roll": (1, 2),
    "doping_dice": (0, 2),
    "triad_size": (1, 2, 3, 3),
    "most_fuel": (1, 2),
    "rounds_to_win": (1, 2, 3),
    "starting_cards": (6, 12),
}


def switched_rules(seed):
    """A short match, with every switch thrown at random."""
    random, standard = Random(seed), dict(seeds.load("mma").options)
    flags = {name: (False, True) for name, value in standard.items() if isinstance(value, bool)}
    thrown = {name: random.choice(values) for name, values in (flags | SWITCHES).items()}
    return seeds.load("mma", prestige_to_win=8, max_laps=5, **thrown)
