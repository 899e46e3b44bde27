"""What everyone watches, step by step: a round pair by pair, and whatever a result sets off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from rules.core.events import Event, Moment, TableEvent
from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.mma import events as e
from rules.mma.play.scoring import attack_points
from rules.mma.ruleset import Rules
from rules.mma.state import View
from screens.mma import text
from screens.mma.faces import move_of
from screens.play.question import Scene
from seeds.voice import Voice

_SECONDS = 0.95  # Of a pair, a roll or a verdict.
# The log is enough for these. Any other event is a step.
_ROUTINE = (
    *(e.Specialised, e.TurnBegan, e.Drew, e.TookFromBasket, e.Reshuffled, e.Discarded, e.Healed),
    *(e.MoraleTraded, e.Challenged, e.Accepted, e.Committed, e.PositionChosen, e.FuelReturned),
    *(e.Took, e.Kept, e.Forfeited, TableEvent),
)
_AWAITED = (e.FightEnded, e.BulkRolled, e.DopingTested)


class Pair(NamedTuple):
    """Two cards that meet, the left corner's first, and which of them has its way."""

    cards: tuple[e.Played | None, e.Played | None]
    winner: int | None  # 0 or 1.

    @property
    def best(self) -> e.Played | None:
        return None if self.winner is None else self.cards[self.winner]

    @property
    def outcome(self) -> str:
        effects = [played.effect for played in self.cards if played]
        if "comes-off" in effects:
            return "stops"
        if "scores" in effects:
            return "both" if effects.count("scores") > 1 else "scores"
        return "tie" if "matched" in effects else "late" if "unplayed" in effects else "nothing"


@dataclass(frozen=True)
class Happening:
    """A step's subject. The step's own view is the table that it leaves."""

    event: Event
    before: View
    fought: e.RoundFought | None = None  # The round that it is a part or a consequence of.
    pair: int | None = None  # The one that is being turned over.
    quip: str = ""


def left_to_right(view: View) -> tuple[int, int]:
    """The fighters stand in the order of their seats."""
    return min(view.under_way.seats), max(view.under_way.seats)


def sides(fought: e.RoundFought) -> tuple[e.Side, e.Side]:
    left, right = sorted(fought.sides, key=lambda side: side.seat)
    return left, right


def pairs(fought: e.RoundFought) -> list[Pair]:
    # Both attacks may score, under a switch. Then the round's winner is seen to.
    favoured, met = int(fought.winner > fought.loser), []
    for cards in zip_longest(*(side.triad for side in sides(fought))):
        worked = [at for at, it in enumerate(cards) if it and it.effect in ("scores", "comes-off")]
        winner = favoured if favoured in worked else next(iter(worked), None)
        met.append(Pair((cards[0], cards[1]), winner))
    return met


def decisive(fought: e.RoundFought) -> Pair | None:
    """The round winner's last card that worked."""
    side = int(fought.winner > fought.loser)
    return next((pair for pair in reversed(pairs(fought)) if pair.winner == side), None)


def scenes_in(
    voice: Voice, moments: Sequence[Moment[View]], told: set[str] | None = None
) -> Iterator[Scene]:
    """A joke is only made if it is not in `told`, which it then joins."""
    fought, told = None, set() if told is None else told
    is_last = any(isinstance(it, e.FightEnded) for moment in moments for it in moment.events)
    for moment in moments:
        event = next((it for it in moment.events if not _is_routine(it)), None)
        before, after = moment.before, moment.after
        after = evolve(after, fight=after.fight or before.fight)  # The cage stays for a verdict.
        if isinstance(event, e.RoundFought):
            fought = event
            for scene in _round(voice, Happening(event, before, event), after, told):
                # The verdict keeps the cards and the sums on show, so one key does for both.
                yield evolve(scene, waits=False) if is_last else scene
        elif event:
            seats = (getattr(event, "seat", before.turn), getattr(event, "rival", before.turn))
            yield Scene(
                event.tag,
                Happening(event, before, fought, quip=_last_word(voice, event, told)),
                after,
                " ".join((*_cause(voice, event, fought, before), *voice.narrate([event]))),
                _SECONDS if isinstance(event, (*_AWAITED, e.Refused)) else 0,
                waits=isinstance(event, _AWAITED),
                seats=before.fight.seats if before.fight else seats,
            )


