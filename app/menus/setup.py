"""Setting the table: who plays, in which seat, and by which rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, repeat

import seeds
from app.menus.learning import begin, new_match, start_guide
from app.menus.options import rules_rows
from app.menus.people import ask_who
from app.menus.seats import Seats
from app.menus.sheet import FAINT, Front, Line, Span, in_columns
from app.players import as_word
from app.store.files import rules_folder
from app.workshop.chosen_rules import ChosenRules
from rules import GAMES
from rules.core.game import check_seats
from rules.core.match import Player
from rules.core.ruleset import RuleSet
from screens.play.presenter import presenter_of
from screens.widgets.rows import Row, turned
from seeds.editions import preset_rules
from seeds.folders import STANDARD
from seeds.rivals import rival_called


class Setup(Seats):
    def __init__(
        self,
        front: Front,
        game: str,
        rules: RuleSet | None = None,
        seed: int | None = None,
        players: Sequence[Player] = (),
        edition: str = "",
    ) -> None:
        super().__init__(front, game, (rules or preset_rules(game)).options.seats, players)
        self._seed = seed
        self._choose_game(game, rules, edition or self.store.settings.edition)
        self.focus = "" if None in self.seats else "start"

    def title(self) -> str:
        return self.game_name()

    def caption(self) -> str:
        return self.voice("setup-title", minutes=self.minutes(self._chosen.rules))

    def lines(self, row: str) -> Iterator[Line]:
        firsts = chain([self.voice("setup-for", count=len(self.seats))], repeat(""))
        rows = ([(next(firsts), FAINT), *self._suitability(game)] for game in GAMES)
        return in_columns((), rows)

    def rows(self) -> Sequence[Row]:
        voice, blurb = self.voice, self.voice(f"{self.game}-about-blurb")
        game = Row(voice("workshop-game"), None, self.game_name(), self._turn_game, blurb)
        return [
            *self.seat_rows(self._chosen.rules.options.seats),
            replace(game, name="game", ruled=True),
            *rules_rows(self.front, self._chosen),
            self.row("setup-start", self._start, ruled=True),
            self.row("setup-guide", self._guide),
        ]

    def show_rules(self) -> None:
        self.front.show_rules(self._chosen.rules)

    @property
    def _edition(self) -> str:
        return self._chosen.source if isinstance(self._chosen.source, str) else ""

    def _choose_game(self, game: str, rules: RuleSet | None, edition: str) -> None:
        self.game, self.colour = game, presenter_of(game).colour
        self._chosen = ChosenRules(game, rules_folder(), rules)
        if not rules and edition in seeds.presets(game):
            self._chosen.choose(edition)
        # A rival's skill is not the same at every game.
        self.seats = [
            rival_called(it.style.rival, game) if it and it.style else it for it in self.seats
        ]

    def _turn_game(self, step: int) -> None:
        self._choose_game(turned(list(GAMES), self.game, step), None, self._edition)

    def _suitability(self, game: str) -> list[Span]:
        """By the same edition, where that game has it."""
        voice, count, is_chosen = self.voice, len(self.seats), game == self.game
        edition = self._edition if self._edition in seeds.presets(game) else STANDARD
        rules = self._chosen.rules if is_chosen else preset_rules(game, edition)
        seats, suits = rules.options.seats, f"{game}-about-suits"
        if count in seats:
            takes = voice("setup-minutes", minutes=self.minutes(rules))
            verdict = voice(suits, players=count) if voice.knows(suits) else ""
        else:
            takes, verdict = "", voice("setup-unfit", fewest=seats[0], most=seats[-1])
        return [
            (it, "bold" if is_chosen else FAINT) for it in (self.game_name(game), takes, verdict)
        ]

    def _start(self) -> None:
        rules, front = self._chosen.rules, self.front
        if self._chosen.problems:
            self.focus = "rules"
            return
        check_seats(rules, len(players := self.full_table()))
        edition = self._edition or self.store.settings.edition
        front.change_settings(players=tuple(map(as_word, players)), edition=edition)
        seed = front.fresh_seed() if self._seed is None else self._seed
        begin(front, new_match(rules, players, seed))

    def _guide(self) -> None:
        start = partial(start_guide, self.front, self.game)
        people = [it for it in self.seats if it and not it.bot]
        if len(people) == 1:
            start(people[0])
        else:
            ask_who(self.front, "people-who-learns", start, self.game)
