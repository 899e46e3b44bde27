"""The evening's cup: setting it up, and everything that can be changed between its matches."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

import seeds
from app.menus import cup_story
from app.menus.learning import begin, new_match
from app.menus.matches import resume
from app.menus.seats import Seats, who_sits
from app.menus.sheet import TITLE, Front, Line, Sheet
from app.players import as_word, checked_players
from app.store.cups import MOST_MATCHES, Cup, Entrant, Leg
from app.store.save_index import first_unfinished, fresh_id
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.match import Occasion, Player
from rules.core.phrase import say
from rules.core.ruleset import MOST_SEATS
from screens.art.people import podium_of
from screens.art.picture import Art
from screens.widgets.rows import Row, turned
from seeds.editions import preset_rules
from seeds.folders import HOUSE, STANDARD

_SEATS = range(2, MOST_SEATS + 1)
_Edition = Literal["house", "standard"]
_EDITIONS: tuple[_Edition, ...] = ("house", "standard")


def open_latest_cup(front: Front) -> None:
    """Or the way to a first one."""
    cups = front.store.records.cups.all()
    front.open(CupSheet(front, max(cups)) if cups else NewCup(front))


def _fitting(edition: str, seats: int) -> list[str]:
    games = (game for game in GAMES if HOUSE in seeds.presets(game))
    return [game for game in games if seats in preset_rules(game, edition).options.seats]


def _fit_games(cup: Cup, seats: int) -> None:
    """A match whose game is not for so many goes to one that is."""
    fitting = _fitting(cup.edition, seats)
    for leg in cup.legs:
        if not leg.places and leg.game not in fitting:
            leg.game = fitting[-1]


def _add_match(cup: Cup, seats: int) -> None:
    """Of the game that the cup has had least."""
    games = [leg.game for leg in cup.legs]
    cup.legs.append(Leg(min(_fitting(cup.edition, seats), key=games.count)))


def _double_row(sheet: Sheet, cup: Cup, flip: Callable[[], object]) -> Row:
    value = sheet.voice("option-switch", on=cup.double_final)
    return sheet.row("cup-double", value=value, turn=lambda _: flip())


class NewCup(Seats):
    def __init__(self, front: Front) -> None:
        super().__init__(front, None, _SEATS)
        edition: _Edition = "standard" if self.store.settings.edition == STANDARD else "house"
        self._cup = Cup(0, edition, [], list(map(Leg, _fitting(edition, _SEATS[0]))))

    def title(self) -> str:
        return self.voice("menu-cup")

    def caption(self) -> str:
        return self.voice("setup-title", minutes=self._minutes())

    def rows(self) -> Sequence[Row]:
        voice, cup = self.voice, self._cup
        _fit_games(cup, len(self.seats))
        edition = voice(f"setup-preset-{cup.edition}"), self._turn_edition
        return [
            *self.seat_rows(_SEATS),
            self.row("cup-length", value=str(len(cup.legs)), turn=self._turn_length, ruled=True),
            *(
                Row(
                    voice("cup-match", number=number),
                    value=self.game_name(leg.game),
                    turn=partial(self._turn_game, leg),
                    note=voice(f"{leg.game}-about-blurb"),
                    name=f"match-{number}",
                )
                for number, leg in enumerate(cup.legs, 1)
            ),
            _double_row(self, cup, partial(_flip_double, cup)),
            Row(voice("setup-rules"), None, *edition, voice("cup-edition-note"), name="rules"),
            self.row("cup-start", self._ask, ruled=True),
        ]

    def _minutes(self) -> int:
        cup = self._cup
        return sum(self.minutes(preset_rules(leg.game, cup.edition)) for leg in cup.legs)

    def _turn_length(self, step: int) -> None:
        length = turned(range(1, MOST_MATCHES + 1), len(self._cup.legs), step)
        while len(self._cup.legs) < length:
            _add_match(self._cup, len(self.seats))
        del self._cup.legs[length:]

    def _turn_game(self, leg: Leg, step: int) -> None:
        self.game = leg.game = turned(_fitting(self._cup.edition, len(self.seats)), leg.game, step)

    def _turn_edition(self, step: int) -> None:
        self._cup.edition = turned(_EDITIONS, self._cup.edition, step)

    def _ask(self) -> None:
        names = tuple(player.name for player in self.full_table())
        about = {"matches": len(self._cup.legs), "minutes": self._minutes()}
        question = self.voice("cup-start-ask", names=names, **about)
        self.front.confirm(question, self.voice("cup-start-yes"), self._start)

    def _start(self) -> None:
        front, cups, players = self.front, self.store.records.cups, self.full_table()
        entrants = list(map(cups.entrant, players))
        number = cups.begin(replace(self._cup, started=time.time(), entrants=entrants))
        front.change_settings(players=tuple(map(as_word, players)), edition=self._cup.edition)
        front.show_menu()
        front.open(CupSheet(front, number))


class _OfACup(Sheet):
    def __init__(self, front: Front, number: int) -> None:
        super().__init__(front)
        self.number = number
        self.cup = self.store.records.cups.all()[number]

    def title(self) -> str:
        return self.voice("menu-cup")

    def changing(self) -> AbstractContextManager[Cup]:
        return self.store.records.cups.changing(self.number)

    def change(self, deed: Callable[[Cup], object]) -> None:
        with self.changing() as cup:
            deed(cup)
            _fit_games(cup, max(len(cup.present), _SEATS[0]))
        self.cup = cup


class CupSheet(_OfACup):
    label_width = 28

    def __init__(self, front: Front, number: int) -> None:
        super().__init__(front, number)
        self._in_play: Path | None = None  # The save of a match that is under way.

    def caption(self) -> str:
        cup = self.cup
        return self.voice("cup-caption", played=len(cup.played), matches=len(cup.legs))

    def load(self, stopped: Callable[[], bool]) -> None:
        self.store.records.catch_up()
        self.cup, self._in_play = self.store.records.cups.all()[self.number], None
        if (leg := self.cup.next_leg) and leg.deals:
            saves = self.store.saves.listed()
            found = first_unfinished(it for it in saves if str(it.occasion.get("id")) in leg.deals)
            self._in_play = found.path if found else None

    def lines(self, row: str) -> Iterator[Line]:
        voice, cup = self.voice, self.cup
        if not cup.next_leg:
            yield [(cup_story.champions(voice, cup), TITLE)]
        yield from cup_story.table(voice, cup)
        if not cup.next_leg:
            yield from ("", cup_story.story(voice, cup))

    def rows(self) -> Sequence[Row]:
        cup, front, leg = self.cup, self.front, self.cup.next_leg
        self.layout = "wide" if leg else "beside"  # The champion is seen at any size.
        rows = [] if leg is None else self._match_rows(leg)
        if not leg:
            rows.append(Row(self.voice("results-menu"), front.show_menu, name="menu"))
        if len(cup.legs) < MOST_MATCHES:
            rows.append(self.row("cup-one-more", self._one_more))
        if leg and cup.played:
            rows.append(self._row_that_asks("cup-end", partial(self.change, _end)))
        return [*rows, self.row("cup-new", lambda: front.open(NewCup(front)))]

    def picture(self, row: str) -> Art | None:
        if leg := self.cup.next_leg:
            self.game = leg.game
            return super().picture(row)
        return podium_of(self.store.records.cups.players(self.cup.leaders(), self.game))

    def _match_rows(self, leg: Leg) -> list[Row]:
        voice, cup, front = self.voice, self.cup, self.front
        about: dict[str, int | str] = {
            "number": len(cup.played) + 1,
            "game": self.game_name(leg.game),
        }
        if self._in_play:
            going_on = partial(resume, front, self._in_play)
            return [
                Row(
                    voice("cup-go-on", **about), going_on, note=voice("cup-go-on-note"), name="play"
                ),
                self._row_that_asks("cup-deal-again", self._deal_again),
            ]
        first = cup_story.name_of(voice, cup.seating()[0]) if cup.present else ""
        note = voice("cup-play-note", first=first, is_first=not cup.played)
        present = voice("cup-present", count=len(cup.present))
        return [
            Row(voice("cup-play", **about), self._play, note=note, name="play"),
            self.row("cup-people", lambda: front.open(Comings(front, self.number)), value=present),
            self.row("cup-game", value=self.game_name(leg.game), turn=self._turn_game),
            _double_row(self, cup, partial(self.change, _flip_double)),
        ]

    def _row_that_asks(self, key: str, deed: Callable[[], object]) -> Row:
        question, yes = self.voice(f"{key}-note"), self.voice(key)
        return self.row(key, partial(self.front.confirm, question, yes, deed))

    def _turn_game(self, step: int) -> None:
        def turn(cup: Cup) -> None:
            if leg := cup.next_leg:
                fitting = _fitting(cup.edition, max(len(cup.present), _SEATS[0]))
                leg.game = turned(fitting, leg.game if leg.game in fitting else fitting[0], step)

        self.change(turn)

    def _one_more(self) -> None:
        def add(cup: Cup) -> None:
            if not cup.next_leg:  # Its final has been played.
                cup.double_final, self.focus = False, "play"
            _add_match(cup, max(len(cup.present), _SEATS[0]))

        self.change(add)

    def _deal_again(self) -> None:
        self.change(_forget_deals)
        self._in_play, self.focus = None, "play"

    def _play(self) -> None:
        occasion = Occasion(fresh_id(), cup=True)
        with self.changing() as cup:
            if not (leg := cup.next_leg):
                return
            if len(cup.present) < _SEATS[0]:
                raise Refusal(say("cup-too-few"))
            seating = cup.seating()
            players = checked_players(self.store.records.cups.players(seating, leg.game))
            leg.deals[occasion.id] = [entrant.key for entrant in seating]
        rules = preset_rules(leg.game, cup.edition)
        begin(self.front, new_match(rules, players, self.front.fresh_seed(), occasion))


class Comings(_OfACup):
    """People join, leave and come back. Their points wait for them."""

    def caption(self) -> str:
        return self.voice("cup-people")

    def rows(self) -> Sequence[Row]:
        voice, entrants = self.voice, [it for it in self.cup.entrants if it.name]
        rows = [
            Row(
                entrant.name,
                value=voice("cup-here" if entrant.present else "cup-away"),
                turn=partial(self._flip, entrant),
                note=voice("cup-people-note"),
                name=f"entrant-{entrant.name}",
            )
            for entrant in entrants
        ]
        who = partial(who_sits, self.front, self.game, [it.name for it in entrants], self._join)
        return [
            *rows,
            self.row("cup-join", lambda: self.front.open(who()), ruled=True),
            Row(voice("cup-back"), self.leave, name="back"),
        ]

    def _flip(self, entrant: Entrant, _: int) -> None:
        def flip(cup: Cup) -> None:
            for same in (it for it in cup.entrants if it.key == entrant.key):
                same.present = not same.present
            _check_room(cup)

        self.change(flip)

    def _join(self, player: Player) -> None:
        def join(cup: Cup) -> None:
            cup.entrants.append(self.store.records.cups.entrant(player))
            _check_room(cup)

        self.change(join)
        self.focus = "back"


def _check_room(cup: Cup) -> None:
    if len(cup.present) > MOST_SEATS:
        raise Refusal(say("cup-full", most=MOST_SEATS))


def _flip_double(cup: Cup) -> None:
    cup.double_final = not cup.double_final


def _forget_deals(cup: Cup) -> None:
    if cup.next_leg:
        cup.next_leg.deals.clear()


def _end(cup: Cup) -> None:
    cup.legs = cup.played
