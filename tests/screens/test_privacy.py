"""No secret reaches the wrong player, over whole matches."""

import pytest

import seeds
from rules.core.handle import Handle
from rules.core.match import Match
from screens.play.privacy import Privacy
from screens.play.shown import Mode
from tests.screens.driver import in_app, new_match, playing
from tests.screens.secrecy import Watcher, with_marked_cards
from tests.soak.keys import Monkey

SHORT = {"mma": {"prestige_to_win": 8}, "treari": {"dice": 1, "max_laps": 7}, "toy": {}}


async def watched_match(game, players):
    rules = with_marked_cards(seeds.load(game, **SHORT[game]))
    async with playing(new_match(game, players, seed=2, rules=rules), size=(120, 30)) as table:
        table.watch = watcher = Watcher(table)
        await table.play_to_the_end()
    return watcher


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("players", ["Ana,Luis,bot:normal", "bot:easy,Ana"])
@in_app
async def test_no_hidden_card_is_in_any_widget_log_line_toast_or_frame(game, players):
    assert (await watched_match(game, players)).hands_seen > 3


@pytest.mark.parametrize("seed", [0, 1, 3, 4])  # MMA and Treari, in both languages.
@in_app
async def test_nothing_that_a_person_does_between_moves_shows_a_secret(seed):
    assert (await Monkey(seed, detours=0.3).play(70))["hands"] > 3


@in_app
async def test_making_a_rival_a_bot_lifts_no_curtain_and_the_log_tells():
    async with playing(new_match("toy", rules=with_marked_cards(seeds.load("toy")))) as table:
        table.watch = Watcher(table)
        await table.press("1", "enter", "escape")
        await table.pick_row("seats")
        await table.press("right", "escape", "escape")
        assert table.mode is Mode.CURTAIN
        assert "Ana" in table.flow.shown.log[-1].text and "bot" in table.flow.shown.log[-1].text
        await table.press("2")
        assert table.watch.hands_seen


@in_app
async def test_a_lone_hand_leaves_the_covered_table_when_a_second_person_sits_down():
    rules = with_marked_cards(seeds.load("toy"))
    async with playing(new_match("toy", "Ana,bot:easy", rules=rules)) as table:
        table.watch = Watcher(table)
        await table.press("escape")
        assert table.watch.hands_seen
        await table.pick_row("seats")
        await table.press("down", "left", "escape")
        assert table.app.match.humans == (0, 1)


@in_app
async def test_a_planted_undo_of_a_reveal_is_caught(monkeypatch):
    monkeypatch.setattr(Match, "why_it_stands", lambda *_: None)
    async with playing(new_match("toy", rules=with_marked_cards(seeds.load("toy")))) as table:
        table.watch = Watcher(table)
        await table.press("1", "enter", "2", "enter")
        with pytest.raises(AssertionError, match="qz"):
            await table.press("u")


@pytest.mark.parametrize(
    ("owner", "name", "leak"),
    [
        (Privacy, "close", lambda self: None),
        (Handle, "events", lambda self, seat=None, **moves: tuple(self._match.events(**moves))),
    ],
    ids=["a hand left open", "secret events in the log"],
)
@in_app
async def test_a_planted_leak_is_caught(monkeypatch, owner, name, leak):
    monkeypatch.setattr(owner, name, leak)
    with pytest.raises(AssertionError, match="qz"):
        await watched_match("toy", "Ana,Luis")
