"""What the coach needs to know about Five Parts. With two duellists it is solved."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Facts, Line, Worth
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Who
from rules.duel import events as e
from rules.duel.actions import Attack, Defend, DuelAction, FightAction, LeaveToChance
from rules.duel.bots import hard, lookahead
from rules.duel.coach import words
from rules.duel.coach.signs import progress, signs
from rules.duel.setup import deal
from rules.duel.state import State, View

_LAPS_A_BOUT = 12  # Enough for any bout under the house rules, where each exchange wears somebody.


class Expert(expert.Expert[State, View]):
    contrasts = frozenset(f"duel-coach-why-{it}" for it in ("guarded", "survive", "wasted"))
    signs = staticmethod(signs)
    progress = staticmethod(progress)
    describe = staticmethod(words.describe)
    remark = staticmethod(words.remark)

    def turn(self, state: State) -> Hashable:
        return state.exchanges

    def is_slight(self, view: View, line: Line) -> bool:
        return view.phase in ("roles", "alma-fria", "enigma")

    def options(
        self, view: View, legal: Sequence[DuelAction], finish: Callable[[Action], Line]
    ) -> Iterable[Line]:
        options = view.rules.options
        if not (options.short_reach or options.defence_needs_neighbour):
            legal = hard.distinct(view, legal)
        return [(action,) for action in legal if not isinstance(action, LeaveToChance)]

    def solved(self, view: View, line: Line) -> Worth | None:
        bout = chance_of_the_bout(view, line[0])
        if bout is None:
            return None
        facts = {Fact("duel-coach-wins-bout", 1): bout}
        return Worth(_of_the_match(view, bout), facts)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Facts:
        facts: Counter[Fact] = Counter()
        for event in events:
            match event:
                case e.Landed(effect="hit") if event.target == seat:
                    facts[Fact("duel-coach-loses-parts", -2, counted=True)] += 1
                case e.Landed(effect="hit"):
                    target = Who(event.target)
                    facts[Fact("duel-coach-takes-parts", 1, target, True, is_plain=True)] += 1
                case e.Died() if event.seat != seat:
                    facts[Fact("duel-coach-kills", 4, Who(event.seat))] = 1
        return facts

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        return "roll" if any(isinstance(event, e.Reckoned) for event in events) else None


def chance_of_the_bout(view: View, action: Action) -> float | None:
    """The actor's after that action, with best play; None where that is not known."""
    options = view.rules.options
    if not isinstance(action, FightAction) or len(view.living) != 2:
        return None
    if hard.is_solved(view):
        # The solver counts the laps that are left, but only for one bout.
        return hard.winning_chance(view, action) if _has_time(view, after_this=True) else None
    if not (lookahead.covers(options) and hard.is_impartial(view) and _has_time(view)):
        return None
    assert isinstance(action, Attack | Defend)
    return lookahead.winning_chance(view, action)


def _has_time(view: View, after_this: bool = False) -> bool:
    """Whether the lap limit is too far off to cut short the bouts that may be left."""
    bouts = 2 * view.bouts_to_win - 1 - len(view.bouts)
    return (after_this and bouts == 1) or view.last_lap - view.lap >= _LAPS_A_BOUT * bouts


def _of_the_match(view: View, bout: float) -> float:
    """Whoever loses a bout opens the next."""
    if view.bouts_to_win == 1:
        return bout
    opener = _openers_chance(view)

    @cache
    def after(own: int, other: int, chance: float) -> float:
        """With so many bouts still to win, and that chance in the next."""
        if not (own and other):
            return float(not own)
        won, lost = after(own - 1, other, 1 - opener), after(own, other - 1, opener)
        return chance * won + (1 - chance) * lost

    wins = view.bouts.count(view.actor)
    return after(view.bouts_to_win - wins, view.bouts_to_win - len(view.bouts) + wins, bout)


def _openers_chance(view: View) -> float:
    opening = deal(view.rules, 2, Chance(0))
    if lookahead.covers(view.rules.options):
        return lookahead.chance_as_it_stands(opening, 0)
    return hard.winning_chance(opening, Attack(rival=1, part="head"))
