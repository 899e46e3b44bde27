"""The fallen choose which event strikes."""

from dataclasses import replace

import pytest

import seeds
from rules.core.actions import CallLastLap
from rules.core.bots import playout
from rules.core.serialize import Reader, dump_state
from rules.treari import events
from rules.treari.actions import END_TURN, ChooseOmen
from rules.treari.game import GAME
from rules.treari.previews import preview
from rules.treari.ruleset import Rules
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.treari.scenario import A1, ANA, EVA, LUIS, MARTA, NAMES, scenario, side

pytestmark = pytest.mark.rule("T3")


def with_omens(table, *omens):
    table.state = replace(table.state, omens=omens)
    return table


def luis_falls(fallen_choose=True):
    sides = side("two"), side(lives=1), side("four"), side()
    return scenario(*sides, fallen_choose=fallen_choose).launch(A1).all_pass().end_turn()


def test_a_fallen_player_keeps_their_place_and_their_choice_strikes_at_once():
    table = luis_falls()
    assert (table.phase, table.actor, len(set(table.omens))) == ("omen", LUIS, 2)
    assert not GAME.phases["omen"].private
    assert GAME.legal(table.state) == [ChooseOmen(card=card) for card in table.omens]
    with_omens(table, "truce", "meteor").play(ChooseOmen(card="meteor"))
    assert table.strengths() == [[], [], [], []]
    assert (table.phase, table.actor, table.omens) == ("main", EVA, ())
    assert "Luis brings Meteor down on the planet!" in table.log()
    assert table.end_turn(3).actor == LUIS


def test_without_the_option_the_turn_passes_them_by():
    assert luis_falls(fallen_choose=False).actor == EVA


def test_of_several_fallen_only_the_last_strikes_and_may_keep_what_looms():
    table = luis_falls()
    table.state = replace(table.state, lives=(12, 0, 12, 0), fallen=(LUIS, MARTA))
    with_omens(table, "truce", "meteor").play(ChooseOmen(card="meteor"))
    assert (table.omens, table.strengths()[ANA]) == (("meteor",), [2])
    looming, new = table.end_turn().omens
    assert (table.actor, looming) == (MARTA, "meteor") and new != looming
    table.play(ChooseOmen(card="meteor"))
    assert (table.strengths()[ANA], table.actor, table.lap) == ([], ANA, 3)


def test_only_an_omen_on_offer_can_be_chosen():
    table = with_omens(luis_falls(), "truce", "meteor")
    assert table.refusal(ChooseOmen(card="treason")) == "no-omen"
    assert table.refusal(END_TURN) == "not-in-omen"


def test_whoever_concedes_has_left_and_a_concession_leaves_the_choice_standing():
    table = luis_falls().concede(EVA)
    assert (table.phase, table.fallen) == ("omen", (LUIS,))
    assert table.play(ChooseOmen(card=table.omens[0])).actor == MARTA
    assert luis_falls().concede(EVA).concede(ANA).outcome.winners == (MARTA,)


def test_the_last_lap_can_end_on_a_fallen_players_choice():
    table = scenario(side("two"), side(lives=5), side(lives=1), fallen_choose=True)
    table.state, _ = GAME.apply(table.state, CallLastLap())
    table.launch(A1, rival=EVA).all_pass().end_turn(2)
    with_omens(table, "meteor", "treason").play(ChooseOmen(card="meteor"))
    assert (table.outcome.winners, table.phase) == ((ANA,), "main")


def test_an_omen_is_foreseen_and_a_bot_keeps_the_match_close():
    table = luis_falls()
    table.state = replace(table.state, lives=(12, 0, 12, 12))
    with_omens(table, "heroic-call", "meteor")
    assert not preview(table.view, ChooseOmen(card="meteor")).table.combatants
    assert table.hint() == (ChooseOmen(card="meteor"), "omen")


def test_a_deck_with_one_event_gives_the_fallen_no_turn_and_says_so():
    data = seeds.load("treari", "house").model_dump()
    data["cards"] = {key: data["cards"][key] for key in ("militia", "meteor")}
    data["cards"]["militia"]["copies"] = 30
    rules = Rules.model_validate(data)
    assert not rules.fallen_play_on
    assert all(Voice(language).say(rules.warnings()[0]) for language in LANGUAGES)


@pytest.mark.parametrize(("seats", "level"), [(3, "random"), (5, "easy"), (8, "normal")])
def test_in_the_house_edition_everyone_decides_in_every_whole_lap(seats, level):
    rules = seeds.load("treari", "house")
    before, decided, told = GAME.start(rules, seats, seats), set(), []
    for seat, _, state, happened in playout(GAME, before, [level] * seats, seats):
        decided.add((before.lap, seat))
        assert list(GAME.broken_invariants(state)) == []
        if state.phase == "omen":
            assert Reader(GAME, rules, seats).state(dump_state(state)) == state
        before = state
        told += happened
    assert decided >= {(lap, seat) for lap in range(1, before.lap) for seat in range(seats)}
    omens = [event for event in told if isinstance(event, events.OmensRose | events.OmenChosen)]
    assert omens
    assert all(all(Voice(language, NAMES * 2, rules).narrate(omens)) for language in LANGUAGES)
