"""What the table asks, of whom, and with whose hand open."""

import pytest

import seeds
from app.store.save_format import decode
from rules.core.chance import Chance
from rules.core.match import Match, Player
from rules.treari import actions
from rules.treari.game import GAME
from screens.play.shown import Mode
from screens.play.text_play import TextPlay
from screens.table.view_models import ViewModels
from tests.matches import NAMES, encoded, spread, turns
from tests.rules.treari.scenario import side
from tests.screens.stepping import advice, choice, flow_of, labels, step, wandering
from tests.screens.treari.scenario import (
    FILLER,
    act,
    attack,
    dealt,
    let_bots_play,
    match_at,
    moves_of,
    watch,
)

ANA = side("four three", "bolt shot")
LUIS = side("two", "shield shot")
EVA = side("four", "shield healing-1")
BOLT = [actions.Strike(card="bolt", target=2)]


def on_show(flow):
    models = ViewModels(flow)
    return models.hand(), models.prompt(), models.board


def asked(flow):
    return list(flow.shown.stack.question.digits)


# Does anyone answer?


@pytest.mark.parametrize("moves", [attack(0), BOLT])
def test_the_prompt_is_the_same_whatever_anyone_holds(moves):
    armed = flow_of(match_at(ANA, LUIS, EVA, moves=moves))
    unarmed = flow_of(match_at(ANA, side("two", "two two"), side("four", "two two"), moves=moves))
    assert on_show(armed) == on_show(unarmed)
    for flow in (armed, unarmed):
        act(flow, 3)
    assert on_show(armed) == on_show(unarmed)


def test_enter_passes_for_the_people_but_a_bot_between_them_is_asked():
    match = match_at(ANA, LUIS, side(), EVA, players="Ana,Luis,bot:easy,Eva", moves=attack(0))
    flow, sent = flow_of(match), len(match.moves)
    assert asked(flow) == [1, 3, 0]
    act(flow, "Nobody")
    assert (flow.shown.mode, match.state.actor) == (Mode.BOT, 2)
    let_bots_play(flow)
    assert moves_of(match, sent) == [(1, "pass"), (2, "pass"), (3, "pass"), (0, "pass")]


def test_a_bots_answer_has_everyone_asked_again():
    flow = flow_of(match_at(ANA, LUIS, EVA, players="Ana,Luis,bot:easy", moves=attack(0, 1)))
    act(flow, "Nobody")
    flow.submit([actions.Shield(card="shield", attacker=0), actions.PASS])
    assert asked(flow) == [1, 0]


def test_a_lethal_attack_waits_for_its_victims_digit_even_with_no_cards():
    match = match_at(ANA, side(lives=1), EVA, moves=attack(0))
    flow, sent = flow_of(match), len(match.moves)
    act(flow, "Nobody")
    assert len(match.moves) == sent
    assert flow.shown.remark.startswith("If nobody answers: Luis loses every life and is out")
    assert flow.shown.remark.endswith("Luis must press 2 and decide.")
    act(flow, 2)
    assert choice(flow, "No answer").warning
    act(flow, "No answer", "Nobody")
    assert match.state.lives == (12, 0, 12)


def test_it_waits_for_the_victim_after_someone_elses_answer_too():
    match = match_at(ANA, side("two", "shot", lives=1), EVA, moves=attack(0, 1))
    flow = flow_of(match)
    act(flow, 3, "See my hand", 3, "shield", "Ana's Four", "Nothing more", "Nobody")
    assert (match.state.actor, match.state.lives[1]) == (1, 1)


def test_looking_and_backing_out_passes_for_nobody():
    match = match_at(ANA, LUIS, EVA, moves=attack(0))
    flow, before = flow_of(match), match.state
    act(flow, 3, "See my hand")
    assert (flow.shown.mode, on_show(flow)[0]) == (Mode.CURTAIN, [])
    act(flow, 3)
    assert [held.face.name for held in on_show(flow)[0]] == ["Healing 1", "Shield"]
    act(flow, "Go back")
    assert (match.state, on_show(flow)[0]) == (before, [])
    assert asked(flow) == [1, 2, 0]


