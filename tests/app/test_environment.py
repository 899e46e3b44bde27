import pickle
import subprocess
import sys
import warnings
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import seeds
from app.environment import Encoding, env
from rules import GAMES, bot_move
from rules.mma.state import Bonus
from tests.kits import kit_for
from tests.matches import sample, seat_counts, spread, standard, turns
from tests.test_docs import ROOT, blocks

EXTREMES = [
    (game, seats) for game in GAMES for seats in (seat_counts(game)[0], seat_counts(game)[-1])
]
every_extreme = pytest.mark.parametrize(("game", "seats"), EXTREMES)


@pytest.mark.parametrize("preset", ["standard", "house"])
@pytest.mark.parametrize(("game", "seats"), [it for it in EXTREMES if it[0] != "toy"])
def test_pettingzoos_own_tests_pass(game, seats, preset):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        warnings.filterwarnings("ignore", "Observation (is not a NumPy|space for each agent)")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")  # When done.
        api_test(env(game, seats, preset), num_cycles=60)
        seed_test(lambda: env(game, seats, preset), num_cycles=30)


@every_extreme
def test_hidden_cards_cannot_change_an_observation(game, seats):
    table, random, changed = env(game, seats).unwrapped, Random(1), 0
    table.reset(seed=1)

    def observed(state, agent):
        table._states = [state]
        table._go_on()
        return [part.tolist() for part in table.observe(agent).values()]

    for turn in spread(sample(game, seats), 25):
        for seat in {turn.before.actor, random.randrange(seats)}:
            other = kit_for(game).scrambled(turn.before, seat, random)
            changed += other != turn.before
            assert observed(other, f"player_{seat}") == observed(turn.before, f"player_{seat}")
    assert changed > 10


