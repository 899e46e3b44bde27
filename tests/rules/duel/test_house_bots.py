import pytest

import seeds
from rules.coach.chances import chances
from rules.core.bots import Style, playout, strategy_for
from rules.core.chance import Chance
from rules.duel.actions import Attack, Defend, PickParity
from rules.duel.bots.habits import HABITS
from rules.duel.bots.house import WHOLE, chance_as_it_stands, duellist, forks_of, winning_chance
from rules.duel.events import Died
from seeds.catalog import LANGUAGES
from seeds.editions import chance_weights
from seeds.voice import Voice
from tests.rules.duel.scenario import ANA, EVA, GAME, HOUSE, LUIS, Duel, body, dead
from tests.rules.duel.test_bots import hint, kinds, moves


def house(*bodies, **more):
    return Duel(*bodies, **HOUSE | more)


def ends_by_the_rules(state, action, pair):
    """Every way that the exchange can end after that action, whoever gets the extra turn."""
    after, _ = GAME.apply(state, action)
    if after.exchange is None:
        return {living_only(duellist(after, seat) for seat in pair)}
    duel = Duel()
    ends = set()
    for seat in pair if after.phase == "extra" else [None]:
        duel.state = after
        turn = duel.state if seat is None else duel.extra_for(seat).state
        ends.update(*(ends_by_the_rules(turn, each, pair) for each in GAME.legal(turn)))
    return ends


def living_only(end):
    return tuple(each if each & WHOLE else 0 for each in end)


@pytest.mark.parametrize("needs_neighbour", [True, False])
def test_the_bots_foresee_just_the_ends_that_the_rules_allow(needs_neighbour):
    for seed in range(8):
        state = house(bouts_to_win=1, defence_needs_neighbour=needs_neighbour, seed=seed).state
        forks = forks_of(state.rules.options)
        for _, _, after, _ in playout(GAME, state, ["random"] * 2, seed):
            attacker = state.exchange.attacker if state.exchange else state.actor
            for action in GAME.legal(state):
                foreseen = {end for even, odd in forks.ahead(state, action) for end in even + odd}
                allowed = ends_by_the_rules(state, action, (attacker, 1 - attacker))
                assert set(map(living_only, foreseen)) == allowed
            state = after


def test_with_best_play_whoever_opens_a_bout_wins_53_percent():
    assert chance_as_it_stands(house().state, ANA) == 17 / 32


def test_the_chance_as_it_stands_is_that_of_the_best_move():
    start = house(bouts_to_win=1).state
    *states, _ = start, *(it[2] for it in playout(GAME, start, ["random"] * 2, 3))
    assert {state.phase for state in states} == {"attack", "answer", "extra"}
    for state in states:
        best = max(winning_chance(state, action) for action in GAME.legal(state))
        assert chance_as_it_stands(state, state.actor) == pytest.approx(best)


def test_hard_beats_normal_in_most_house_matches():
    def hard_wins(seed):
        levels = ["hard", "normal"] if seed % 2 == 0 else ["normal", "hard"]
        *_, (_, _, end, _) = playout(GAME, house(seed=seed).state, levels, seed)
        return end.outcome.winners == (seed % 2,)

    assert sum(map(hard_wins, range(100))) >= 60


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_takes_a_last_part_that_cannot_be_answered(level):
    duel = house(body("feet legs"), body("head"))
    assert moves(level, duel) == {Attack(rival=LUIS, part="head")}
    assert hint(duel) == "no-answer"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_blocks_the_blow_that_would_kill_it(level):
    duel = house(body("arms"), body()).play("attack head", "attack arms").extra_for(ANA)
    assert (kinds(level, duel), hint(duel)) == ({Defend}, "block")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("seats", [2, 4])
def test_a_bot_never_passes_up_a_safe_kill(level, seats):
    chances_to_kill = 0
    for seed in range(25):
        before = house(seats=seats, seed=seed).state
        for seat, _, after, events in playout(GAME, before, [level] * seats, seed):
            if before.phase == "extra":
                dying = [deaths(GAME.apply(before, it)[1]) for it in GAME.legal(before)]
                if any(it and seat not in it for it in dying):
                    chances_to_kill += 1
                    assert deaths(events)
            before = after
    assert chances_to_kill > 10


def deaths(events):
    return [it.seat for it in events if isinstance(it, Died)]


@pytest.mark.parametrize("seats", [2, 4])
def test_every_house_hint_is_true_of_what_follows(seats):
    strategy, seen = strategy_for(GAME), set()
    for seed in range(12):
        state = house(seats=seats, seed=seed).state
        while state.actor is not None:
            legal = GAME.legal(state)
            action, reason = strategy.advise(GAME.view(state, state.actor), legal, Chance(seed))
            after, events = GAME.apply(state, action)
            answers = {type(it) for it in GAME.legal(after)} if after.phase == "answer" else set()
            killed = any(isinstance(it, Died) and it.killer == state.actor for it in events)
            claims = {
                "no-answer": not answers,
                "no-counter": answers == {Defend},
                "no-defence": answers == {Attack},
                "tire": answers == {Attack, Defend},
                "only-defence": len(legal) == 1,
                "only-counter": all(isinstance(it, Attack) for it in legal),
                "keep-breath": state.actor not in after.winded,
                "finish": killed,
                "block-and-finish": killed,
                "block": after.bodies[state.actor].unhit == state.bodies[state.actor].unhit,
                "press": not any(isinstance(it, Died) for it in events),
            }
            seen.add(name := reason.key.removeprefix("duel-hint-"))
            assert claims.get(name, True), name
            state = after
    assert {"no-answer", "no-defence", "tire", "only-counter", "block"} <= seen