def test_a_third_players_block_asks_the_attacker_in_public():
    match = match_at(ANA, LUIS, EVA, moves=attack(1))
    flow, sent = flow_of(match), len(match.moves)
    act(flow, 3, "Four blocks Three")
    assert moves_of(match, sent) == [(1, "pass"), (2, "block")]
    assert flow.shown.stack.question.text == "Eva blocks Three with Four. Ana, fight or call off?"
    assert choice(flow, "Fight").detail == "Forecast: Ana's Three dies."
    act(flow, "Fight", "Nobody")
    assert flow.shown.scene.text == "Four (4) beats Three (3): Ana's Three dies."
    assert (flow.privacy.viewer, flow.shown.stack.choice.label) == (None, "End turn")


def test_a_shield_says_whom_it_would_save_and_then_who_saved_whom():
    flow = flow_of(match_at(ANA, LUIS, EVA, moves=BOLT))
    act(flow, 3, "See my hand", 3)
    assert choice(flow, "healing-1").inactive
    assert choice(flow, "shield").detail == "Forecast: Luis's Two is saved."
    act(flow, "shield")
    assert flow.shown.mode is Mode.LOOK
    assert flow.shown.scene.text == "Eva plays Shield and saves Luis's Two from Ana's Bolt."
    assert flow.privacy.viewer is None


def test_a_bolt_that_lands_names_both_players():
    flow = flow_of(match_at(ANA, LUIS, moves=BOLT))
    assert choice(flow, "Nobody").detail == "If nobody answers: Luis's Two dies."
    act(flow, "Nobody")
    assert flow.shown.scene.text == "Ana's Bolt: Luis's Two dies."


def test_a_lone_person_is_asked_with_no_curtain_and_only_if_they_have_an_answer():
    flow = flow_of(match_at(ANA, LUIS, players="bot:easy,Luis", moves=attack(0)))
    act(flow, "shield")
    assert watch(flow) == [
        "Luis plays Shield and stops Bot 1's Four.",
        "Bot 1's attack on Luis comes to nothing.",
    ]
    match = match_at(ANA, side(hand="two weapon-1"), players="bot:easy,Luis", moves=attack(0))
    assert flow_of(match).shown.mode is Mode.BOT
    assert moves_of(match)[-1] == (1, "pass")


def test_nobody_is_asked_who_is_out_or_is_seen_to_have_nothing():
    assert asked(flow_of(match_at(ANA, LUIS, side(lives=0), side(), moves=attack(0)))) == [1, 0]


@pytest.mark.parametrize(("rival", "digits"), [(1, [1, 0]), (2, [2, 0, 1])])
def test_only_ask_me_when_i_am_the_target(rival, digits):
    flow = flow_of(match_at(ANA, LUIS, EVA, moves=attack(0, rival=rival)))
    list(flow.presenter.toggles())[2].flip()
    flow.resume()
    assert sorted(asked(flow)) == sorted(digits)
    assert ViewModels(flow).board.notes == {2}


def test_that_wish_is_saved_with_the_match():
    match = dealt(seeds.load("treari"), "Ana,Luis,Eva", 1)
    list(flow_of(match).presenter.toggles())[2].flip()
    saved = decode(encoded(match))
    resumed = flow_of(saved)
    assert [toggle.on for toggle in resumed.presenter.toggles()] == [False, False, True]
    assert ViewModels(resumed).board.notes == {2}


@pytest.mark.parametrize(
    ("target", "verdict"), [(None, "Eva called it."), (2, "Eva called it wrong.")]
)
def test_an_onlooker_calls_an_attack_and_hears_how_it_came_out(target, verdict):
    flow = flow_of(match_at(side("two two", "shot"), side("four", "shot"), EVA))
    act(flow, 1, "Attack Luis")
    assert ViewModels(flow).board.callers == (2,)
    act(flow, 3, "Luis's Four" if target else "Luis's lives", "Launch the attack", "Nobody")
    assert verdict in [entry.text for entry in flow.course.log.entries]


