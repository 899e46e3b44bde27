"""The circuit: one person climbs through the rivals of a game, to its title."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from app.menus.page import MenuPage
from app.menus.prompt import PromptScreen
from app.players import BOT_PREFIX, player_name
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.match import Occasion, Player
from screens.art.picture import art
from screens.art.rivals import portrait_of
from screens.art.scenery import champion
from screens.play.presenter import presenter_of
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading
from seeds.options import explanation, value_label
from seeds.rivals import Step, circuit, habit_line, rivals


class CircuitScreen(MenuPage):
    label_width = 14

    def __init__(self, game: str, name: str = "") -> None:
        super().__init__(game)
        people = (it for it in self.app.store.settings.players if not it.startswith(BOT_PREFIX))
        self._climber = (
            name or self.app.store.settings.climber or next(people, self.voice("name-learner"))
        )
        self._won = 0  # Steps.

    def heading(self) -> Heading:
        voice, steps = self.voice, len(circuit(self.game))
        game = voice(f"{self.game}-about-name")
        key = "circuit-champion" if self._won >= steps else "circuit-caption"
        caption = voice(key, name=self._climber, game=game, won=self._won, steps=steps)
        return Heading(voice("menu-circuit"), caption, colour=presenter_of(self.game).colour)

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        prompt = partial(PromptScreen, "circuit-name", self._rename)
        game = Row(voice("workshop-game"), None, voice(f"{self.game}-about-name"), self._turn_game)
        return [
            *reversed([self._step_row(*step) for step in enumerate(circuit(self.game))]),
            replace(game, note=voice("menu-circuit-note"), name="game", ruled=True),
            replace(self.row("circuit-name", lambda: self.go_to(prompt())), value=self._climber),
        ]

    def show_picture(self) -> None:
        steps, name = circuit(self.game), self.menu.row.name if self.menu.row else ""
        if name.isdigit() and int(name) < len(steps):
            self.picture.show(portrait_of(steps[int(name)].rivals[0]))
        elif self._won >= len(steps):
            self.picture.show(art(champion, (0,)))
        else:
            super().show_picture()

    def on_mount(self) -> None:
        self._look_up(then_focus=True)

    def _look_up(self, *, then_focus: bool) -> None:
        try:
            self._won = self.app.store.records.circuit_step(self._climber, self.game)
            trouble = self.app.store.records.notice
        except Refusal as refusal:
            self._won, trouble = 0, refusal.reason
        ahead = str(self._won) if self._won < len(circuit(self.game)) else "game"
        self.redraw(focus=ahead if then_focus else "")
        if trouble:
            self.complain(self.voice.say(trouble))

    def _step_row(self, number: int, step: Step) -> Row:
        voice = self.voice
        mark = "✓" if number < self._won else "▶" if number == self._won else "·"
        names = voice.say(tuple(rival.name for rival in step.rivals))
        is_last = number + 1 == len(circuit(self.game))
        tag = "circuit-final" if is_last else "circuit-twist" if step.twist else ""
        return Row(
            f"{mark} {number + 1}. {names}  {voice(tag) if tag else ''}",
            partial(self.attempt, partial(self._play, number, step)),
            note=" ".join(self._about(step)),
            name=str(number),
        )

    def _about(self, step: Step) -> Iterator[str]:
        voice, rival = self.voice, step.rivals[0]
        yield f"{rival.name}: {habit_line(voice, self.game, rival)}"
        for option, value in step.twist.items():
            text, label = (
                explanation(voice, self.game, option),
                value_label(voice, self.game, option, value),
            )
            yield voice("circuit-twist-note", text=text.rstrip("."), value=label)

    def _play(self, number: int, step: Step) -> None:
        if number > self._won:
            self.complain(self.voice("circuit-locked", step=self._won + 1))
            return
        players = [Player(self._checked(self._climber)), *step.rivals]
        self.app.start_match(step.rules(self.game), players, None, Occasion(circuit=number))

    def _turn_game(self, step: int) -> None:
        self.game = turned([it for it in GAMES if circuit(it) or it == self.game], self.game, step)
        self._look_up(then_focus=False)

    def _rename(self, typed: str) -> None:
        self._climber = self._checked(typed)
        self.app.change_settings(climber=self._climber)
        self._look_up(then_focus=True)

    def _checked(self, name: str) -> str:
        return player_name(name, (rival.name for rival in rivals(self.game).values()))
