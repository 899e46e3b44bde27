"""What the table asks, of whom, and with whose hand open."""

import pytest

import seeds
from rules.core.chance import Chance
from rules.treari import actions
from screens.play.flow import Mode
from screens.play.text_play import TextPlay
from screens.table.view_models import ViewModels
from screens.treari.board.board import TreariBoard
from tests.rules.treari.scenario import side
from tests.screens.treari.scenario import (
    FILLER,
    attack,
    choice,
    dealt,
    flow_at,
    let_bots_play,
    match_at,
    moves_of,
    pick,
    step,
)

ANA = side("four three", "bolt shot")
LUIS = side("two", "shield shot")
EVA = side("four", "shield healing-1")
BOLT = [actions.Strike(card="bolt", target=2)]


def on_show(flow):
    models = ViewModels(flow)
    return models.tray(TreariBoard(flow.handle.view().seats)), models.board


def asked(flow):
    return list(flow.stack.question.digits)


# Does anyone answer?


@pytest.mark.parametrize("moves", [attack(0), BOLT])
def test_the_prompt_is_the_same_whatever_anyone_holds(moves):
    armed = flow_at(match_at(ANA, LUIS, EVA, moves=moves))
    unarmed = flow_at(match_at(ANA, side("two", "two two"), side("four", "two two"), moves=moves))
    assert on_show(armed) == on_show(unarmed)
    for flow in (armed, unarmed):
        pick(flow, 3)
    assert on_show(armed) == on_show(unarmed)


def test_enter_passes_for_the_people_but_a_bot_between_them_is_asked():
    match = match_at(ANA, LUIS, side(), EVA, players="Ana,Luis,bot:easy,Eva", moves=attack(0))
    flow, sent = flow_at(match), len(match.moves)
    assert asked(flow) == [1, 3, 0]
    pick(flow, "Nobody")
    assert (flow.mode, match.state.actor) == (Mode.BOT, 2)
    let_bots_play(flow)
    assert moves_of(match, sent) == [(1, "pass"), (2, "pass"), (3, "pass"), (0, "pass")]


def test_a_bots_answer_has_everyone_asked_again():
    flow = flow_at(match_at(ANA, LUIS, EVA, players="Ana,Luis,bot:easy", moves=attack(0, 1)))
    pick(flow, "Nobody")
    flow.submit([actions.Shield(card="shield", attacker=0), actions.PASS])
    assert asked(flow) == [1, 0]


def test_a_lethal_attack_waits_for_its_victims_digit_even_with_no_cards():
    match = match_at(ANA, side(lives=1), EVA, moves=attack(0))
    flow, sent = flow_at(match), len(match.moves)
    pick(flow, "Nobody")
    assert len(match.moves) == sent
    assert flow.remark == "This attack puts Luis out, so they must press 2 and decide."
    pick(flow, 2)
    assert choice(flow, "No answer").warning
    pick(flow, "No answer", "Nobody")
    assert match.state.lives == (12, 0, 12)


def test_it_waits_for_the_victim_after_someone_elses_answer_too():
    match = match_at(ANA, side("two", "shot", lives=1), EVA, moves=attack(0, 1))
    flow = flow_at(match)
    pick(flow, 3, "See my hand", 3, "shield", "Four 4", "Nothing more", "Nobody")
    assert (match.state.actor, match.state.lives[1]) == (1, 1)


def test_looking_and_backing_out_passes_for_nobody():
    match = match_at(ANA, LUIS, EVA, moves=attack(0))
    flow, before = flow_at(match), match.state
    pick(flow, 3, "See my hand")
    assert (flow.mode, on_show(flow)[0].cards) == (Mode.CURTAIN, ())
    pick(flow, 3)
    assert [held.face.name for held in on_show(flow)[0].cards] == ["Healing 1", "Shield"]
    pick(flow, "Go back")
    assert (match.state, on_show(flow)[0].cards) == (before, ())
    assert asked(flow) == [1, 2, 0]


def test_a_third_players_block_asks_the_attacker_in_public_and_the_result_names_the_rescuer():
    match = match_at(ANA, LUIS, EVA, moves=attack(1))
    flow, sent = flow_at(match), len(match.moves)
    pick(flow, 3, "Four blocks Three")
    assert moves_of(match, sent) == [(1, "pass"), (2, "block")]
    assert flow.stack.question.text == "Eva blocks Three with Four. Ana, fight or call off?"
    assert choice(flow, "Fight").detail.startswith("Ana's Three would die.")
    pick(flow, "Fight", "Nobody")
    assert flow.scene.text == "Eva steps in for Luis. Four (4) beats Three (3). Ana's Three dies."
    assert (flow.privacy.viewer, flow.stack.choice.label) == (None, "End turn")


