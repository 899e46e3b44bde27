"""What the duel asks, and what it says a choice would lead to."""

from collections import Counter

import pytest

from app.store.save_format import decode
from rules.core.actions import Concede
from rules.core.chance import Chance
from rules.core.values import evolve
from rules.duel.events import Reckoned, TookRole
from rules.duel.state import ROLES
from screens.duel.questions.reckoning import SECONDS
from screens.play.shown import Mode
from screens.play.text_play import TextPlay
from tests.matches import encoded
from tests.screens.driver import in_app
from tests.screens.duel.scenario import FIVE, body, dead, duel, random_options, say, seated, steps
from tests.screens.stepping import choice, flow_of, labels, pick, settle, step, wandering

THREE = "Ana,Luis,Eva"
TO_RESOLO = ("attack head Luis", "attack feet", "resolo", "alma fría", "enigma", "101 21", "add")


def topic(flow):
    return flow.shown.stack.question.topic


def preview(flow, typed):
    return flow.shown.stack.question.preview(typed)


def reopened(match):
    return decode(encoded(match))


def events_of(flow, kind):
    return [event for event in flow.handle.events() if isinstance(event, kind)]


class Script:
    """A terminal that types those lines, and keeps what it is told."""

    def __init__(self, lines):
        self.lines, self.told, self.unseen = iter(lines), [], []

    def write(self, *lines):
        self.told += lines

    def read(self):
        if (line := next(self.lines, None)) is None:
            raise EOFError
        return line

    def read_unseen(self):
        self.unseen.append(self.read())
        return self.unseen[-1]


def test_a_wounded_part_has_no_button_and_says_why_if_it_is_named():
    flow = flow_of(duel(bodies={1: body("head")}))
    assert labels(flow) == ["arms", "centre", "legs", "feet"]
    assert not flow.answers.pick_typed("attack head")
    assert "already" in flow.shown.remark


def test_a_preview_says_what_would_happen():
    flow = flow_of(duel(bodies={1: body("head arms legs", guards="feet")}))
    assert choice(flow, "centre").detail == "A hit on Luis's centre would leave one part."
    assert choice(flow, "feet").detail == "A hit on Luis's feet would only break the guard."


def test_a_fatal_answer_is_never_one_slip_away():
    flow = flow_of(duel("Ana,Luis", "attack head", bodies={1: body("arms centre legs feet")}))
    assert flow.shown.stack.choice.label == "Defend"
    pick(flow, "Attack arms")
    assert topic(flow) == "confirm"
    assert "You would die and lose the match" in flow.shown.stack.question.text
    assert flow.handle.view().phase == "answer"


def test_the_extra_turn_does_not_start_on_a_wasted_blow():
    flow = flow_of(duel(FIVE, "attack arms Luis", "attack head", *TO_RESOLO[2:], "odd"))
    assert "wasted" in choice(flow, "Attack head").detail
    assert flow.shown.stack.choice.label == "Attack arms"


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
    assert not flow.answers.pick_typed("atacar riñonera")
    assert "riñonera" in flow.shown.remark
    assert flow.handle.moves_made == 0


def test_one_line_makes_several_says_and_one_undo_takes_them_back():
    flow = flow_of(duel(FIVE, *TO_RESOLO[:5]))
    say(flow, "101 21, add, 1 11 2 0")
    assert flow.handle.view().calculation.result == 14
    flow = flow_of(duel(THREE))
    assert preview(flow, "attack head Luis, defend").endswith("One more say follows.")
    say(flow, "attack head Luis, defend")
    assert topic(flow) == "roles"
    flow.undo()
    assert flow.handle.moves_made == 0


def test_a_line_cannot_speak_for_a_bot():
    flow = flow_of(duel("Ana,bot:easy"))
    assert not flow.answers.pick_typed("attack head, defend")
    assert flow.handle.moves_made == 0


def test_roles_are_asked_once_and_rotate_until_everyone_has_had_all_three():
    flow, asked = flow_of(duel(FIVE)), 0
    while flow.handle.view().lap < 3:
        asked += topic(flow) == "roles"
        guards = [it for it in labels(flow) if it == "Guard"]  # So that nobody dies.
        flow.answers.pick(choice(flow, guards[0]) if guards else flow.shown.stack.choice)
        settle(flow)
    played = Counter((event.seat, event.role) for event in events_of(flow, TookRole))
    assert asked == 1
    assert set(played) == {(seat, role) for seat in range(5) for role in ROLES}


def test_a_role_that_is_handed_on_stays_so_in_a_resumed_match():
    match = duel(THREE, "attack head Luis", "defend")
    pick(flow_of(match), "Change Enigma", "Accept")
    assert match.state.roles == (None, 2, None)
    flow = flow_of(reopened(match))
    for words in ("add", "attack feet", "attack legs Ana", "defend"):
        say(flow, words)
    assert (topic(flow), flow.handle.view().roles) == ("enigma", (None, 2, None))


