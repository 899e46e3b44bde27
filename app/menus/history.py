"""One history: the people, the cups and the matches."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import pairwise

from rich.cells import set_cell_size

from app.menus import cup_story
from app.menus.cup import CupSheet
from app.menus.matches import Matches
from app.menus.people import Look
from app.menus.sheet import FAINT, TITLE, Front, Line, Sheet
from app.players import BOT_PREFIX, LONGEST_NAME, player_name
from app.store.cups import Cup
from app.store.people import Person
from app.store.results import NEWCOMER
from app.store.totals import GameRecord, Record
from rules import GAMES
from rules.core.bots import LEVELS
from rules.core.match import Player
from screens.art.people import podium_of, portrait_of
from screens.art.picture import Art
from screens.widgets.rows import Plot, Row
from seeds.rivals import STARS, circuit, rival_called
from seeds.voice import Voice

_MOST_OPPONENTS, _BAR_WIDTH, _RATINGS_TOLD = 5, 12, 6
_SLOPE_STEPS = 40  # From one rating to the next, so that the line slopes.


def name_of(voice: Voice, person: Person) -> str:
    level = person.id.removeprefix(BOT_PREFIX)
    return voice(f"word-level-{level}") if person.is_bot and level in LEVELS else person.name


def record_lines(voice: Voice, record: Record) -> Iterator[Line]:
    yield [(name_of(voice, record.person), TITLE)]
    yield voice("records-totals", wins=record.wins, matches=record.matches) + (
        f" {voice('records-streaks', now=record.streak, best=record.best_streak)}"
    )
    for game in filter(record.games.__contains__, GAMES):
        yield from _game_lines(voice, game, record.games[game])
    if opponents := record.opponents()[:_MOST_OPPONENTS]:
        yield [(voice("records-head-to-head"), "bold")]
    for other in opponents:
        ahead, behind = record.ahead_of[other], record.behind[other]
        ours = round(_BAR_WIDTH * ahead / (ahead + behind))
        yield [
            (set_cell_size(name_of(voice, other), LONGEST_NAME + 1), ""),
            (f"{ahead}–{behind}".ljust(7), ""),
            ("█" * ours, "$green"),
            ("░" * (_BAR_WIDTH - ours), "$red"),
        ]


def _game_lines(voice: Voice, game: str, record: GameRecord) -> Iterator[Line]:
    totals = {"rating": record.rating, "wins": record.wins, "matches": record.matches}
    name = voice(f"{game}-about-name")
    yield [(voice("records-game", game=name, rated=bool(record.ratings), **totals), "bold")]
    feats = []
    if record.best_score:
        measure = voice(f"{game}-about-standing").lower()
        feats.append(voice("records-best", score=record.best_score, measure=measure))
    if record.quickest_win:
        feats.append(voice("records-quickest", laps=record.quickest_win))
    if feats:
        yield [(" ".join(feats), FAINT)]
    if record.stars:
        most = len(circuit(game)) * len(STARS)
        yield [(voice("records-stars", stars=record.star_count, most=most), FAINT)]


def _portrait(person: Person) -> Art:
    if not person.is_bot:
        return portrait_of(person.player)
    rival = rival_called(person.id.removeprefix(BOT_PREFIX), next(iter(GAMES)))
    return portrait_of(rival or Player(person.name, "normal"))


class History(Sheet):
    def title(self) -> str:
        return self.voice("menu-history")

    def rows(self) -> Sequence[Row]:
        parts: dict[str, Callable[[Front], Sheet]]
        parts = {"people": People, "cups": Roll, "matches": Matches}
        return [self.row(f"history-{name}", partial(self._open, it)) for name, it in parts.items()]

    def _open(self, part: Callable[[Front], Sheet]) -> None:
        self.front.open(part(self.front))


class People(Sheet):
    layout, label_width, is_slow = "aside", LONGEST_NAME + 1, True

    def __init__(self, front: Front) -> None:
        super().__init__(front)
        self._records: dict[str, Record] | None = None

    def title(self) -> str:
        return self.voice("history-people")

    def caption(self) -> str:
        return self.voice("records-caption")

    def load(self, stopped: Callable[[], bool]) -> None:
        records, self._records = self.store.records, self._records or {}
        played = {it.person.id: it for it in records.players()}
        others = {it.id: Record(it) for it in records.people.known() if it.id not in played}
        everyone = sorted((played | others).values(), key=lambda it: it.person.is_bot)
        self._records = {it.person.id: it for it in everyone}

    def rows(self) -> Sequence[Row]:
        empty = "saves-reading" if self._records is None else "records-none"
        return [
            Row(
                name_of(self.voice, it.person),
                partial(self._open, it),
                f"{it.wins}/{it.matches}",
                note=self.voice("records-name-note"),
                name=id,
            )
            for id, it in (self._records or {}).items()
        ] or [Row(self.voice(empty), self.leave)]

    def lines(self, row: str) -> Iterator[Line]:
        if record := (self._records or {}).get(row):
            yield from record_lines(self.voice, record)

    def picture(self, row: str) -> Art | None:
        record = (self._records or {}).get(row)
        return _portrait(record.person) if record else None

    def _open(self, record: Record) -> None:
        self.front.open(PersonSheet(self.front, record))


class PersonSheet(Sheet):
    """A row for each game draws their rating at it."""

    layout = "aside"

    def __init__(self, front: Front, record: Record) -> None:
        super().__init__(front)
        self._record = record

    def title(self) -> str:
        return name_of(self.voice, self._record.person)

    def rows(self) -> Sequence[Row]:
        voice, person, front = self.voice, self._record.person, self.front
        rows = [
            Row(voice("records-rating", game=self.game_name(game)), note=note, name=game)
            for game in GAMES
            if (note := " → ".join(map(str, self._ratings(game)[-_RATINGS_TOLD:])))
        ]
        if not person.is_bot:
            rename = partial(player_name, taken=())
            rows += [
                self.row(
                    "people-look", lambda: front.open(Look(front, person.player, self._dress))
                ),
                self.row("records-rename", lambda: front.ask("records-rename", rename, self._name)),
            ]
        sure = voice("records-forget-ask", name=self.title()), voice("records-really-forget")
        return [*rows, self.row("records-forget", partial(front.confirm, *sure, self._forget))]

    def lines(self, row: str) -> Iterator[Line]:
        if row in GAMES:
            yield from _game_lines(self.voice, row, self._record.games[row])
        else:
            yield from record_lines(self.voice, self._record)

    def plot(self, row: str) -> Plot | None:
        if not (ratings := self._ratings(row)):
            return None
        slopes = (
            (one + (other - one) * step // _SLOPE_STEPS,)
            for one, other in pairwise(ratings)
            for step in range(1, _SLOPE_STEPS + 1)
        )
        return Plot(self.voice("records-graph"), [(ratings[0],), *slopes], floor=min(ratings) - 1)

    def picture(self, row: str) -> Art | None:
        return _portrait(self._record.person)

    def _ratings(self, game: str) -> list[int]:
        record = self._record.games.get(game)
        return [NEWCOMER, *record.ratings] if record and record.ratings else []

    def _dress(self, player: Player) -> None:
        self._record.person = self._record.person._replace(look=player.look)

    def _name(self, name: str) -> None:
        def rename() -> None:
            self.store.rename(person, name)
            self.leave()

        person, other = self._record.person, self.store.person(name)
        if other and other.id != person.id:
            question = self.voice("records-merge-ask", name=person.name, other=other.name)
            self.front.confirm(question, self.voice("records-really-merge"), rename)
        else:
            rename()

    def _forget(self) -> None:
        self.store.forget(self._record.person)
        self.leave()


class Roll(Sheet):
    """The roll of champions, and any cup that has none yet."""

    layout = "beside"

    def __init__(self, front: Front) -> None:
        super().__init__(front)
        self._cups: dict[int, Cup] = {}

    def title(self) -> str:
        return self.voice("history-cups")

    def load(self, stopped: Callable[[], bool]) -> None:
        self.store.records.catch_up()
        self._cups = self.store.records.cups.all()

    def rows(self) -> Sequence[Row]:
        rows = [self._cup_row(*each) for each in self._cups.items()]
        return rows or [Row(self.voice("history-no-cups"), self.leave)]

    def picture(self, row: str) -> Art | None:
        cup = self._cups.get(int(row)) if row else None
        if cup is None or cup.next_leg:
            return None
        return podium_of(self.store.records.cups.players(cup.leaders(), self.game))

    def _cup_row(self, number: int, cup: Cup) -> Row:
        voice = self.voice
        if cup.next_leg:
            state = voice("cup-caption", played=len(cup.played), matches=len(cup.legs))
        else:
            state = cup_story.champions(voice, cup)
        points = (
            f"{cup_story.name_of(voice, it)} {cup.merit(it).points}" for it in cup.standings()
        )
        return Row(
            f"{datetime.fromtimestamp(cup.started):%Y-%m-%d}  {state}",
            lambda: self.front.open(CupSheet(self.front, number)),
            note=", ".join(points),
            name=str(number),
        )
