"""The save format, and files that are not what they should be."""

import json
import os
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seeds
from app.store.files import saves_folder
from app.store.save_format import Encoder, decode, load
from app.store.save_index import first_unfinished, saved_matches
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.match import Appearance, Player
from rules.core.recording import Recording
from screens.play.log import transcript
from seeds.voice import Voice
from tests.fuzzing import damaged_save, opens_and_plays_or_is_refused
from tests.matches import encoded, match_of, played_on, stored


def contents(match):
    return match.players, match.seed, match.state, match.moves


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(seed=st.integers(-99, 10**15), moves=st.integers(0, 250))
def test_a_save_at_any_point_gives_the_same_state_and_the_same_future(game, seed, moves):
    match = match_of(game, "Íñigo,[/b],bot:hard", seed, moves, "random")
    resumed = decode(encoded(match))
    assert contents(resumed) == contents(match)
    assert contents(played_on(resumed, 60)) == contents(played_on(match, 60))


def test_saving_again_follows_moves_that_were_taken_back():
    match, encoder = match_of("toy", moves=3), Encoder()
    encoder.encode(match)
    match.undo(0)
    match.submit(match.game.legal(match.state)[-1], follows=True)
    assert contents(decode(encoder.encode(match))) == contents(match)


def test_a_history_too_long_to_open_loses_its_oldest_moves_and_the_match_goes_on(monkeypatch):
    match = match_of("treari", moves=60)
    monkeypatch.setattr("app.store.save_format.HISTORY_BYTES", 2000)
    resumed = decode(encoded(match))
    assert 5 < len(resumed.moves) < 30
    assert resumed.moves == match.moves[-len(resumed.moves) :]
    assert resumed.state == match.state
    assert played_on(resumed, None).state.outcome


def test_a_save_holds_its_own_rules():
    rules = seeds.load("toy", points_to_win=9)
    assert decode(encoded(match_of("toy", rules=rules))).state.rules == rules


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    ],
)
@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_a_save_that_an_editor_wrote_again_opens_as_the_original(game, rewrite):
    match = match_of(game, "Íñigo,Ana", moves=12)
    again = decode(rewrite(encoded(match).decode()))
    assert again.replayed()
    assert contents(played_on(again, 40)) == contents(played_on(match, 40))


def test_when_the_actions_no_longer_lead_to_the_state_it_still_resumes_and_reads():
    match = match_of("toy", moves=4)
    save = json.loads(encoded(match)) | {"seed": 99}
    resumed = decode(json.dumps(save).encode())
    recording = Recording(resumed)
    assert not recording.is_faithful
    assert list(transcript(recording, "en")) == list(transcript(Recording(match), "en"))
    assert played_on(resumed, None).state.outcome


def edited(**changes):
    def edit(data):
        save = json.loads(data)
        for place, value in changes.items():
            *parents, key = place.split("__")
            (save[parents[0]] if parents else save)[key] = value
        return json.dumps(save).encode()

    return edit


FAULTS = [
    (lambda data: data[: len(data) // 2], "It is cut short"),
    (lambda data: data[: data.index(b"}") + 1], "It is cut short"),
    (lambda data: b"", "It is empty."),
    (lambda data: b"Dear diary", "it holds no JSON"),
    (lambda data: b'{"name": "another program"}', "It is not a Sobremesa save."),
    (lambda data: b'{"a":' * 100_000, "It is nested too deeply."),
    (lambda data: data.replace(b'"seed":', b'"seed"'), "It is damaged at line 4."),
    (lambda data: data + b" " * 20_000_000, "It is over the limit of 20 MB."),
    (edited(format=2), "It is from a newer Sobremesa (format 2)."),
    (edited(game="../chess"), 'a match of "../chess", a game that this version does not have'),
    (edited(players=[{"name": "\x1b[2J"}, {"name": "b"}]), "control characters"),
    (edited(players=[{"name": "a"}, {"name": "A"}]), "Two players are called A."),
    (edited(state__deck=[]), "a match that cannot be (cards were made or lost)"),
    (edited(state__laid=["unicorn"]), "a match that cannot be (laid.0)"),
    (edited(state__actor=2), "a match that cannot be (actor)"),
    (edited(state__actor=None), "neither over nor under way"),
    (edited(state__lap=0), "the lap is out of range"),
    (edited(state__seats=3), "the seats and the players differ"),
    (edited(state__actor=None, state__outcome={"winners": [0], "reason": "x"}), "the outcome"),
    (edited(moves=[{"seat": 0, "action": {"kind": "last-lap"}, "events": [{}]}]), "no known kind"),
]


@pytest.mark.parametrize(("spoil", "told"), FAULTS, ids=[told for _, told in FAULTS])
def test_a_faulty_save_names_its_fault_stays_untouched_and_hides_no_other(run, spoil, told):
    good = stored(match_of("toy", moves=3), "good.json")
    bad = saves_folder() / "bad.json"
    bad.write_bytes(data := spoil(good.read_bytes()))
    status, _, err = run("resume", bad)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("bad.json: ")
    assert told in err
    assert bad.read_bytes() == data
    assert {saved.path: saved.problem for saved in saved_matches()}[good] is None


def test_the_shelf_lists_the_latest_first_and_continues_the_latest_unfinished():
    matches = {"old": match_of("toy", moves=2), "new": match_of("toy", moves=4)}
    for age, (name, match) in enumerate((matches | {"over": match_of("toy", moves=None)}).items()):
        os.utime(stored(match, f"{name}.json"), (age, age))
    assert [(saved.path.stem, saved.over) for saved in saved_matches()] == [
        ("over", True),
        ("new", False),
        ("old", False),
    ]
    latest = first_unfinished(saved_matches())
    points = matches["new"].state.points
    assert (latest.game, latest.lap) == ("toy", 3)
    assert latest.standings == (("Ana", points[0]), ("Luis", points[1]))
    assert contents(load(latest.path)[0]) == contents(matches["new"])


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_save_opens_and_plays_or_is_refused(game):
    random = Random(1)
    saves = [encoded(match_of(game, "Ana,Luis,Eva", moves=moves)) for moves in (0, 9, 26, 41)]
    opened = [opens_and_plays_or_is_refused(damaged_save(save, random)) for save in saves * 25]
    assert set(opened) == {True, False}


def test_a_refusal_names_no_card():
    with pytest.raises(Refusal) as refusal:
        decode(edited(state__hands=[["whale", 3]])(encoded(match_of("toy"))))
    assert "whale" not in Voice("en").say(refusal.value.reason)


def test_what_the_table_agreed_and_how_people_look_are_saved():
    match, changes = match_of("toy"), []
    match.players = (Player("Ana", look=Appearance(skin=3), id="a1"), match.players[1])
    match.changed = lambda: changes.append(decode(encoded(match)))
    Handle(match).agree("calls", {"0": [2, 3]})
    (saved,) = changes
    assert (saved.agreed, saved.players) == ({"calls": {"0": [2, 3]}}, match.players)
