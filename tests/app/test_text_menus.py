"""`sobremesa --text`: the menus, the cup, the circuit and the pause menu, in plain lines."""

import io

import pytest

from app.store.records import Records
from app.store.store import Store
from rules.core.actions import CallLastLap, ChangeSeat, Concede
from tests.app.test_text_play import only_save

HINTS = "hint;;" * 400


@pytest.fixture
def typing(run, monkeypatch):
    def typing(lines, *words):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace(";", "\n") + "\n"))
        status, out, _ = run(*words, "--text")
        assert (status, "\x1b[3" in out.replace("\x1b[3J", "")) == (0, False)
        return out

    return typing


def test_a_newcomer_gives_a_name_learns_a_game_and_is_offered_a_bot(typing):
    out = typing(f"learn;five;Ana;hair colour+;that;{HINTS}against;quit")
    assert "Now play against a bot" in out
    assert "1. 1 Ana: person (+/-)\n2. 2 Bot 1: easy bot" in out
    assert only_save().occasion.guided
    assert Store().person("Ana").look


def test_a_cup_is_played_and_found_in_the_history(typing):
    Store().change_settings(players=("Eva", "Pau"))
    out = typing(
        "cup;matches-;matches-;match 1-;start;2;match 1;play;pause;concede;pau;2;"
        "standings;main;history;cups;back;people;eva;rating at;back;back;matches;1;watch;quit"
    )
    assert out.count("Eva wins the cup!") == 2
    assert "1000 → " in out
    assert "house, cup" in out


def test_a_step_of_the_circuit_is_lost_and_tried_again(typing):
    out = typing("circuit;8?;8;Ana;that;8;play;pause;concede;ana;yes;try;quit")
    assert "☆ Win without ever falling behind." in out
    assert "Step 1 is still to be won." in out
    assert "Last lap" not in out
    assert Records().players()[0].matches == 1


def test_a_match_can_change_seats_call_the_last_lap_and_concede(typing):
    lines = "pause;people;eva+;back;last lap;2;pause;concede;luis;1;luis;2;quit"
    typing(lines, "play", "duel", "--players", "Ana,Luis,Eva")
    actions = [move.action for move in only_save().moves]
    assert actions == [ChangeSeat(seat=2, bot="easy"), CallLastLap(), Concede(seat=1)]


def test_pausing_hides_the_hand_and_leaving_for_the_menu_offers_continue(typing):
    out = typing("1;pause;leave;continue;go on;quit", "play", "toy", "--players", "Ana,Luis")
    assert out.index("\x1b[3J") < out.index("Pause ·") < out.index("1. Continue")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("99", "There is no choice 99"),
        ("zzz", 'called "zzz"'),
        ("", "Type a choice"),
        ("the", "fits"),
    ],
)
def test_a_line_that_picks_nothing_gets_a_message(typing, line, told):
    assert told in typing(line)


def test_the_language_changes_at_once(typing):
    assert "La copa de la noche" in typing("language")
