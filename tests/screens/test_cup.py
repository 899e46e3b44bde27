"""The evening's cup: its points, its comings and goings, and what survives."""

import json
import re
import shutil
from itertools import permutations, product

import pytest

from app.menus import cup_story
from app.menus.sheet import plain
from app.store.cups import Cup, Entrant, Leg
from app.store.files import saves_folder
from app.store.records import Records
from app.store.store import Store
from rules.core.actions import Concede
from seeds.voice import Voice
from tests.screens.driver import in_app, playing

THREE = ("Eva", "Pau", "Ana")


def cup_after(*orders, left=0, calls=None, **options):
    """Each order has a place for each of a, b, c…"""
    names = "abcdefgh"[: len(orders[0])]
    legs = [Leg("mma") for _ in range(len(orders) + left)]
    cup = Cup(0, "house", [Entrant(it, it) for it in names], legs, **options)
    for leg, places in zip(legs, orders, strict=False):
        cup.score(leg, list(names), list(places), calls or [0] * len(names))
    return cup


def points(cup):
    return {it.name: cup.merit(it).points for it in cup.entrants}


def latest():
    cups = Records().cups.all()
    return cups[max(cups)]


def test_level_players_share_a_place_and_its_points():
    assert list(points(cup_after((1, 2, 2, 2))).values()) == [4, 0, 0, 0]


def test_wins_and_then_right_calls_break_a_tie_and_a_full_tie_is_shared():
    def champions(*orders, **options):
        return "".join(it.name for it in cup_after(*orders, **options).leaders())

    assert champions((1, 2, 3), (3, 2, 1)) == "ac"
    assert champions((1, 2, 3), (3, 2, 1), calls=[0, 5, 1]) == "c"
    assert champions((2, 1, 3, 4), (2, 4, 3, 3)) == "a"
    assert champions((2, 1, 3, 4), (2, 4, 1, 3)) == "c"
    assert champions((2, 1, 3, 4), (2, 4, 3, 1), calls=[9, 1, 0, 0]) == "b"


def test_only_the_final_counts_double():
    assert points(cup_after((1, 2, 3), (3, 2, 1), double_final=True)) == {"a": 3, "b": 3, "c": 6}


@pytest.mark.parametrize("double", [False, True])
def test_what_the_table_says_that_each_player_needs_is_true(double):
    orders = list(permutations((1, 2, 3, 4)))
    for before in product(orders[:1], orders):
        cup = cup_after(*before, left=1, double_final=double)
        ends = {it: cup_after(*before, it, double_final=double).leaders() for it in orders}
        for seat, entrant in enumerate(cup.entrants):
            need = cup.need(entrant)
            rival = "abcd".find(need.rival)
            promised = {
                "won": orders,
                "place": [it for it in orders if it[seat] <= need.number],
                "win-and": [it for it in orders if it[seat] == 1 and it[rival] >= need.number],
            }
            assert all(ends[it] == [entrant] for it in promised.get(need.kind, []))
            assert need.kind != "out" or all(entrant not in it for it in ends.values())


def test_the_story_tells_who_won_what_and_how_it_was_decided():
    cup = cup_after((3, 1, 2), (1, 3, 2), (1, 2, 3), calls=[0, 0, 1])
    assert cup_story.story(Voice("en"), cup) == (
        "b won at MMA. a won at MMA. a won at MMA and took the lead. a came back from place 3."
        " b finished 2 points behind. c had the best eye, with 3 right calls."
    )
    heading, first, *_ = map(plain, cup_story.table(Voice("es"), cup))
    assert heading.split() == ["Jugador", "Puntos", "MMA", "MMA", "MMA"]
    assert first.split() == ["1.", "a", "6", "0", "3", "3"]


async def begin_cup(table):
    await table.pick_row("cup")
    await table.pick_row("start")
    await table.say_yes()


async def to_the_table(table):
    await table.pick_row("play")
    if table.mode is None:  # A briefing, or a recap.
        await table.press("enter")


async def play(table, *leaving):
    """They concede in that order. The names on the results screen, from the first."""
    await to_the_table(table)
    names = [player.name for player in table.app.match.players]
    for name in leaving:
        table.flow.decide_for_table(Concede(seat=names.index(name)))
    await table.press("space")
    await table.play_to_the_end()
    order = re.findall(r"\d\. +\d (\w+)", table.text())
    await table.pick_row("cup")
    return order