@pytest.mark.parametrize(
    ("role", "say", "reason"),
    [("alma fría", "odd", "vote-alma-fria"), ("enigma", "-", "vote-enigma")],
)
def test_every_role_votes_against_its_killer(role, say, reason):
    duel = house(body(), body(), dead(killer=ANA)).play("attack head", "attack arms", role)
    assert (moves("normal", duel), hint(duel)) == ({duel.read(say)}, reason)


def habitual(name, duel):
    return {HABITS[name](duel.view, duel.legal, Chance(seed)) for seed in range(20)}


def habitual_kinds(name, duel):
    return {move and type(move) for move in habitual(name, duel)}


def countered(seat, *bodies):
    return house(*bodies).play("attack centre", "attack arms").extra_for(seat)


def test_the_reckless_counter_and_the_timid_defend_whatever_the_score():
    behind, ahead = (Duel(body(), body("head")), Duel(body("head"), body()))
    assert habitual_kinds("reckless", behind.play("attack head")) == {Attack}
    assert habitual_kinds("timid", ahead.play("attack head")) == {Defend}
    assert {move.part for move in habitual("reckless", Duel())} == {"centre"}
    assert habitual("timid", Duel()) == {None}


def test_the_vengeful_hit_back_alive_and_side_against_their_killer_dead():
    assert habitual_kinds("vengeful", countered(LUIS)) == {Attack}
    assert habitual("vengeful", countered(ANA)) == {None}
    duel = Duel(body(), body(), dead(killer=LUIS)).play("attack head", "defend", "resolo")
    assert habitual("vengeful", duel) == {PickParity(parity="even")}


def test_the_hoarder_saves_a_part_or_keeps_one_guard_unless_it_can_kill():
    def unopposed(own):
        return Duel(own).play("attack head", "defend").extra_for(ANA)

    assert habitual("hoarder", countered(ANA)) == {Defend(part="arms")}
    assert habitual("hoarder", countered(ANA, body(), body("centre legs"))) == {None}
    assert habitual_kinds("hoarder", unopposed(body())) == {Defend}
    assert habitual("hoarder", unopposed(body(guards="feet"))) == {None}


def test_the_show_off_attacks_again_unless_it_would_die():
    assert habitual_kinds("show-off", countered(ANA)) == {Attack}
    assert habitual("show-off", countered(ANA, body("arms"))) == {None}


def test_the_stubborn_open_at_the_highest_part_left():
    duel = Duel(body(), body("legs centre feet"))
    assert habitual("stubborn", duel) == {Attack(rival=LUIS, part="centre")}


@pytest.mark.parametrize(
    ("name", "prey", "other"), [("bully", EVA, LUIS), ("giant-killer", LUIS, EVA)]
)
def test_the_bully_and_the_giant_killer_pick_and_counter_by_size(name, prey, other):
    def table(turn):
        return Duel(body("head arms"), body(), body("head"), turn=turn)

    assert {move.rival for move in habitual(name, table(ANA))} == {prey}
    assert habitual_kinds(name, table(prey).play("attack Ana head")) == {Attack}
    assert habitual(name, table(other).play("attack Ana head")) == {None}


@pytest.mark.parametrize("name", HABITS)
@pytest.mark.parametrize("preset", ["standard", "house"])
def test_a_table_of_one_habit_finishes_and_leaves_moves_to_skill(name, preset):
    assert all(Voice(language)(f"duel-habit-{name}") for language in LANGUAGES)
    start, style = GAME.start(seeds.load("duel", preset), 3, 1), Style("Ana", name, 100)
    played = playout(GAME, start, ["normal"] * 3, 1, styles=[style] * 3)
    *states, end = start, *(it[2] for it in played)
    assert end.outcome.reason == "last-alive"
    views = [(GAME.view(state, state.actor), GAME.legal(state)) for state in states]
    assert 0 < sum(HABITS[name](*it, Chance(1)) is not None for it in views) < len(views) / 2


@pytest.mark.parametrize("options", [{}, HOUSE])
def test_the_review_favours_the_stronger_body_and_gives_the_dead_no_chance(options):
    def rated(*bodies):
        state = Duel(*bodies, **options).state
        return chances(GAME, state, chance_weights(state.rules))

    assert rated(body(), body())[ANA] == pytest.approx(0.5, abs=0.05)
    assert rated(body(), body("head"))[ANA] > 0.75
    # In a crowd a lead draws attacks, and only a grudge is sure to count.
    ana, _, eva, inigo = rated(body(), body("head"), body(), dead(killer=EVA))
    assert ana > eva > inigo == 0
