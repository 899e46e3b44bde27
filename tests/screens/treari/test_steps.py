"""A result as steps that name their causes, and the forecast of the same."""

import pytest

import seeds
from rules.core.chance import Chance
from rules.treari.actions import END_TURN, Deploy
from rules.treari.events import Effect
from screens.play.shown import Mode
from screens.table.view_models import ViewModels
from screens.treari.board.status import Status
from screens.treari.faces import ability_lines, card_face
from seeds.voice import Voice
from tests.matches import every_word
from tests.rules.treari.scenario import rules_with, side
from tests.rules.treari.test_cards import ABILITIES
from tests.screens.stepping import choice, flow_of, step, wandering
from tests.screens.treari.scenario import FILLER, act, attack, dealt, match_at, watch


def lit(flow):
    status = Status(ViewModels(flow).board)
    pieces = (piece for seat in range(status.view.seats) for piece in status.pieces(seat))
    return {it.face.name: [tag.text for tag in it.tags] for it in pieces if it.lit}


def a_death_with_a_last_word():
    sides = side("four two three"), side("new", "shot")
    return flow_of(match_at(*sides, new="dies defect rivals-weakest", moves=attack((0, 3), 2)))


def test_the_forecast_is_the_whole_result_with_its_triggers():
    flow = a_death_with_a_last_word()
    assert choice(flow, "Nobody").detail == (
        "If nobody answers: Luis's New dies; Luis loses 1 life; "
        "by New's ability, Ana's Two goes over to Luis."
    )
    status = Status(ViewModels(flow).board)
    assert [it.foretold and it.foretold.text for it in status.pieces(0)] == [
        None,
        "would desert",
        None,
    ]
    assert status.lives(1).change[0] == "1 at risk"


def test_a_fight_that_is_over_is_not_shown_as_still_to_come():
    flow = flow_of(match_at(side("four three"), side("two three"), moves=attack((0, 2), 1)))
    act(flow, 2, "Three blocks Four")
    while flow.shown.mode is Mode.QUESTION:
        act(flow, "Nobody")
    status = Status(ViewModels(flow).board)
    tags = [[tag.text for tag in it.tags] for seat in (0, 1) for it in status.pieces(seat)]
    assert tags == [["wins"], ["attacks Luis"], [], ["dies"]]


def test_a_hero_that_is_not_the_first_affected_is_named():
    flow = flow_of(match_at(side("four", "new"), side("two"), new="arrives strengthen everyone"))
    flow.submit([Deploy(card="new")])
    assert "Ana's New rises to 4" in watch(flow)[0]


def test_each_step_lights_what_acts_and_what_it_acts_on():
    flow, seen = a_death_with_a_last_word(), []
    act(flow, "Nobody")
    for _ in range(3):
        seen.append((flow.shown.scene.text, lit(flow)))
        flow.watching.go_on()
    assert seen == [
        ("Four (4) beats New (3): Luis's New dies.", {"Four": ["wins"], "New": ["dies"]}),
        ("Ana gets through with Three: Luis loses 1 life.", {"Three": ["hits Luis"]}),
        (
            "Luis's New acts as it dies: Ana's Two goes over to Luis.",
            {"New": ["acts", "dead"], "Two": ["left Ana"]},
        ),
    ]


def test_a_hero_that_drains_each_turn_says_so_on_its_card_and_in_its_step():
    sides = side(hand="shield shield"), side("new", "shot"), side()
    flow = flow_of(match_at(*sides, new="turn hurt rivals 1"))
    assert card_face(flow.voice, "new").lines == ("Each turn: rivals lose 1 life",)
    flow.submit([END_TURN])
    assert flow.shown.scene.text == "Luis's New acts as the turn begins: Eva and Ana lose 1 life."
    assert lit(flow) == {"New": ["acts"]}


def test_an_event_and_all_that_it_does_is_one_step():
    flow = flow_of(match_at(side("two"), side("three"), deck=f"meteor {FILLER}"))
    flow.submit([END_TURN])
    assert watch(flow) == ["Ana draws the event Meteor: Ana's Two and Luis's Three die."]


def test_a_shot_that_kills_is_told_once():
    flow = flow_of(match_at(side(hand="shot"), side("militia")))
    act(flow, 1, "shot", "−1 to Luis's Militia")
    assert watch(flow) == ["Ana's Shot: Luis's Militia dies."]


def test_a_hero_that_stuns_itself_is_named_once_in_the_log():
    flow = flow_of(match_at(side(hand="new shot"), side(), new="arrives stun self"), "es")
    flow.submit([Deploy(card="new")])
    assert flow.course.log.entries[-1].text.count("New") == 1


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("rules", [seeds.load("treari", "house"), every_word("treari")])
def test_every_effect_of_a_match_is_in_a_step_that_names_its_cause(rules, language):
    chance = Chance(4)
    flow, scenes = flow_of(dealt(rules, "Ana,Luis,Eva", 4), language), {}
    while flow.shown.mode is not Mode.OVER:
        scenes |= {id(it.scene): it.scene for it in flow.result.steps}
        step(flow, wandering(chance))
    shown = [(it, scene.text) for scene in scenes.values() for it in scene.subject.events]
    effects = [(event, text) for event, text in shown if isinstance(event, Effect)]
    assert len(effects) == sum(isinstance(event, Effect) for event in flow.handle.events()) > 10
    for event, text in effects:
        assert flow.voice.card(event.cause) in text
        if getattr(event, "combatant", None) != event.source or event.source is None:
            assert flow.voice.card(event.cause) in flow.voice.narrate([event])[0]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("edition", ["standard", "house"])
def test_every_card_says_what_it_does_in_words_of_its_own(language, edition):
    voice = Voice(language, rules=seeds.load("treari", edition))
    faces = {card_face(voice, card).lines: voice.card_text(card) for card in voice.rules.cards}
    assert len(faces) == len({voice.card_text(card) for card in voice.rules.cards})
    assert not [line for lines in faces for line in lines if line.startswith("Ent") or "…" in line]


@pytest.mark.parametrize("language", ["en", "es"])
def test_any_ability_that_an_author_can_write_has_its_few_words(language):
    rules, hero = rules_with(), rules_with().cards["two"]
    for ability in ABILITIES:
        cards = {"two": hero.model_copy(update={"ability": (ability,)})}
        voice = Voice(language, rules=rules.model_copy(update={"cards": cards}))
        (line,) = ability_lines(voice, "two")
        assert len(line) <= 60
        assert not line[0].islower()