@pytest.mark.parametrize(
    ("game", "preset"), [(game, preset) for game in GAMES for preset in seeds.presets(game)]
)
def test_each_legal_move_has_a_number_of_its_own_under_any_rules(game, preset):
    rules = seeds.load(game, preset, max_laps=6)
    encoding = Encoding(rules, seats := rules.options.seats[-1] // 2 + 1)
    for turn in turns(game, seats, seed=1, rules=rules):
        view, legal = (
            GAMES[game].view(turn.before, turn.before.actor),
            GAMES[game].legal(turn.before),
        )
        moves = encoding.moves(view, legal)
        assert list(moves.values()) == legal
        number = next(number for number, move in moves.items() if move == turn.action)
        assert encoding.meaning(number).split()[0] == turn.action.kind
        assert np.abs(encoding.observation(view)).max() <= 2000


def test_features_and_actions_are_counted_from_the_viewer():
    game, encoding = GAMES["treari"], Encoding(standard("treari"), 3)
    state = next(
        turn.before
        for turn in sample("treari", 3)
        if turn.action.kind == "send" and turn.before.actor == 2 and turn.before.next_id > 8
    )
    view = game.view(replace(state, lives=(4, 5, 6)), 2)
    seen = dict(zip(encoding.features, encoding.observation(view), strict=True))
    assert [seen[f"lives[+{step}]"] for step in range(3)] == [6, 4, 5]
    assert seen["phase=send"] == seen[f"attack.rival=+{state.attack.rival + 1}"] == 1
    assert {name[5:]: n for name, n in seen.items() if name.startswith("hand:") and n} == {
        card: view.hand.count(card) for card in view.hand
    }
    places = {one.id: place for place, one in enumerate(view.combatants)}
    for one in view.combatants:
        assert seen[f"combatants[{places[one.id]}].card={one.card}"] == 1
    for number, move in encoding.moves(view, game.legal(state)).items():
        if move.kind == "send":
            target = "None" if move.target is None else f"#{places[move.target]}"
            assert (
                encoding.meaning(number)
                == f"send attacker=#{places[move.attacker]} target={target}"
            )


def test_a_list_of_records_is_tallied():
    rules = standard("mma")
    state = next(turn.before for turn in sample("mma", 2) if turn.before.fight)
    bonuses = (Bonus("jab", 2), Bonus("jab", 1), Bonus("block", -1))
    fight = replace(state.fight, challenger=replace(state.fight.challenger, bonuses=bonuses))
    encoding, view = Encoding(rules, 2), GAMES["mma"].view(replace(state, fight=fight), 0)
    seen = zip(encoding.features, encoding.observation(view), strict=True)
    assert {name: n for name, n in seen if "bonuses" in name and n} == {
        "fight.challenger.bonuses:jab": 3,
        "fight.challenger.bonuses:block": -1,
    }


@pytest.mark.parametrize("game", GAMES)
def test_rewards_follow_the_finishing_order_of_the_same_match(game):
    seats = min(4, seat_counts(game)[-1])
    table, paid = env(game, seats), {}
    table.reset(seed=5)
    played = list(turns(game, seats, seed=5, level="normal"))
    moves = (turn.action for turn in played)
    for agent in table.agent_iter():
        _, paid[agent], ended, _, _ = table.last(observe=False)
        numbers = {move: number for number, move in table.moves.items()}
        assert ended or paid[agent] == 0
        table.step(None if ended else numbers[next(moves)])
    places = GAMES[game].places([played[0].before, *(turn.after for turn in played)])
    rewards = [paid[agent] for agent in table.possible_agents]
    assert sum(rewards) == pytest.approx(0)
    assert rewards[places.index(1)] == 1
    assert [1 + sum(other > own for other in rewards) for own in rewards] == list(places)


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env("duel")
    table.reset(seed=1)
    before, mask = table.render(), table.last()[0]["action_mask"]
    for action, words in [
        (np.argmin(mask), r"attack rival=\+0"),
        (-1, "no action -1"),
        (None, "mask"),
    ]:
        with pytest.raises(ValueError, match=words):
            table.step(action)
    assert table.render() == before


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (("chess",), "chess"),
        (("mma", 7), "2 to 6 players"),
        (("mma", 2, "hous"), "hous"),
        (("mma", 2, seeds.load("duel")), "duel"),
        (("mma", 2, "house", "rgb_array"), "render modes"),
    ],
)
def test_a_mistake_is_told(given, words):
    with pytest.raises(ValueError, match=words):
        env(*given)


def test_one_seed_fixes_a_run_of_different_matches_and_a_copy_goes_on_alike():
    table = env("mma")
    table.reset(seed=3)
    copy, hands = pickle.loads(pickle.dumps(table.unwrapped)), set()
    for _ in range(3):
        for each in (table, copy):
            each.reset()
        assert table.view("player_0") == copy.view("player_0")
        hands.add(table.view("player_0").hand)
    assert len(hands) == 3


def test_the_render_shows_no_hand():
    table = env("treari")
    table.reset(seed=1)
    assert "hand:" in str(table.view("player_0"))
    assert "hand_sizes" in table.render()
    assert "hand:" not in table.render()


def test_a_built_in_bot_can_hold_a_seat():
    table = env("duel", rules="house")
    table.reset(seed=1)
    legal = list(table.moves.values())
    assert bot_move("duel", "normal", table.view(table.agent_selection), legal, 1) in legal


def test_the_example_learns_and_the_manuals_bot_seats_what_it_learnt(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    script = ROOT / "examples" / "learn.py"
    printed = subprocess.check_output([sys.executable, script, "mma", "200", "40"])
    before, after = (int(line.split(b"%")[0].split()[-1]) for line in printed.splitlines())
    assert after >= max(75, before + 15)
    Path("learnt.py").write_text(blocks(ROOT / "docs" / "bots.md", "python")[-1])
    lab = "simulate mma --rules house --players learnt.py,random --games 30 --jobs 1"
    assert "learnt.py is stronger" in run(*lab.split()).out