def test_undo_during_a_bots_attack_gives_a_reason_that_the_table_can_see():
    flow = flow_of(match_at(ANA, LUIS, players="bot:easy,Luis", moves=attack(0)))
    flow.undo()
    assert flow.shown.remark == flow.voice("table-undo-bot")


# One's own turn


def test_one_key_sends_everyone_and_the_hint_says_so():
    match = match_at(ANA, side(hand="shield"))
    flow = flow_of(match)
    act(flow, 1, "Attack Luis")
    index, reason, _ = advice(flow)
    everyone = flow.shown.stack.question.choices[index]
    assert (everyone.key, everyone.detail) == ("x", "Forecast: Luis loses 2 lives.")
    assert flow.voice.say(reason).startswith("Send them all")
    flow.answers.pick(everyone)
    assert [kind for _, kind in moves_of(match)] == ["declare", "send", "send", "launch"]


@pytest.mark.parametrize("options", [{"most_attackers": 1}, {"targets": "field-first"}])
def test_everyone_is_not_offered_where_the_rules_forbid_it(options):
    flow = flow_of(match_at(ANA, LUIS, **options))
    act(flow, 1, "Attack Luis")
    assert "x" not in [one.key for one in flow.shown.stack.question.choices]


def test_a_hand_stays_open_while_only_bots_are_asked_to_shield():
    match = match_at(ANA, side("two", "shot"), EVA, players="Ana,bot:easy,Eva")
    flow = flow_of(match)
    list(flow.presenter.toggles())[1].flip()
    flow.resume()
    act(flow, 1, "bolt", "Bot 1's Two")
    assert (flow.shown.mode, flow.privacy.viewer) == (Mode.BOT, 0)
    let_bots_play(flow)
    assert (flow.shown.mode, flow.shown.stack.question.topic, flow.privacy.viewer) == (
        Mode.QUESTION,
        "turn",
        0,
    )


def test_every_target_says_whose_it_is():
    flow = flow_of(match_at(ANA, side("four"), side("four")))
    act(flow, 1, "bolt")
    assert labels(flow) == ["Luis's Four", "Eva's Four"]


def test_an_attack_keeps_its_letter_when_another_rival_is_out():
    def keys(luis):
        flow = flow_of(match_at(ANA, luis, EVA))
        act(flow, 1)
        return {it.label: it.key for it in flow.shown.stack.question.choices if not it.card}

    assert keys(LUIS) == {"Attack Luis": "a", "Attack Eva": "d", "End turn": "e"}
    assert keys(side(lives=0)) == {"Attack Eva": "d", "End turn": "e"}


def test_enter_does_not_end_a_turn_in_which_a_card_could_still_be_the_first_move():
    flow = flow_of(match_at(side(hand="shield bolt"), LUIS))
    act(flow, 1)
    assert flow.shown.stack.choice.card == "bolt"


def test_the_stakes_name_both_ways_in_which_the_match_can_end():
    flow = flow_of(match_at(ANA, side(hand="shot", lives=2)))
    act(flow, 1)
    assert "and is out; Ana wins the match" in choice(flow, "Attack Luis").detail
    flow = flow_of(match_at(ANA, LUIS, moves=[actions.END_TURN], max_laps=2))
    act(flow, 2)
    assert "This ends the match" in choice(flow, "End turn").detail


def test_a_fallen_player_picks_an_event_in_public_and_it_strikes_as_a_step():
    sides = ANA, side(lives=1), side("two", "shot")
    moves = (*attack(0), *[actions.PASS] * 3, actions.END_TURN)
    flow = flow_of(match_at(*sides, moves=moves, fallen_choose=True))
    assert (flow.shown.mode, flow.privacy.viewer, flow.shown.stack.seat) == (Mode.QUESTION, None, 1)
    assert len(on_show(flow)[0]) == 2
    picked = flow.shown.stack.choice
    flow.answers.pick(picked)
    assert watch(flow)[0].startswith(f"Luis, who is out, picks the event {picked.label}: ")


