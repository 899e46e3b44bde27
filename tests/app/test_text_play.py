"""Whole matches in plain lines."""

import io
import re
import subprocess
import sys

import pytest

import seeds
from app.store.files import saves_folder
from app.store.save_format import load
from rules import GAMES
from rules.core.chance import Chance
from rules.core.events import seen_by
from rules.core.handle import Handle
from screens.play.flow import Flow
from screens.play.shown import Mode
from screens.play.text_play import TextPlay
from tests.kits import kit_for
from tests.matches import match_of
from tests.screens.secrecy import marks_in, with_marked_cards

BY_THE_HINT = "hint\n\n" * 3000
SHORT = {"mma": ["--set", "prestige_to_win=8"], "treari": ["--set", "dice=1"]}


@pytest.fixture
def typing(run, monkeypatch):
    def typing(lines, *words):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        return run(*words, "--text")

    return typing


def only_save():
    (path,) = saves_folder().glob("*.json")
    return load(path)[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["es", "en"])
def test_one_person_follows_the_hint_to_the_end_with_no_drawing_or_escape_code(
    typing, game, language
):
    rules = ["--rules", "house"] if language == "es" and game != "toy" else SHORT.get(game, [])
    table = ("--players", "Ana,bot:easy,bot:chispa", "--seed", 3, "--lang", language, *rules)
    status, out, err = typing(BY_THE_HINT, "play", game, *table)
    assert (status, err) == (0, "")
    assert only_save().state.outcome
    assert not re.search("[\x1b\u2500-\u259f]", out)


def test_a_wrong_line_gets_a_reason_and_the_end_of_input_saves(typing):
    lines = "99\nzzz\n\ntable\nhand\nlog\nrules\nundo\n1\n"
    status, out, err = typing(lines, "play", "toy", "--players", "Ana,bot:easy", "--seed", 1)
    assert (status, len(only_save().moves)) == (0, 2)
    assert "99" in out and "zzz" in out
    assert "The match is saved" in err
    card = only_save().state.hands[0][0]
    typing(f"{card.upper()}\nquit\n1\n", "resume")
    assert [move.action.card for move in only_save().moves][2:3] == [card]
    assert len(only_save().moves) == 4


def test_it_imports_no_textual():
    code = (
        "import sys; from app.cli import main\n"
        "for it in ('mma', 'treari', 'duel'): main(['play', it, '--players', 'a,b', '--text'])\n"
        "sys.exit('textual' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True).returncode == 0
    )


class Table:
    """People at a text terminal, who check all that is on it since it was last wiped."""

    def __init__(self, match):
        self.match, self.flow = match, Flow(Handle(match), "en")
        self.lines, self.sitting, self.hands_seen, self.chance = [], None, 0, Chance(1)
        self.public, self.last = set(), ""

    def write(self, *lines):
        self.lines += lines

    def wipe(self):
        self.lines, self.sitting = [], None

    def read_unseen(self):
        return self.read()

    def read(self):
        state, kit, flow = self.match.state, kit_for(self.match.game.name), self.flow
        self.public |= marks_in(seen_by(None, self.match.events()))
        self.public |= set(state.rules.cards) - kit.hidden(state, None)
        secrets = marks_in(self.lines) - self.public
        assert not secrets & kit.hidden(state, self.sitting)
        self.hands_seen += bool(secrets)
        if flow.shown.mode is Mode.CURTAIN:
            assert not secrets, "a hand is on the screen as the next person sits down"
            self.sitting = flow.shown.stack.seat
            return str(self.sitting + 1)
        if flow.shown.mode is Mode.QUESTION and flow.shown.stack.question.digits:
            return self.chance.pick(
                ["1", flow.voice.names[self.chance.pick([*flow.shown.stack.question.digits])]]
            )
        if flow.shown.adviser.hint and self.chance.below(8):
            return ""
        return self.chance.pick(["hint"] * 8 + ["hand", "table", "log", "undo", "back", "1"])


@pytest.mark.parametrize("game", ["mma", "treari", "toy"])
def test_a_hand_is_wiped_before_the_next_person_sits_down(game):
    rules = with_marked_cards(seeds.load(game, max_laps=4))
    table = Table(match_of(game, "Ana,Luis,Eva", rules=rules))
    TextPlay(table.flow, table).run()
    assert table.match.state.outcome
    assert table.hands_seen > 5
