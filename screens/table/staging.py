"""What each widget of the table shows, worked out from the flow. Secrets pass only through here."""

from collections import Counter
from functools import cached_property
from typing import Any

from rules.core.errors import Refusal
from rules.core.phrase import Who
from rules.core.values import evolve
from screens.table.board import Moment
from screens.table.curtain import Handover
from screens.table.flow import Flow, Mode
from screens.table.prompt import Button, Cue, Line, Pick
from screens.table.question import Choice
from screens.table.trail import Trail
from screens.widgets.bars import Heading, KeyHint, Press
from screens.widgets.hand import Held
from screens.widgets.text import wrap

_RECAP_ROWS = 10
_NEWS_ROWS = 2


class Staging:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.voice, self.mode = flow, flow.voice, flow.mode
        self.host = flow.host
        # Behind the curtain, or under a scene that has not yielded, there is no question.
        asking = self.mode is Mode.QUESTION or (self.mode is Mode.LESSON and not flow.scene)
        self.trail = flow.trail if asking else None
        self.viewer = None if flow.scene and not self.trail else flow.privacy.viewer
        self.view = flow.scene.view if flow.scene else flow.handle.view(self.viewer)

    def heading(self) -> Heading:
        rules, privacy = self.view.rules, self.flow.privacy
        caption = self.host.caption(self.voice, self.view)
        if self.view.lap == self.view.last_lap:
            caption = f"{self.voice('table-last-lap')} · {caption}"
        heading = Heading(self.voice(f"{rules.game}-about-name"), caption, ink=self.host.ink)
        if not rules.cards or len(self.flow.handle.humans) < 2 or self.mode is Mode.CURTAIN:
            return heading
        if privacy.viewer is None:
            return evolve(heading, badge=self.voice("table-everyone-look"))
        badge = self.voice("table-only-looks", player=Who(privacy.viewer))
        return evolve(heading, badge=badge, badge_ink="red")

    def moment(self) -> Moment[Any]:
        spot = None
        if trail := self.trail:
            spot = trail.choice.spot if trail.choice else None
            spot = trail.question.spot if spot is None else spot
        flow = self.flow
        return Moment(self.view, self.voice, flow.handle.players, flow.scene, flow.frame, spot)

    def cards(self) -> tuple[Held, ...]:
        """The cards to choose from, or else the open hand."""
        choices = self.trail.question.choices if self.trail else ()
        if self.trail and any(choice.card for choice in choices):
            return tuple(
                evolve(
                    self._held(choice.card, choice.copies, self.trail.question.private),
                    spot=Pick(index),
                    focused=index == self.trail.focus,
                    faded=bool(choice.inactive),
                )
                for index, choice in enumerate(choices)
                if choice.card
            )
        if self.viewer is None or self.flow.scene:
            return ()
        hand = Counter(self.host.hand(self.view))
        return tuple(self._held(card, copies, True) for card, copies in hand.items())

    def handover(self) -> Handover | None:
        if self.mode is not Mode.CURTAIN or self.flow.trail is None:
            return None
        player, digit = Who(self.flow.trail.seat), self.flow.trail.seat + 1
        press = self.voice("table-curtain-press", player=player, digit=digit)
        return Handover(self.voice("table-curtain", player=player), press, digit, self.host.ink)

    def cue(self, width: int, rows: int) -> Cue:
        """`rows` is how many the board can spare. News is shown only if some are left over."""
        flow, cue = self.flow, self._cue(width, rows)
        if flow.scene and flow.scene.text and self.mode is Mode.QUESTION:
            cue = evolve(cue, lines=(Line(flow.scene.text), *cue.lines))
        elif not flow.scene and self.mode in (Mode.QUESTION, Mode.BOT, Mode.OVER):
            news_rows = max(0, min(_NEWS_ROWS, rows - cue.height(width)))
            cue = evolve(cue, news=flow.log[-news_rows:] if news_rows else (), news_rows=news_rows)
        if flow.remark:
            cue = evolve(cue, detail=(Line(flow.remark, "bold orange"),))
        return evolve(cue, ink=self.host.ink)

    def keys(self) -> tuple[KeyHint, ...]:
        def hint(shown: str, label: str, key: str) -> KeyHint:
            return KeyHint(shown, self.voice(f"key-{label}"), key)

        trail = self.flow.trail if self.mode in (Mode.QUESTION, Mode.CURTAIN) else None
        hides = self.flow.privacy.lone is None and self.viewer is not None
        nested = trail is not None and (trail.is_nested or bool(trail.typed))
        typing = self.trail is not None and self.trail.question.box is not None
        hints = [
            hint("?", "help", "f1"),
            hint("Esc", "back" if nested else "hide" if hides else "pause", "escape"),
            hint("F3" if typing else "L", "log", "f3"),
        ]
        if hides and nested:
            hints.insert(2, hint(self.voice("key-space"), "hide", "space"))
        if self.mode is Mode.QUESTION:
            hints.append(hint("F2" if typing else "H", "hint", "f2"))
            hints.append(hint("F4" if typing else "U", "undo", "f4"))
            hints.append(hint("←→ Enter", "choose", ""))
        return tuple(hints)

    def _cue(self, width: int, rows: int) -> Cue:
        flow = self.flow
        onward = (Button(self.voice("key-continue"), Press("enter"), focused=True, key="Enter"),)
        match self.mode:
            case Mode.ANIMATION if flow.scene:
                # As tall as the result will be, so that the table does not jump when it comes.
                return Cue((Line(self.voice("table-watch"), "bold"),), details=(flow.scene.text,))
            case Mode.LESSON:
                return Cue((Line(flow.lesson, "teal"),), buttons=onward)
            case Mode.SCENE if flow.scene:
                return Cue((Line(flow.scene.text, "bold"),), buttons=onward)
            case Mode.CURTAIN if flow.trail:
                return self._recap(flow.trail.seat, width, rows)
            case Mode.QUESTION if self.trail:
                return self._question(self.trail)
            case Mode.BOT if flow.skipping:
                return Cue((Line(self.voice("table-skipping"), "bold"),))
            case Mode.BOT if flow.handle.actor is not None:
                line = Line(self.voice("table-bot-plays", player=Who(flow.handle.actor)), "bold")
                skip = Button(self.voice("table-skip"), Press("enter"), focused=True, key="Enter")
                return Cue((line,), buttons=(skip,) if flow.only_bots_left else ())
        return Cue((Line(self.voice("table-match-over"), "bold"),), buttons=onward)

    def _recap(self, seat: int, width: int, rows: int) -> Cue:
        flow = self.flow
        if flow.scene:
            return Cue((Line(flow.scene.text, "bold"),))
        recap = flow.journal.since(flow.privacy.last_looked(seat))
        needed = sum(len(wrap(sentence, width - 4)) for sentence in recap[-_RECAP_ROWS:])
        return Cue((), news=recap, news_rows=max(0, min(needed, rows, _RECAP_ROWS)))

    def _question(self, trail: Trail) -> Cue:
        question, typing = trail.question, bool(trail.typed)
        buttons = [
            Button(
                choice.label,
                Pick(index),
                focused=index == trail.focus and not typing,
                inactive=bool(choice.inactive),
                key="" if question.box else choice.key.upper(),
            )
            for index, choice in enumerate(question.choices)
            if choice.card is None
        ]
        buttons += [
            Button(self.voice.names[seat], Press(str(seat + 1)), key=str(seat + 1))
            for seat in question.digits
        ]
        lines = [Line(question.text, "bold")]
        if self.flow.advice:
            hint = self.voice("table-hint", reason=self.flow.advice.reason)
            lines.append(Line(hint, "teal"))
        return Cue(
            tuple(lines),
            box=self._box(trail),
            buttons=tuple(buttons),
            detail=(self._preview(trail) if typing else self._detail(trail.choice),),
            details=(" ", *(self._detail(choice).text for choice in question.choices)),
        )

    def _box(self, trail: Trail) -> tuple[Line, ...]:
        if not (box := trail.question.box):
            return ()
        example = Line("" if trail.typed else f" {box.example}", "faint")
        return (Line("> ", f"bold {self.host.ink}"), Line(f"{trail.typed}_", "bold"), example)

    def _preview(self, trail: Trail) -> Line:
        assert trail.question.box
        try:
            return Line(trail.question.box.preview(trail.typed), "green")
        except Refusal as refusal:
            return Line(self.voice.say(refusal.reason), "faint")

    def _detail(self, choice: Choice | None) -> Line:
        if choice is None:
            return Line("")
        parts = [f"✗ {choice.inactive}" if choice.inactive else choice.detail]
        if choice.warning and not choice.inactive:
            parts[0] = f"▲ {choice.detail}"
        if choice.card:
            parts.insert(0, f"{self.voice.card(choice.card)}: {self.voice.card_text(choice.card)}")
        ink = "orange" if choice.inactive else "bold red" if choice.warning else ""
        return Line(" ".join(filter(None, parts)), ink)

    @cached_property
    def _new_cards(self) -> set[str]:
        return self.flow.privacy.new_cards()

    def _held(self, card: str, copies: int, own: bool) -> Held:
        face = self.host.face(self.voice, card)
        marks = [f"×{copies}" if copies > 1 else "", face.foot]
        if own and card in self._new_cards:
            marks.insert(1, self.voice("table-new-card"))
        return Held(evolve(face, foot=" ".join(filter(None, marks))))
