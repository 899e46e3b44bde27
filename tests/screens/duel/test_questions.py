"""What the duel asks, and what it says a choice would lead to."""

from collections import Counter

import pytest

from rules.core.actions import Concede
from rules.core.chance import Chance
from rules.duel.events import Reckoned, TookRole
from rules.duel.state import ROLES
from screens.duel.questions.by_hand import SECONDS
from screens.play.flow import Mode
from screens.play.text_play import TextPlay
from tests.screens.duel.scenario import (
    FIVE,
    body,
    choice,
    dead,
    duel,
    flow_of,
    labels,
    pick,
    random_options,
    say,
    settle,
    step,
    wander,
)

THREE = "Ana,Luis,Eva"
TO_RESOLO = ("attack head Luis", "attack feet", "resolo", "alma fría", "enigma", "101 21", "add")


def topic(flow):
    return flow.stack.question.topic


def preview(flow, typed):
    return flow.stack.question.box.preview(typed)


def events_of(flow, kind):
    return [event for event in flow.handle.events() if isinstance(event, kind)]


class Script:
    """A terminal that types those lines, and keeps what it is told."""

    def __init__(self, lines):
        self.lines, self.told = iter(lines), []

    def write(self, *lines):
        self.told += lines

    def read(self):
        if (line := next(self.lines, None)) is None:
            raise EOFError
        return line


def test_a_wounded_part_keeps_its_place_and_says_why_it_is_no_target():
    flow = flow_of(duel(bodies={1: body("head")}))
    assert labels(flow) == ["»head", "»arms", "»centre", "»legs", "»feet"]
    assert choice(flow, "»head").inactive
    assert choice(flow, "»head").spent
    assert flow.stack.choice.label == "»arms"


def test_a_preview_says_what_would_happen():
    flow = flow_of(duel(bodies={1: body("head arms legs", guards="feet")}))
    assert choice(flow, "»centre").detail == "A hit on Luis's centre would leave one part."
    assert choice(flow, "»feet").detail == "A hit on Luis's feet would only break the guard."


def test_a_fatal_answer_is_never_one_slip_away():
    flow = flow_of(duel("Ana,Luis", "attack head", bodies={1: body("arms centre legs feet")}))
    assert flow.stack.choice.label == "Defend"
    pick(flow, "»arms")
    assert topic(flow) == "confirm"
    assert "would kill you" in flow.stack.question.text
    assert flow.handle.view().phase == "answer"


def test_the_extra_turn_does_not_start_on_a_wasted_blow():
    flow = flow_of(duel(FIVE, "attack arms Luis", "attack head", *TO_RESOLO[2:], "odd"))
    assert "wasted" in choice(flow, "»head").detail
    assert flow.stack.choice.label == "»arms"


@pytest.mark.parametrize(
    ("attack", "part", "defence"),
    [
        ("puñetazo en la cara", "head", "esquivo"),
        ("patada en las piernas", "legs", "duck"),
        ("hit him in the head", "head", "duck"),
    ],
)
def test_blows_are_understood_as_people_say_them(attack, part, defence):
    flow = flow_of(duel())
    say(flow, attack)
    say(flow, defence)
    exchange = flow.handle.view().exchange
    assert (exchange.part, exchange.defended) == (part, True)


def test_what_cannot_be_read_is_quoted_as_typed_and_costs_nothing():
    flow = flow_of(duel(), "es")
    assert not flow.pick_typed("atacar riñonera")
    assert "riñonera" in flow.remark
    assert flow.handle.moves_made == 0


def test_one_line_makes_several_says_and_one_undo_takes_them_back():
    flow = flow_of(duel(FIVE, *TO_RESOLO[:5]))
    assert preview(flow, "101 21, add, 1 11 2 0").endswith("2 more says follow.")
    say(flow, "101 21, add, 1 11 2 0")
    assert flow.handle.view().calculation.result == 14
    flow = flow_of(duel(THREE))
    say(flow, "attack head Luis, defend")
    assert topic(flow) == "roles"
    flow.undo()
    assert flow.handle.moves_made == 0


def test_a_line_cannot_speak_for_a_bot():
    flow = flow_of(duel("Ana,bot:easy"))
    assert not flow.pick_typed("attack head, defend")
    assert flow.handle.moves_made == 0


def test_roles_are_asked_once_and_rotate_until_everyone_has_had_all_three():
    flow, asked = flow_of(duel(FIVE)), 0
    while flow.handle.view().lap < 3:
        asked += topic(flow) == "roles"
        guards = [it for it in labels(flow) if it == "Guard"]  # So that nobody dies.
        flow.pick(choice(flow, guards[0]) if guards else flow.stack.choice)
        settle(flow)
    played = Counter((event.seat, event.role) for event in events_of(flow, TookRole))
    assert asked == 1
    assert set(played) == {(seat, role) for seat in range(5) for role in ROLES}


def test_the_arrows_hand_a_role_on():
    flow = flow_of(duel(THREE, "attack head Luis", "defend"))
    flow.stack.focus = labels(flow).index("↑↓ Enigma")
    flow.stack.move_vertically(1)
    pick(flow, "Accept")
    assert flow.handle.view().roles == (None, 2, None)


def test_the_dead_get_resolo_first_and_a_death_reopens_the_roles():
    flow = flow_of(duel(FIVE, bodies={1: body("arms centre legs feet"), 4: dead()}))
    say(flow, "attack head Luis, defend")
    pick(flow, "Accept")
    assert flow.handle.view().holder("resolo") == 4
    for words in ("101 21, add, even", "attack head", "attack head Marta, defend"):
        say(flow, words)
    assert not flow.handle.view().bodies[1].alive
    assert topic(flow) == "roles"


