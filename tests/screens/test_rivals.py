"""The named rivals, their table talk, the circuit and the cup."""

import pytest

import seeds
from app.store.cup import Cup
from app.store.cup_file import load_cup
from app.store.files import cup_path
from app.store.save_format import decode
from rules import GAMES
from rules.core.actions import Concede
from rules.core.bots import strategy_for
from rules.core.game import check_seats
from rules.core.handle import Handle
from screens.art.rivals import portrait_of
from screens.play.flow import Flow
from seeds.catalog import LANGUAGES
from seeds.rivals import circuit, habit_line, rivals
from seeds.voice import Voice
from tests.matches import encoded, match_of
from tests.screens.driver import in_app, playing

OUR_GAMES = ["mma", "treari", "duel"]


@pytest.mark.parametrize("game", OUR_GAMES)
def test_eight_rivals_have_a_habit_a_face_and_a_place_in_the_circuit(game):
    cast = rivals(game).values()
    assert {it.style.habit for it in cast} == set(strategy_for(GAMES[game]).habits)
    assert len({str(portrait_of(it).at(24, 24).rows) for it in cast}) == 8
    assert all(habit_line(Voice(each), game, it) for it in cast for each in LANGUAGES)
    assert {step.rivals[0] for step in circuit(game)} == set(cast)
    for step in circuit(game):
        check_seats(step.rules(game), 1 + len(step.rivals))
        assert (step.rules(game) != seeds.load(game, "house")) == bool(step.twist)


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
    flow.talk.is_on = talks
    while flow.handle.actor is not None:
        flow.submit(flow.handle.next_bot_move()(bool))
    said = [
        it.text for it in flow.match_log.entries if it.text.startswith(("Chispa: «", "Tito: «"))
    ]
    assert len(said) >= 3 if talks else not said


async def give_up(table, *seats):
    """Those seats concede, and the results lead back to the circuit or the cup."""
    for seat in seats:
        table.flow.decide_for_table(Concede(seat=seat))
    await table.press("space")
    await table.play_to_the_end()
    await table.press("enter")


@in_app
async def test_the_circuit_is_two_keys_away_and_keeps_each_names_progress():
    first, second = (step.rivals for step in circuit("mma")[:2])
    async with playing(players=("Eva", "Pau"), bot_pace="slow") as table:
        await table.press("c", "enter")
        assert (table.app.match.players[0].name, table.app.match.players[1:]) == ("Eva", first)
        await give_up(table, 0)
        assert table.shows("Eva has won 0 of 8")
        await table.press("up", "enter")
        assert table.shows("Win match 1 first")
        await table.press("down", "enter")
        await give_up(table, 1)
    async with playing(players=("Eva", "Pau"), bot_pace="slow") as table:
        await table.press("c")
        assert table.shows("Eva has won 1 of 8")
        await table.pick_row("name")
        await table.type("Pau")
        await table.press("enter")
        assert table.shows("Pau has won 0 of 8")
        await table.pick_row("name")
        await table.type("eva")
        await table.press("enter", "enter")
        assert table.app.match.players[1:] == second


@in_app
async def test_a_cup_survives_quitting_and_has_a_champion():
    async with playing(players=("Eva", "Pau", "Ana")) as table:
        await table.pick_row("cup")
        await table.pick_row("start")
        await give_up(table, 0, 1)
        assert table.shows("1 of 3 played")
        await table.press("enter")
        table.flow.decide_for_table(Concede(seat=2))
    async with playing() as table:
        await table.pick_row("cup")
        await table.press("enter")
        assert (table.app.match.game.name, table.flow.handle.is_in(2)) == ("treari", False)
        await give_up(table, 0)
        await table.press("enter")
        await give_up(table, 0, 2)
        assert table.shows("Pau wins the cup!")
        assert [load_cup(table.app.store.saves).points(seat) for seat in range(3)] == [
            [0, 1, 0],
            [1, 3, 3],
            [3, 0, 1],
        ]


def test_wins_break_a_tie_and_a_full_tie_is_shared():
    cup = Cup(id="a", players=("a", "b", "c"), games=("mma",) * 3, edition="house")
    assert cup.after((1, 2, 3)).after((3, 2, 1)).leaders() == (0, 2)
    assert cup.after((1, 2, 3)).after((3, 2, 1)).after((2, 2, 2)).standings()[-1] == 1


@in_app
async def test_a_damaged_cup_is_told_and_kept(home):
    home.mkdir()
    cup_path().write_text('{"format": 1, "id": "../x"}')
    async with playing() as table:
        await table.pick_row("cup")
        assert table.shows("The last cup cannot be opened")
        await table.pick_row("start")
        assert table.app.match.occasion.cup
    assert "../x" in (home / "cup.damaged-1.json").read_text()


@in_app
async def test_the_records_show_rename_and_forget():
    async with playing(players=("Eva",), bot_pace="slow") as table:
        await table.press("c", "enter")
        await give_up(table, 1)
        await table.press("escape")
        await table.pick_row("records")
        await table.until(lambda: table.shows("Won 1 of 1"))
        await table.press("enter", "enter", *"[/b]", "enter")
        await table.until(lambda: table.shows("[/b]"))
        await table.pick_row("[/b]")
        await table.pick_row("forget")
        await table.pick_row("really-forget")
        await table.until(lambda: table.shows("Won 0 of 1") and not table.shows("[/b]"))
