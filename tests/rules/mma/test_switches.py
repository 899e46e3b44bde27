"""The other ways to read the original."""

import tomllib

import pytest

from rules.core.bots import playout, strategy_for
from rules.core.chance import Chance
from rules.core.serialize import Reader, dump_event, dump_state
from rules.mma import actions as a
from rules.mma.events import Challenged, Exhausted, FuelReturned, RoundFought, Term
from rules.mma.game import GAME
from rules.mma.previews import forecast, stakes
from rules.mma.state import Plan
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.folders import folder_of
from seeds.voice import Voice
from tests.matches import NAMES
from tests.rules.mma.scenario import (
    ANA,
    KIT,
    LUIS,
    TRIAD,
    cards,
    duel,
    filler,
    rules_with,
    scenario,
)

DECK, BASKET = a.Draw(source="deck"), a.Draw(source="basket")
SWITCHES = {
    "basket_draw": "also",
    "forfeit_buries_discard": True,
    "repeat_fights_score": False,
    "stake_capped": False,
    "stakes_on_points": True,
    "morale_sustains": False,
    "fuel_burns": False,
    "attacks_score": "values",
    "dice_per_roll": 2,
    "roll": "pair",
}


@pytest.mark.rule("M5")
@pytest.mark.parametrize(("first", "second"), [(DECK, BASKET), (BASKET, DECK)])
def test_the_basket_may_be_drawn_from_as_well(first, second):
    table = scenario("", deck="jab knee", basket="cross bulk", phase="draw", basket_draw="also")
    assert table.do(first).refusal(first) == "drawn-already"
    assert table.allows(a.SkipDraw())
    assert (table.do(second).hand(ANA), table.asked) == ("cross jab", (ANA, "turn"))


@pytest.mark.rule("M5")
@pytest.mark.parametrize(("hand", "basket"), [("", ""), (filler(14), "cross")])
def test_nobody_is_asked_for_a_second_draw_that_they_cannot_make(hand, basket):
    table = scenario(hand, basket=basket, phase="draw", basket_draw="also")
    assert table.do(DECK).asked == (ANA, "turn")


@pytest.mark.rule("M6", "M8")
@pytest.mark.parametrize(("buries", "top"), [(False, "bulk knee"), (True, "knee bulk")])
def test_a_beaten_triads_last_card_and_this_turns_discard(buries, top):
    table = scenario(f"{KIT} overhand bulk", f"stamina {TRIAD}", forfeit_buries_discard=buries)
    table.do(a.Discard(card="bulk")).fight().round("overhand", TRIAD, (4, 1)).share()
    assert table.state.basket[:2] == cards(top)


@pytest.mark.rule("M8")
def test_an_earlier_turns_discard_is_covered():
    table = scenario(f"{KIT} overhand bulk", f"stamina {TRIAD}").do(a.Discard(card="bulk"))
    table.skip_to(ANA).fight().round("overhand", TRIAD, (4, 1)).share()
    assert table.view.basket_top == "knee"


@pytest.mark.rule("M14")
@pytest.mark.parametrize(("cowed", "gain", "prestige"), [(LUIS, 0, [5, 5]), (None, 2, [7, 4])])
def test_a_repeated_challenge_may_score_nothing_even_if_fought(cowed, gain, prestige):
    table = scenario(repeat_fights_score=False).set(ANA, cowed=cowed)
    assert stakes(table.view, LUIS).challenger.gain_by_finish == gain
    assert table.fight().round().on().do(a.Retire()).prestige == prestige


@pytest.mark.rule("M14", "M50")
def test_nor_does_it_score_for_the_challenged_though_a_cheat_still_pays():
    table = scenario(filler(13), repeat_fights_score=False).set(ANA, cowed=LUIS).fight()
    assert table.last(Challenged) == Challenged(ANA, LUIS, 0, 0)
    assert table.do(a.DemandTest(rival=ANA)).prestige == [3, 5]


@pytest.mark.rule("M15")
@pytest.mark.parametrize(("capped", "prestige"), [(True, [2, 0]), (False, [4, 0])])
def test_a_raised_stake_and_the_prestige_behind_it(capped, prestige):
    table = scenario(stake_capped=capped).set(ANA, prestige=0).set(LUIS, prestige=1)
    assert table.fight().round().on().do(a.Retire()).prestige == prestige


@pytest.mark.rule("M15", "M40")
@pytest.mark.parametrize(("luis", "gain"), [(3, 1), (6, 2), (10, 3)])
def test_beating_a_favourite_on_points_may_give_their_stake(luis, gain):
    table = scenario(KIT, f"{KIT} jab", stakes_on_points=True)
    table.set(ANA, prestige=3).set(LUIS, prestige=luis)
    assert stakes(table.view, LUIS).challenger.gain_on_points == gain
    assert table.fight().round().on().round().prestige == [3 + gain, luis]


