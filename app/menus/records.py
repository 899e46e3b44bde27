"""The records: a list of names, and all that is known of the one in focus."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from app.menus.page import MenuPage
from app.menus.prompt import PromptScreen
from app.store.records import Record, game_lines
from rules.core.errors import Refusal
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.page import Text

_MOST_OPPONENTS, _BAR_WIDTH = 8, 16


class RecordsScreen(MenuPage):
    label_width = 17

    def __init__(self) -> None:
        super().__init__()
        self._records: dict[str, Record] | None = None
        self._sheet = Text(id="sheet")

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, self.note, id="list")
        yield VerticalScroll(self._sheet, can_focus=False)

    def heading(self) -> Heading:
        return Heading(self.voice("menu-records"), self.voice("records-caption"))

    def rows(self) -> Sequence[Row]:
        empty = "saves-reading" if self._records is None else "records-none"
        return [
            Row(
                name,
                partial(self._open, name),
                f"{record.wins}/{record.matches}",
                note=self.voice("records-name-note"),
                name=name,
            )
            for name, record in (self._records or {}).items()
        ] or [Row(self.voice(empty), self.action_back)]

    def show_picture(self) -> None:
        record = (self._records or {}).get(self.menu.row.name if self.menu.row else "")
        self._sheet.show(Content("\n").join(self._lines(record)) if record else "")

    def on_screen_resume(self) -> None:
        self.run_worker(self._read, thread=True, exclusive=True)

    def _read(self) -> None:
        try:
            records, trouble = self.app.store.records.players(), self.app.store.records.notice
        except Refusal as refusal:
            records, trouble = [], refusal.reason
        self.call_later(self._list, records, self.voice.say(trouble or ""))

    def _list(self, records: Sequence[Record], trouble: str) -> None:
        self._records = {record.name: record for record in records}
        self.redraw()
        self.complain(trouble)

    def _open(self, name: str) -> None:
        self.go_to(NameScreen(name))

    def _lines(self, record: Record) -> Iterator[Content]:
        voice = self.voice
        yield Content.styled(record.name, "bold $gold")
        yield Content(voice("records-totals", wins=record.wins, matches=record.matches))
        yield Content(voice("records-streaks", now=record.streak, best=record.best_streak) + "\n")
        for title, text in game_lines(voice, record):
            yield Content.assemble((title, "bold"), "\n", (text, "$grey"))
        if opponents := record.opponents()[:_MOST_OPPONENTS]:
            yield Content.styled("\n" + voice("records-head-to-head"), "bold")
        for other in opponents:
            ahead, behind = record.ahead_of[other], record.behind[other]
            ours = round(_BAR_WIDTH * ahead / (ahead + behind))
            bar = ("█" * ours, "$green"), ("░" * (_BAR_WIDTH - ours), "$red")
            yield Content.assemble(set_cell_size(other, 17), *bar, f" {ahead}–{behind}")


class NameScreen(MenuPage):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._whose, self._confirming, self._is_gone = name, False, False

    def heading(self) -> Heading:
        return Heading(self.voice("menu-records"), self._whose)

    def rows(self) -> Sequence[Row]:
        if self._confirming:
            forget = self.row("records-really-forget", partial(self.attempt, self._forget))
            return [self.row("records-keep", self.action_back), forget]
        rename = partial(PromptScreen, "records-rename", self._rename)
        return [
            self.row("records-rename", lambda: self.go_to(rename())),
            self.row("records-forget", self._confirm),
        ]

    def on_screen_resume(self) -> None:
        if self._is_gone:
            self.action_back()

    def _rename(self, typed: str) -> None:
        self.app.store.records.rename(self._whose, typed)
        self._is_gone = True

    def _confirm(self) -> None:
        self._confirming = True
        self.redraw(focus="keep")

    def _forget(self) -> None:
        self.app.store.records.forget(self._whose)
        self.action_back()
