"""The duel's board: what it shows and when, and that it is whole at every size."""

from dataclasses import replace

import pytest
from textual.widgets import Footer

from rules.core.chance import Chance
from screens.duel.art.fight import PartTarget
from screens.duel.board.figures import figures_of
from screens.duel.board.reckoning import Reckoning, RoleTarget, thoughts_of
from screens.duel.board.seats import Seat
from screens.duel.board.status import Status
from screens.duel.screen import DuelBoard
from screens.play.looks import SeatTarget
from screens.play.shown import Mode
from screens.table.view_models import ViewModels
from screens.widgets.body import Body
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from seeds.rivals import habit_word
from tests.screens.cut_text import cut_texts, lost_in_painting
from tests.screens.driver import in_app, new_match, playing
from tests.screens.duel.scenario import EIGHT, FIVE, body, duel, random_options, say, seated
from tests.screens.poses import posed, poses_of
from tests.screens.stepping import flow_of, settle, step, wandering

SIZES = [(80, 24), (120, 30), (200, 55)]
POSES = poses_of("duel")
TO_ALMA_FRIA = ("attack head 2", "attack arms", "resolo", "alma fría", "enigma")
TO_RESOLO = (*TO_ALMA_FRIA, "111 20", "add")


def status(flow, progress=None, typed=""):
    model = ViewModels(flow, typed).board
    if progress is not None:
        model = replace(model, progress=progress, target=None, asked_on=None)
    return Status(model)


def labels(moment):
    """Of both duellists."""
    return [it.text.strip(" ▸◂") for each in figures_of(moment) for it in each.tags + each.parts]


def reckoning(moment):
    thoughts = thoughts_of(moment)
    return thoughts and [" ".join(line.words.split()) for line in thoughts.lines]


def test_each_part_says_its_state_in_words():
    bodies = {0: body("arms", guards="centre"), 1: body("legs")}
    assert labels(status(flow_of(duel("Ana,Luis", "attack head", bodies=bodies)))) == [
        *("1 Ana", "4 parts left", "● head", "× arms wounded", "◆ centre guarded", "● legs"),
        *("● feet", "2 Luis", "4 parts left", "! head in danger", "● arms", "● centre"),
        *("× legs wounded", "● feet"),
    ]


@in_app
async def test_a_rivals_habit_shows_at_their_seat_and_in_the_courtyard():
    async with playing(new_match("duel", "Ana,bot:chispa,Eva"), size=SIZES[1]) as table:
        habit = habit_word(table.flow.voice, table.flow.handle.players[1])
        assert habit
        assert table.text().count(habit) == 2