@in_app
async def test_no_run_of_enters_starts_a_cup():
    async with playing(players=THREE) as table:
        await table.pick_row("cup")
        await table.pick_row("start")
        await table.press(*["enter"] * 5)
    assert Records().cups.all() == {}


@in_app
async def test_three_games_give_one_order_in_the_results_the_cup_and_the_records(run):
    orders = [["Ana", "Pau", "Eva"], ["Pau", "Eva", "Ana"], ["Pau", "Ana", "Eva"]]
    async with playing(players=THREE) as table:
        await begin_cup(table)
        assert await play(table, "Eva", "Pau") == orders[0]
        assert table.shows("Eva is last, and so starts")
        await to_the_table(table)
        table.flow.decide_for_table(Concede(seat=2))
    async with playing() as table:
        await table.pick_row("cup")
        assert await play(table, "Eva") == orders[1]
        assert await play(table, "Eva", "Ana") == orders[2]
        assert table.shows("Pau wins the cup!")
        await table.press("enter")
        await table.pick_row("history")
        await table.pick_row("cups")
        assert table.shows("Pau wins the cup!")
    cup, names = latest(), {id: it.name for id, it in Records().people.by_id().items()}
    assert [leg.game for leg in cup.legs] == ["mma", "treari", "duel"]
    assert [
        [names[it] for it in sorted(leg.places, key=leg.places.get)] for leg in cup.legs
    ] == orders
    assert [names[it.person] for it in Records().results.all()] == [n for it in orders for n in it]
    assert points(cup) == {"Eva": 1, "Pau": 7, "Ana": 4}
    assert json.loads(run("records", "--json").out)["players"][0]["name"] == "Pau"


@in_app
async def test_people_join_leave_and_come_back_and_the_cup_can_change_and_go_on():
    async with playing(players=THREE) as table:
        await begin_cup(table)
        await play(table, "Eva", "Pau")
        await table.pick_row("people")
        await table.pick_row("entrant-Ana")
        await table.pick_row("join")
        await table.seat("Luis")
        await table.press("enter")
        await table.pick_row("game")
        assert await play(table, "Eva", "Pau") == ["Luis", "Pau", "Eva"]
        await table.pick_row("end")
        await table.say_yes()
        assert table.shows("Ana and Luis share the cup")
        await table.pick_row("one-more")
        await table.pick_row("double")
        await table.pick_row("people")
        await table.pick_row("entrant-Ana")
        await table.press("escape")
        assert re.search(r"Ana +3 .* to win", table.text())
        await play(table, "Luis", "Eva", "Pau")
    assert points(latest()) == {"Eva": 2, "Pau": 6, "Ana": 11, "Luis": 3}
    assert [leg.game for leg in latest().legs] == ["mma", "duel", "treari"]


@in_app
async def test_a_seventh_player_moves_the_cup_off_a_game_for_six():
    async with playing(players=tuple("abcdef")) as table:
        await begin_cup(table)
        await table.pick_row("people")
        await table.pick_row("join")
        await table.pick_row("bot:chispa")
        await table.press("enter")
        await to_the_table(table)
        assert (table.app.match.game.name, len(table.app.match.players)) == ("duel", 7)


@pytest.mark.parametrize("mishap", ["deleted", "copied", "cut", "renamed"])
@in_app
async def test_a_cups_match_counts_once_whatever_happens_to_its_save_or_to_a_name(mishap):
    async with playing(players=THREE) as table:
        await begin_cup(table)
        await to_the_table(table)
    (path,) = saves_folder().glob("*.json")
    copy, store = shutil.copy(path, saves_folder().parent / "copy.json"), Store()
    if mishap == "cut":
        path.write_bytes(path.read_bytes()[:99])
    if mishap == "renamed":
        store.rename(store.records.people.named("Eva"), "Evita")
    for file in {"cut": [copy], "copied": [copy, path]}.get(mishap, [path]):
        match, on_disk = store.saves.open(file)
        store.put_in_play(match, file, on_disk)
        for seat in (2, 1):
            match.submit(Concede(seat=seat))
        store.leave_table()
    if mishap == "deleted":
        path.unlink()
    assert len(latest().played) == 1
    assert points(latest()) == {"Evita" if mishap == "renamed" else "Eva": 3, "Pau": 1, "Ana": 0}
    assert [it.matches for it in Records().players()] == [1, 1, 1]
