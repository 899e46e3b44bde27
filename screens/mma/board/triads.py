"""The cards under the cage: the viewer's plan, or both triads as they are turned over."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual.content import Content

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import events as e
from rules.mma.play.scoring import attack_points
from rules.mma.state import NO_PLAN
from screens.mma import scenes, text
from screens.mma.board.status import Status
from screens.mma.faces import card_face, face_in_plan
from screens.play.looks import CardTarget
from screens.widgets.card import Card
from screens.widgets.round_result import FACE_DOWN, Half, Meeting, Slot
from screens.widgets.text import in_colours


@dataclass(frozen=True)
class PlayedTarget(CardTarget):
    seat: int


def planned(status: Status) -> Half | None:
    voice, view, plan = status.voice, status.view, status.plan
    if plan is None:
        return None
    slots: list[Slot] = []
    for index in range(view.rules.options.triad_size):
        place = voice("mma-table-place", place=index + 1)
        if card := next(iter(plan.triad[index:]), None):
            shown = face_in_plan(voice, view, NO_PLAN, card)
            shown = evolve(shown, corner=place, lines=shown.lines[:2])  # The hand has any others.
            slots.append(Card(shown, target=CardTarget(card)))
        else:
            slots.append(f"{place} {voice('mma-table-no-card')}")
    return Half(Content.styled(text.plan_heading(voice, view, plan), "$gold"), tuple(slots))


def revealed(status: Status) -> tuple[list[Half], list[Meeting]]:
    """Nothing that a later step tells, or the end of this one's animation."""
    if not (status.happening and (fought := status.fought)):
        return [], []
    pairs, current, done = scenes.pairs(fought), status.happening.pair, status.progress == 1
    if current is None:
        turned = judged = len(pairs)
        settled = done or status.event is not fought
    else:
        settled = done and pairs[current].outcome == "stops"
        turned = len(pairs) if settled else current + 1
        judged = turned if done else current
    halves = [
        Half(_heading(status, fought, side, settled), tuple(_slots(status, side, turned, judged)))
        for side in scenes.sides(fought)
    ]
    return halves, [
        Meeting(_wordings(status, fought, pair), lit=index == current)
        for index, pair in enumerate(pairs[:judged])
    ]


def _heading(status: Status, fought: e.RoundFought, side: e.Side, settled: bool) -> Content:
    voice = status.voice
    if settled and side.dice:
        words = text.sum_line(voice, fought, side)
    else:
        fuel = text.listed(voice, side.fuel)
        words = voice("mma-table-triad-of", player=Who(side.seat), fuel=fuel, count=len(side.fuel))
    heading = in_colours(words, voice.names, "bold" if settled else "")
    if not (settled and side.seat == fought.winner):
        return heading
    wins = voice("mma-table-wins-round", player=Who(side.seat))
    return heading + Content.styled(f"  · {wins}", "bold $gold")


def _slots(status: Status, side: e.Side, turned: int, judged: int) -> Iterator[Slot]:
    assert status.happening and status.fought
    for index, played in enumerate(side.triad):
        spent = index < judged and played.effect not in ("scores", "comes-off")
        acts = index == status.happening.pair or played.card == getattr(status.event, "card", None)
        face = card_face(status.voice, played.card, played.power)
        target = PlayedTarget(played.card, side.seat)
        card = Card(face, focused=acts and not spent, faded=spent, target=target)
        yield card if index < turned else FACE_DOWN
    for _ in scenes.pairs(status.fought)[len(side.triad) :]:
        yield status.voice("mma-table-no-card")


def _wordings(status: Status, fought: e.RoundFought, pair: scenes.Pair) -> tuple[str, ...]:
    voice, key = status.voice, f"mma-table-meeting-{pair.outcome}"
    if pair.best is None or pair.winner is None or pair.outcome == "both":
        return (voice(key),)
    words = voice(key, points=attack_points(status.view.rules.options, (pair.best,)))
    arrow, name = "▲▼"[pair.winner], voice.names[scenes.sides(fought)[pair.winner].seat]
    return f"{arrow} {name} {words}", f"{arrow} {words}"
