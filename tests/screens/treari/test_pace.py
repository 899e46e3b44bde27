"""Keys and handovers, counted through the real app."""

from rules.treari import actions
from screens.table.flow import Mode
from tests.rules.treari.scenario import side
from tests.screens.driver import in_app
from tests.screens.treari.tables import FILLER, attack, match_at, moves_of, seated

ANA = side("four three", "bolt shot")
LUIS = side("two three", "shield shot")
EVA = side("four", "punch shot")


@in_app
async def test_a_quiet_turn_takes_one_curtain_and_three_keys():
    match = match_at(side(hand="shield three bolt"), side(hand="two shot"), lap=1)
    async with seated(match) as table:
        await table.press("1", "enter", "enter")
        assert moves_of(match) == [(0, "deploy"), (0, "end-turn")]
        assert (table.curtains, table.mode) == (1, Mode.CURTAIN)


@in_app
async def test_an_unanswered_attack_takes_one_key_and_its_result_offers_end_turn():
    match = match_at(ANA, LUIS, EVA, moves=attack(0, (1, 2)))
    async with seated(match) as table:
        await table.press("enter")
        assert table.shows("Luis loses 1 life and has 11 left. The fighting kills Two.")
        assert table.shows("Everyone look")
        await table.press("enter")
        assert (match.state.turn, table.curtains) == (1, 0)


@in_app
async def test_a_defender_sets_two_blocks_in_one_visit_with_no_curtain():
    match = match_at(ANA, LUIS, moves=attack(0, 1))
    async with seated(match) as table:
        await table.press("2", "enter", "enter", "enter")
        assert [charge.blocker for charge in match.state.attack.charges] == [2, 3]
        await table.press("enter")
        assert (match.state.attack, match.state.lives, table.curtains) == (None, (12, 12), 0)


@in_app
async def test_cards_and_a_block_from_one_player_take_one_curtain():
    match = match_at(ANA, side("two three", "shield shot bolt"), EVA, moves=attack(0, 1))
    async with seated(match) as table:
        await table.press("2")
        await table.choose("See my hand")
        await table.lift_curtain()
        for wanted in ("shield", "Four 4", "Block Three 3", "Three 3", "shot", "+1 strength"):
            await table.choose(wanted)
        await table.choose("Three 3")
        await table.choose("That's all")
        assert table.shows("Does anyone answer?")
        await table.press("enter")
        assert table.shows("Three 3✗ ━━━━┫ Three 3+1=4 blocks Three dies")
        assert table.curtains == 1


@in_app
async def test_an_event_comes_before_the_next_curtain_and_with_no_hand_open():
    match = match_at(ANA, LUIS, deck=f"explosion {FILLER}")
    async with seated(match) as table:
        await table.press("1", "e")
        assert table.mode is Mode.SCENE
        assert table.shows("Luis draws an event: Explosion!")
        assert table.shows("Everyone look")
        assert not table.shows("Bolt")
        await table.press("2")
        assert table.mode is Mode.SCENE
        await table.press("enter")
        assert (table.mode, table.flow.trail.seat) == (Mode.CURTAIN, 1)


@in_app
async def test_a_bolt_and_an_attack_share_the_turns_one_curtain():
    match = match_at(side("four", "bolt shot"), side("two", "shield shot"))
    async with seated(match) as table:
        await table.press("1")
        await table.choose("bolt")
        await table.press("enter")
        assert table.shows("Bolt hits Two!")
        await table.press("a", "enter", "enter")
        assert (match.state.turn, match.state.lives, table.curtains) == (1, (12, 11), 1)


@in_app
async def test_a_click_on_a_card_of_the_field_picks_it():
    match = match_at(ANA, LUIS, moves=[actions.Declare(rival=1)])
    async with seated(match) as table:
        await table.press("enter")
        row, line = next((y, s) for y, s in enumerate(table.text().splitlines()) if "│Two" in s)
        await table.pilot.click(offset=(line.index("Two"), row))
        await table.settle()
        assert table.shows("Four 4 ━━━━▶ Two 2✗ Two would die")