def test_a_shield_says_whom_it_would_save_and_then_who_saved_whom():
    flow = flow_at(match_at(ANA, LUIS, EVA, moves=BOLT))
    pick(flow, 3, "See my hand", 3)
    assert choice(flow, "healing-1").inactive
    assert choice(flow, "shield").detail == "It would save Luis's Two from Bolt."
    pick(flow, "shield")
    assert flow.scene.text == "Eva plays Shield and saves Luis's Two from Ana's Bolt."
    assert flow.privacy.viewer is None


def test_a_bolt_that_lands_names_both_players():
    flow = flow_at(match_at(ANA, LUIS, moves=BOLT))
    assert choice(flow, "Nobody").detail == "With no more answers: Luis's Two would die."
    pick(flow, "Nobody")
    assert flow.scene.text == "Ana's Bolt kills Luis's Two."


def test_a_lone_person_is_asked_with_no_curtain_and_only_if_they_have_an_answer():
    flow = flow_at(match_at(ANA, LUIS, players="bot:easy,Luis", moves=attack(0)))
    pick(flow, "shield")
    assert flow.scene.text.endswith("stops Bot 1's Four. The attack on Luis comes to nothing.")
    match = match_at(ANA, side(hand="two weapon-1"), players="bot:easy,Luis", moves=attack(0))
    assert flow_at(match).mode is Mode.BOT
    assert moves_of(match)[-1] == (1, "pass")


def test_nobody_is_asked_who_is_out_or_is_seen_to_have_nothing():
    assert asked(flow_at(match_at(ANA, LUIS, side(lives=0), side(), moves=attack(0)))) == [1, 0]


@pytest.mark.parametrize(("rival", "digits"), [(1, [1, 0]), (2, [2, 0, 1])])
def test_only_ask_me_when_i_am_the_target(rival, digits):
    flow = flow_at(match_at(ANA, LUIS, EVA, moves=attack(0, rival=rival)))
    list(flow.presenter.toggles())[2].flip()
    flow.resume()
    assert sorted(asked(flow)) == sorted(digits)
    assert ViewModels(flow).board.notes == {2}


def test_undo_during_a_bots_attack_gives_a_reason_that_the_table_can_see():
    flow = flow_at(match_at(ANA, LUIS, players="bot:easy,Luis", moves=attack(0)))
    flow.undo()
    assert flow.remark == flow.voice("table-undo-bot")


# One's own turn


def test_one_key_sends_everyone_and_the_hint_says_so():
    match = match_at(ANA, side(hand="shield"))
    flow = flow_at(match)
    pick(flow, 1, "Attack Luis")
    index, reason = flow.advice()
    everyone = flow.stack.question.choices[index]
    assert (everyone.key, everyone.detail) == ("x", "Luis would lose 2 lives.")
    assert flow.voice.say(reason).startswith("Send them all")
    flow.pick(everyone)
    assert [kind for _, kind in moves_of(match)] == ["declare", "send", "send", "launch"]


@pytest.mark.parametrize("options", [{"most_attackers": 1}, {"targets": "field-first"}])
def test_everyone_is_not_offered_where_the_rules_forbid_it(options):
    flow = flow_at(match_at(ANA, LUIS, **options))
    pick(flow, 1, "Attack Luis")
    assert "x" not in [one.key for one in flow.stack.question.choices]


def test_a_hand_stays_open_while_only_bots_are_asked_to_shield():
    match = match_at(ANA, side("two", "shot"), EVA, players="Ana,bot:easy,Eva")
    flow = flow_at(match)
    list(flow.presenter.toggles())[1].flip()
    flow.resume()
    pick(flow, 1, "bolt", "Two 2")
    assert (flow.mode, flow.privacy.viewer) == (Mode.BOT, 0)
    let_bots_play(flow)
    assert (flow.mode, flow.stack.question.topic, flow.privacy.viewer) == (Mode.QUESTION, "turn", 0)


def plays_on_after_a_bolt():
    match = match_at(side("three", "bolt four shot"), LUIS)
    flow = flow_at(match)
    pick(flow, 1, "bolt", "four")
    assert (match.moves, flow.privacy.viewer) == ([], 0)
    pick(flow, "Attack Luis")
    assert (asked(flow), on_show(flow)[0].cards) == ([1], ())
    assert "Four" not in str(on_show(flow)[0]) + str(ViewModels(flow).board.target)
    return match, flow


