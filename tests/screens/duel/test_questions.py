"""Choosing and typing: every legal move can be made, and its consequences are told first."""

import pytest

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.duel.actions import Attack, Defend, SayNumbers
from screens.table.flow import Mode
from screens.table.staging import Staging
from tests.screens.driver import in_app
from tests.screens.duel.tables import body, choice, duel, flow_of, say, seated

FIVE = "Ana,Luis,Eva,Pau,Sol"
CAST = ("attack head 2", "defend", "alma fría", "enigma", "resolo")
LAST_PART = body("arms centre legs feet")


def reachable(question, depth=1):
    assert question.box
    assert not question.private
    for each in question.choices:
        if each.inactive:
            continue
        if isinstance(each.then, Action):
            yield each.then
        elif depth:
            yield from reachable(each.then(), depth - 1)


@pytest.mark.parametrize(
    ("players", "language", "sealed"),
    [("Ana,Luis", "es", False), ("Ana,Luis,Eva", "en", True), (FIVE, "es", False)],
)
def test_the_questions_offer_every_legal_move_and_nothing_illegal(players, language, sealed):
    flow, chance = flow_of(duel(players, sealed_sides=sealed), language), Chance(5)
    while flow.trail:
        moves, legal = set(reachable(flow.trail.question)), flow.handle.legal()
        assert {move for move in moves if not isinstance(move, SayNumbers)} == set(legal)
        for move in moves:
            flow.handle.supposing([move])
        flow.submit([chance.pick(legal)])
    assert flow.handle.view().outcome


def test_a_whole_exchange_can_be_spoken():
    flow = flow_of(duel(FIVE), "es")
    spoken = ("atacar cabeza", "atacar pies", "Alma fría", "Enigma", "Resolo", "111 y 20", "sumar")
    for words in (*spoken, "1 11 2 0", "atacar brazos"):
        say(flow, words)
    ana, luis, *_ = flow.handle.view().bodies
    assert (ana.hits, luis.hits) == (("feet",), ("head", "arms"))


@pytest.mark.parametrize(("words", "rival"), [("attack legs", 3), ("attack Eva's legs", 2)])
def test_words_that_name_nobody_go_to_the_rival_on_the_stage(words, rival):
    flow = flow_of(duel(FIVE))
    flow.pick(choice(flow, "Pau"))
    assert flow.trail.question.box.read(words) == Attack(rival=rival, part="legs")


@pytest.mark.parametrize("words", ["attack hat", "defend head", "attack Ana head", "[/b]"])
def test_what_cannot_be_played_costs_neither_the_turn_nor_the_words(words):
    flow = flow_of(duel(FIVE))
    flow.trail.typed = words
    flow.pick_typed()
    assert flow.remark
    assert (flow.handle.moves_made, flow.trail.typed) == (0, words)


def test_an_attack_says_whether_it_would_kill_or_only_break_a_guard():
    lethal = flow_of(duel(bodies={1: LAST_PART}))
    assert choice(lethal, "» head").detail.endswith("it kills.")
    guarded = flow_of(duel(bodies={1: body(guards="head")}))
    assert choice(guarded, "» head").detail.endswith("it only breaks the guard.")


def test_striking_back_under_a_lethal_attack_is_a_warning():
    flow = flow_of(duel("Ana,Luis", "attack head", bodies={1: LAST_PART}))
    assert [each.warning for each in flow.trail.question.choices] == [False] + [True] * 5
    assert flow.trail.choice.then == Defend(part="head")


def test_the_extra_turn_opens_on_the_move_that_saves_a_life():
    said = ("attack head 2", "attack feet", "resolo", "odd")
    flow = flow_of(duel("Ana,Luis,Eva", *said, bodies={1: LAST_PART}))
    assert flow.trail.choice.then == Defend(part="head")
    assert choice(flow, "» head").warning


@pytest.mark.parametrize(
    ("pieces", "sealed", "told"),
    [
        ("1 11 2 0", False, "1 + 11 + 2 + 0 = 14. That is even: an extra turn for Ana."),
        ("111 20", False, "111 + 20 = 131. That is odd: an extra turn for Luis."),
        ("111 20", True, "111 + 20 = 131. That is odd: the coin will say whose."),
    ],
)
def test_resolo_sees_the_result_while_typing(pieces, sealed, told):
    flow = flow_of(duel(FIVE, *CAST, "111 20", "add", sealed_sides=sealed))
    flow.trail.typed = pieces
    assert Staging(flow).cue(80, 10).detail[0].text == told


def test_a_parity_that_no_pieces_give_says_so():
    flow = flow_of(duel(FIVE, *CAST, "22 44", "add"))
    assert choice(flow, "Make it odd").inactive
    assert not choice(flow, "Make it even").inactive


def test_alma_fria_can_dial_the_numbers_but_not_below_the_least():
    flow = flow_of(duel(FIVE, *CAST))
    for focus, step in ((1, 1), (2, -1), (2, -1)):
        flow.trail.focus = focus
        flow.trail.move_vertically(step)
    assert flow.trail.choice.then == SayNumbers(numbers=(11, 14))


@in_app
async def test_the_numbers_are_off_the_screen_until_enigma_has_spoken(tmp_path):
    async with seated(duel(FIVE, *CAST), tmp_path, size=(120, 40)) as table:
        assert table.shows("No peeking, Pau")
        await table.type("737 464")
        await table.press("enter")
        assert table.shows("Pau, you are Enigma")
        assert "737" not in table.text()
        assert "464" not in table.text()
        await table.press("right", "enter")
        assert table.shows("737 464")
        assert (table.mode, table.curtains) == (Mode.QUESTION, 0)
