"""Actions, weapons with abilities and the traits that only an author's deck has."""

from dataclasses import replace
from functools import partial

import pytest
from pydantic import TypeAdapter, ValidationError

from rules.treari import events
from rules.treari.actions import Block, Declare, Deploy, Equip, Play, Send
from rules.treari.cards import Card
from rules.treari.game import GAME
from rules.treari.play.abilities import MOST_PLAYED
from rules.treari.previews import strength_terms, whole_result
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import every_word
from tests.rules.treari import scenario as built
from tests.rules.treari.scenario import A1, A2, ANA, EVA, L1, L2, LUIS, NEW, ability, side

pytestmark = pytest.mark.rule("T40")
scenario = partial(built.scenario, authors=True)


def test_an_action_takes_effect_at_once_in_order_and_names_its_cause():
    table = scenario(side("two", "rally"), side("three", "shield"), deck="bolt")
    table.play(Play(card="rally", target=A1))
    assert (table.phase, table.strengths(), table.hands[ANA]) == ("main", [[4], [3]], ("bolt",))
    assert table.discards == ("rally",)
    assert table.told(events.Played) == [events.Played(ANA, "rally")]
    causes = {(it.cause, it.by, it.trigger) for it in table.told(events.Effect)}
    assert causes == {("rally", ANA, "played")}


def test_an_action_chooses_whom_its_ability_says_and_nobody_else():
    table = scenario(side("two", "fireball insult gift quake"), side("three"), side())
    assert [move for move in GAME.legal(table.state) if move.kind == "play"] == [
        Play(card="fireball", target=L1),
        *(Play(card="insult", seat=seat) for seat in (LUIS, EVA)),
        *(Play(card="gift", seat=seat) for seat in (ANA, LUIS, EVA)),
        Play(card="quake"),
    ]
    assert table.refusal(Play(card="fireball", target=A1)) == "chooses"
    assert table.refusal(Play(card="insult", seat=ANA)) == "chooses"
    assert table.refusal(Play(card="quake", seat=LUIS)) == "chooses-nobody"
    assert table.play(Play(card="insult", seat=EVA)).lives == (12, 12, 10)


def test_an_action_answers_an_attack():
    table = scenario(side("three"), side(hand="fireball", lives=2)).launch(A1)
    assert table.hint() == (Play(card="fireball", target=A1), "play-answer")
    table.play(Play(card="fireball", target=A1))
    assert (table.attack, table.lives, table.strengths()) == (None, (12, 2), [[], []])


def test_cards_that_draw_one_another_stop():
    table = scenario(side("two", "rally"), side())
    table.play(*[Play(card="rally", target=A1)] * MOST_PLAYED)
    assert table.refusal(Play(card="rally", target=A1)) == "most-played"
    assert table.end_turn().played == 0


def test_a_weapon_lends_its_traits_and_its_triggers():
    table = scenario(side("three+fang two+fang", lives=7), side("two"))
    table.launch((A1, L1), A2).all_pass()
    assert table.lives == (8, 10)
    (healed,) = table.told(events.Healed)
    assert (healed.cause, healed.source, healed.trigger) == ("fang", A1, "wins")


def test_a_weapon_acts_as_it_is_attached_and_as_its_bearer_dies():
    table = scenario(side("two", "bomb"), side("four"), deck="shield")
    assert table.play(Equip(card="bomb", target=A1)).hands[ANA] == ("shield",)
    assert table.launch((A1, L1)).all_pass().lives == (12, 11)


def test_a_weapons_strength_in_combat_is_in_the_sum_under_its_own_name():
    table = scenario(side("two"), side("three"))
    data = table.rules.model_dump()
    data["cards"]["fang"]["ability"] = ability("attacks strengthen self 2")
    armed = replace(table.combatants[0], weapons=("fang",))
    rules = type(table.rules).model_validate(data)
    table.state = replace(table.state, rules=rules, combatants=(armed, table.combatants[1]))
    assert strength_terms(table.state, armed, "attacker")[-1] == ("ability", 2, "fang")
    assert table.launch((A1, L1)).all_pass().told(events.Fought)[0].attack == 5


@pytest.mark.parametrize("held", ["wall", "three+anchor"])
def test_one_that_cannot_attack_still_blocks(held):
    assert scenario(side(held), side()).refusal(Declare(rival=LUIS)) == "no-attackers"
    table = scenario(side(f"{held} two"), side(held)).send()
    assert table.refusal(Send(attacker=A1)) == "cannot-attack"
    table = scenario(side("two"), side(held)).launch(A1).play(Block(blocker=L1, attacker=A1))
    assert table.all_pass().strengths() == [[], [6]]


def test_one_that_cannot_block_still_fights_when_it_is_attacked():
    table = scenario(side("two"), side("berserk")).launch(A1)
    assert table.refusal(Block(blocker=L1, attacker=A1)) == "cannot-block"
    assert scenario(side("two"), side("berserk")).launch((A1, L1)).all_pass().strengths() == [
        [],
        [5],
    ]


