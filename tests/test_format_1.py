"""The two promises: programs that follow the manual, and files of format 1, keep working."""

import inspect
import json
import re
import shutil

import pytest

import rules
import rules.duel
import seeds
from app.store.files import settings_path
from app.store.save_format import decode, load
from app.store.settings import load_settings
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.recording import Recording
from rules.core.serialize import dump_state
from rules.mma.events import Injured
from screens.play.log import transcript
from seeds.catalog import LANGUAGES
from seeds.reading.rulesets import format_1_options
from seeds.voice import Voice
from tests.fixtures import FORMAT_1
from tests.matches import encoded, match_of, played_on

SAVES = [*sorted(FORMAT_1.glob("*finished.json")), *sorted(FORMAT_1.glob("phases/*.json"))]
COURSES = json.loads((FORMAT_1.parent / "courses.json").read_text())
RELEASED = ("mma", "treari", "duel")
every_save = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)


def holds(whole, part):
    """Whether JSON data has everything that `part` has. It may have gained keys."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            key in whole and holds(whole[key], value) for key, value in part.items()
        )
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (seeds.load, "game preset options"),
        (seeds.presets, "game"),
        (rules.duel.reckon, "numbers operation pieces"),
        (Voice, "language names rules"),
        *(
            (getattr(GAMES[game], method), parameters)
            for game in RELEASED
            for method, parameters in {
                "start": "rules seats seed",
                "actor": "state",
                "legal": "state",
                "apply": "state action",
                "view": "state seat",
                "imagine": "view seed",
                "outcome": "state",
            }.items()
        ),
    ],
)
def test_a_public_function_keeps_its_parameters(function, parameters):
    names = parameters.split()
    assert list(inspect.signature(function).parameters)[: len(names)] == names


def test_the_public_names_do_what_they_did():
    assert issubclass(rules.UnreadableAction, rules.IllegalAction)
    assert rules.duel.reckon((111, 20), "sumar", "1 11 2 0") == 14
    assert {"standard", "quick", "no-refill"} <= set(seeds.presets("mma"))
    assert {"standard", "quick", "big-hands", "even-start"} <= set(seeds.presets("treari"))
    assert {"standard", "quick", "fair"} <= set(seeds.presets("duel"))
    assert GAMES.get("chess") is None
    with pytest.raises(KeyError):
        GAMES["chess"]
    with pytest.raises(rules.IllegalAction) as refusal:
        rules.duel.reckon((111, 20), "dividir", "1 11 2 0")
    assert Voice("en").say(refusal.value.reason).startswith("That divides by zero.")


@pytest.mark.parametrize("was", COURSES, ids=lambda was: f"{was['game']}-{was['seed']}")
def test_a_seed_and_a_list_of_actions_lead_where_they_led(was):
    game = GAMES[was["game"]]
    rule_set = seeds.load(game.name, was["preset"], **format_1_options(game.name) | was["options"])
    kinds = {kind.model_fields["kind"].default: kind for kind in game.action_types}
    state = game.start(rule_set, was["seats"], was["seed"])
    for name, *values in was["actions"]:
        kind = kinds["aim" if name == "stun" else name]  # Treari's, as it is called today.
        _, *fields = kind.model_fields
        state, _ = game.apply(state, kind(**dict(zip(fields, values, strict=False))))
    assert holds(dump_state(state), was["end"])


def test_a_rule_file_that_names_a_retired_option_opens(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "mma"\n[options]\nclassic_bots = true\nko_margin = 7\n')
    assert seeds.load("mma", path) == seeds.load("mma", ko_margin=7)


@every_save
def test_a_save_opens_whole_reads_and_plays_on(path):
    match, stored = load(path)
    renamed = re.sub(rb'("phase":|"action":\{"kind":)"stun"', rb'\1"aim"', stored)
    assert holds(json.loads(encoded(match)), json.loads(renamed))
    assert bool(match.state.outcome) == path.stem.endswith("-finished")
    for language in LANGUAGES:
        assert len(list(transcript(Recording(match), language))) > 5
    assert played_on(match, None).state.outcome


@every_save
def test_a_save_replays_step_by_step(path):
    """It fails if a rule or the stream of chance changes, which old replays would feel."""
    match, _ = load(path)
    states = match.replayed()
    assert states
    for state, move in zip(states, match.moves, strict=False):
        events = match.game.apply(state, move.action)[1]
        # These saves tell a round's injuries only as part of the round.
        assert tuple(event for event in events if not isinstance(event, Injured)) == move.events


@every_save
def test_a_save_undoes_to_the_states_that_it_went_through(path):
    match, _ = load(path)
    states = match.replayed()
    with pytest.raises(Refusal) as refusal:
        while True:
            match.undo(match.moves[-1].seat)
            assert match.state == states[len(match.moves)]
    assert refusal.value.reason.key != "table-undo-other-version"


@pytest.mark.parametrize("name", ["mma-commit", "treari-send", "duel-answer"])
def test_a_slip_in_a_stored_save_can_be_taken_back(name):
    match, _ = load(FORMAT_1 / "phases" / f"{name}.json")
    made = len(match.moves)
    match.undo(match.moves[-1].seat)
    assert len(match.moves) == made - 1


@pytest.mark.parametrize("game", RELEASED)
def test_a_save_that_lacks_its_options_plays_them_by_the_old_rules(game):
    path = FORMAT_1 / "phases" / f"{game}-answer.json"
    data = json.loads(path.read_bytes())
    whole = load(path)[0]
    for option, value in format_1_options(game).items():
        if data["rules"]["options"].get(option) == value:
            del data["rules"]["options"][option]
    assert len(data["rules"]["options"]) <= 1  # Some MMA saves were dealt twelve cards.
    assert decode(json.dumps(data).encode()).state == whole.state


@pytest.mark.parametrize("game", RELEASED)
def test_every_option_says_how_a_save_without_it_plays(game):
    assert set(format_1_options(game)) == set(dict(seeds.load(game).options))


@pytest.mark.parametrize(("game", "cards"), [("mma", 111), ("treari", 84), ("duel", 0)])
def test_a_rule_set_opens_and_plays(game, cards):
    rule_set = seeds.load(game, FORMAT_1 / f"{game}.toml")
    assert (rule_set.options.max_laps, len(rule_set.deck)) == (50, cards)
    assert match_of(game, moves=None, rules=rule_set).state.outcome


def test_the_settings_open(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "settings.json", settings_path())
    settings, trouble = load_settings()
    assert trouble is None
    assert (settings.language, settings.theme, settings.animations) == ("es", "contrast", False)
    assert (settings.bot_pace, settings.players) == ("slow", ("Íñigo", "bot:hard"))


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("--help", "simulate"),
        ("-h", "simulate"),
        ("play --help", "--players"),
        ("--version", "sobremesa "),
        ("rules mma --version", "sobremesa "),
        ("rules MMA", "M52"),
        ("--lang es rules duel", "CINCO PARTES"),
        ("rules --lang=ES duel --ascii", "CINCO PARTES"),
        ("--export --rules QUICK rules mma", "prestige_to_win = 10"),
        ("rules mma --export --set KO-Margin='7' --set=max_laps=9", "ko_margin = 7"),
        ("check {files}/treari.toml", "84 cards"),
        ("replay {files}/duel-finished.json --text", "wins"),
        ("--text replay {files}/mma-unfinished.json", "MMA"),
        ("simulate duel --games +2 --seed -5 --jobs 1 --json", '"seed": -5'),
        ("--games 2 --jobs 1 simulate duel --players easy,bot:normal --against fair", "Wins"),
        ("simulate duel --games 1 --save-dir {home}/kept --rules {files}/duel.toml", "Wins"),
    ],
)
def test_a_command_line_works(run, home, line, printed):
    status, out, err = run(*(word.format(files=FORMAT_1, home=home) for word in line.split()))
    assert (status, err) == (0, "")
    assert printed in out


@pytest.mark.parametrize(
    "line",
    [
        "",
        "--ascii --lang en",
        "play MMA",
        "--seed 3 --players Ana,bot:hard play treari --rules quick --set dice=1",
        "resume {files}/mma-unfinished.json",
        "replay {files}/mma-finished.json",
    ],
)
def test_a_command_line_gets_as_far_as_the_terminal(run, line):
    status, _, err = run(*(word.format(files=FORMAT_1) for word in line.split()))
    assert status == 2
    assert "needs a terminal" in err
