"""The circuit: one person climbs through the rivals of a game, to its title."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from app.menus.learning import begin, new_match
from app.menus.people import ask_who
from app.menus.sheet import Front, Sheet
from app.players import checked_players
from app.store.totals import GameRecord
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.match import Occasion, Player
from rules.core.phrase import say
from screens.art.people import climb_of
from screens.art.picture import Art
from screens.play.presenter import presenter_of
from screens.widgets.rows import Row, turned
from seeds.rivals import STARS, Step, circuit, goals, habit_line
from seeds.voice import Voice


def climb(front: Front, game: str, climber: Player, number: int) -> None:
    step = circuit(game)[number]
    players = checked_players([climber, *step.rivals])
    front.change_settings(climber=climber.name)
    occasion = Occasion(circuit=number)
    begin(front, new_match(step.rules(game), players, front.fresh_seed(), occasion))


def star_lines(voice: Voice, game: str, step: Step, stars: int) -> Iterator[str]:
    for star, goal in zip(STARS, goals(game, step), strict=True):
        yield f"{_star(stars & star)} {voice.say(goal)}"


def _star(is_won: int) -> str:
    return "★" if is_won else "☆"


class Circuit(Sheet):
    layout, label_width = "beside", 37

    def __init__(self, front: Front, game: str, climber: Player | None = None) -> None:
        super().__init__(front, game if circuit(game) else next(filter(circuit, GAMES)))
        self._climber = climber or self.store.climber()
        self._record = GameRecord()
        self._shown: tuple[Player | None, int] | None = None  # Who stood on which step.

    def title(self) -> str:
        return self.voice("menu-circuit")

    def caption(self) -> str:
        if not self._climber:
            return self.game_name()
        won, steps = self._record.steps_cleared, len(circuit(self.game))
        return self.voice(
            "circuit-champion" if won >= steps else "circuit-caption",
            name=self._climber.name,
            game=self.game_name(),
            won=won,
            steps=steps,
            stars=self._record.star_count,
            most=steps * len(STARS),
        )

    def load(self, stopped: Callable[[], bool]) -> None:
        self.colour, self._record = presenter_of(self.game).colour, GameRecord()
        if self._climber:
            self.store.records.catch_up()
            self._record = self.store.records.at_game(self._climber.id, self.game)
        if self._shown != (now := (self._climber, self._record.steps_cleared)):
            self._shown, self.focus = now, str(min(now[1], len(circuit(self.game)) - 1))

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        game = f"{voice('workshop-game')}: ◂ {self.game_name()} ▸"
        who = self.row("circuit-name", self._ask_who)
        return [
            *reversed([self._step_row(*step) for step in enumerate(circuit(self.game))]),
            Row(game, None, "", self._turn_game, voice("menu-circuit-note"), "", "game", True),
            replace(who, label=f"{who.label}: {self._climber.name}") if self._climber else who,
        ]

    def picture(self, row: str) -> Art | None:
        steps, won = circuit(self.game), self._record.steps_cleared
        ahead = int(row) if row.isdigit() else won
        rival = steps[ahead].rivals[0] if ahead < len(steps) else None
        return climb_of(self._climber, rival, won, len(steps))

    def _step_row(self, number: int, step: Step) -> Row:
        voice, won, stars = self.voice, self._record.steps_cleared, self._record.stars[number]
        mark = "✓" if number < won else "▶" if number == won else "·"
        names = voice.say(tuple(rival.name for rival in step.rivals))
        rival, *others = step.rivals
        if len(others) > 1:  # A row has room for two names.
            names = voice("circuit-and-more", name=rival.name, count=len(others))
        about = [f"{rival.name}: {habit_line(voice, self.game, rival)}"]
        about += (
            voice(f"{self.game}-circuit-twist-{option}", value=value)
            for option, value in step.twist.items()
        )
        return Row(
            f"{' ' * number}{mark} {number + 1}. {names}",
            partial(self._play, number),
            value="".join(_star(stars & star) for star in STARS),
            note="\n".join([" ".join(about), *star_lines(voice, self.game, step, stars)]),
            name=str(number),
        )

    def _play(self, number: int) -> None:
        if number > (won := self._record.steps_cleared):
            raise Refusal(say("circuit-locked", step=won + 1))
        if self._climber:
            climb(self.front, self.game, self._climber, number)
        else:
            self._ask_who()

    def _ask_who(self) -> None:
        ask_who(self.front, "circuit-name-ask", self._set_climber, self.game)

    def _set_climber(self, climber: Player) -> None:
        self._climber = climber
        self.front.change_settings(climber=climber.name)

    def _turn_game(self, step: int) -> None:
        self.game = turned(list(filter(circuit, GAMES)), self.game, step)
        self.load(lambda: False)
        self.focus = "game"