def test_resolo_sees_the_result_while_typing():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    assert (
        preview(flow, "1 11 2 0") == "1 + 11 + 2 + 0 = 14, even: the extra turn would go to Marta."
    )


def test_text_play_says_where_the_digits_went():
    terminal = Script(["218 6"])
    TextPlay(flow_of(duel(FIVE, *TO_RESOLO[:5], "86 21", "add")), terminal).run()
    assert "The digits of 86 and 21 move into the pieces 218 and 6." in terminal.told


def by_hand(preset, toggle=0):
    flow = flow_of(duel(FIVE, "attack head Luis", "attack arms", *TO_RESOLO[2:], preset=preset))
    list(flow.presenter.toggles())[toggle].flip()
    flow.resume()
    return flow


@pytest.mark.parametrize("preset", ["standard", "fair", "house"])
def test_by_hand_resolo_gets_no_help_and_must_say_the_result(preset):
    flow = by_hand(preset)
    assert labels(flow) == ["Chance"]
    assert flow.seconds_left is None
    assert preview(flow, "1 11 2 0 = 14") == preview(flow, "1 11 2 0 = 15")
    assert not flow.pick_typed("even")
    assert not flow.pick_typed("1 11 2 0")
    say(flow, "1 11 2 0 = 14")
    (reckoned,) = events_of(flow, Reckoned)
    assert (reckoned.resolo, reckoned.calculation.result) == (2, 14)


def test_by_hand_a_wrong_result_leaves_the_say_to_chance():
    flow = by_hand("standard")
    assert flow.pick_typed("1 11 2 0 = 15")
    assert flow.mode is Mode.SCENE
    assert flow.scene.text.startswith("Wrong, Eva: 1 + 11 + 2 + 0 = 14.")
    assert events_of(flow, Reckoned)[0].resolo is None


def test_by_hand_the_clock_runs_out():
    flow = by_hand("house", toggle=1)
    assert not flow.let_pass(SECONDS - 1)
    assert flow.seconds_left == 1
    assert flow.let_pass(1)
    assert flow.scene.text.startswith("Time is up, Eva.")
    assert events_of(flow, Reckoned)[0].resolo is None


def test_by_hand_a_slip_is_told_in_text_play_too():
    terminal = Script(["1 11 2 0 = 15"])
    TextPlay(by_hand("standard"), terminal).run()
    assert any(line.startswith("Wrong, Eva") for line in terminal.told)


def test_a_house_opening_tells_the_answers_that_it_leaves():
    flow = flow_of(duel(preset="house", bodies={0: body("legs"), 1: body("legs")}))
    assert choice(flow, "»arms").detail.endswith("open your head and centre to a counter.")
    assert choice(flow, "»feet").detail.endswith("it would land at once.")
    flow.pick(choice(flow, "»feet"))
    assert "can neither defend" in flow.scene.text
    assert flow.handle.view().bodies[1].hits == ("legs", "feet")


def test_a_winded_player_is_offered_only_the_counter():
    flow = flow_of(duel("Ana,Luis", "attack head", preset="house"))
    assert choice(flow, "Defend").detail.endswith("You could not defend the next attack.")
    for words in ("defend", "attack head", "defend", "attack centre"):
        say(flow, words)
    assert flow.stack.question.text.endswith("You can only strike back (»).")
    assert "winded" in choice(flow, "Defend").inactive
    assert flow.stack.choice.label == "»arms"


def test_the_dials_pass_over_numbers_that_are_not_allowed():
    flow = flow_of(duel(FIVE, *TO_RESOLO[:5], mixed_digits=True))
    assert "an even digit and an odd one" in flow.stack.question.box.example
    flow.stack.focus = labels(flow).index("↑↓ 18")
    flow.stack.move_vertically(-1)
    assert labels(flow)[1:3] == ["↑↓ 14", "↑↓ 21"]


def test_each_vote_says_whom_it_helps():
    flow = flow_of(duel(FIVE, "attack head Luis", "attack arms", *TO_RESOLO[2:5], preset="house"))
    assert choice(flow, "Vote even").detail.endswith("A vote for Marta.")
    assert preview(flow, "101 21").endswith("A vote for Luis.")
    say(flow, "101 21")
    assert choice(flow, "− subtract").detail.endswith("A vote for Luis.")
    say(flow, "subtract")
    assert "2 votes of 3 would go to Luis" in choice(flow, "Make it even").detail


@pytest.mark.parametrize("seed", range(12))
def test_any_choice_on_offer_can_be_made_under_any_options(seed):
    chance = Chance(seed)
    players = chance.pick(["Ana,Luis", THREE, "Ana,bot:easy,Eva,bot:normal", FIVE])
    match = duel(players, seed=seed, **random_options(chance))
    flow = flow_of(match, chance.pick(["en", "es"]), guided=bool(seed % 2))
    while flow.mode is not Mode.OVER:
        assert flow.mode is not Mode.CURTAIN
        wander(flow, chance)
    assert match.state.outcome.winners


@pytest.mark.parametrize("seed", range(4))
def test_text_play_reaches_the_end_under_any_options(seed):
    match = duel("Ana,Luis,bot:easy", seed=seed, **random_options(Chance(seed)))
    terminal = Script(["table", *["hint", ""] * 400])
    TextPlay(flow_of(match, "es" if seed % 2 else "en"), terminal).run()
    assert match.state.outcome
    assert any(line.startswith("2 Luis: ") for line in terminal.told)


def test_a_concession_in_mid_exchange_leaves_the_others_playing():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    flow.decide_for_table(Concede(seat=1))
    assert "Has conceded." in list(flow.presenter.describe(flow.handle.view()))[1]
    step(flow)
    assert topic(flow) == "attack"
