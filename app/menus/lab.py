"""The Workshop's lab: bots play the author's rules, and the rules that those started from."""

import time
from collections.abc import Mapping
from typing import ClassVar

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import ProgressBar, Static
from textual.worker import get_current_worker

from app.lab.report import Report
from app.lab.runner import Experiment, running_totals
from rules.core.actions import Level
from rules.core.ruleset import RuleSet
from screens.widgets.page import Heading, Page

_SECONDS_BETWEEN_REPORTS = 1.0


class ScrollingPage(Page):
    """One text, of any length."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(1)", "page", key_display="↑↓"),
        Binding("up", "scroll(-1)", show=False),
        Binding("pagedown,space,right", "scroll(15)", show=False),
        Binding("pageup,left", "scroll(-15)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.text = Static(markup=False)
        self._scroller = VerticalScroll(self.text, can_focus=False)

    def compose_body(self) -> ComposeResult:
        yield self._scroller

    def action_scroll(self, rows: int) -> None:
        self._scroller.scroll_relative(y=rows, animate=False, immediate=True)


class LabScreen(ScrollingPage):
    """The report grows while the bots play, and leaving stops them."""

    def __init__(self, rule_sets: Mapping[str, RuleSet], seats: int, matches: int) -> None:
        super().__init__()
        levels: list[Level] = ["normal"] * seats
        self._experiments = [
            Experiment(rules.game, rules.model_dump_json(), tuple(levels), matches, 1, label=label)
            for label, rules in rule_sets.items()
        ]
        self._matches, self.progress = matches, ProgressBar(matches, show_eta=False)

    def compose_body(self) -> ComposeResult:
        yield self.progress
        yield from super().compose_body()

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("menu-workshop"), self.voice("workshop-lab")))

    def on_mount(self) -> None:
        self.run_worker(self._play, thread=True)

    def _play(self) -> None:
        worker, started, shown = get_current_worker(), time.monotonic(), 0.0
        # In this process: Textual's streams cannot be handed to another.
        for tallies in running_totals(self._experiments, jobs=1):
            if worker.is_cancelled:
                return
            played, now = tallies[0].games, time.monotonic()
            if played == self._matches or now - shown > _SECONDS_BETWEEN_REPORTS:
                report = Report(self._experiments, tallies, self.voice.language)
                self.call_later(self.text.update, Group(*report.parts(now - started)))
                shown = now
            self.call_later(self.progress.update, progress=played)
