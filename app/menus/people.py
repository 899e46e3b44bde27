"""Who is it? Picking somebody who is known, or meeting somebody new, with a name and a look."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import TypeAlias

from app.menus.sheet import Front, Sheet
from app.players import name_key, player_name
from rules.core.match import Appearance, Player
from screens.art.people import appearance_of, choices_of, figure_of, portrait_of
from screens.art.picture import Art
from screens.widgets.rows import Row
from seeds.folders import art_file

Take: TypeAlias = Callable[[Player], object]


def ask_name(front: Front, taken: Sequence[str], take: Take, typed: str = "") -> None:
    """A name that is known is that person. A new one is asked for a look, this once."""

    def meet(name: str) -> None:
        if known := front.store.person(name):
            take(known)
        else:
            front.open(Look(front, Player(name), take))

    front.ask("people-new", partial(player_name, taken=taken), meet, typed)


class Who(Sheet):
    """The people who are not `taken`, and then any `others`. It closes before it calls `take`."""

    layout = "beside"

    def __init__(
        self, front: Front, key: str, take: Take, taken: Sequence[str] = (), game: str = ""
    ) -> None:
        super().__init__(front, game)
        self._key, self._take, self._taken = key, take, taken
        busy = set(map(name_key, taken))
        people = (it for it in self.store.known() if name_key(it.name) not in busy)
        self._faces = {f"person-{it.name}": it for it in people}
        self._people = [self.choice(name, it) for name, it in self._faces.items()]
        self.others: list[Row] = []

    def title(self) -> str:
        return self.voice(self._key)

    def choice(self, name: str, player: Player, value: str = "", note: str = "") -> Row:
        self._faces[name] = player
        return Row(player.name, partial(self._pick, player), value, note=note, name=name)

    def rows(self) -> Sequence[Row]:
        return [*self._people, self.row("people-add", self._meet), *self.others]

    def picture(self, row: str) -> Art | None:
        return portrait_of(self._faces[row]) if row in self._faces else super().picture(row)

    def take_letter(self, row: str, letter: str) -> bool:
        self._meet(letter)
        return True

    def _meet(self, typed: str = "") -> None:
        ask_name(self.front, self._taken, self._pick, typed)

    def _pick(self, player: Player) -> None:
        self.leave()
        self._take(player)


def ask_who(front: Front, key: str, take: Take, game: str = "") -> None:
    """For one person, as in a guide or the circuit."""
    if front.store.known():
        front.open(Who(front, key, take, game=game))
    else:
        ask_name(front, (), take)


class Look(Sheet):
    """However it is left, the look on show is kept."""

    layout, label_width = "beside", 16

    def __init__(self, front: Front, player: Player, take: Take = lambda player: None) -> None:
        super().__init__(front)
        self._player, self._look, self._take = player, appearance_of(player), take

    def title(self) -> str:
        return self._player.name

    def caption(self) -> str:
        return self.voice("people-look-caption")

    def rows(self) -> Sequence[Row]:
        parts = [self._part_row(part.name) for part in fields(Appearance)]
        parts[0] = replace(parts[0], ruled=True)
        return [self.row("people-done", self.leave), *parts]

    def picture(self, row: str) -> Art | None:
        return figure_of(replace(self._player, look=self._look))

    def leave(self) -> None:
        super().leave()
        self._take(self.store.dress(replace(self._player, look=self._look)))

    def _part_row(self, part: str) -> Row:
        voice, count = self.voice, choices_of(part)
        chosen: int = getattr(self._look, part) % count
        if layers := art_file(None, "portraits")["people"].get(part):
            value = voice(f"people-layer-{layers[chosen] or 'none'}")
        else:
            value = voice("people-shade", number=chosen + 1, count=count)

        def turn(step: int) -> None:
            self._look = replace(self._look, **{part: (chosen + step) % count})

        note = voice("people-part-note")
        return Row(voice(f"people-{part}"), None, value, turn, note, name=part)
