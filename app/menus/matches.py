"""The saved matches, and what can be done with one."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from rich.cells import set_cell_size
from textual.worker import get_current_worker

from app.menus.front import Front
from app.menus.page import MenuPage
from app.store.save_index import Saved
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.text import fit
from seeds.voice import Voice

_FIRST_SCREENFUL = 30
_GAME_WIDTH, _STANDING_WIDTH = 13, 33


def resume_saved(front: Front, saved: Saved) -> None:
    match, on_disk = front.store.saves.open(saved.path)
    front.seat_match(match, saved.path, on_disk)


def summary(voice: Voice, saved: Saved) -> str:
    if saved.problem:
        return voice("file-in", file=saved.path.name, problem=saved.problem)
    return voice(
        "saves-summary",
        game=voice(f"{saved.game}-about-name"),
        stage=_stage(voice, saved),
        measure=voice(f"{saved.game}-about-standing"),
        standings=_standings(saved),
    )


def _stage(voice: Voice, saved: Saved) -> str:
    return voice("saves-over") if saved.over else voice("saves-lap", lap=saved.lap)


def _standings(saved: Saved) -> str:
    return ", ".join(f"{name} ({score})" for name, score in saved.standings)


def _label(voice: Voice, saved: Saved) -> str:
    date = f"{datetime.fromtimestamp(saved.modified):%Y-%m-%d %H:%M}"
    if saved.problem:
        return f"{date}  {voice('saves-unopenable', file=fit(saved.path.name, _STANDING_WIDTH))}"
    game = set_cell_size(voice(f"{saved.game}-about-name"), _GAME_WIDTH)
    standings = set_cell_size(fit(_standings(saved), _STANDING_WIDTH), _STANDING_WIDTH)
    return f"{date}  {game}{standings} {_stage(voice, saved)}"


class MatchesScreen(MenuPage):
    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Row] | None = None

    def heading(self) -> Heading:
        return Heading(self.voice("menu-matches"))

    def rows(self) -> Sequence[Row]:
        empty = "saves-reading" if self._rows is None else "saves-none"
        return self._rows or [Row(self.voice(empty), self.action_back)]

    def on_screen_resume(self) -> None:
        self.run_worker(partial(self._read, self.voice), thread=True, exclusive=True)

    def _read(self, voice: Voice) -> None:
        rows, worker = [], get_current_worker()
        for saved in self.app.store.saves.listed():
            if worker.is_cancelled:
                return
            pick = partial(self._open, saved)
            rows.append(Row(_label(voice, saved), pick, note=summary(voice, saved)))
            if len(rows) == _FIRST_SCREENFUL and self._rows is None:
                self.call_later(self._list, rows.copy())
        self.call_later(self._list, rows)

    def _list(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.redraw()

    def _open(self, saved: Saved) -> None:
        self.go_to(SavedScreen(saved))


class SavedScreen(MenuPage):
    def __init__(self, saved: Saved) -> None:
        super().__init__(saved.game)
        self._saved, self._confirming = saved, False

    def heading(self) -> Heading:
        return Heading(self.voice("menu-matches"), _label(self.voice, self._saved))

    def rows(self) -> Sequence[Row]:
        saved = self._saved
        note = self.voice("saves-sure") if self._confirming else summary(self.voice, saved)
        deeds: dict[str, Callable[[], object]] = {}
        if self._confirming:
            deeds = {"keep": partial(self._confirm, False), "really-delete": self._delete}
        else:
            if not (saved.problem or saved.over):
                deeds["resume"] = partial(resume_saved, self.app, saved)
            if not saved.problem:
                deeds["replay"] = self._replay
            if saved.over:
                deeds["review"] = self._review
            deeds["delete"] = partial(self._confirm, True)
        return [
            Row(self.voice(f"saves-{name}"), partial(self.attempt, deed), note=note, name=name)
            for name, deed in deeds.items()
        ]

    def _replay(self) -> None:
        from app.menus.replay import ReplayScreen

        self.go_to(ReplayScreen(self.app.store.saves.recording(self._saved.path)))

    def _review(self) -> None:
        from app.menus.review import ReviewScreen

        self.go_to(ReviewScreen(self.app.store.saves.recording(self._saved.path)))

    def _confirm(self, confirming: bool) -> None:
        self._confirming = confirming
        self.redraw(focus="keep" if confirming else "delete")

    def _delete(self) -> None:
        self.app.store.saves.delete(self._saved.path)
        self.action_back()
