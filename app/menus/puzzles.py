"""The puzzles' menu, and the ways from a puzzle or a finished match to a table."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from app.menus.sheet import Front, Sheet
from app.players import name_key
from app.store.people import Person
from app.store.progress import Progress, longest_streak, streak
from rules import GAMES
from rules.coach.puzzle import LEVELS, Attempt, Puzzle, puzzle_at
from rules.coach.review import Review
from rules.core.errors import Refusal
from rules.core.match import Player
from rules.core.phrase import Phrase, say
from screens.art.picture import Art
from screens.play.puzzling import Exits, PuzzleFlow
from screens.widgets.rows import Row, turned
from seeds.editions import chance_weights
from seeds.puzzles import games_with_puzzles, of_the_day, shipped

_SOLVER = "last-solver"  # A note of this computer's.
_NOBODY = Person("", "")  # Whoever solves before the records know a name.


class Puzzles(Sheet):
    layout, label_width = "wide", 20

    def __init__(self, front: Front, solver: Person | None = None) -> None:
        super().__init__(front)
        self._people, self._today = self.store.records.people, date.today()
        self._solvers = [*self._people.known()]
        if not self._solvers or Progress(self._people, _NOBODY.id).solved():
            self._solvers.append(_NOBODY)
        self._choose(solver or self._last_solver())
        self.focus = "daily"

    def title(self) -> str:
        return self.voice("menu-puzzles")

    def load(self, stopped: Callable[[], bool]) -> None:
        progress, self._today = self._progress, date.today()
        self._solved, self._days, self._own = (
            progress.solved(),
            progress.days(),
            progress.mistakes(),
        )

    def rows(self) -> Sequence[Row]:
        voice, solved = self.voice, self._solved
        state = voice(
            "puzzle-daily-state",
            solved=self._today in self._days,
            game=self.game_name(of_the_day(self._today).rules.game),
            days=streak(self._days, self._today),
        )
        note = voice("puzzle-daily-note", best=longest_streak(self._days))
        rows = [Row(voice("puzzle-daily"), self.open_daily, state, note=note, name="daily")]
        for game in games_with_puzzles():
            done = sum(it.id in solved for it in shipped(game))
            count = voice("puzzle-solved", solved=done, total=len(shipped(game)))
            opening, note = partial(self.open_game, game), voice("puzzle-game-note")
            rows.append(Row(self.game_name(game), opening, count, note=note, name=game))
        left, note = voice("puzzle-own-left", count=len(self._own)), voice("puzzle-own-note")
        rows.append(Row(voice("puzzle-own"), self.open_own, left, note=note, name="own"))
        if len(self._solvers) > 1:
            who, note = voice("puzzle-who"), voice("puzzle-who-note")
            rows.append(Row(who, None, self._name, self._turn, note, name="who", ruled=True))
        return rows

    def picture(self, row: str) -> Art | None:
        self.game = row if row in GAMES else of_the_day(self._today).rules.game
        return super().picture(row)

    def open_daily(self) -> None:
        puzzle = of_the_day(self._today)
        title = say("puzzle-title-daily", level=_level(puzzle))
        self._pose(puzzle, title, partial(self.open_game, puzzle.rules.game), self._today)

    def open_game(self, game: str, after: int = -1) -> None:
        """The next that is not solved or, once all are, simply the next."""
        if game not in games_with_puzzles():
            raise Refusal(say("puzzle-none"))
        puzzles, solved = shipped(game), self._progress.solved()
        onward = [(after + step) % len(puzzles) for step in range(1, len(puzzles) + 1)]
        at = next((it for it in onward if puzzles[it].id not in solved), onward[0])
        title = say("puzzle-title", number=at + 1, total=len(puzzles), level=_level(puzzles[at]))
        self._pose(puzzles[at], title, partial(self.open_game, game, at))

    def open_own(self, left: Sequence[Puzzle] = ()) -> None:
        if not (puzzles := left or self._progress.mistakes()):
            raise Refusal(say("puzzle-no-own"))
        following = partial(self.open_own, puzzles[1:]) if puzzles[1:] else None
        self._pose(puzzles[0], say("puzzle-title-own"), following)

    def _pose(
        self,
        puzzle: Puzzle,
        title: Phrase,
        following: Callable[[], None] | None,
        day: date | None = None,
    ) -> None:
        def solved() -> Phrase | None:
            try:
                self._progress.solve(puzzle, day)
                return (
                    say("puzzle-streak", days=streak(self._progress.days(), day)) if day else None
                )
            except Refusal as refusal:
                return refusal.reason

        exits = _exits(self.front)._replace(solved=solved, following=following)
        _show(self.front, puzzle, list(self._players(puzzle)), title, exits)

    def _players(self, puzzle: Puzzle) -> Iterator[Player]:
        nicknames = self.voice("puzzle-rivals").split(", ")
        free = (it for it in nicknames if name_key(it) != name_key(self._name))
        solver = puzzle.state().actor
        for seat in range(puzzle.seats):
            yield (
                Player(self._name, look=self._solver.look) if seat == solver else Player(next(free))
            )

    @property
    def _name(self) -> str:
        return self._solver.name or self.voice("puzzle-solver")

    def _last_solver(self) -> Person:
        last, settings = self._people.notes("", _SOLVER).get(_SOLVER), self.store.settings
        names = [name_key(it) for it in (*settings.players, settings.climber)]
        at_hand = (it for name in names for it in self._solvers if name_key(it.name) == name != "")
        return next((it for it in self._solvers if it.id == last), next(at_hand, self._solvers[0]))

    def _turn(self, step: int) -> None:
        self._choose(turned(self._solvers, self._solver, step))

    def _choose(self, solver: Person) -> None:
        self._solver, self._progress = solver, Progress(self._people, solver.id)
        self.load(lambda: False)
        if solver != _NOBODY:
            with suppress(Refusal):  # It is only a convenience.
                self._people.note("", _SOLVER, solver.id)


def open_puzzle(front: Front, game: str | None, solver: Person | None) -> None:
    """That game's next, or else the day's, over the puzzles' menu."""
    sheet = Puzzles(front, solver)
    front.open(sheet)
    if game:
        sheet.open_game(game)
    else:
        sheet.open_daily()


def try_again(front: Front, review: Review, move: int) -> None:
    """From that move of a finished match, in the seat of whoever decided next."""
    puzzle = puzzle_at(review, move)
    _show(front, puzzle, review.match.players, say("puzzle-title-retry"), _exits(front))


def _show(
    front: Front, puzzle: Puzzle, players: Sequence[Player], title: Phrase, exits: Exits
) -> None:
    attempt = Attempt(puzzle, players, chance_weights(puzzle.rules))
    front.show_puzzle(PuzzleFlow(attempt, front.language, title, exits))


def _exits(front: Front) -> Exits:
    return Exits(partial(front.show_puzzle, None), front.play_on)


def _level(puzzle: Puzzle) -> Phrase:
    return say(f"puzzle-level-{LEVELS[puzzle.level or 0]}")
