"""Who sits where, and how long they will take: shared by the set-up of a match and of a cup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import prod

from app.menus.people import Look, Take, Who, ask_name
from app.menus.sheet import Front, Sheet
from app.players import (
    SEAT_KINDS,
    as_word,
    checked_players,
    name_key,
    parse_players,
    player_name,
    spare_name,
)
from rules.core.chance import Chance
from rules.core.errors import Refusal
from rules.core.match import Player
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from screens.art.people import portrait_of
from screens.art.picture import Art
from screens.widgets.rows import Row, turned
from seeds.editions import nearest_edition, preset_rules
from seeds.folders import seed_file
from seeds.rivals import habit_line, rivals
from seeds.voice import Voice

_SEAT = "seat-"
# Assumed, with the reading and the thinking that go with each.
KEY_SECONDS, CURTAIN_SECONDS = 3.0, 6.0


def kind_of(voice: Voice, game: str, player: Player) -> str:
    """Which bot it is. Empty for a person."""
    if player.style:
        cast = list(rivals(game))
        return voice("setup-rival", rank=cast.index(player.style.rival) + 1, rivals=len(cast))
    return voice(f"word-level-{player.bot}") if player.bot else ""


def free_bots(voice: Voice, game: str, taken: Sequence[str]) -> Iterator[Player]:
    name, busy = spare_name(voice, "name-bot", taken), set(map(name_key, taken))
    yield from (Player(name, level) for level in SEAT_KINDS if level)
    yield from (it for it in rivals(game).values() if name_key(it.name) not in busy)


def who_sits(front: Front, game: str, taken: Sequence[str], take: Take) -> Who:
    """The choice among people, bots and rivals."""
    who = Who(front, "people-who-plays", take, taken, game)
    for bot in free_bots(voice := who.voice, game, taken):
        note = habit_line(voice, game, bot) or voice(f"people-bot-{bot.bot}")
        row = who.choice(as_word(bot), bot, kind_of(voice, game, bot), note)
        who.others.append(replace(row, ruled=not who.others))
    return who


class Seats(Sheet):
    """It opens with the last table. Its list must have a row named "start"."""

    label_width = 22

    def __init__(
        self, front: Front, game: str | None, seats: range, players: Sequence[Player] = ()
    ) -> None:
        super().__init__(front, game)
        self._known = self.store.known()
        self.seats: list[Player | None] = [*(players or self._last_table())[: seats[-1]]]
        self.seats += [None] * (seats[0] - len(self.seats))

    @property
    def players(self) -> list[Player]:
        """An empty seat counts as a person's."""
        return [player or Player("") for player in self.seats]

    def load(self, stopped: Callable[[], bool]) -> None:
        self._known = self.store.known()

    def seat_rows(self, seats: range) -> list[Row]:
        rows = [self._seat_row(seat, seats) for seat in range(len(self.seats))]
        if len(self.seats) < seats[-1]:
            rows.append(self.row("setup-add", partial(self._choose, len(self.seats), seats)))
        return [
            *rows,
            self.row("setup-rotate", self._rotate),
            self.row("setup-shuffle", self._shuffle),
        ]

    def full_table(self) -> list[Player]:
        """It raises a `Refusal` if a seat is empty."""
        if None in self.seats:
            raise Refusal(say("setup-seat-empty", seat=self.seats.index(None) + 1))
        return checked_players(self.players)

    def minutes(self, rules: RuleSet) -> int:
        return estimated_minutes(rules, self.players, self.store.settings.bot_pause)

    def picture(self, row: str) -> Art | None:
        player = self.seats[int(row.removeprefix(_SEAT))] if row.startswith(_SEAT) else None
        return portrait_of(player) if player else super().picture(row)

    def take_letter(self, row: str, letter: str) -> bool:
        if row != "add" and not row.startswith(_SEAT):
            return False
        seat = len(self.seats) if row == "add" else int(row.removeprefix(_SEAT))
        ask_name(self.front, self._names_but(seat), partial(self._seat, seat), letter)
        return True

    def _last_table(self) -> list[Player]:
        with suppress(Refusal):
            table = parse_players(self.store.settings.players, self.voice, self.game)
            table = [it if it.bot else self.store.today(it.name) or it for it in table]
            return list(dict.fromkeys(table))  # Two may have been merged.
        return []

    def _names_but(self, seat: int) -> list[str]:
        return [it.name for other, it in enumerate(self.seats) if it and other != seat]

    def _seat_row(self, seat: int, seats: range) -> Row:
        voice, player = self.voice, self.seats[seat]
        habit = habit_line(voice, self.game, player) if player else ""
        kind = kind_of(voice, self.game, player) if player else voice("setup-who")
        return Row(
            f"{seat + 1} {player.name if player else ''}",
            partial(self._choose, seat, seats),
            value=kind or voice("word-level-person"),
            turn=partial(self._turn, seat),
            note=habit or voice("setup-seat-note"),
            name=f"{_SEAT}{seat}",
        )

    def _turn(self, seat: int, step: int) -> None:
        taken, now = self._names_but(seat), self.seats[seat]
        people = (it for it in self._known if name_key(it.name) not in map(name_key, taken))
        free = [*people, *free_bots(self.voice, self.game, taken)]
        self.seats[seat] = turned(free if now in free else [now, *free], now, step)

    def _choose(self, seat: int, seats: range) -> None:
        front, take = self.front, partial(self._seat, seat)
        who = who_sits(front, self.game, taken := self._names_but(seat), take)
        player = self.seats[seat] if seat < len(self.seats) else None
        deeds: dict[str, Callable[[], object]] = {}
        if player and not player.bot:
            deeds["people-look"] = lambda: front.open(Look(front, player, take))
        elif player and not player.style:
            name = partial(player_name, taken=taken)
            deeds["people-name-bot"] = lambda: front.ask(
                "people-name-bot", name, lambda it: take(replace(player, name=it))
            )
        if seats[0] < len(self.seats) and seat < len(self.seats):
            deeds["setup-remove"] = lambda: self.seats.pop(seat)
        who.others[:0] = (self.row(key, partial(_after, who, it)) for key, it in deeds.items())
        front.open(who)

    def _seat(self, seat: int, player: Player) -> None:
        was_empty = self.seats[seat : seat + 1] == [None]
        self.seats[seat : seat + 1] = [player]
        if was_empty:
            self.focus = f"{_SEAT}{self.seats.index(None)}" if None in self.seats else "add"

    def _rotate(self) -> None:
        self.seats.append(self.seats.pop(0))

    def _shuffle(self) -> None:
        self.seats = list(Chance(self.front.fresh_seed()).shuffled(self.seats))


def _after(sheet: Sheet, deed: Callable[[], object]) -> None:
    sheet.leave()
    deed()


def estimated_minutes(rules: RuleSet, players: Sequence[Player], bot_pause: float) -> int:
    """From the keys and curtains that `benchmarks/pace.py` counted at the nearest edition and
    table, scaled by the players and by the options that set a match's length. A bot's key takes
    its pause, and it needs no curtain. In fives, because it is no more exact than that."""
    pace, edition = seed_file(rules.game, "pace"), nearest_edition(rules)
    ours, measured = rules.options, preset_rules(rules.game, edition).options
    seats = min(pace[edition], key=lambda counted: abs(int(counted) - len(players)))
    people, counted = sum(not player.bot for player in players), pace[edition][seats]
    seconds = counted["keys"] * (people * KEY_SECONDS + (len(players) - people) * bot_pause)
    if people > 1:
        seconds += counted["curtains"] * people * CURTAIN_SECONDS
    length = prod(getattr(ours, it) / getattr(measured, it) for it in pace["grows_with"])
    return 5 * max(1, round(float(seconds / int(seats) * length) / 300))
