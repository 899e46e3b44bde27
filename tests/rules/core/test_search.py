from dataclasses import replace

import seeds
from rules.core.bots import Search, choose, share_of_win
from rules.core.chance import Chance
from rules.core.state import Outcome
from tests.toy.rules.game import GAME, Lay


def sudden_death(hand):
    """A view where the next point wins."""
    state = GAME.start(seeds.load("toy", points_to_win=1), 2, seed=1)
    return replace(GAME.view(state, 0), hand=hand), [Lay(card=card) for card in hand]


def test_any_game_gets_a_searching_bot_that_finds_the_winning_card():
    view, legal = sudden_death(("mouse", "ferret", "whale"))
    assert choose(GAME, "hard", view, legal, seed=1) == Lay(card="whale")


def test_a_search_keeps_to_its_budget_and_stops_when_told():
    view, legal = sudden_death(("mouse", "whale", "ferret"))
    decisions = []

    def policy(view, legal, chance):
        decisions.append(view)
        return legal[0]

    search = Search(GAME, policy, budget=400)
    assert search.best(view, legal, Chance(1), stop=lambda: True) == legal[0]
    assert search.best(view, legal[2:], Chance(1), stop=lambda: False) == legal[2]
    assert decisions == []
    assert search.best(view, legal, Chance(1), stop=lambda: False) == legal[1]
    assert 200 <= len(decisions) <= 300  # Half of the budget goes on the candidates themselves.


def test_a_draw_is_a_share_of_a_win():
    state = GAME.start(seeds.load("toy"), 3, seed=1)
    drawn = replace(state, outcome=Outcome((0, 2), "lap-limit"))
    assert [share_of_win(drawn, seat) for seat in range(3)] == [0.5, 0, 0.5]
    assert share_of_win(state, 0) == 0