def test_the_pause_menu_shares_the_roles_out_again():
    flow = flow_of(duel(THREE, "attack head Luis", "defend"))
    pick(flow, "All to chance")
    say(flow, "attack feet")
    say(flow, "attack legs Ana, defend")
    assert topic(flow) == "extra"
    flow.presenter.toggles()[0].flip()
    say(flow, "attack arms")
    say(flow, "attack centre Ana, defend")
    assert topic(flow) == "roles"


def test_the_line_that_was_accepted_is_the_one_that_plays():
    flow = flow_of(duel(FIVE, "attack head Luis", "defend"))
    pick(flow, "Change Resolo", "Change Alma fría", "Change Alma fría")
    holders = flow.shown.stack.question.target.holders
    pick(flow, "Accept")
    assert flow.handle.view().roles == holders


@pytest.mark.parametrize("junk", [None, "x", [3, {"judge": 1}], [3, {"resolo": 99}], [3]])
def test_an_edited_agreement_does_no_harm(junk):
    match = duel(THREE, "attack head Luis", "defend")
    match.agree("roles", junk)
    match.agree("resolo", junk)
    assert topic(settle(flow_of(match))) in ("roles", "resolo")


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


def by_hand(preset, toggle=1):
    match = duel(FIVE, "attack head Luis", "attack arms", *TO_RESOLO[2:], preset=preset)
    flow = flow_of(match)
    flow.presenter.toggles()[toggle].flip()
    return flow_of(reopened(match))


@pytest.mark.parametrize("preset", ["standard", "fair", "house"])
def test_by_hand_resolo_gets_no_help_and_must_say_the_result(preset):
    flow = by_hand(preset)
    assert labels(flow) == ["Chance"]
    assert flow.shown.stack.time_limit is None
    assert preview(flow, "1 11 2 0 = 14") == preview(flow, "1 11 2 0 = 15")
    assert not flow.answers.pick_typed("even")
    assert not flow.answers.pick_typed("1 11 2 0")
    say(flow, "1 11 2 0 = 14")
    (reckoned,) = events_of(flow, Reckoned)
    assert (reckoned.resolo, reckoned.calculation.result) == (2, 14)


def test_by_hand_a_wrong_result_leaves_the_say_to_chance():
    flow = by_hand("standard")
    assert flow.answers.pick_typed("1 11 2 0 = 15")
    assert flow.shown.mode is Mode.SCENE
    assert flow.shown.scene.text.startswith("Wrong, Eva: 1 + 11 + 2 + 0 = 14.")
    assert events_of(flow, Reckoned)[0].resolo is None


def test_by_hand_the_clock_runs_out():
    flow = by_hand("house", toggle=2)
    assert not flow.answers.let_pass(SECONDS - 1)
    assert flow.shown.stack.time_limit.seconds == 1
    assert flow.answers.let_pass(1)
    assert flow.shown.scene.text.startswith("Time is up, Eva.")
    assert events_of(flow, Reckoned)[0].resolo is None


def test_by_hand_a_slip_is_told_in_text_play_too():
    terminal = Script(["1 11 2 0 = 15"])
    TextPlay(by_hand("standard"), terminal).run()
    assert any(line.startswith("Wrong, Eva") for line in terminal.told)


def test_a_house_opening_tells_the_answers_that_it_leaves():
    flow = flow_of(duel(preset="house", bodies={0: body("legs"), 1: body("legs")}))
    assert choice(flow, "arms").detail.endswith("open your head and centre to a counter.")
    assert choice(flow, "feet").detail.endswith("it would land at once.")
    flow.answers.pick(choice(flow, "feet"))
    assert "can neither defend" in steps(flow)[1]
    assert flow.handle.view().bodies[1].hits == ("legs", "feet")


def test_a_winded_player_is_offered_only_the_counter():
    flow = flow_of(duel("Ana,Luis", "attack head", preset="house"))
    assert choice(flow, "Defend").detail.endswith("You could not defend the next attack.")
    for words in ("defend", "attack head", "defend", "attack centre"):
        say(flow, words)
    assert "you are winded, so you cannot defend" in flow.shown.stack.question.text
    assert labels(flow) == ["Attack arms", "Attack legs"]


def test_alma_fria_can_say_any_numbers_without_typing_and_they_do_not_show():
    flow = flow_of(duel(FIVE, *TO_RESOLO[:5]))
    pick(flow, "Keypad", "7", "3", "Next number", "9")
    assert flow.shown.stack.question.text.endswith("•• •")
    assert "above 10" in choice(flow, "Say them").inactive
    pick(flow, "1", "Say them", "+ add")
    assert flow.handle.view().problem.numbers == (73, 91)


def test_text_play_reads_alma_frias_numbers_unseen():
    terminal = Script(["7731 9954", "add"])
    TextPlay(flow_of(duel(FIVE, *TO_RESOLO[:5])), terminal).run()
    assert terminal.unseen == ["7731 9954"]