def test_a_hero_returns_to_the_hand_once_and_leaves_its_gear():
    table = scenario(side("phoenix+weapon-1"), side("four"), deck="shield punch")
    table.launch((A1, L1))
    assert whole_result(table.view)[-1].after.hand_sizes == (1, 0)
    table.all_pass()
    assert (table.hands[ANA], table.discards) == (("phoenix", "shield"), ("weapon-1",))
    assert table.play(Deploy(card="phoenix")).combatants[-1].came_back
    table.state = replace(table.state, attacked=False)
    table.launch((NEW, L1)).all_pass()
    assert (table.hands[ANA], table.discards[-1]) == (("shield", "punch"), "phoenix")
    assert len(table.told(events.Returned)) == 1


def test_everyone_knows_that_a_hero_came_back_until_its_owner_leaves():
    table = scenario(side(hand="bolt"), side("phoenix"), side()).strike("bolt", L1)
    assert "phoenix" in GAME.imagine(table.view, seed=1).hands[LUIS]
    assert table.concede(LUIS).comebacks == ()


@pytest.mark.parametrize(
    ("own", "other", "totals", "left"),
    [
        ("mirror", "wall", (6, 6), [[], []]),
        ("mirror+weapon-1", "four+weapon-2", (7, 6), [[2], []]),
        ("four", "mirror+militia", (4, 5), [[], [2]]),
        ("mirror+weapon-1", "mirror", (2, 1), [[2], []]),
        ("mirror", "wins-ties", (2, 2), [[], [2]]),
    ],
)
def test_one_that_matches_has_its_opponents_strength_and_its_own_gear(own, other, totals, left):
    table = scenario(side(own), side(other)).launch((A1, L1)).all_pass()
    (fought,) = table.told(events.Fought)
    assert ((fought.attack, fought.defence), table.strengths()) == (totals, left)


def test_bots_know_what_the_new_cards_are_for():
    kills = scenario(side(hand="fireball"), side("wall three"), lap=1)
    assert kills.hint() == (Play(card="fireball", target=L2), "play")
    assert (
        scenario(side("four", "quake shield"), side("militia"), lap=1).advice().kind == "end-turn"
    )
    assert scenario(side(hand="gift", lives=7), side(lives=7)).advice() == Play(
        card="gift", seat=ANA
    )
    assert scenario(side(hand="dare"), side()).hint() == (Play(card="dare"), "play-spare")
    assert scenario(side("wall four", "anchor"), side()).advice() == Equip(card="anchor", target=A1)
    assert scenario(side("wall"), side("militia")).advice().kind == "end-turn"
    blocks = scenario(side("berserk"), side("mirror four")).launch(A1)
    assert blocks.advice() == Block(blocker=L1, attacker=A1)


@pytest.mark.parametrize(
    ("card", "english", "spanish"),
    [
        (
            "insult",
            "When you play it, a rival of your choice loses 2 lives, but never their last.",
            "Al jugarla, el bando rival que elijas pierde 2 vidas, pero nunca la última.",
        ),
        (
            "anchor",
            "On your turn, goes on one of your combatants. While it lives, it has +3 and the"
            " following: Cannot attack.",
            "En tu turno, equipa a uno de tus combatientes. Mientras viva, tiene +3 y lo"
            " siguiente: No puede atacar.",
        ),
    ],
)
def test_texts_come_from_the_data(card, english, spanish):
    voices = (Voice(language, rules=every_word("treari")) for language in ("en", "es"))
    assert [voice.card_text(card) for voice in voices] == [english, spanish]


@pytest.mark.parametrize(
    ("card", "mistake"),
    [
        ({"kind": "action"}, "action"),
        ({"kind": "action", "ability": ability("turn draw")}, "action"),
        ({"kind": "action", "ability": {"what": "steady"}}, "trait"),
        ({"kind": "action", "ability": {"what": "stun", "whom": "self"}}, "self"),
        ({"kind": "action", "ability": [{"what": "stun"}, {"what": "kill"}]}, "two-choices"),
        ({"kind": "event"}, "event"),
        ({"kind": "hero", "strength": 1, "ability": ability("played draw")}, "drawn"),
        ({"kind": "weapon", "strength": 1, "ability": {"what": "returns"}}, "weapon"),
        ({"kind": "weapon", "strength": 1, "ability": {"what": "stun"}}, "weapon"),
        ({"kind": "weapon", "strength": 0}, "idle"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_in_words(card, mistake):
    with pytest.raises(ValidationError) as refused:
        TypeAdapter(Card).validate_python({"name": "X", "copies": 1, **card})
    reason = refused.value.errors()[0]["ctx"]["error"].reason
    assert reason.key == f"treari-illegal-ability-{mistake}"
    assert all(Voice(language).say(reason) for language in LANGUAGES)
