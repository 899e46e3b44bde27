"""The saved matches, and what can be done with one. The main menu imports it, so it is light."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.cells import set_cell_size

from app.menus.sheet import FAINT, TITLE, Front, Line, Sheet, in_columns, seat_chip
from app.store.save_index import Saved
from app.store.saves import summary_of
from rules.core.errors import Refusal
from rules.core.phrase import Who
from screens.widgets.rows import Row
from seeds.voice import Voice

if TYPE_CHECKING:
    from rules.core.match import Match
    from rules.core.recording import Recording

_PAGEFUL, _NEWS = 30, 5
_GAME_WIDTH, _OCCASION_WIDTH, _NAMES_WIDTH = 12, 18, 21


def resume(front: Front, path: Path) -> None:
    match, on_disk = front.store.saves.open(path)
    if match.moves and not match.state.outcome:
        front.open(Recap(front, match, path))
    else:
        front.seat_match(match, path, on_disk)


def summary(voice: Voice, saved: Saved) -> str:
    if saved.problem:
        return voice("file-in", file=saved.path.name, problem=saved.problem)
    about = voice(f"{saved.game}-about-name"), occasion_label(voice, saved)
    return voice(
        "saves-summary",
        game=" · ".join(filter(None, about)),
        stage=_stage(voice, saved),
        measure=_measure(voice, saved),
        standings=", ".join(f"{name} ({score})" for name, score in saved.standings),
    )


def occasion_label(voice: Voice, saved: Saved) -> str:
    """Its edition and what it was played for, as far as they are known."""
    occasion, edition = saved.occasion, saved.occasion.get("edition")
    if occasion.get("guided"):
        return voice("saves-guided")
    if isinstance(step := occasion.get("circuit"), int):
        return voice("saves-circuit", step=step + 1)
    words = [voice(f"saves-{kind}") for kind in ("cup", "practice") if occasion.get(kind)]
    if isinstance(edition, str):
        words.insert(0, voice("saves-edition", edition=edition))
    return ", ".join(words)


def _measure(voice: Voice, saved: Saved) -> str:
    key = f"{saved.game}-about-{saved.measure}"
    return voice(key if voice.knows(key) else f"{saved.game}-about-standing")


def _stage(voice: Voice, saved: Saved) -> str:
    return voice("saves-over") if saved.over else voice("saves-lap", lap=saved.lap)


def _date(saved: Saved) -> str:
    return f"{datetime.fromtimestamp(saved.modified):%Y-%m-%d %H:%M}"


def _label(voice: Voice, saved: Saved) -> str:
    day = _date(saved).split()[0]
    if saved.problem:
        return f"{day}  {voice('saves-unopenable', file=saved.path.name)}"
    names = [name for name, _ in saved.standings]
    lists = (
        ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        for shown in range(len(names), 0, -1)
    )
    columns = (
        (voice(f"{saved.game}-about-name"), _GAME_WIDTH),
        (occasion_label(voice, saved), _OCCASION_WIDTH),
        (next((it for it in lists if len(it) <= _NAMES_WIDTH), ""), _NAMES_WIDTH),
    )
    return " ".join([day, *(set_cell_size(*it) for it in columns), _stage(voice, saved)])


class Matches(Sheet):
    layout, is_slow = "wide", True

    def __init__(self, front: Front, skipped: int = 0) -> None:
        super().__init__(front)
        self._skipped = skipped
        self._saves: list[Saved] | None = None

    def title(self) -> str:
        return self.voice("history-matches")

    def load(self, stopped: Callable[[], bool]) -> None:
        listed = takewhile(lambda _: not stopped(), self.store.saves.listed())
        page = islice(listed, self._skipped, self._skipped + _PAGEFUL + 1)
        self._saves = list(map(self._labelled, page))

    def rows(self) -> Sequence[Row]:
        voice, front, saves = self.voice, self.front, self._saves or []
        rows = [
            Row(
                _label(voice, it),
                partial(self._open, it),
                note=summary(voice, it),
                name=it.path.name,
            )
            for it in saves[:_PAGEFUL]
        ]
        if len(saves) > _PAGEFUL:
            older = Matches(front, self._skipped + _PAGEFUL)
            rows.append(Row(voice("saves-older"), partial(front.open, older), name="older"))
        empty = "saves-reading" if self._saves is None else "saves-none"
        return rows or [Row(voice(empty), self.leave)]

    def _labelled(self, saved: Saved) -> Saved:
        """An older save does not name its edition, which has to be worked out from its rules."""
        if not (saved.problem or "edition" in saved.occasion):
            with suppress(Refusal):
                return summary_of(self.store.saves.open(saved.path)[0], saved.path, saved.modified)
        return saved

    def _open(self, saved: Saved) -> None:
        self.front.open(SavedMatch(self.front, saved))


class SavedMatch(Sheet):
    def __init__(self, front: Front, saved: Saved) -> None:
        super().__init__(front, saved.game)
        self._saved = saved

    def title(self) -> str:
        return self.voice("history-matches")

    def caption(self) -> str:
        return _date(self._saved)

    def lines(self, row: str) -> Iterator[Line]:
        yield summary(self.voice, self._saved)

    def rows(self) -> Sequence[Row]:
        saved, front, voice = self._saved, self.front, self.voice
        deeds: dict[str, Callable[[], object]] = {}
        if not (saved.problem or saved.over):
            deeds["resume"] = partial(resume, front, saved.path)
        if not saved.problem:
            deeds["replay"] = lambda: front.show_replay(self._recording())
        if saved.over:
            deeds["review"] = lambda: front.show_review(self._recording())
        sure = voice("saves-sure"), voice("saves-really-delete")
        deeds["delete"] = partial(front.confirm, *sure, self._delete)
        return [Row(voice(f"saves-{name}"), deed, name=name) for name, deed in deeds.items()]

    def _recording(self) -> "Recording":
        from rules.core.recording import Recording

        return Recording(self.store.saves.open(self._saved.path)[0])

    def _delete(self) -> None:
        self.store.delete(self._saved.path)
        self.leave()


class Recap(Sheet):
    """Where a match stood when it was left. All of it is public."""

    layout = "wide"

    def __init__(self, front: Front, match: "Match", path: Path) -> None:
        super().__init__(front, match.game.name)
        self._match, self._path = match, path
        self._saved = summary_of(match, path, 0)
        self.names = [player.name for player in match.players]

    def title(self) -> str:
        return self.game_name()

    def caption(self) -> str:
        about = occasion_label(self.voice, self._saved), _stage(self.voice, self._saved)
        return " · ".join(filter(None, about))

    def lines(self, row: str) -> Iterator[Line]:
        from rules.core.handle import Handle

        handle = Handle[Any](self._match)
        voice = Voice(self.front.language, self.names, handle.view().rules)
        seats = (
            [seat_chip(seat, name), (str(score) if handle.is_in(seat) else voice("saves-out"), "")]
            for seat, (name, score) in enumerate(self._saved.standings)
        )
        yield from in_columns([voice("results-player"), _measure(voice, self._saved)], seats)
        yield from ("", [(voice("saves-last-news"), TITLE)])
        yield from voice.narrate(handle.events())[-_NEWS:]
        if handle.actor is not None:
            yield [(voice("saves-whose-turn", player=Who(handle.actor)), FAINT)]

    def rows(self) -> Sequence[Row]:
        return [Row(self.voice("saves-go-on"), self._go_on, name="go-on")]

    def _go_on(self) -> None:
        """It is read again, since another program may have played on meanwhile."""
        match, on_disk = self.store.saves.open(self._path)
        self.front.seat_match(match, self._path, on_disk)
