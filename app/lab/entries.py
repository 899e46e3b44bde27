"""A tally as labelled rows. Cards are ranked only as far as the matches can tell them apart."""

from dataclasses import dataclass, replace
from itertools import groupby

from app.lab.runner import Experiment
from app.lab.tally import Ratio, Tally
from app.own_bots.process import BotFile
from rules import GAMES
from rules.core.phrase import Named
from seeds.editions import own_cards
from seeds.voice import Voice


@dataclass(frozen=True)
class Entry:
    title: str
    label: str
    ratio: Ratio
    is_card: bool = False
    is_own: bool = False  # A card that its author made or changed.
    rank: int = 0  # 1 or -1 for a card that is above or below its table by more than chance.


Key = tuple[str, str]  # A table and a row, as the JSON names them.
Entries = dict[Key, Entry]


def entries(experiment: Experiment, tally: Tally, language: str) -> Entries:
    game, voice = experiment.game, Voice(language, rules=experiment.rules)
    found: Entries = {}

    def note(table: str, row: object, label: str, ratio: Ratio) -> None:
        found[table, str(row)] = Entry(voice(f"lab-{table}"), label, ratio)

    for index, player in enumerate(experiment.players):
        name = player.typed if isinstance(player, BotFile) else voice(f"word-level-{player}")
        label = f"{index + 1} {name}"
        note("players", index, label, tally.share(tally.wins_by_player[index]))
    note("players", "draws", voice("lab-draws"), tally.share(tally.draws))
    for seat in range(tally.seats):
        label = voice("lab-seat", number=seat + 1)
        note("seats", seat, label, tally.share(tally.wins_by_seat[seat]))
    note("length", "laps", voice("lab-laps"), tally.mean_laps)
    note("length", "decisions", voice("lab-decisions"), tally.mean_decisions)
    for ending in GAMES[game].endings:
        label = voice(f"{game}-about-ending-{ending}", **dict(experiment.rules.options))
        note("endings", ending, label, tally.share(tally.endings[ending]))
    cards: Entries = {}
    own = own_cards(experiment.rules)
    for (table, row), ratio in tally.figures.items():
        title = voice(f"{game}-stat-{table}")
        if ratio.wholes and isinstance(row, Named):
            is_own = row.card in own
            label = voice("lab-own-card", card=row) if is_own else voice.say(row)
            cards[table, row.card] = Entry(title, label, ratio, is_card=True, is_own=is_own)
        elif ratio.wholes:
            found[table, str(row)] = Entry(title, voice(f"{game}-stat-{table}-{row}"), ratio)
    for _, keys in groupby(sorted(cards), key=lambda key: key[0]):
        found |= _ranked({key: cards[key] for key in keys})
    return found


def real_differences(ours: Entries, theirs: Entries, comparisons: int = 1) -> list[Key]:
    """The rows that differ by more than chance would, allowing for how many are compared."""
    shared = [key for key in ours if key in theirs]
    tries = len(shared) * comparisons
    return [key for key in shared if ours[key].ratio.differs_from(theirs[key].ratio, tries)]


def _ranked(table: Entries) -> Entries:
    """The author's own, those above, the rest by name, and those below."""
    usual = sum((entry.ratio for entry in table.values()), Ratio()).value
    for key, entry in table.items():
        if entry.ratio.stands_apart_from(usual, len(table)):
            table[key] = replace(entry, rank=1 if entry.ratio.value > usual else -1)
    return dict(
        sorted(table.items(), key=lambda item: (not item[1].is_own, -item[1].rank, item[1].label))
    )
