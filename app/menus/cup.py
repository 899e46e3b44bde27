"""The evening's cup: choosing its players and matches, and its standings between them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

import seeds
from app.menus.front import Front
from app.menus.pace import estimated_minutes
from app.menus.page import MenuPage
from app.menus.seats import SeatsPage
from app.players import as_words
from app.store.cup import MOST_MATCHES, Cup
from app.store.cup_file import load_cup, match_in_play, next_save, store_cup
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.match import Occasion
from rules.core.ruleset import MOST_SEATS
from screens.art.colours import NIGHT, SEAT_COLOURS
from screens.art.picture import art
from screens.art.scenery import champion
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading
from screens.widgets.page import Page, Text
from seeds.folders import HOUSE
from seeds.voice import Voice

_SEATS = range(2, MOST_SEATS + 1)
_EDITIONS: tuple[Literal["house", "standard"], ...] = ("house", "standard")


def cup_page(front: Front) -> Page:
    """The standings of the latest cup, or the way to a first one."""
    try:
        cup = load_cup(front.store.saves)
    except Refusal as refusal:
        return NewCupScreen(Voice(front.language).say(refusal.reason))
    return CupScreen(cup) if cup else NewCupScreen()


def play_cup(front: Front, cup: Cup) -> None:
    """Start its next match, or go on with it."""
    if found := match_in_play(cup, front.store.saves):
        front.seat_match(found[0], next_save(cup), found[1])
    elif cup.next_game:
        rules, players = seeds.load(cup.next_game, cup.edition), cup.seated(Voice(front.language))
        front.start_match(rules, players, None, Occasion(cup=True), next_save(cup))


class NewCupScreen(SeatsPage):
    def __init__(self, trouble: str = "") -> None:
        super().__init__(None, _SEATS)
        self._trouble, self._edition = trouble, _EDITIONS[0]
        offered = [game for game in GAMES if HOUSE in seeds.presets(game)]
        self._rules = {(it, of): seeds.load(it, of) for it in offered for of in _EDITIONS}
        self._games = offered

    def heading(self) -> Heading:
        pause = self.app.store.settings.bot_pause
        rule_sets = (self._rules[game, self._edition] for game in self._games)
        minutes = sum(estimated_minutes(rules, self.players, pause) for rules in rule_sets)
        return Heading(self.voice("menu-cup"), self.voice("setup-title", minutes=minutes))

    def rows(self) -> Sequence[Row]:
        voice, fitting = self.voice, self._fitting()
        self._games = [game if game in fitting else fitting[-1] for game in self._games]
        length = replace(self.row("cup-length", partial(self._turn_length, 1)), ruled=True)
        edition = voice(f"setup-preset-{self._edition}")
        return [
            *self.seat_rows(_SEATS),
            replace(length, value=str(len(self._games)), turn=self._turn_length),
            *(
                Row(
                    voice("cup-match", number=number + 1),
                    value=voice(f"{game}-about-name"),
                    turn=partial(self._turn_game, number),
                    note=voice(f"{game}-about-blurb"),
                    name=f"match-{number}",
                )
                for number, game in enumerate(self._games)
            ),
            Row(voice("setup-rules"), None, edition, self._turn_edition, voice("cup-edition-note")),
            replace(self.row("cup-start", partial(self.attempt, self._start)), ruled=True),
        ]

    def on_mount(self) -> None:
        self.call_later(self.complain, self._trouble)

    def _fitting(self) -> list[str]:
        editions = (item for item in self._rules.items() if item[0][1] == self._edition)
        return [game for (game, _), rules in editions if len(self.players) in rules.options.seats]

    def _turn_length(self, step: int) -> None:
        length = turned(range(1, MOST_MATCHES + 1), len(self._games), step)
        while len(self._games) < length:
            self._games.append(turned(self._fitting(), self._games[-1], 1))
        del self._games[length:]
        self.redraw()

    def _turn_game(self, number: int, step: int) -> None:
        self.game = self._games[number] = turned(self._fitting(), self._games[number], step)
        self.redraw()

    def _turn_edition(self, step: int) -> None:
        self._edition = turned(_EDITIONS, self._edition, step)
        self.redraw()

    def _start(self) -> None:
        if players := self.confirmed_players():
            cup = Cup(
                id=f"{self.app.fresh_seed():08x}",
                players=as_words(players),
                games=tuple(self._games),
                edition=self._edition,
            )
            store_cup(cup)
            play_cup(self.app, cup)


class CupScreen(MenuPage):
    def __init__(self, cup: Cup) -> None:
        super().__init__(cup.next_game)
        self._cup, self._table = cup, Text(id="standings")

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._table, self.menu, self.note, id="list")
        yield self.picture

    def heading(self) -> Heading:
        cup = self._cup
        caption = self.voice("cup-caption", played=len(cup.places), matches=len(cup.games))
        return Heading(self.voice("menu-cup"), caption)

    def rows(self) -> Sequence[Row]:
        cup, voice = self._cup, self.voice
        new = self.row("cup-new", lambda: self.go_to(NewCupScreen()))
        if not cup.next_game:
            return [replace(new, note=""), Row(voice("results-menu"), self.app.show_menu)]
        label = voice(
            "cup-play", number=len(cup.places) + 1, game=voice(f"{cup.next_game}-about-name")
        )
        play = partial(self.attempt, partial(play_cup, self.app, cup))
        return [Row(label, play, note=voice("cup-start-note"), name="play"), new]

    def redraw(self, focus: str = "") -> None:
        super().redraw(focus)
        self._table.show(Content("\n").join(self._lines()))

    def show_picture(self) -> None:
        if self._cup.next_game:
            super().show_picture()
        else:
            self.picture.show(art(champion, self._cup.leaders()))

    def _lines(self) -> Iterator[Content]:
        cup, voice = self._cup, self.voice
        names = [player.name for player in cup.seated(voice)]
        leaders = tuple(names[seat] for seat in cup.leaders())
        key = "cup-standings" if cup.next_game else "cup-champion"
        yield Content.styled(voice(key, names=leaders, count=len(leaders)) + "\n", "bold $gold")
        for seat in cup.standings():
            points = cup.points(seat)
            each = "".join(f"{it:>3}" for it in [*points, *"·" * (len(cup.games) - len(points))])
            yield Content.assemble(
                (
                    set_cell_size(f" {seat + 1} {names[seat]}", 20),
                    f"bold {NIGHT} on {SEAT_COLOURS[seat]}",
                ),
                (f" {sum(points):>3} ", "bold"),
                (each, "$grey"),
            )
