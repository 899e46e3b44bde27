"""Undo takes back a slip and teaches nothing; a handle and a recording keep secrets."""

from dataclasses import replace

import pytest

import seeds
from rules import GAMES, IllegalAction
from rules.core.actions import CallLastLap, ChangeSeat, Concede
from rules.core.errors import Refusal
from rules.core.events import Secret
from rules.core.handle import Handle
from rules.core.match import Match
from rules.core.recording import Recording
from rules.core.state import Outcome
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend
from tests.matches import match_of, played_on
from tests.toy.rules.game import Lay

HEAD = Attack(rival=1, part="head")


def why_it_stands(match, asker):
    state, moves = match.state, list(match.moves)
    with pytest.raises(Refusal) as refusal:
        match.undo(asker)
    assert (match.state, match.moves) == (state, moves)
    return refusal.value.reason.key


def resumed(match):
    return Match(match.game, match.players, match.seed, match.state, match.moves)


def test_a_public_slip_can_be_taken_back_by_anyone():
    match = match_of("duel")
    opening = match.state
    match.submit(HEAD)
    match.undo(asker=1)
    assert (match.state, match.moves) == (opening, [])
    assert why_it_stands(match, 0) == "table-undo-nothing"


def test_a_secret_choice_can_be_taken_back_only_by_its_player():
    match = match_of("toy", moves=1)
    assert why_it_stands(match, asker=1) == "table-undo-secret"
    match.undo(asker=0)
    assert match.moves == []


def test_undo_stops_at_a_roll_and_a_draw():
    assert why_it_stands(match_of("toy", moves=2), 1) == "table-undo-draw"
    duel = match_of("duel")
    duel.submit(HEAD)
    duel.submit(Defend(part="head"))
    assert why_it_stands(duel, 1) in ("table-undo-roll", "table-undo-reveal")
    treari = match_of("treari")
    while treari.state.lap == 1:
        played_on(treari, 1)
    assert why_it_stands(treari, 1) == "table-undo-draw"


def test_a_bots_move_and_a_finished_match_stand():
    match = match_of("duel", "bot:easy,Ana", moves=1)
    assert why_it_stands(match, 1) == "table-undo-bot"
    assert why_it_stands(match_of("toy", moves=None), 0) == "table-match-over"


@pytest.mark.parametrize("restore", [lambda match: match, resumed])
def test_moves_made_for_a_player_go_with_the_one_that_they_follow(restore):
    match = match_of("duel", "Ana,Luis,Eva")
    match.submit(CallLastLap())
    before = match.state
    match.submit(HEAD)
    match.submit(Defend(part="head"), follows=True)
    match = restore(match)
    match.undo(asker=2)
    assert (match.state, len(match.moves)) == (before, 1)
    match.undo(asker=2)
    assert match.state.last_lap == 100


def test_actions_that_no_longer_lead_to_the_state_cannot_be_undone():
    match = match_of("duel")
    match.submit(HEAD)
    match.state = replace(match.state, chance=1)
    assert why_it_stands(resumed(match), 0) == "table-undo-other-version"
    match.moves[0] = replace(match.moves[0], action=Defend(part="head"))
    assert match.replayed() is None


def test_an_illegal_action_changes_nothing_and_is_not_announced():
    match, changes = match_of("toy"), []
    match.changed = lambda: changes.append(len(match.moves))
    for action in (Lay(card="unicorn"), HEAD):
        with pytest.raises(IllegalAction):
            match.submit(action)
    played_on(match, 1)
    match.undo(0)
    match.submit(ChangeSeat(seat=1, bot="hard"))
    assert changes == [1, 0, 1]
    assert why_it_stands(match, 0) == "table-undo-table"
    assert [player.bot for player in match.players] == [None, "hard"]


def test_a_handle_gives_each_seat_only_its_own_secret_events():
    handle = Handle(match_of("toy", moves=2))
    secrets = {s: [e.seat for e in handle.events(s) if isinstance(e, Secret)] for s in (None, 0, 1)}
    assert secrets == {None: [], 0: [0], 1: [1]}
    handle.submit(handle.legal()[0])
    (moment,) = handle.submit(handle.legal()[0])
    assert [type(event).__name__ for event in moment.events] == ["Laid", "Turned"]


def test_a_handle_knows_where_each_seat_last_moved():
    handle = Handle(match_of("toy", "Ana,Luis,Eva", moves=2))
    assert [handle.after_last_move_of(seat) for seat in range(3)] == [1, 2, 0]


def test_supposing_leaves_the_match_alone():
    handle = Handle(match_of("toy"))
    assert handle.supposing(handle.legal()[:1]).actor == 1
    assert (handle.actor, handle.moves_made) == (0, 0)


def test_bots_play_the_same_move_by_move_as_when_skipped():
    handle = Handle(match_of("treari", "bot:normal,bot:easy", moves=5))
    skipped, stepped = handle.remaining_bot_moves()(lambda: False), []
    assert handle.remaining_bot_moves()(lambda: True) == []
    while handle.actor is not None:
        stepped += handle.next_bot_move()(lambda: False)
        handle.submit(stepped[-1])
    assert stepped == skipped


def test_only_a_finished_recording_opens_hands():
    unfinished, finished = (Recording(match_of("toy", moves=moves)) for moves in (4, None))
    assert unfinished.view(2, seat=0).hand == ()
    assert not any(isinstance(event, Secret) for event in unfinished.events(2))
    assert finished.view(0, seat=0) == GAMES["toy"].view(match_of("toy").state, 0)
    assert sum(isinstance(event, Secret) for event in finished.events(2)) == 2
    assert finished.events(0) == ()


def test_undo_goes_back_over_every_move_that_followed_and_no_further():
    match = match_of("duel", "Ana,Luis,Eva,Pau,Noa")
    match.submit(HEAD)
    match.submit(Defend(part="head"))
    before = match.state
    for follows in (False, True, True):
        match.submit(match.game.legal(match.state)[0], follows)
    match.undo(2)
    assert (match.state, len(match.moves)) == (before, 2)


def test_those_who_went_out_are_placed_the_latest_first():
    match = match_of("treari", "Ana,Luis,Eva,Pau")
    for seat in (2, 0, 3):
        match.submit(Concede(seat=seat))
    assert Recording(match).places() == (3, 1, 4, 2)


def test_level_players_share_a_place_and_come_before_whoever_left_with_more():
    game, opening = GAMES["mma"], match_of("mma", "a,b,c,d,e").state
    fighters = [
        evolve(it, prestige=n) for it, n in zip(opening.fighters, (5, 6, 5, 9, 2), strict=True)
    ]
    fighters[3] = evolve(fighters[3], out=True)
    end = evolve(opening, fighters=tuple(fighters), outcome=Outcome((1,), "lap-limit"), actor=None)
    assert game.places([opening, end]) == (2, 1, 2, 5, 4)


def test_a_duel_of_bouts_is_scored_in_bouts():
    match = match_of("duel", moves=None, rules=seeds.load("duel", "house"))
    score, (winner,) = Handle(match).score(), match.state.outcome.winners
    assert (score.measure, score.points[winner]) == ("bouts", 2)
    assert score.points[1 - winner] < 2
