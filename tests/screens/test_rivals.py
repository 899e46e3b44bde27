"""The named rivals and their table talk."""

import pytest

import seeds
from app.store.save_format import decode
from rules import GAMES
from rules.core.bots import strategy_for
from rules.core.game import check_seats
from rules.core.handle import Handle
from rules.core.match import Appearance, Player
from screens.art.colours import SEAT_COLOURS
from screens.art.people import body_of, portrait_of
from screens.play.flow import Flow
from seeds.catalog import LANGUAGES
from seeds.rivals import circuit, habit_line, habit_word, rivals
from seeds.voice import Voice
from tests.matches import encoded, match_of

OUR_GAMES = ["mma", "treari", "duel"]


@pytest.mark.parametrize("game", OUR_GAMES)
def test_eight_rivals_have_a_habit_a_face_and_a_place_in_the_circuit(game):
    cast = rivals(game).values()
    assert {it.style.habit for it in cast} == set(strategy_for(GAMES[game]).habits)
    assert len({str(portrait_of(it).at(24, 24).rows) for it in cast}) == 8
    assert all(habit_line(Voice(each), game, it) for it in cast for each in LANGUAGES)
    assert all(habit_word(Voice(each), it) for it in cast for each in LANGUAGES)
    assert {step.rivals[0] for step in circuit(game)} == set(cast)
    for step in circuit(game):
        check_seats(step.rules(game), 1 + len(step.rivals))
        assert (step.rules(game) != seeds.load(game, "house")) == bool(step.twist)


def test_at_a_table_everyone_wears_their_seats_colour_and_their_own_on_the_gloves():
    twins = [
        body_of(Player(name, look=Appearance(colour=2)), seat) for seat, name in enumerate("ab")
    ]
    assert [it.kit for it in twins] == list(SEAT_COLOURS[:2])
    assert {dict(it.parts)["gloves"] for it in twins} == {
        body_of(Player("c", look=Appearance(colour=2))).kit
    }


def test_a_rival_is_kept_in_a_save_and_plays_by_their_habit():
    match = match_of("mma", "bot:Doña Rencor,bot:chispa")
    assert decode(encoded(match)).players == match.players
    levels = ",".join(f"bot:{player.bot}" for player in match.players)
    ours, plain = (
        Handle(it).remaining_bot_moves()(bool) for it in (match, match_of("mma", levels))
    )
    assert ours != plain


@pytest.mark.parametrize("talks", [True, False])
def test_table_talk_follows_the_public_table_and_can_be_turned_off(talks):
    flow = Flow(Handle(match_of("treari", "bot:chispa,bot:tito")), "es")
    flow.course.talk.is_on = talks
    while flow.handle.actor is not None:
        flow.submit(flow.handle.next_bot_move()(bool))
    said = [
        it.text for it in flow.course.log.entries if it.text.startswith(("Chispa: «", "Tito: «"))
    ]
    assert len(said) >= 3 if talks else not said
