"""What everyone watches: rounds, verdicts, refusals that score, bulk rolls and doping tests."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.mma import events as e
from rules.mma.previews import StruckOut, struck_out
from rules.mma.ruleset import Rules
from rules.mma.state import View
from screens.art.motion import scatter
from screens.mma import text
from screens.mma.art.faces import move_of
from screens.play.question import Scene
from seeds.voice import Voice

BEAT_SECONDS = 0.95  # For a pair, a roll or a verdict.
_VERDICT = (e.Retired, e.Exhausted, e.FightEnded, e.Eliminated)
_WORKS = ("scores", "comes-off")


class Pair(NamedTuple):
    """Two cards that meet, the left corner's first, and which of them has its way."""

    cards: tuple[e.Played | None, e.Played | None]
    winner: int | None  # 0 or 1.

    @property
    def best(self) -> e.Played | None:
        return None if self.winner is None else self.cards[self.winner]

    @property
    def clashes(self) -> bool:
        return all(played and played.power for played in self.cards)


@dataclass(frozen=True)
class Sight:
    """A scene's subject. The scene's own view is the table before it, which spoils nothing."""

    event: Event
    settled: View
    pairs: tuple[Pair, ...] = ()
    decisive: Pair | None = None  # The round winner's last card that worked.
    struck_out: tuple[StruckOut, ...] = ()

    def beat(self, progress: float) -> tuple[int, float]:
        """Which pair is being acted out, and how far. The dice come after the last."""
        rolls = isinstance(self.event, e.RoundFought) and self.event.victory != "defence"
        beats = max(1, len(self.pairs) + rolls)
        index = min(int(progress * beats), beats - 1)
        return index, progress * beats - index


def corners(view: View) -> tuple[int, int]:
    """The fighters from left to right, which is the order of their seats."""
    return min(view.bout.seats), max(view.bout.seats)


def sides(fought: e.RoundFought) -> tuple[e.Side, e.Side]:
    left, right = sorted(fought.sides, key=lambda side: side.seat)
    return left, right


def scenes(
    voice: Voice,
    events: Sequence[Event],
    before: View,
    after: View,
    history: Callable[[], Sequence[Event]],
) -> Iterator[Scene]:
    fighters = corners(before) if before.fight else ()
    fought = next((event for event in events if isinstance(event, e.RoundFought)), None)
    pairs = _pairs(fought) if fought else ()
    won = (it for it in reversed(pairs) if fought and it.winner == (fought.winner > fought.loser))
    decisive = next(won, None)

    def scene(topic: str, event: Event, *told: Event, **more: Any) -> Scene:
        sight = Sight(event, _settled(fought, before, after), decisive=decisive)
        words = " ".join((*_quip(voice, event), *voice.narrate(told)))
        return Scene(topic, sight, before, words, BEAT_SECONDS, **more)

    for event in events:
        match event:
            case e.RoundFought():
                # The prestige waits for the verdict.
                both = zip(before.fighters, after.fighters, strict=True)
                hurt = [evolve(old, injuries=new.injuries) for old, new in both]
                settled = evolve(_settled(event, before, after), fighters=tuple(hurt))
                cancelled = struck_out(before.rules, history())
                yield _round(
                    voice, event, before, Sight(event, settled, pairs, decisive, cancelled)
                )
            case e.FightEnded():
                told = (it for it in events if isinstance(it, _VERDICT))
                yield scene("verdict", event, *told, seats=fighters)
            case e.Refused() if event.gain:
                yield scene("refusal", event, event, seats=fighters)
            case e.BulkRolled():
                yield scene("bulk", event, event, waits=True, seats=(event.seat,))
            case e.DopingTested():
                yield scene("tested", event, event, waits=True, seats=(event.seat, event.rival))


def pair_headline(voice: Voice, pair: Pair) -> str:
    """What met what, with the powers."""
    first, second = pair.cards[::-1] if pair.winner else pair.cards
    if not (first and second):
        return _named(voice, first or second)
    outcome = "none" if pair.winner is None else first.effect
    beaten = outcome == "scores" and second.effect == "matched"
    return voice(
        "mma-table-pair",
        first=_named(voice, first),
        second=_named(voice, second),
        outcome="beats" if beaten else outcome,
    )


def pair_commentary(voice: Voice, rules: Rules, fought: e.RoundFought, pair: Pair) -> str:
    doer, other = sides(fought)[::-1] if pair.winner else sides(fought)
    names = {"doer": Who(doer.seat), "rival": Who(other.seat)}
    line = int(2 * scatter(fought.round, doer.dice, pair.cards))
    if pair.best is None:
        return voice("mma-say-clash" if pair.clashes else "mma-say-nothing", line=line, **names)
    move = move_of(rules, pair.best.card)
    if move == pair.best.card:
        return voice(f"mma-say-{move}", line=line, **names)
    return voice("mma-say-other", card=Named(pair.best.card), **names)


def _quip(voice: Voice, event: Event) -> Iterator[str]:
    if isinstance(event, e.FightEnded) and event.finish in ("ko", "submission"):
        assert event.winner is not None and event.loser is not None
        names = {"doer": Who(event.winner), "rival": Who(event.loser)}
        yield voice(f"mma-say-{event.finish}", line=(event.winner + event.gain) % 2, **names)


def _round(voice: Voice, event: e.RoundFought, before: View, sight: Sight) -> Scene:
    result = voice(
        "mma-table-round-won",
        winner=Who(event.winner),
        loser=Who(event.loser),
        victory=event.victory,
        high=event.side(event.winner).total,
        low=event.side(event.loser).total,
        margin=event.margin,
        injuries=event.injuries,
    )
    said = pair_commentary(voice, before.rules, event, sight.decisive) if sight.decisive else ""
    defended = event.victory == "defence"
    spent = defended and before.rules.options.defences_spent
    if spent:
        result += f" {voice('mma-table-spent')}"
    return Scene(
        "defence" if defended else "round",
        sight,
        before,
        f"{said}\n{result}".strip(),
        BEAT_SECONDS * (len(sight.pairs) + (not defended)),
        waits=True,
        seats=before.bout.seats,
        lessons=("injury",) * bool(event.injuries) + ("spent",) * spent,
        notes=(said, *text.round_lines(voice, event, sight.struck_out)),
    )


def _pairs(fought: e.RoundFought) -> tuple[Pair, ...]:
    """Those that count: a defence that comes off ends the round."""
    pairs = []
    for cards in zip_longest(*(side.triad for side in sides(fought))):
        if any(played and played.effect != "unplayed" for played in cards):
            worked = [side for side, it in enumerate(cards) if it and it.effect in _WORKS]
            # Both attacks may score, under a switch. Then the round's winner is seen to.
            favoured = int(fought.winner > fought.loser)
            winner = favoured if favoured in worked else next(iter(worked), None)
            pairs.append(Pair((cards[0], cards[1]), winner))
    return tuple(pairs)


def _named(voice: Voice, played: e.Played | None) -> str:
    return f"{voice.card(played.card)} {played.power or ''}".strip() if played else ""


def _settled(fought: e.RoundFought | None, before: View, after: View) -> View:
    """The fighters as the move left them, in the fight that it may have ended."""
    fight = before.fight
    if fight and fought:
        corner = fight.corner(fought.winner)
        fight = fight.with_corner(evolve(corner, rounds_won=corner.rounds_won + 1))
    return evolve(before, fighters=after.fighters, fight=fight)