def _is_routine(event: Event) -> bool:
    return isinstance(event, _ROUTINE) or (isinstance(event, e.Refused) and not event.gain)


def _round(voice: Voice, whole: Happening, after: View, told: set[str]) -> Iterator[Scene]:
    """Each pair that is reached, and then the dice, unless a defence has ended it."""
    fought, before = whole.fought, whole.before
    assert fought
    for index, pair in enumerate(pairs(fought)):
        ends = pair.outcome == "stops"
        said = _pair_sentence(voice, before.rules, fought, pair)
        quip = _commentary(voice, before.rules, fought, pair, told)
        yield Scene(
            "defence" if ends else "pair",
            evolve(whole, pair=index, quip=quip),
            after if ends else before,
            said,
            _SECONDS,
            waits=ends,
            seats=before.under_way.seats,
            notes=(said,),
        )
        if ends:
            return
    won = voice(
        "mma-table-round-won",
        winner=Who(fought.winner),
        victory=fought.victory,
        high=fought.side(fought.winner).total,
        low=fought.side(fought.loser).total,
        margin=fought.margin,
    )
    sums = tuple(text.sum_line(voice, fought, side) for side in sides(fought))
    yield Scene("roll", whole, after, won, _SECONDS, True, before.under_way.seats, notes=sums)


def _pair_sentence(voice: Voice, rules: Rules, fought: e.RoundFought, pair: Pair) -> str:
    doer, rival = sides(fought)[::-1] if pair.winner else sides(fought)
    own, other = pair.cards[::-1] if pair.winner else pair.cards
    if not own or pair.outcome == "nothing":
        return voice("mma-table-pair-nothing")
    met = rules.cards[other.card] if other else None
    attack = rules.attacks.get(other.card) if other else None
    return voice(
        f"mma-table-pair-{pair.outcome}",
        doer=Who(doer.seat),
        rival=Who(rival.seat),
        card=Named(own.card),
        type=rules.cards[own.card].type,
        power=own.power,
        points=attack_points(rules.options, (own,)),
        other=Named(other.card) if other else None,
        other_type=met.type if met else None,
        other_power=other.power if other else None,
        kind=attack.kind if attack else getattr(met, "stops", None),
    )


def _cause(voice: Voice, event: Event, fought: e.RoundFought | None, view: View) -> Iterator[str]:
    """What made that round the last."""
    options = view.rules.options
    if not (fought and isinstance(event, e.FightEnded)):
        return
    injuries = view.fighters[fought.loser].injuries
    if event.finish == "points":
        yield voice("mma-table-ends-rounds", rounds=options.rounds_to_win)
    elif fought.margin >= min(options.ko_margin, options.brutal_margin):
        yield voice("mma-table-ends-margin", margin=fought.margin)
    elif injuries >= options.ko_injuries:
        yield voice("mma-table-ends-injuries", injuries=injuries)


def _commentary(
    voice: Voice, rules: Rules, fought: e.RoundFought, pair: Pair, told: set[str]
) -> str:
    doer, rival = sides(fought)[::-1] if pair.winner else sides(fought)
    if pair.best and move_of(rules, pair.best.card) != pair.best.card:
        return ""
    subject = pair.best.card if pair.best else "clash" if pair.outcome == "tie" else "nothing"
    return _joke(voice, subject, doer.seat, rival.seat, told)


def _last_word(voice: Voice, event: Event, told: set[str]) -> str:
    if isinstance(event, e.FightEnded) and event.finish in ("ko", "submission"):
        assert event.winner is not None and event.loser is not None
        return _joke(voice, event.finish, event.winner, event.loser, told)
    return ""


def _joke(voice: Voice, subject: str, doer: int, rival: int, told: set[str]) -> str:
    for line in (0, 1):
        if f"{subject} {line}" not in told:
            told.add(f"{subject} {line}")
            return voice(f"mma-say-{subject}", line=line, doer=Who(doer), rival=Who(rival))
    return ""
