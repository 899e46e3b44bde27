"""What users stored with a release opens, whole, in every later one."""

import json
import shutil

import pytest

import seeds
from app.saves.format import load
from app.settings_file import load_settings
from app.storage import settings_path
from rules.core.recording import Recording
from screens.replay_log import transcript
from screens.settings import Settings
from seeds.catalog import LANGUAGES
from tests.fixtures import FORMAT_1
from tests.matches import encoded, match_of, played_on

GAMES = ("mma", "treari", "duel")
SAVES = [FORMAT_1 / f"{game}-{end}.json" for game in GAMES for end in ("finished", "unfinished")]
every_save = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)


@every_save
def test_a_save_opens_whole_reads_and_plays_on(path):
    match, stored = load(path)
    assert json.loads(encoded(match)) == json.loads(stored)
    assert bool(match.state.outcome) == path.stem.endswith("-finished")
    for language in LANGUAGES:
        assert len(list(transcript(Recording(match), language))) > 10
    assert played_on(match, None).state.outcome


@every_save
def test_a_recorded_match_still_plays_out_the_same(path):
    """It fails if a rule or the stream of chance changes, which old replays would feel."""
    match, _ = load(path)
    states = match.replayed()
    assert states
    for state, move in zip(states, match.moves, strict=False):
        assert match.game.apply(state, move.action)[1] == move.events


@pytest.mark.parametrize(("game", "cards"), [("mma", 111), ("treari", 84), ("duel", 0)])
def test_a_rule_set_opens_and_plays(game, cards):
    rules = seeds.load(game, FORMAT_1 / f"{game}.toml")
    assert (rules.options.max_laps, len(rules.deck)) == (50, cards)
    assert match_of(game, moves=None, rules=rules).state.outcome


def test_the_settings_open(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "settings.json", settings_path())
    stored = Settings("es", "contrast", False, "slow", ("Íñigo", "bot:hard"))
    assert load_settings() == (stored, None)