def test_a_turn_goes_on_after_a_bolt_with_no_second_curtain():
    match, flow = plays_on_after_a_bolt()
    pick(flow, "Nobody")
    assert [kind for _, kind in moves_of(match)] == ["strike", "pass", "deploy", "declare"]
    assert (flow.mode, flow.stack.question.topic) == (Mode.QUESTION, "send")


def test_what_was_to_follow_is_dropped_if_the_bolt_is_stopped():
    match, flow = plays_on_after_a_bolt()
    pick(flow, 2, "See my hand", 2, "shield")
    assert (moves_of(match), flow.mode) == ([(0, "strike"), (1, "shield")], Mode.CURTAIN)


def test_playing_on_never_supposes_a_draw():
    match = match_at(side("three", "bolt draw shot"), LUIS)
    pick(flow_at(match), 1, "bolt", "draw")
    assert moves_of(match) == [(0, "strike")]


def test_the_refill_is_seen_before_the_next_curtain():
    flow = flow_at(match_at(side("two", "shot"), LUIS))
    pick(flow, 1, "End turn")
    assert (flow.mode, flow.scene.view.turn) == (Mode.SCENE, 0)
    assert [held.face.name for held in on_show(flow)[0].cards] == ["Shot", "Shield"]
    flow.go_on()
    assert (flow.mode, flow.privacy.viewer) == (Mode.CURTAIN, None)


def test_a_refill_that_follows_an_event_is_not_shown_ahead_of_it():
    flow = flow_at(match_at(side("two", "shot"), LUIS, deck=f"explosion {FILLER}"))
    pick(flow, 1, "End turn")
    assert (flow.scene.topic, flow.privacy.viewer) == ("event", None)


def test_a_run_of_events_takes_one_key_and_each_shows_its_own_table():
    flow = flow_at(match_at(ANA, LUIS, deck=f"explosion meteor explosion {FILLER}"))
    pick(flow, 1, "End turn")
    assert (flow.scene.view.lives, len(flow.scene.view.combatants)) == ((11, 11), 3)
    flow.next_scene()
    assert flow.scene_passes
    assert (flow.scene.view.lives, len(flow.scene.view.combatants)) == ((11, 11), 1)
    flow.next_scene()
    assert (flow.mode, flow.scene.view.lives) == (Mode.CURTAIN, (10, 10))


# Any rules


def random_rules(chance):
    options = {
        "heal_self": (True, False),
        "arrivals_attack": (True, False),
        "militia_saves": ("attached", "any"),
        "most_attackers": (0, 1, 2),
        "targets": ("free", "player", "field-first"),
        "call_off": ("third-player", "any-block"),
        "refill_to": (0, 2, 4),
        "combatants_per_turn": (1, 2),
        "lives_per_hit": (1, 3),
    }
    chosen = {name: chance.pick(values) for name, values in options.items()}
    return seeds.load("treari", chance.pick(("standard", "house")), dice=1, max_laps=8, **chosen)


@pytest.mark.parametrize("seed", range(8))
def test_any_keys_finish_a_match_and_a_hand_is_open_only_for_its_owner(seed):
    chance = Chance(seed)
    players = ("Ana,Luis", "Ana,Luis,Eva", "Ana,bot:normal,Eva", "Ana,bot:easy,bot:normal")
    flow = flow_at(dealt(random_rules(chance), players[seed % 4], seed), ("en", "es")[seed // 4])
    while flow.mode is not Mode.OVER:
        step(flow, chance)
        if flow.privacy.lone is None and flow.mode in (Mode.QUESTION, Mode.CURTAIN):
            is_open = flow.stack.question.private and flow.mode is Mode.QUESTION
            assert flow.privacy.viewer == (flow.stack.seat if is_open else None)
    assert flow.handle.view().outcome


class Follower:
    """A terminal at which one person takes every hint."""

    def __init__(self):
        self.lines, self._asked = [], False

    def write(self, *lines):
        self.lines += lines

    def read(self):
        assert len(self.lines) < 20_000
        self._asked = not self._asked
        return "hint" if self._asked else ""


@pytest.mark.parametrize("seed", range(3))
def test_text_play_reaches_the_end_under_any_rules(seed):
    flow, terminal = (
        flow_at(dealt(random_rules(Chance(seed + 20)), "Ana,bot:easy", seed)),
        Follower(),
    )
    TextPlay(flow, terminal).run()
    assert flow.mode is Mode.OVER
    assert any(line.startswith("Ana fields") for line in terminal.lines)
