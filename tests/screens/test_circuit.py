"""The circuit, its stars, and the history that keeps them."""

import importlib

import pytest

from app.store.files import saves_folder
from app.store.records import Records
from rules.core.actions import Concede
from rules.mma.events import Challenged, FightEnded, TurnBegan
from screens.art.people import portrait_of
from seeds.catalog import LANGUAGES
from seeds.folders import seed_file
from seeds.rivals import circuit, goals, times_done
from seeds.voice import Voice
from tests.screens.driver import in_app, new_match, playing


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_every_step_words_its_stars_and_its_twist_and_names_events_that_exist(game):
    for step in circuit(game):
        for voice in map(Voice, LANGUAGES):
            assert len({voice.say(goal) for goal in goals(game, step)}) == 3
            assert all(voice.knows(f"{game}-circuit-twist-{option}") for option in step.twist)
    events = importlib.import_module(f"rules.{game}.events")
    for goal in seed_file(game, "stars").values():
        for pattern in filter(None, (goal["deed"], goal.get("after"))):
            fields = {field.split(".")[0] for field in pattern} - {"event"}
            assert fields <= set(getattr(events, pattern["event"]).__dataclass_fields__)


def test_a_deed_counts_only_after_its_cue_and_in_the_same_turn():
    bully = seed_file("mma", "stars")["bully"]
    picked, other = Challenged(1, 0, 1, 1), Challenged(1, 2, 1, 1)
    won, lost = FightEnded("points", 0, 1, 1, 0), FightEnded("points", 1, 0, 1, 0)
    assert times_done(bully, [picked, won, won]) == 1
    assert times_done(bully, [other, won, picked, lost, TurnBegan(0, 2), won]) == 0


async def step_ends(table, loser):
    await table.press("enter")
    if table.mode is None:  # The briefing.
        await table.press("enter")
    table.flow.decide_for_table(Concede(seat=loser))
    await table.press("space")
    await table.play_to_the_end()


def climbing(**settings):
    return playing(players=("Eva", "Pau"), bot_pace="slow", **settings)


@in_app
async def test_a_loss_offers_another_try_and_a_win_says_what_it_brought():
    async with climbing() as table:
        await table.press("c", "enter")
        await table.seat("Eva")
        await table.press("up", "enter")
        assert table.shows("Win match 1 first")
        await table.press("down")
        await step_ends(table, loser=0)
        assert table.shows("Step 1 is still to be won")
        assert table.app.screen.picture.subject == portrait_of(circuit("mma")[0].rivals[0])
        await step_ends(table, loser=1)
        ratings = Records().players()[0].games["mma"].ratings
        assert table.shows(f"{ratings[1]} (+{ratings[1] - ratings[0]})")
        assert table.shows("Step 1 cleared. Next: Tito.")
        assert table.shows("★ Win without ever falling behind.")
        assert table.shows("☆ Win 2 first rounds")
        await table.press("enter")
        assert table.shows("Eva has won 1 of 8 · 2 of 24 stars")
        await table.press("enter", "escape")
        assert table.app.match.players[1].style == circuit("mma")[1].rivals[0].style
        assert not {"seats", "last-lap"} & {row.name for row in table.app.screen.menu.rows}


@in_app
async def test_the_circuit_opens_on_who_last_climbed_under_their_name_of_today():
    async with climbing() as table:
        await table.press("c", "enter")
        await table.seat("Ana")
        await step_ends(table, loser=1)
    async with playing(new_match("toy", "Luis,Ana"), players=("Luis", "Ana")) as table:
        table.app.show_menu()
        await table.settle()
        await table.press("c")
        assert table.shows("Ana has won 1 of 8")
        await table.pick_row("name")
        await table.pick_row("person-Luis")
        assert table.shows("Luis has won 0 of 8")
        await table.pick_row("name")
        await table.pick_row("person-Ana")
        await table.press("escape")
        await table.pick_row("history")
        await table.pick_row("people")
        await table.until(lambda: table.shows("Circuit: 2 of 24"))
        await table.press("enter")
        assert table.shows("Rating, match by match")
        await table.pick_row("rename")
        await table.press(*"[/b]", "enter")
        await table.until(lambda: table.shows("[/b]"))
        await table.press("escape", "escape", "home", "down", "c")
        assert table.shows("[/b] has won 1 of 8")


@in_app
async def test_the_history_labels_matches_and_merges_or_forgets_only_after_a_yes():
    def names():
        return [person.name for person in Records().people.known()]

    async with playing(new_match("toy", "Ana,Anita")) as table:
        await table.play_to_the_end()
        await table.pick_row("same-deal")
        await table.play_to_the_end()
        await table.pick_row("menu")
        await table.pick_row("history")
        await table.pick_row("matches")
        await table.until(lambda: table.shows("standard, practice"))
        await table.press("escape")
        await table.pick_row("people")
        await table.until(lambda: table.shows("Won 1 of 1"))
        await table.pick_row(Records().people.named("Anita").id)
        await table.pick_row("rename")
        await table.press(*"ana", "enter")
        assert names() == ["Ana", "Anita"]
        await table.say_yes()
        await table.until(lambda: not table.shows("Anita"))
        await table.press("enter")
        await table.pick_row("forget")
        assert names() == ["Ana"]
        await table.say_yes()
        assert names() == []
    assert len(list(saves_folder().glob("*.json"))) == 2