def voting():
    return flow_of(duel(FIVE, "attack head Luis", "attack arms", *TO_RESOLO[2:5], preset="house"))


def test_each_vote_says_whom_it_helps():
    flow = voting()
    assert choice(flow, "Vote even").detail.endswith("A vote for Marta.")
    say(flow, "101 21")
    assert choice(flow, "− subtract").detail.endswith("A vote for Luis.")
    say(flow, "add")
    assert "wins the vote for Marta, unless the die" in choice(flow, "Make it even").detail


def test_nobody_votes_once_two_votes_agree_and_no_idle_sum_is_told():
    flow = voting()
    say(flow, "101 21")
    assert flow.answers.pick_typed("subtract")
    assert flow.handle.view().phase == "extra"
    _, vote = steps(flow)
    assert vote.startswith("The first number and the sign both vote odd, Luis's side. The die")
    told = " ".join(entry.text for entry in flow.course.log.entries)
    assert "Resolo (" not in told
    assert "to chance" not in told


def test_three_hits_are_three_steps_that_name_their_cause():
    flow = flow_of(duel(FIVE, *TO_RESOLO, "even"))
    assert flow.answers.pick_typed("attack legs")
    assert steps(flow) == [
        "Marta spends the extra turn attacking Luis's legs.",
        "First attack. Marta hits Luis's head: 4 parts left.",
        "Counter-attack. Luis hits Marta's feet: 4 parts left.",
        "Extra attack. Marta hits Luis's legs: 3 parts left.",
    ]


def test_a_blow_that_comes_too_late_says_why():
    flow = flow_of(duel(FIVE, *TO_RESOLO, "even", bodies={1: body("arms centre legs feet")}))
    assert flow.answers.pick_typed("attack head")
    assert steps(flow)[-2].endswith("too late: Luis is dead.")
    assert steps(flow)[-1].endswith("too late: that part is already wounded.")


@pytest.mark.parametrize(
    ("players", "preset", "ending"),
    [
        ("Ana,Luis", "standard", "would kill, and win you the match."),
        ("Ana,Luis", "house", "would kill, and win you the bout."),
        (THREE, "standard", "would kill."),
    ],
)
def test_the_stakes_say_what_a_death_would_decide(players, preset, ending):
    flow = flow_of(duel(players, preset=preset, bodies={1: body("arms centre legs feet")}))
    assert ending in preview(flow, "attack head Luis")


def test_the_last_exchange_says_so():
    flow = flow_of(duel(max_laps=1))
    assert "last" not in flow.shown.stack.question.text
    for words in ("attack head", "defend", "attack feet"):
        say(flow, words)
    assert flow.shown.stack.question.text.endswith("the last: then whoever is ahead wins.")


@pytest.mark.parametrize(
    ("bouts", "bodies", "caption"),
    [
        ((), {}, "level, 5 parts each · lap 1"),
        ((), {0: body("head")}, "Luis leads, 5 parts to 4 · lap 1"),
        ((1,), {1: body("head")}, "Luis leads 1–0 in bouts · lap 1"),
        ((1, 0), {1: body("head")}, "1–1 in bouts · Ana leads, 5 parts to 4 · lap 1"),
    ],
)
def test_the_score_says_who_is_ahead(bouts, bodies, caption):
    flow = flow_of(duel(preset="house", bodies=bodies))
    assert flow.presenter.caption(flow.voice, evolve(flow.handle.view(), bouts=bouts)) == caption


@pytest.mark.parametrize(
    ("first", "second", "part"),
    [
        ("a los huevos", "atacar", "centre"),
        ("a los huevos", "atacar pies", "feet"),
        ("atacar", "piernas", "legs"),
        ("atacar riñonera", "atacar pies", "feet"),
    ],
)
@in_app
async def test_the_box_never_glues_two_answers(first, second, part, tmp_path):
    async with seated(duel("Ana,Luis", "attack head"), tmp_path) as table:
        for words in (first, second):
            await table.burst(*("space" if key == " " else key for key in words))
            assert table.app.screen.prompt.box.value == words
            await table.press("enter")
        assert table.flow.handle.view().exchange.counter == part


@pytest.mark.parametrize("seed", range(12))
def test_any_choice_on_offer_can_be_made_under_any_options(seed):
    chance = Chance(seed)
    players = chance.pick(["Ana,Luis", THREE, "Ana,bot:easy,Eva,bot:normal", FIVE])
    match = duel(players, seed=seed, **random_options(chance))
    flow = flow_of(match, chance.pick(["en", "es"]), guided=bool(seed % 2))
    while flow.shown.mode is not Mode.OVER:
        assert flow.shown.mode is not Mode.CURTAIN
        step(flow, wandering(chance))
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
    assert "called off" in flow.shown.scene.text
    step(settle(flow))
    assert topic(flow) == "attack"
