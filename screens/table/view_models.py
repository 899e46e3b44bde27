"""What each widget of the table shows, worked out from the flow.

Secrets reach the screen through here alone: by `self._own_view`, and by a question that is
not behind the curtain.
"""

from collections import Counter
from functools import cached_property
from typing import Any

from rules.core.errors import Refusal
from rules.core.phrase import Who
from rules.core.values import evolve
from screens.art.colours import GOLD
from screens.play.flow import Flow, Mode
from screens.play.log import Entry
from screens.play.looks import CardTarget, Face
from screens.play.question import Choice
from screens.play.stack import QuestionStack
from screens.table.board import Board, BoardModel, Cards
from screens.table.tray_model import Button, Handover, KeyTarget, Line, Pick, TrayModel
from screens.widgets.banner import Heading
from screens.widgets.hand import HandCard

_MOST_NEWS = 20


class ViewModels:
    def __init__(self, flow: Flow, typed: str = "") -> None:
        self._flow, self._voice, self._mode, self._typed = flow, flow.voice, flow.mode, typed
        self._presenter, self._viewer = flow.presenter, flow.privacy.viewer
        asking = self._mode is Mode.QUESTION or (self._mode is Mode.LESSON and not flow.scene)
        curtained = flow.stack and flow.stack.question.private and flow.stack.seat != self._viewer
        self._stack = flow.stack if asking and not curtained else None
        self._own_view = flow.handle.view(self._viewer)
        self._view = flow.scene.view if flow.scene else self._own_view
        if flow.scene and flow.scene.follows_table and self._stack:
            self._view = flow.handle.view()

    def heading(self) -> Heading:
        voice, view, flow = self._voice, self._view, self._flow
        caption = self._presenter.caption(voice, view)
        if view.lap == view.last_lap:
            caption = f"{voice('table-last-lap')} · {caption}"
        name = voice(f"{view.rules.game}-about-name")
        heading = Heading(name, caption, colour=self._presenter.colour)
        if not flow.has_secrets or len(flow.handle.humans) < 2 or self._mode is Mode.CURTAIN:
            return heading
        if self._viewer is None:
            return evolve(heading, badge=voice("table-everyone-look"))
        badge = voice("table-only-looks", player=Who(self._viewer))
        return evolve(heading, badge=badge, badge_colour=GOLD)

    @cached_property
    def board(self) -> BoardModel[Any]:
        flow, target = self._flow, None
        if stack := self._stack:
            target = stack.choice.target if stack.choice else None
            target = stack.question.target if target is None else target
        return BoardModel(
            self._view,
            self._voice,
            flow.handle.players,
            flow.scene,
            flow.progress if flow.scene else 1,
            target,
            self._presenter.board_notes(self._view),
            self._typed,
        )

    def tray(self, board: Board[Any]) -> TrayModel:
        flow = self._flow
        tray = evolve(self._words(board), cards=self._card_choices())
        if not tray.cards and self._mode is not Mode.RECAP:
            left, right = board.scene_cards(self.board) if flow.scene else ((), ())
            tray = evolve(tray, cards=left or self._hand(), cards_right=right)
        if flow.remark:
            tray = evolve(tray, detail=Line(flow.remark, "bold orange"))
        return tray

    def _words(self, board: Board[Any]) -> TrayModel:
        flow, voice = self._flow, self._voice

        def tray(text: str, ink: str = "bold", **parts: Any) -> TrayModel:
            return TrayModel(voice.names, (Line(text, ink),), **parts)

        def enter(label: str) -> tuple[Button, ...]:
            return (Button(voice(label), KeyTarget("enter"), "Enter", focused=True),)

        hurry = (Button(voice("table-hurry"), KeyTarget("s"), "S"),) * flow.can_hurry
        scene_text, onward = flow.scene.text if flow.scene else "", enter("key-continue")
        match self._mode:
            case Mode.RECAP if flow.hurried_from is not None:
                news = flow.match_log.since(flow.hurried_from)
                return tray(voice("table-recap"), buttons=onward, news=news)
            case Mode.ANIMATION:
                return tray(board.commentary(self.board), buttons=enter("table-skip-scene") + hurry)
            case Mode.LESSON:
                return tray(flow.lesson, "teal", buttons=onward)
            case Mode.SCENE:
                return tray(scene_text, buttons=onward + hurry, detail=Line(flow.aside, "italic"))
            case Mode.CURTAIN if flow.stack:
                seat = flow.stack.seat
                news = () if flow.scene else self._news_for(seat)
                return tray(scene_text, handover=self._handover(seat), news=news)
            case Mode.QUESTION if self._stack:
                return self._question(self._stack, scene_text)
            case Mode.BOT if flow.handle.actor is not None:
                buttons = enter("table-skip") if flow.only_bots_left else hurry
                key = "table-skipping" if flow.skipping else "table-bot-plays"
                text = voice(key, player=Who(flow.handle.actor))
                return tray(text, buttons=buttons, news=flow.log[-_MOST_NEWS:])
        return tray(voice("table-match-over"), buttons=onward, news=flow.log[-_MOST_NEWS:])

    def _handover(self, seat: int) -> Handover:
        press = self._voice("table-curtain-press", player=Who(seat), digit=seat + 1)
        return Handover(self._voice("table-curtain", player=Who(seat)), press, seat)

    def _news_for(self, seat: int) -> tuple[Entry, ...]:
        flow = self._flow
        look = flow.privacy.last_looks.get(seat)
        since = look.moves_made if look else flow.handle.after_last_move_of(seat)
        return flow.match_log.since(since)[-_MOST_NEWS:]

    def _question(self, stack: QuestionStack, scene_text: str) -> TrayModel:
        question, voice, hint = stack.question, self._voice, self._flow.hint
        buttons = [
            Button(
                choice.label,
                Pick(index),
                choice.key.upper(),
                focused=index == stack.focus and not self._typed,
                inactive=bool(choice.inactive),
            )
            for index, choice in enumerate(question.choices)
            if choice.card is None
        ]
        buttons += [
            Button(voice.names[seat], KeyTarget(str(seat + 1)), str(seat + 1), seat=seat)
            for seat in question.digits
        ]
        advice = voice("table-hint", reason=hint.reason) if hint else ""
        left = self._flow.seconds_left
        clock = "" if left is None else f" {voice('table-seconds-left', seconds=left)}"
        return TrayModel(
            voice.names,
            (Line(scene_text), Line(question.text + clock, "bold"), Line(advice, "teal")),
            placeholder=question.box.example if question.box else None,
            buttons=tuple(buttons),
            detail=self._preview(stack) if self._typed else self._detail(stack.choice),
            details=(" ", *(self._detail(choice).text for choice in question.choices)),
            news=() if scene_text else self._flow.log[-_MOST_NEWS:],
        )

    def _preview(self, stack: QuestionStack) -> Line:
        try:
            return Line(
                stack.question.box.preview(self._typed) if stack.question.box else "", "green"
            )
        except Refusal as refusal:
            return Line(self._voice.say(refusal.reason), "faint")

    def _detail(self, choice: Choice | None) -> Line:
        if choice is None:
            return Line("")
        card = f"{choice.label}: {self._voice.card_text(choice.card)} " if choice.card else ""
        if choice.inactive:
            return Line(f"{card}✗ {choice.inactive}", "orange")
        if choice.warning:
            return Line(f"{card}▲ {choice.detail}", "bold red")
        return Line(f"{card}{choice.detail}".strip())

    def _card_choices(self) -> Cards:
        if not (stack := self._stack):
            return ()
        return tuple(
            HandCard(
                self._face(choice.card, choice.copies, choice.face),
                Pick(index),
                choice.key.upper(),
                focused=index == stack.focus,
                faded=bool(choice.inactive),
            )
            for index, choice in enumerate(stack.question.choices)
            if choice.card
        )

    def _hand(self) -> Cards:
        hand = Counter(self._presenter.hand(self._own_view))
        return tuple(HandCard(self._face(*stack), CardTarget(stack[0])) for stack in hand.items())

    def _face(self, card: str, copies: int, face: Face | None = None) -> Face:
        """With its copies, and whether it is new, ahead of its own tags."""
        face = face or self._presenter.face(self._voice, card)
        count = f"×{copies}" if copies > 1 else ""
        new = (self._voice("table-new-card"), "*") if card in self._new_cards else ("",)
        tags = (
            " ".join(filter(None, (tag, mark, count))) for tag in (*face.tags, "") for mark in new
        )
        return evolve(face, tags=(*tags, count))

    @cached_property
    def _new_cards(self) -> set[str]:
        """The viewer's cards that were not there the last time that they looked."""
        look = None if self._viewer is None else self._flow.privacy.last_looks.get(self._viewer)
        hand = self._presenter.hand
        return set(Counter(hand(self._own_view)) - Counter(hand(look.view))) if look else set()
