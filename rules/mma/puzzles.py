"""MMA's puzzles: read this fighter, and catch the cheat."""

from collections import Counter

from rules.coach.compare import Coach
from rules.coach.expert import Line
from rules.coach.puzzle import Goal, Posed, Verdict
from rules.core.chance import Chance
from rules.core.phrase import Argument, Named, Phrase, Who, say
from rules.core.values import only
from rules.mma import actions as a
from rules.mma.bots.sparring import imagined_hands
from rules.mma.bots.tactics import sound_fuel, sound_triad
from rules.mma.cards import word
from rules.mma.coach import line_of, plan_of
from rules.mma.play.doping import cards_tested
from rules.mma.play.scoring import defended, turn_over
from rules.mma.state import NO_PLAN, Cards, Plan, View, among

_HANDS = 200
_LIKELY, _CLEAR_GAP = 0.5, 0.3  # In the chance of stopping the rival's first card.
_FEWEST_TECHNIQUES = 4
_LAPS_TO_COUNT = 3


class Read(Goal[View]):
    name = "read"
    kinds = frozenset({"pick", "commit"})

    def pose(self, view: View, coach: Coach) -> Posed | None:
        """One defence is likely to stop the rival, and a plan without it is clearly worse."""
        if view.phase != "commit" or view.plan != NO_PLAN:
            return None
        techniques = dict.fromkeys(among(view.hand, view.rules.techniques))
        if len(techniques) < _FEWEST_TECHNIQUES or len(shown := _shown(view)) < 2:
            return None
        keys = [it for it in techniques if 2 * len(_stopped(view, it)) > len(shown)]
        if len(keys) != 1:
            return None
        (key, best), (_, second) = _stops(view, tuple(techniques)).most_common(2)
        if key != keys[0] or best < _HANDS * _LIKELY or best - second < _HANDS * _CLEAR_GAP:
            return None
        rest = sound_triad(view, view.me, tuple(it for it in view.hand if it != key))
        fuel = sound_fuel(view, view.me, view.hand)
        answer = line_of(view, Plan(fuel, (key, *rest)[: view.rules.options.triad_size]))
        if not coach.compare(answer, line_of(view, Plan(fuel, rest))).is_clear:
            return None
        decoys = sum(view.rules.cards[it].type == "defence" for it in techniques) - 1
        is_mixed = len(_stopped(view, key)) < len(shown)
        return Posed(answer, min(2, decoys + 1 if is_mixed else decoys), gist=view.hand)

    def given(self, view: View) -> dict[str, Argument]:
        kinds = Counter(view.rules.attacks[it].kind for it in _shown(view))
        return {
            "rival": Who(view.under_way.rival(view.me).seat),
            "shown": tuple(map(Named, _shown(view))),
            "kinds": tuple(say("mma-puzzle-kind", kind=word(it), count=kinds[it]) for it in kinds),
        }

    def judge(self, view: View, line: Line, answer: Line) -> Verdict:
        key, opener = plan_of(view, answer).triad[0], plan_of(view, line).triad[:1]
        if not opener or view.rules.cards[opener[0]].type != "defence":
            return Verdict(False, (say("mma-puzzle-read-no-defence"),))
        return Verdict(opener == (key,), (_what_it_stops(view, opener[0]),))


def _shown(view: View) -> Cards:
    return tuple(
        it for it in view.known[view.under_way.rival(view.me).seat] if it in view.rules.attacks
    )


def _stops(view: View, cards: Cards) -> Counter[str]:
    """In how many of the rival's likely triads each card comes off against the first."""
    rival, chance = view.under_way.rival(view.me).seat, Chance(0)
    stops = Counter(dict.fromkeys(cards, 0))
    for hand in imagined_hands(view, rival, _HANDS, chance):
        first = chance.shuffled(sound_triad(view, rival, hand))[:1]
        stops.update(it for it in cards if defended(turn_over(view, view.me, (it,), first)))
    return stops


def _stopped(view: View, card: str) -> Cards:
    """The attacks that the rival has shown, and that this card stops."""
    face, attacks = view.rules.cards[card], view.rules.attacks
    return tuple(
        it for it in _shown(view) if face.type == "defence" and attacks[it].kind == face.stops
    )


def _what_it_stops(view: View, card: str) -> Phrase:
    shown, stopped = _shown(view), _stopped(view, card)
    return say(
        "mma-puzzle-read-why",
        card=Named(card),
        rival=Who(view.under_way.rival(view.me).seat),
        shown=len(shown),
        count=len(stopped),
        stopped=tuple(map(Named, stopped)),
    )


class Cheat(Goal[View]):
    name = "cheat"
    tables = (3, 4)
    kinds = frozenset({"demand-test"})

    def pose(self, view: View, coach: Coach) -> Posed | None:
        """The longer the log and the more suspects, the harder it is to count."""
        if view.phase != "turn" or view.lap > _LAPS_TO_COUNT:
            return None
        tests = only(a.DemandTest, coach.legal())
        caught = [it for it in tests if self.judge(view, (it,), ()).is_right]
        if len(tests) < 2 or len(caught) != 1:
            return None
        return Posed((caught[0],), min(2, max(0, view.lap + len(tests) - 4)), gist=view.hand)

    def judge(self, view: View, line: Line, answer: Line) -> Verdict:
        test, limit = line[0], view.rules.options.hand_limit
        assert isinstance(test, a.DemandTest)
        cards, rival = cards_tested(view, test.rival), Who(test.rival)
        key = "mma-coach-why-doped" if cards > limit else "mma-coach-why-clean"
        return Verdict(cards > limit, (say(key, rival=rival, cards=cards, limit=limit),))


GOALS = (Read(), Cheat())
