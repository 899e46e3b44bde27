"""What each widget of the table shows, worked out from the flow.

Secrets reach the screen through here alone: by `self._own_view`, and by a question that is
not behind the curtain.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any

from rules.core.errors import Refusal
from rules.core.phrase import Who
from rules.core.values import evolve
from screens.art.colours import GOLD
from screens.play.flow import Flow
from screens.play.log import Entry
from screens.play.looks import CardTarget
from screens.play.question import Choice, QuestionStack, TypedQuestion
from screens.play.shown import Mode
from screens.table.board import BoardModel
from screens.table.prompt import Box, Handover, Line, PromptModel
from screens.widgets.buttons import Button
from screens.widgets.card import Card
from screens.widgets.page import Heading


@dataclass(frozen=True)
class Pick:
    """The target of the question's choice with this index."""

    index: int


@dataclass(frozen=True)
class KeyTarget:
    """The target of something that stands for a key."""

    key: str


class ViewModels:
    def __init__(self, flow: Flow, typed: str = "", skip_key: str = "s") -> None:
        self._shown, self._skip_key = flow.shown, skip_key
        self._flow, self._voice, self._mode, self._typed = flow, flow.voice, flow.shown.mode, typed
        self._presenter, self._viewer = flow.presenter, flow.privacy.viewer
        self._scene = None if self._mode is Mode.LOOK else self._shown.scene
        asking = self._mode is Mode.QUESTION or (self._mode is Mode.LESSON and not self._scene)
        self._stack = self._shown.stack if asking and not self._shown.is_curtained else None
        self._own_view = flow.handle.view(self._viewer)
        self._view = self._scene.view if self._scene else self._own_view
        if self._mode is Mode.LOOK and flow.result.step:
            self._view = flow.result.step.before

    def heading(self) -> Heading:
        voice, flow = self._voice, self._flow
        view = self._own_view if self._stack else self._view
        last_lap = voice("table-last-lap") if view.lap == view.last_lap else ""
        edition = voice("table-edition", edition=flow.edition)
        parts = (edition, last_lap, self._presenter.caption(voice, view))
        name = voice(f"{view.rules.game}-about-name")
        heading = Heading(name, " · ".join(filter(None, parts)), colour=self._presenter.colour)
        if not flow.has_secrets or len(flow.handle.humans) < 2 or self._mode is Mode.CURTAIN:
            return heading
        if self._viewer is None:
            return evolve(heading, badge=voice("table-everyone-look"))
        badge = voice("table-only-looks", player=Who(self._viewer))
        return evolve(
            heading, badge=badge, badge_colour=GOLD, badge_note=voice("table-space-hides")
        )

    @cached_property
    def board(self) -> BoardModel[Any]:
        flow, target, calls = self._flow, None, self._flow.course.calls
        if stack := self._stack:
            target = stack.choice.target if stack.choice else None
            target = stack.question.target if target is None else target
            if self._typed and isinstance(asked := stack.question, TypedQuestion) and asked.aim:
                target = asked.aim(self._typed)
        step = flow.result.step if self._shown.scene else None
        return BoardModel(
            self._view,
            self._voice,
            flow.handle.players,
            self._scene,
            flow.result.progress if self._scene else 1,
            self._own_view if self._stack else None,
            target,
            self._presenter.board_notes(self._view),
            calls.callers if self._viewer in (None, flow.privacy.lone) else (),
            tuple(calls.backing(step.move if step else flow.handle.moves_made).items()),
        )

    def log(self) -> tuple[Entry, ...]:
        """With a mark where the news begins, for somebody who has not been looking."""
        flow, voice, entries = self._flow, self._voice, self._shown.log
        if self._mode is Mode.RECAP:
            since, mark = self._presenter.hurried_from, voice("table-recap")
        elif self._mode is Mode.CURTAIN and self._shown.stack:
            seat = self._shown.stack.seat
            seen = flow.privacy.last_seen.get(seat)
            since = seen.moves_made if seen else flow.handle.after_last_move_of(seat)
            mark = voice("table-news-for", player=Who(seat))
        else:
            return entries
        assert since is not None
        old = len(flow.course.log.before(since))
        if not 0 < old < len(entries):
            return entries
        return (*entries[:old], Entry(mark, since, "fight"), *entries[old:])

    def hand(self) -> list[Card]:
        """The cards to choose among, or else the viewer's own."""
        if self._mode is Mode.RECAP:
            return []
        stack = self._stack
        offered = [
            Card(
                choice.face or self._presenter.face(self._voice, choice.card),
                choice.key.upper(),
                focused=index == stack.focus,
                faded=bool(choice.inactive),
                new=self._word_for_new(choice.card),
                target=Pick(index),
            )
            for index, choice in enumerate(stack.question.choices if stack else ())
            if stack and choice.card
        ]
        return offered or [
            Card(
                evolve(self._presenter.face(self._voice, card), copies=copies),
                key="",
                new=self._word_for_new(card),
                target=CardTarget(card),
            )
            for card, copies in Counter(self._presenter.hand(self._own_view)).items()
        ]

    def prompt(self) -> PromptModel:
        prompt, remark = self._prompt(), self._shown.remark
        return evolve(prompt, detail=Line(remark, "bold $orange")) if remark else prompt

    def _prompt(self) -> PromptModel:
        flow, voice = self._flow, self._voice
        onward = self._enter("key-continue")
        match self._mode:
            case Mode.LOOK:
                plea, press = voice("table-look-now"), voice("table-look-press")
                return PromptModel(handover=Handover(plea, press, KeyTarget("enter"), None))
            case Mode.RECAP:
                return PromptModel(buttons=(onward,))
            case Mode.LESSON:
                lesson = Line(self._shown.lesson, "$teal")
                return PromptModel((*self._step(), lesson), buttons=(onward,))
            case Mode.ANIMATION | Mode.SCENE:
                return PromptModel((*self._step(), self._tip()), buttons=(onward, *self._skip()))
            case Mode.CURTAIN if self._shown.stack:
                return PromptModel(self._step(), handover=self._handover(self._shown.stack.seat))
            case Mode.QUESTION if self._stack:
                return self._question(self._stack)
            case Mode.BOT if flow.handle.actor is not None:
                key = "table-skipping" if flow.watching.skipping else "table-bot-plays"
                to_the_end = flow.watching.only_bots_left
                buttons = (self._enter("table-skip"),) if to_the_end else self._skip()
                playing = Line(voice(key, player=Who(flow.handle.actor)), "bold")
                return PromptModel((playing,), buttons=buttons)
        return PromptModel((Line(voice("table-match-over"), "bold"),), buttons=(onward,))

    def _step(self) -> tuple[Line, ...]:
        """Its sentence waits for the end of its animation, which it would spoil."""
        result, voice = self._flow.result, self._voice
        if not (self._scene and result.step):
            return ()
        text = self._scene.text if result.progress == 1 else ""
        if result.last_look:
            return (Line(text, "bold"),)
        counted = {"step": result.place + 1, "steps": len(result.steps), "again": True}
        count = voice("table-step", **counted) if result.is_repeat else ""  # A count spoils too.
        ends_move = all(later.move > result.step.move for later in result.to_come[1:])
        asides = self._flow.course.asides(result.step.move) if text and ends_move else []
        style = "" if self._stack else "bold"
        return Line(f"{count} {text}".strip() or " ", style), Line(" ".join(asides), "italic")

    def _tip(self) -> Line:
        tip = self._shown.tip
        return Line(tip and self._voice("table-tip", tip=tip), "$teal")

    def _enter(self, label: str) -> Button:
        return Button(self._voice(label), KeyTarget("enter"), "Enter", focused=True)

    def _skip(self) -> tuple[Button, ...]:
        flow, result = self._flow, self._flow.result
        if flow.watching.can_hurry:
            label = "table-hurry"
        elif len(result.to_come) > 1 and self._scene and not result.last_look:
            label = "table-skip-steps"
        else:
            return ()
        return (Button(self._voice(label), KeyTarget(self._skip_key), self._skip_key.title()),)

    def _handover(self, seat: int) -> Handover:
        plea = self._voice("table-curtain", player=Who(seat))
        press = self._voice("table-curtain-press", player=Who(seat), digit=seat + 1)
        return Handover(plea, press, KeyTarget(str(seat + 1)), seat)

    def _question(self, stack: QuestionStack) -> PromptModel:
        question, voice, hint = stack.question, self._voice, self._shown.adviser.hint
        buttons = (
            Button(
                choice.label,
                Pick(index) if choice.seat is None else KeyTarget(choice.key),
                choice.key.upper(),
                focused=index == stack.focus and not self._typed,
                inactive=bool(choice.inactive),
                seat=choice.seat,
            )
            for index, choice in enumerate(question.choices)
            if choice.card is None
        )
        limit = stack.time_limit
        clock = voice("table-seconds-left", seconds=ceil(limit.seconds)) if limit else ""
        advice = voice("table-hint", reason=hint.reason) if hint else ""
        asked = Line(f"{question.text} {clock}".strip(), "bold")
        return PromptModel(
            (
                *self._step(),
                self._tip(),
                Line(self._shown.task, "$gold"),
                asked,
                Line(advice, "$teal"),
            ),
            box=self._box,
            buttons=tuple(buttons),
            detail=self._preview() or self._detail(stack.choice),
            details=(" ", *(self._detail(choice).text for choice in question.choices)),
        )

    @cached_property
    def _box(self) -> Box | None:
        question = self._stack and self._stack.question
        if isinstance(question, TypedQuestion) and self._mode is Mode.QUESTION:
            return Box(question.example, question.masked)
        return None

    def _preview(self) -> Line | None:
        question = self._stack and self._stack.question
        if not (self._typed and isinstance(question, TypedQuestion)):
            return None
        try:
            return Line(question.preview(self._typed), "$green")
        except Refusal as refusal:
            return Line("" if question.masked else self._voice.say(refusal.reason), "$faint")

    def _detail(self, choice: Choice | None) -> Line:
        if choice is None:
            return Line("")
        card = f"{choice.label}: {self._voice.card_text(choice.card)} " if choice.card else ""
        if choice.inactive:
            return Line(f"{card}✗ {choice.inactive}", "$orange")
        if choice.warning:
            return Line(f"{card}▲ {choice.detail}", "bold $red")
        return Line(f"{card}{choice.detail}".strip(), "$grey")

    def _word_for_new(self, card: str) -> str:
        return self._voice("table-new-card") if card in self._new_cards else ""

    @cached_property
    def _new_cards(self) -> set[str]:
        """The viewer's cards that were not there the last time that they looked."""
        seen = None if self._viewer is None else self._flow.privacy.last_seen.get(self._viewer)
        hand = self._presenter.hand
        return set(Counter(hand(self._own_view)) - Counter(hand(seen.view))) if seen else set()