def test_the_refill_is_seen_before_the_next_curtain():
    flow = flow_of(match_at(side("two", "shot"), LUIS))
    act(flow, 1, "End turn")
    assert (flow.shown.mode, flow.shown.scene.view.turn) == (Mode.SCENE, 0)
    assert [held.face.name for held in on_show(flow)[0]] == ["Shield", "Shot"]
    flow.watching.go_on()
    assert (flow.shown.mode, flow.privacy.viewer) == (Mode.CURTAIN, None)


def test_a_refill_that_follows_an_event_is_not_shown_ahead_of_it():
    flow = flow_of(match_at(side("two", "shot"), LUIS, deck=f"explosion {FILLER}"))
    act(flow, 1, "End turn")
    assert (flow.shown.scene.topic, flow.privacy.viewer) == ("event", None)


def test_a_run_of_events_takes_one_key_and_each_shows_its_own_table():
    flow = flow_of(match_at(ANA, LUIS, deck=f"explosion meteor explosion {FILLER}"))
    act(flow, 1, "End turn")
    flow.watching.go_on()  # Everyone looks.
    flow.result.animated = True
    assert (flow.shown.scene.view.lives, len(flow.shown.scene.view.combatants)) == ((11, 11), 3)
    assert flow.watching.scene_passes
    flow.result.animated = False
    flow.watching.go_on()
    assert (flow.shown.scene.view.lives, len(flow.shown.scene.view.combatants)) == ((11, 11), 1)
    flow.watching.go_on()
    assert (flow.shown.mode, flow.shown.scene.view.lives) == (Mode.CURTAIN, (10, 10))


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
    flow = flow_of(dealt(random_rules(chance), players[seed % 4], seed), ("en", "es")[seed // 4])
    while flow.shown.mode is not Mode.OVER:
        step(flow, wandering(chance))
        if flow.privacy.lone is None and flow.shown.mode in (Mode.QUESTION, Mode.CURTAIN):
            is_open = flow.shown.stack.question.private and flow.shown.mode is Mode.QUESTION
            assert flow.privacy.viewer == (flow.shown.stack.seat if is_open else None)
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
        flow_of(dealt(random_rules(Chance(seed + 20)), "Ana,bot:easy", seed)),
        Follower(),
    )
    TextPlay(flow, terminal).run()
    assert flow.shown.mode is Mode.OVER
    assert any(line.startswith("Ana fields") for line in terminal.lines)


def test_text_play_gives_every_hero_its_strength_and_its_owner():
    flow, terminal = (
        flow_of(match_at(side("two+militia", "four"), side(lives=1), players="Ana,bot:easy")),
        Follower(),
    )
    TextPlay(flow, terminal).run()
    assert any(line.startswith("1. Four, strength 4, On arrival") for line in terminal.lines)
    assert "  Ana's Two: strength 3, with militia. On arrival: gains a militia." in terminal.lines


def test_a_move_that_wrecks_ones_own_militia_is_a_danger():
    sides = side("four+militia", "new"), side("two")
    flow = flow_of(match_at(*sides, new="arrives scrap everyone"))
    act(flow, 1)
    assert choice(flow, "new").warning


@pytest.mark.parametrize("both_ask", [False, True])
def test_a_hint_out_of_turn_owes_nothing_to_the_hand_of_whoever_is_asked_first(both_ask):
    def hinted(state):
        flow = flow_of(Match(GAME, list(map(Player, NAMES[:3])), 0, state))
        first, second = asked(flow)[:2]
        for seat in (first, second) if both_ask else (second,):
            while flow.shown.stack.is_nested:
                flow.step_back()
            act(flow, seat + 1, "See my hand", seat + 1)
            flow.ask_for_hint()
        assert (flow.handle.actor, flow.privacy.viewer) == (first, second)
        assert flow.shown.adviser.hint.reason == advice(flow).reason
        return on_show(flow)

    states = (it.before for it in turns("treari", 3, 4, "normal"))
    attacks = [it for it in states if it.phase == "answer" and it.to_ask[1:] and all(it.hands)]
    assert len(attacks) >= 6
    for state in spread(attacks, 6):
        assert hinted(state) == hinted(GAME.imagine(GAME.view(state, state.to_ask[1]), 1))
