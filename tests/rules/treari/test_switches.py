"""The other readings of the original."""

import pytest

import seeds
from rules.core.bots import playout
from rules.treari import events
from rules.treari.actions import (
    CALL_OFF,
    END_TURN,
    FIGHT,
    LAUNCH,
    PASS,
    Block,
    Declare,
    Deploy,
    Heal,
    Send,
)
from rules.treari.game import GAME
from rules.treari.previews import forecast
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.treari.scenario import A1, A2, A3, ANA, L1, L2, L3, LUIS, NEW, scenario, side

SWITCHES = [
    ("T4", "heal_self", False),
    ("T13", "arrivals_attack", False),
    ("T15", "militia_saves", "any"),
    ("T25", "most_attackers", 1),
    ("T25", "targets", "player"),
    ("T25", "targets", "field-first"),
    ("T30", "call_off", "any-block"),
]


@pytest.mark.rule("T4")
def test_a_healing_may_go_only_to_another():
    table = scenario(side(hand="healing-2 heal", lives=1), side(lives=1), heal_self=False)
    assert table.refusal(Heal(card="healing-2", seat=ANA)) == "heal-self"
    assert table.play(Heal(card="healing-2", seat=LUIS), Deploy(card="heal")).lives == (3, 3)
    table = scenario(side("two"), side("", "healing-2", lives=1), heal_self=False)
    assert table.launch(A1).advice() == PASS


@pytest.mark.rule("T13")
def test_an_arrival_may_have_to_wait_to_attack_but_not_to_block():
    table = scenario(side(hand="four"), side("two"), arrivals_attack=False).play(
        Deploy(card="four")
    )
    assert (table.refusal(Declare(rival=LUIS)), table.advice()) == ("no-attackers", END_TURN)
    table.end_turn().launch(L1, rival=ANA).play(Block(blocker=NEW, attacker=L1)).all_pass()
    assert table.end_turn().launch(NEW).all_pass().lives == (12, 11)
    table = scenario(side("two", "four"), side(), arrivals_attack=False).play(Deploy(card="four"))
    assert table.send().refusal(Send(attacker=NEW)) == "waiting"


@pytest.mark.rule("T15")
@pytest.mark.parametrize(("reading", "left"), [("attached", [1]), ("any", [2])])
def test_a_lone_militia_may_die_for_one_hero(reading, left):
    table = scenario(side("four four"), side("two three militia"), militia_saves=reading)
    foreseen = forecast(table.launch((A1, L1), (A2, L2)).view)
    assert table.all_pass().strengths()[LUIS] == left
    fates = [clash.combat.defender.fate for clash in foreseen.clashes]
    assert fates == ["loses-militia" if reading == "any" else "dies", "dies"]


@pytest.mark.rule("T15")
def test_a_lone_militia_is_the_last_resort_and_not_against_a_bolt_or_while_it_fights():
    def table(field):
        return scenario(side("four four", "bolt"), side(field), militia_saves="any")

    assert table("two+militia militia").launch((A1, L1)).all_pass().strengths()[LUIS] == [2, 1]
    armed = table("two militia+weapon-2 militia").launch((A1, L1)).all_pass()
    assert [fell.lone for fell in armed.told(events.MilitiaFell)] == [L3]
    assert table("two militia").strike("bolt", L1).strengths()[LUIS] == [1]
    assert table("two militia").launch((A1, L1), (A2, L2)).all_pass().strengths()[LUIS] == []


@pytest.mark.rule("T25")
def test_attackers_may_be_limited():
    table = scenario(side("two heavy four"), side(), most_attackers=1).send()
    assert table.advice() == Send(attacker=A2, target=None)
    assert table.play(Send(attacker=A1)).refusal(Send(attacker=A3)) == "most-attackers"
    assert GAME.legal(table.state) == [LAUNCH]


@pytest.mark.rule("T25")
def test_only_the_player_may_be_attacked_who_chooses_the_blockers():
    table = scenario(side("four"), side("two"), targets="player").send()
    assert table.refusal(Send(attacker=A1, target=L1)) == "only-the-player"
    table.play(table.advice(), LAUNCH, Block(blocker=L1, attacker=A1))
    assert table.all_pass().strengths() == [[4], []]


@pytest.mark.rule("T25")
def test_the_lives_may_wait_until_every_ready_defender_is_engaged():
    table = scenario(side("two two", "punch"), side("four two", lives=1), targets="field-first")
    table.strike("punch", L2).send()
    assert table.refusal(Send(attacker=A1)) == "field-first"
    first, reason = table.hint()
    assert (first.target, reason) == (L1, "engage")
    assert forecast(table.play(first).view, table.advice()).lethal


@pytest.mark.rule("T30")
@pytest.mark.parametrize(("choice", "left"), [(FIGHT, []), (CALL_OFF, [2])])
def test_the_defenders_own_block_may_be_called_off(choice, left):
    table = scenario(side("two"), side("four"), call_off="any-block").launch(A1)
    assert table.play(Block(blocker=L1, attacker=A1)).advice() == CALL_OFF
    assert table.play(choice).all_pass().strengths() == [left, [4]]


@pytest.mark.parametrize(("ruling", "option", "value"), SWITCHES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebook_tells_the_reading_that_is_set(ruling, option, value, language):
    def texts(**options):
        voice = Voice(language, rules=seeds.load("treari", **options))
        return {one.number: one.text for part in rulebook.chapters(voice) for one in part.rulings}

    standard, switched = texts(), texts(**{option: value})
    assert [number for number in standard if standard[number] != switched[number]] == [ruling]
    assert not isinstance(value, str) or Voice(language)(f"treari-option-{option}-{value}")


@pytest.mark.parametrize(("ruling", "option", "value"), SWITCHES)
def test_every_bot_attacks_and_takes_lives_under_each_reading(ruling, option, value):
    rules = seeds.load("treari", max_laps=6, **{option: value})
    for level in ("easy", "normal", "hard"):
        moves = playout(GAME, GAME.start(rules, 2, seed=1), [level, "random"], seed=1)
        hits = [event for *_, told in moves for event in told if isinstance(event, events.Hit)]
        assert ANA in {hit.by for hit in hits}, level