@pytest.mark.parametrize("size", [(40, 13), (60, 19), (77, 40)])
def test_a_label_touches_its_part(size):
    for figure in figures_of(status(flow_of(duel()))):
        Body().paint(canvas := Canvas(*size), figure)
        for label in figure.parts:
            x, y = figure.backdrop.spot(label.target, 2 * size[0], 2 * size[1])
            row = next(area.y for area, it in canvas.marks if it == label.target)
            start = "".join(canvas.rows[row].glyphs).index(label.text)
            edge = start + len(label.text) if figure.on_left else start + size[0]
            assert abs(edge - x) <= 1
            assert abs(row - y // 2) <= 1


def test_a_reckoning_runs_from_the_numbers_to_the_extra_turn():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    say(flow, "1 11 2 0")
    assert reckoning(status(flow)) == [
        "Who gets the extra turn?",
        "Even: Marta. Odd: Luis.",
        "Alma fría (Íñigo): 111 and 20.",
        "Enigma (Pau): add.",
        "Resolo (Eva): 1 + 11 + 2 + 0 = 14. The result is even.",
        "And even is Marta's side.",
        "Extra turn for Marta",
    ]
    say(flow, "attack legs")
    assert reckoning(status(flow)) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_vote_never_shows_a_sum_that_it_goes_against_and_explains_its_die(seed):
    flow = flow_of(duel(FIVE, *TO_ALMA_FRIA, seed=seed, preset="house"))
    while flow.handle.view().phase != "extra":
        say(flow, "chance")
    *_, last_vote, most, die, gainer = reckoning(status(flow))
    assert last_vote.endswith("votes even." if "for even" in most else "votes odd.")
    assert die.startswith("A die of 2 or less overturns the vote. It is")
    assert (gainer.split()[-1] in most) == die.endswith("stands.")
    assert gainer.endswith(flow.voice.names[flow.handle.actor])


def test_a_role_that_chance_plays_takes_no_room():
    flow = flow_of(duel("Ana,Luis,Eva", "attack head Luis"))
    assert reckoning(status(flow)) is None
    say(flow, "defend")
    assert reckoning(status(flow))[2:] == [
        "Resolo (Eva): will split two numbers and work them out."
    ]


def test_a_say_that_was_left_to_chance_is_not_put_in_a_players_mouth():
    flow = flow_of(duel(FIVE, *TO_ALMA_FRIA, "chance", "add"))
    assert reckoning(status(flow))[2].startswith("Chance's numbers")


def test_the_digits_come_one_by_one_and_the_result_is_not_given_away():
    flow = flow_of(duel(FIVE, *TO_ALMA_FRIA, "86 21", "add"))
    assert flow.answers.pick_typed("218 6")
    assert reckoning(status(flow, 0.6))[-1] == "Resolo (Eva): 218"
    assert "extra turn" not in labels(status(flow, 0.6))
    assert "extra turn" in labels(status(flow))


def test_a_wound_shows_when_its_blow_arrives_and_only_that_one_is_lit():
    flow = flow_of(duel(FIVE, *TO_RESOLO, "even"))
    assert flow.answers.pick_typed("attack legs")
    for wounds, part in enumerate(("head", "arms", "legs")):
        flow.watching.go_on()
        assert sum("×" in it for it in labels(status(flow, 0.1))) == wounds
        shown = labels(status(flow))
        assert [it for it in shown if "just hit" in it] == [f"× {part} just hit!"]
        assert (shown.count("hits!"), sum("danger" in it for it in shown)) == (1, 2 - wounds)


@pytest.mark.parametrize(
    ("before", "wounds", "cause"),
    [
        (("attack head", "defend", "attack head", "defend"), "", "Luis is winded"),
        ((), "arms", "Luis has no whole part beside the head"),
        ((), "", "Luis strikes back"),
    ],
)
def test_a_forced_counter_attack_names_its_cause(before, wounds, cause):
    flow = flow_of(
        duel("Ana,Luis", *before, "attack head", preset="house", bodies={1: body(wounds)})
    )
    assert flow.answers.pick_typed("attack arms")
    assert flow.shown.scene.text.startswith(cause)


def test_the_end_of_a_bout_stays_on_the_fallen():
    flow = flow_of(duel(preset="house", bodies={0: body("legs"), 1: body("head arms centre legs")}))
    assert flow.answers.pick_typed("attack feet")
    while not flow.shown.scene.waits:
        flow.watching.go_on()
    assert {"dead", "bouts won: 1 of 2"} <= set(labels(status(flow)))
    assert status(settle(flow)).bodies == (body(), body())


@in_app
async def test_alma_frias_numbers_are_nowhere_until_enigma_has_spoken(tmp_path):
    async with seated(duel(FIVE, *TO_ALMA_FRIA), tmp_path) as table:
        for last_key in ("ctrl+u", "enter"):  # Undo must not unmask them either.
            await table.burst(*"7731", "space", *"9954")
            assert table.shows("That will do")
            assert not (table.shows("7731") or table.shows("9954"))
            await table.press(last_key)
            assert not (table.shows("7731") or table.shows("9954"))
            if last_key == "ctrl+u":
                await table.burst(*"enigma", "enter")
        await table.choose("+ add")
        assert table.shows("7731 and 9954")


def test_resolo_sees_what_is_being_tried_but_not_by_hand():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    assert "trying 1 + 11 + 2 + 0 = 14" in reckoning(status(flow, typed="1 11 2 0"))[-1]
    flow.presenter.toggles()[1].flip()
    flow.resume()
    for typed in ("1 11 2 0", "1 11 2 0 = 14", "even"):
        assert "=" not in reckoning(status(flow, typed=typed))[-1]


@pytest.mark.parametrize("seed", range(6))
def test_every_moment_of_a_match_is_drawn_whole(seed):
    chance, names = Chance(seed), EIGHT.split(",")
    players = ",".join(names[-2:] if seed % 3 == 0 else names[-4:])
    options = random_options(chance) | {"max_laps": 3}
    match = duel(players, bodies={1: body("head legs feet")}, seed=seed, **options)
    flow, board = flow_of(match, "es" if seed % 2 else "en"), DuelBoard(2)
    while flow.shown.mode is not Mode.OVER:
        for moment in (status(flow), status(flow, chance.below(100) / 100))[
            : 1 + bool(flow.shown.scene)
        ]:
            for figure in figures_of(moment):
                assert lost_in_painting(Body(), figure, (23, 9)) == []
                for label in figure.tags + figure.parts:
                    assert board.closeup(moment.model, label.target).paragraphs
            if thoughts := thoughts_of(moment):
                size = chance.pick([(34, 9), (48, 18), (56, 34)])
                assert lost_in_painting(Reckoning(), thoughts, size) == []
        step(flow, wandering(chance))
    assert match.state.outcome.winners[0] in status(flow).duellists


@pytest.mark.parametrize(
    ("name", "size", "language"),
    [
        *((name, SIZES[0], "es") for name in POSES),
        ("crowded-reckoning", SIZES[0], "en"),
        ("crowded-reckoning", SIZES[1], "es"),
        ("crowded-landing", SIZES[2], "es"),
    ],
)
@in_app
async def test_the_table_and_its_question_fit(name, size, language):
    async with posed(POSES[name], size=size, language=language) as table:
        assert all(map(table.shows, table.flow.voice.names))
        assert cut_texts(table) == [], table.text()


@pytest.mark.parametrize("size", SIZES)
@in_app
async def test_the_seats_and_the_footer_stay_still(size, tmp_path):
    match = duel(FIVE, bodies={1: body("head arms centre legs")})
    async with seated(match, tmp_path, size=size) as table:
        screen, places = table.app.screen, set()

        def note():
            keys = tuple(screen.query_one(Footer).children)  # Not even rebuilt.
            places.add((keys, *(each.region for each in screen.query(Seat))))

        await table.until(lambda: table.shows("Undo"))
        table.watch, chance = note, Chance(1)
        while table.flow.handle.view().exchanges < 1 or table.mode is not Mode.QUESTION:
            await table.step(chance)
        assert len(table.keys) > 5
        ((keys, *seats),) = places
        assert len(seats) == 5
        assert not any(it.key[0] == "f" for it in keys)


@in_app
async def test_a_part_is_attacked_by_clicking_it(tmp_path):
    async with seated(duel(), tmp_path, size=SIZES[1]) as table:
        marks = table.app.screen.query(Body).last().marks
        x, y = next(area for area, it in marks if it == PartTarget(1, "legs")).offset
        await table.hover(x, y)
        assert table.shows("A hit on Luis's legs would leave 4 parts.")
        await table.click(x, y)
        assert table.flow.handle.view().exchange.part == "legs"


@in_app
async def test_everything_that_is_marked_can_be_inspected():
    async with posed(POSES["vote"], size=SIZES[1]) as table:
        board, model = table.app.screen.board, ViewModels(table.flow).board
        marks = (it for each in board.query(Drawing) for _, it in each.marks)
        closeups = {it: board.closeup(model, it) for it in marks}
        assert all(closeups.values())
        assert {"The die", "The extra turn"} <= {it.title for it in closeups.values()}
        assert closeups[SeatTarget(0)].paragraphs[0].startswith("5 parts left")
        assert "Played by Eva." in closeups[RoleTarget("resolo")].paragraphs
        await table.press("ctrl+o")
        assert table.shows("Next to:")


@in_app
async def test_plain_characters_still_tell_everything():
    async with posed(POSES["extra"], size=SIZES[1], plain=True) as table:
        for words in ("x head wounded", "* centre guarded", "o legs", "111 / 20 = 5.55", "dead"):
            assert table.shows(words)
