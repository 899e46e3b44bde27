"""Everyone whom the records know. Each has an id, so a new name or a merge follows them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import NamedTuple

from pydantic import JsonValue, TypeAdapter, ValidationError

from app.players import BOT_PREFIX, LONGEST_NAME, name_key, player_name
from app.store.database import Database
from app.store.save_index import fresh_id
from rules.core.errors import Refusal
from rules.core.match import Appearance, Match, Player
from rules.core.phrase import say
from rules.core.text import one_line
from seeds.rivals import rival_called

_LOOK = TypeAdapter(Appearance)


class Person(NamedTuple):
    """Each bot level and each rival is one too, with an id such as `bot:easy` or `bot:chispa`."""

    id: str
    name: str  # Empty once forgotten. A level's is its id.
    look: Appearance | None = None

    @property
    def is_bot(self) -> bool:
        return self.id.startswith(BOT_PREFIX)

    @property
    def player(self) -> Player:
        return Player(self.name, look=self.look, id=self.id)


class People:
    def __init__(self, database: Database) -> None:
        self._transaction, self._run = database.transaction, database.run

    def by_id(self) -> dict[str, Person]:
        """The id of somebody who was merged gives the person whom they became."""
        rows = self._run("SELECT id, name, look, merged_into FROM people")
        people = {id: Person(id, one_line(name or ""), _look(look)) for id, name, look, _ in rows}
        return {id: people[merged_into or id] for id, _, _, merged_into in rows}

    def known(self) -> list[Person]:
        """Those who can take a seat, by name."""
        people = {it for it in self.by_id().values() if it.name and not it.is_bot}
        return sorted(people, key=lambda it: name_key(it.name))

    def called(self, name: str) -> Person | None:
        return next((it for it in self.known() if name_key(it.name) == name_key(name)), None)

    def meet(self, name: str, id: str = "") -> Person:
        """The person of that name, who is new if there is none."""
        with self._transaction():
            return self.called(name) or self.add(name, id)

    def add(self, name: str | None, id: str = "") -> Person:
        """With no name, somebody forgotten."""
        id = id or fresh_id()
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)", (id, name))
            return self.by_id()[id]

    def dress(self, person: Person, look: Appearance) -> Person:
        self._run("UPDATE people SET look = ? WHERE id = ?", json.dumps(asdict(look)), person.id)
        return person._replace(look=look)

    # Who holds a seat

    def holders(self, match: Match) -> list[Person]:
        """Whose each seat is: who began in it, even if it has changed hands since."""
        with self._transaction():
            return [self._holder(match, seat) for seat in range(len(match.players))]

    def seated(self, match: Match) -> tuple[Player, ...]:
        """The match's players with their ids, and with their names and looks of today."""
        players: list[Player] = []
        for player, person in zip(match.players, self.holders(match), strict=True):
            taken = {name_key(it.name) for it in (*players, *match.players) if it is not player}
            is_free = person.name and not person.is_bot and name_key(person.name) not in taken
            name = person.name if is_free else player.name
            players.append(replace(player, name=name, look=person.look, id=person.id))
        return tuple(players)

    def bot(self, player: Player) -> Person:
        if player.style:
            return self.add(player.name, BOT_PREFIX + player.style.rival)
        if player.program:
            return self.add(file := BOT_PREFIX + one_line(player.program), file)
        return self.add(level := f"{BOT_PREFIX}{player.bot or 'normal'}", level)

    def once_called(self, name: str) -> Person:
        """For files from before there were ids, where a name may be one that has since changed."""
        with self._transaction():
            return self.ever_called(name) or self.add(name)

    def ever_called(self, name: str) -> Person | None:
        with self._transaction() as db:
            query = "SELECT person FROM former_names WHERE folded = ?"
            former = db.execute(query, (name_key(name),)).fetchone()
            return self.called(name) or (self.by_id()[former[0]] if former else None)

    def add_former_name(self, person: Person, name: str) -> None:
        self._run("REPLACE INTO former_names VALUES (?, ?)", name_key(name), person.id)

    def _holder(self, match: Match, seat: int) -> Person:
        player, has_changed = match.players[seat], seat in match.seats_changed
        if player.bot and not has_changed:
            return self.bot(player)
        is_bots = player.id.startswith(BOT_PREFIX)
        if is_bots and not has_changed:  # A rematch, after a person took over from a bot.
            return self.meet(player.name)
        if known := self.by_id().get(player.id):
            return known
        if player.id and not is_bots:  # It is from another computer, or the records were lost.
            return self.meet(player.name, player.id)
        if has_changed and (rival := rival_called(player.name, match.game.name)):
            return self.bot(rival)
        if has_changed and re.fullmatch(r"Bot \d+", player.name):
            return self.bot(player)
        return self.once_called(player.name) if match.moves else self.meet(player.name)

    # Changing names

    def named(self, name: str) -> Person:
        """A person, or else a bot. It raises a `Refusal` if there is none."""
        bots = (it for it in self.by_id().values() if it.is_bot and it.name)
        bot = next((it for it in bots if name_key(name) in (name_key(it.name), it.id)), None)
        if person := self.called(name) or bot:
            return person
        raise Refusal(say("records-no-name", name=name[: 2 * LONGEST_NAME]))

    def rename(self, person: Person, typed: str) -> Person:
        """If the name is somebody's already, the two become that one."""
        if person.is_bot:
            raise Refusal(say("records-bot-name"))
        name = player_name(typed, taken=())
        with self._transaction() as db:
            self.add_former_name(person, person.name)
            other = self.called(name)
            if other is None or other.id == person.id:
                db.execute("UPDATE people SET name = ? WHERE id = ?", (name, person.id))
                return person._replace(name=name)
            ids = {"old": person.id, "new": other.id}
            for table in ("results", "former_names", "notes"):
                db.execute(f"UPDATE OR IGNORE {table} SET person = :new WHERE person = :old", ids)
            db.execute("DELETE FROM notes WHERE person = :old", ids)
            db.execute(
                "UPDATE people SET name = NULL, look = NULL, merged_into = :new"
                " WHERE :old IN (id, merged_into)",
                ids,
            )
            return self.dress(other, person.look) if person.look and not other.look else other

    def forget(self, person: Person) -> None:
        """Their results stay, with no name, so that nobody else's rating or cup changes."""
        with self._transaction() as db:
            if person.is_bot:  # It will play again, and starts afresh.
                ids = self.add(None).id, person.id
                db.execute("UPDATE results SET person = ? WHERE person = ?", ids)
                return
            db.execute("UPDATE people SET name = NULL, look = NULL WHERE id = ?", (person.id,))
            for table in ("former_names", "notes"):
                db.execute(f"DELETE FROM {table} WHERE person = ?", (person.id,))

    # Whatever else is remembered of somebody. The id "" is this computer's.

    def notes(self, id: str, prefix: str = "") -> Mapping[str, JsonValue]:
        """Those whose keys start so, from the oldest."""
        rows = self._run("SELECT key, value FROM notes WHERE person = ? ORDER BY rowid", id)
        return {key: json.loads(value) for key, value in rows if key.startswith(prefix)}

    def note(self, id: str, key: str, value: JsonValue) -> None:
        """None takes the note away."""
        with self._transaction() as db:
            db.execute("DELETE FROM notes WHERE person = ? AND key = ?", (id, key))
            if value is not None:
                db.execute("INSERT INTO notes VALUES (?, ?, ?)", (id, key, json.dumps(value)))


def _look(stored: str | None) -> Appearance | None:
    with suppress(ValidationError):
        return _LOOK.validate_json(stored) if stored else None
    return None
