"""Everything that we parse gives a result or a refusal that can be told."""

import os
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import tomlkit

from app.players import parse_players
from app.workshop.export import as_toml, exported
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.text import is_printable
from rules.duel import understand
from seeds.reading.rulesets import read_file, with_options
from seeds.voice import Voice
from tests import fuzzing
from tests.matches import NAMES, encoded, match_of, spread, standard, turns
from tests.soak import tables

BATCH = 1000
LISTS = (".csv", ".xlsx")
SCRAPS = [
    "atacar", "defend", "la", "CABEZA", "pies", "à", "símbolo", "sumar", "menos", "par", "azar",
    "Luis", "y", "bot:", "bot:hard", "true", "+", "-", "×", "/", "÷", "=", ",", ".", ";", '"', "'",
    "(", "[/b]", "{", "$x", "0", "1", "05", "11", "111", "20", "999999999", "1e9", "²", "٣", "雷",
    "👍🏽", "\x1b[2J", "\0", "\u202e", "\u0301", "\udc80", "\n", " ", " ", " ", "9" * 5000,
]  # fmt: skip
CARD_FIELDS = ["copies", "name", "name.es", "strength", "ability", "ability.what", "kind", ""]


def scraps(random):
    return "".join(random.choices(SCRAPS, k=random.randint(0, 6)))


def run(seed, count):
    random, done = Random(seed), Counter()
    game = tables.GAMES[seed % len(tables.GAMES)]
    parsers = Parsers(game, seed, random)
    each = [parsers.speech, parsers.names, parsers.setting, parsers.rule_file, parsers.save]
    each += [parsers.card_list]
    for number in range(count):
        parser = each[number % len(each)]
        try:
            accepted = parser() is not False
        except Refusal as refusal:
            voice = Voice(random.choice(("es", "en")), NAMES, standard("duel"))
            assert all(map(is_printable, voice.say(refusal.reasons)))
            accepted = False
        done[f"{parser.__name__} {'read' if accepted else 'refused'}"] += 1
    return done


class Parsers:
    def __init__(self, game, seed, random):
        self._game, self._random = game, random
        self._duels = spread([turn.before for turn in turns("duel", 5, seed)], 60)
        self._export = as_toml(standard(game), "es")
        self._file = Path(os.environ["SOBREMESA_HOME"]) / "fuzzed.toml"
        self._lists = {it: exported(standard(game), "es", Path(f"a{it}")) for it in LISTS}
        self._file.parent.mkdir(exist_ok=True)
        matches = (match_of(game, "a,b,c", seed, random.randrange(80)) for _ in range(6))
        self._saves = list(map(encoded, matches))

    def speech(self):
        state, duel = self._random.choice(self._duels), GAMES["duel"]
        words = " ".join(scraps(self._random) for _ in range(self._random.randint(1, 2)))
        duel.apply(state, understand(words, duel.view(state, state.actor), NAMES[:5]))

    def names(self):
        players = parse_players([scraps(self._random) for _ in range(2)], Voice("en"))
        assert all(map(is_printable, "".join(player.name for player in players)))

    def setting(self):
        random = self._random
        option = random.choice([*dict(standard(self._game).options), scraps(random)])
        value = random.choice([str(random.randint(-1, 20)), scraps(random)])
        card = random.choice([*standard(self._game).cards, "x"])
        key = random.choice([option, option, f"cards.{card}.{random.choice(CARD_FIELDS)}"])
        with_options(standard(self._game), {key: value})

    def rule_file(self):
        if self._random.randrange(3):
            data = tomllib.loads(self._export)
            fuzzing.damage(data, self._random, [v for v in fuzzing.ODD_VALUES if v is not None])
            self._file.write_text(tomlkit.dumps(data), "utf-8")
        else:
            self._file.write_bytes(fuzzing.damaged_bytes(self._export.encode(), self._random))
        rules = read_file(self._file).rules
        players = ",".join(NAMES[: rules.options.min_players])
        assert all(map(Voice("en", rules=rules).card_text, rules.cards))
        match_of(rules.game, players, moves=40, level="random", rules=rules)

    def card_list(self):
        random, file = self._random, self._file.with_suffix(self._random.choice(LISTS))
        data = self._lists[file.suffix]
        if file.suffix == ".csv" and random.randrange(3):
            cells = data.split(b",")
            cells[random.randrange(len(cells))] = scraps(random).encode(errors="replace")
            file.write_bytes(b",".join(cells))
        else:
            file.write_bytes(fuzzing.damaged_bytes(data, random))
        rules = read_file(file).rules
        assert all(map(Voice("es", rules=rules).card_text, rules.cards))

    def save(self):
        damaged = fuzzing.damaged_save(self._random.choice(self._saves), self._random)
        return fuzzing.opens_and_plays_or_is_refused(damaged)
