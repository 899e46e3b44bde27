"""The line of roles is agreed once, and comes back only after a death or on request."""

from rules.duel.actions import TakeRole
from tests.screens.duel.tables import body, choice, dead, duel, flow_of, labels, say

FIVE = "Ana,Luis,Eva,Pau,Sol"
OPENING = ("attack head 2", "defend")


def play_on(flow):
    """Enter, to the end of this exchange and up to the roles of the next."""
    exchanges = flow.handle.view().exchanges
    while (view := flow.handle.view()).exchanges == exchanges or view.phase in ("attack", "answer"):
        flow.pick(flow.trail.choice)


def test_enter_accepts_a_line_with_the_dead_as_resolo():
    flow = flow_of(duel(FIVE, *OPENING, bodies={3: dead()}))
    assert labels(flow)[:3] == ["Alma fría: Sol", "Enigma: Eva", "Resolo: Pau"]
    flow.pick(flow.trail.choice)
    assert flow.handle.view().roles == (4, 2, 3)


def test_the_arrows_hand_a_role_on_and_nobody_holds_two():
    flow = flow_of(duel(FIVE, *OPENING))
    flow.trail.move_vertically(1)
    assert labels(flow)[:3] == ["Alma fría: Sol", "Enigma: chance", "Resolo: Pau"]
    flow.pick(flow.trail.choice)
    assert flow.handle.view().roles == (4, None, 3)


def test_an_agreed_line_rotates_without_asking():
    flow = flow_of(duel(FIVE, *OPENING))
    play_on(flow)
    assert flow.trail.question.topic == "alma-fria"
    assert flow.handle.view().roles == (0, 4, 3)


def test_a_role_that_was_given_to_chance_stays_with_chance():
    flow = flow_of(duel(FIVE, *OPENING))
    flow.trail.move_vertically(-1)
    play_on(flow)
    alma_fria, enigma, resolo = flow.handle.view().roles
    assert None not in (alma_fria, enigma)
    assert resolo is None


def test_all_to_chance_holds_until_a_player_asks():
    flow = flow_of(duel(FIVE, *OPENING))
    flow.pick(choice(flow, "All to chance"))
    play_on(flow)
    assert flow.trail.question.topic == "extra"
    flow.pick(flow.trail.choice)
    flow.pick(choice(flow, "Roles"))
    assert flow.trail.question.text.startswith("The roles will be shared out again.")
    for _ in ("attack", "answer"):
        flow.pick(flow.trail.choice)
    assert flow.trail.question.topic == "roles"


def test_a_death_brings_the_line_back_with_the_dead_in_it():
    bodies = {1: body("arms centre legs feet")}
    flow = flow_of(duel("Ana,Luis,Eva", "attack head 2", "attack feet", bodies=bodies))
    flow.pick(flow.trail.choice)
    for words in ("even", "attack head", "attack head", "defend"):
        say(flow, words)
    assert "Resolo: Luis" in labels(flow)


def test_bots_are_left_out_of_the_line():
    flow = flow_of(duel("Ana,Luis,Eva,bot:normal", *OPENING))
    assert labels(flow)[:3] == ["Alma fría: chance", "Enigma: chance", "Resolo: Eva"]
    flow.pick(flow.trail.choice)
    assert (flow.handle.actor, flow.handle.view().phase) == (3, "roles")


def test_someone_whose_role_a_bot_takes_gets_another():
    flow = flow_of(duel("Ana,Luis,Eva,bot:normal,Sol", *OPENING))
    flow.trail.move_vertically(1)
    assert "Resolo: Sol" in labels(flow)
    flow.pick(flow.trail.choice)
    flow.submit([TakeRole(role="resolo")])
    assert flow.handle.view().roles == (4, None, 3)


def test_undo_takes_back_the_whole_line_and_asks_again():
    flow = flow_of(duel(FIVE, *OPENING))
    flow.pick(flow.trail.choice)
    flow.undo()
    assert (flow.trail.question.topic, flow.handle.view().roles) == ("roles", (None,) * 3)