@pytest.mark.rule("M17", "M18")
def test_every_round_may_need_stamina_or_strength():
    table = scenario(KIT, "stamina stamina morale morale jab jab", morale_sustains=False)
    table.fight().round().on().pick("morale")
    assert table.refusal(a.Commit()) == table.refusal(a.Pick(card="morale")) == "every-round-fuel"
    table.commit("stamina jab").commit("jab", (1, 1))
    assert table.terms(LUIS) == {"double-fuel": 2}
    assert (table.on().finish, table.last(Exhausted)) == ("exhaustion", Exhausted(LUIS))


@pytest.mark.rule("M17")
def test_fuel_that_does_not_burn_serves_once_and_returns_before_the_refill():
    table = scenario("strength jab", KIT, fuel_burns=False).fight().round("strength jab", "jab")
    assert (table.hand(ANA), table.state.basket) == ("jab jab", ())
    assert table.on().finish == "exhaustion"
    assert FuelReturned(ANA, ("strength",)) in table.events
    assert (table.state.hands[ANA][2], table.view.hand_sizes) == ("strength", (10, 10))


@pytest.mark.rule("M17", "M19")
def test_it_returns_after_a_draw_too():
    table = scenario("stamina stamina jab", "stamina stamina jab jab", fuel_burns=False)
    assert table.fight().round().on().round(dice=(1, 2)).on().finish == "draw"
    assert [known.count("stamina") for known in table.state.known] == [2, 2]


@pytest.mark.rule("M17", "M52")
def test_a_cheat_counts_the_fuel_that_returns():
    table = scenario(filler(13), fuel_burns=False).fight().round(dice=(1, 2)).on()
    assert table.do(a.DemandTest(rival=ANA)).asked == (LUIS, "draw")
    table = scenario(filler(14), fuel_burns=False).fight().round(dice=(1, 2)).on()
    assert table.do(a.DemandTest(rival=ANA)).asked == (ANA, "shed")


@pytest.mark.rule("M21")
def test_every_attack_may_add_its_power():
    table = duel("overhand jab", "cross knee", attacks_score="values")
    table.round("overhand jab", "cross knee")
    assert (table.terms(ANA), table.terms(LUIS)) == ({"attacks": 6}, {"attacks": 5})


@pytest.mark.rule("M25", "M26")
def test_two_dice_are_added_and_both_rolled_again_after_a_tie():
    table = duel("jab", "jab", dice_per_roll=2).round(dice=(1, 3, 2, 2, 4, 3))
    ana, luis = table.result.sides
    assert (ana.dice, ana.final_dice, ana.total) == ((1, 3, 4, 3), (4, 3), 7)
    assert (luis.dice[:2], luis.total) == ((2, 2), sum(luis.dice[2:]))
    assert table.result.margin == abs(7 - luis.total)


@pytest.mark.rule("M25")
def test_each_pair_may_be_rolled_for_with_fuel_in_every_roll_and_the_rest_once():
    table = duel("jab cross strength", "jab", roll="pair").set(ANA, injuries=1).commit("jab")
    ahead = forecast(table.view, Plan(("strength",), ("jab", "cross")))
    assert (ahead.dice, ahead.terms) == (2, (Term("strength", 4), Term("old-injuries", -2)))
    table.commit("strength jab cross", (1, 4, 5, 2))
    assert [side.final_dice for side in table.result.sides] == [(1, 5), (4, 2)]
    assert table.terms(ANA) == {"attacks": 1, "strength": 4, "old-injuries": -2}
    assert (table.result.winner, table.result.margin) == (ANA, 3)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("option", "value"), SWITCHES.items())
def test_the_rulebook_tells_a_switch_as_it_is_set_under_the_rulings_that_list_it(
    option, value, language
):
    def texts(**options):
        chapters = rulebook.chapters(Voice(language, rules=rules_with(**options)))
        return {ruling.number: ruling.text for chapter in chapters for ruling in chapter.rulings}

    standard, flipped = texts(), texts(**{option: value})
    governed = tomllib.loads((folder_of("mma") / "rulebook.toml").read_text("utf-8"))["options"]
    assert {number for number in standard if standard[number] != flipped[number]} == {
        number for number, options in governed.items() if option in options
    }


@pytest.mark.parametrize(
    "options", [*({key: it} for key, it in SWITCHES.items()), SWITCHES], ids="+".join
)
def test_every_bot_and_the_hint_play_a_switch(options):
    rules = rules_with(max_laps=4, **options)
    voice, reader, fought = Voice("es", NAMES, rules), Reader(GAME, rules, 4), 0
    state = GAME.start(rules, 4, seed=2)
    for _, _, after, events in playout(GAME, state, ("easy", "normal", "hard", "random"), seed=2):
        view, legal = GAME.view(state, state.actor), GAME.legal(state)
        advice = strategy_for(GAME).advise(view, legal, Chance(1))
        assert advice.action in legal
        assert all([voice.say(advice.reason), *voice.narrate(events)])
        assert list(GAME.broken_invariants(GAME.imagine(view, 1))) == []
        assert reader.state(dump_state(after)) == after
        assert tuple(reader.event(dump_event(event)) for event in events) == events
        state, fought = after, fought + sum(isinstance(it, RoundFought) for it in events)
    assert fought > 1
