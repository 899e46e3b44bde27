"""Consequences before a choice, arithmetic after it, and a reason for what is inactive."""

import pytest

import seeds
from rules.core.chance import Chance
from rules.core.match import Match, Player
from rules.mma import actions as a
from rules.mma.game import GAME
from screens.mma.host import MmaHost
from tests.rules.mma.scenario import ANA, LUIS, filler
from tests.screens.driver import in_app
from tests.screens.mma.situations import (
    CROWD,
    challenged,
    crowd,
    seated,
    second_round,
    two_fighters,
)
from tests.screens.mma.tables import flow_of, follow_the_hints, offered, sitting_at


def question_at(table):
    return flow_of(seated(table)).trail.question


def choice_of(table, action):
    return next(choice for choice in question_at(table).choices if choice.then == action)


@pytest.mark.parametrize(("seats", "language"), [(2, "es"), (3, "en"), (6, "es")])
def test_the_questions_offer_exactly_the_legal_actions(seats, language):
    rules = seeds.load("mma", hand_limit=10, prestige_to_win=30)
    match = Match.start(GAME, rules, [*map(Player, CROWD[:seats])], seats)
    host, chance, phases = flow_of(match, language).host, Chance(seats), set()
    while match.state.actor is not None and len(match.moves) < 300:
        legal = GAME.legal(match.state)
        assert set(offered(host.ask())) == set(legal)
        phases.add(match.state.phase)
        kind = chance.pick(list(dict.fromkeys(map(type, legal))))
        match.submit(chance.pick([action for action in legal if type(action) is kind]))
    assert phases >= {"speciality", "draw", "turn", "answer", "commit"}


@in_app
async def test_both_stakes_show_before_a_challenge_is_made_and_before_it_is_answered():
    async with sitting_at(seated(two_fighters().set(ANA, prestige=10))) as table:
        for keys in (("1", "right"), ("enter", "2")):
            await table.press(*keys)
            assert table.shows("+2 wins by KO +3")
            assert table.shows("−2 loses by KO −1")


def test_a_third_ko_is_warned_of_when_challenging_accepting_and_committing():
    def fragile():
        return two_fighters().set(ANA, knockouts=2).set(LUIS, knockouts=2)

    for choice in (
        choice_of(fragile(), a.Challenge(rival=LUIS)),
        choice_of(fragile().do(a.Challenge(rival=LUIS)), a.Accept()),
        choice_of(fragile().fight().pick("stamina jab"), a.Commit()),
    ):
        assert choice.warning
        assert "One more KO puts you out of the game." in choice.detail
    assert not choice_of(two_fighters(), a.Challenge(rival=LUIS)).warning


def test_a_doped_fighter_is_warned_and_enter_leads_to_the_discard():
    doped = two_fighters(filler(13))
    for action in (a.EndTurn(), a.Challenge(rival=LUIS)):
        assert "Doping: you hold 13 cards" in choice_of(doped, action).detail
    assert flow_of(seated(doped)).trail.choice.label == "Discard"
    assert not choice_of(two_fighters(filler(12)), a.EndTurn()).warning


def test_playing_into_a_specialist_is_warned_of_and_never_the_default():
    table = second_round().pick("stamina")
    assert "You give +2 to Luis" in choice_of(table, a.Pick(card="jab")).detail
    assert flow_of(seated(table)).trail.choice.card == "knee"
    assert choice_of(table.pick("jab"), a.Commit()).warning


def test_a_refusal_that_would_lose_the_match_says_so():
    table = two_fighters().set(ANA, prestige=14).do(a.Challenge(rival=LUIS))
    assert "Marta would win the match!" in choice_of(table, a.Refuse()).detail
    assert not choice_of(challenged(), a.Refuse()).warning


def test_a_button_that_leads_to_nothing_allowed_says_why():
    reasons = {
        choice.label: choice.inactive
        for choice in question_at(crowd().set(ANA, injuries=0)).choices
    }
    assert reasons["Heal"] == "You have no injury."
    assert not reasons["Challenge"]


@in_app
async def test_the_plan_shows_each_attacks_power_and_undo_takes_a_card_back():
    match = seated(second_round().pick("strength"))
    async with sitting_at(match) as table:
        await table.lift_curtain()
        await table.choose("hip-throw")
        assert table.shows("power 4")
        assert table.shows("Marta: die + attacks · +1 clinch · +2 strength")
        await table.press("u")
        assert match.state.plan.triad == ()
        assert table.shows("Marta, pick technique 1 of your triad.")


@in_app
async def test_the_arrows_read_the_hand_without_playing_it():
    match = seated(two_fighters())
    async with sitting_at(match) as table:
        await table.press("1", "down", "right")
        assert table.shows(table.flow.voice.card_text("strength"))
        await table.press("enter")
        assert (table.flow.trail.choice.label, match.moves) == ("End turn", [])


@pytest.mark.parametrize("language", ["es", "en"])
def test_following_the_hints_wins_the_guided_game_and_shows_a_whole_fight(language):
    match, lessons, keys = follow_the_hints(MmaHost.guide_seed, language)
    voice, options = flow_of(match, language).voice, dict(match.state.rules.options)
    assert match.state.outcome.winners == (0,)
    assert keys < 120
    for topic in ("stakes", "triad", "round", "spoils", "position", "verdict"):
        assert voice(f"mma-guide-{topic}", **options) in lessons
