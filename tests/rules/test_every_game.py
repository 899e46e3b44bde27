"""What must hold for any game, at every player count."""

import copy
import json
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from itertools import islice
from random import Random

import pytest
from pydantic import ValidationError

import seeds
from rules import GAMES, IllegalAction, bot_move
from rules.core.actions import CallLastLap, Concede
from rules.core.bots import LEVELS, choose, playout, strategy_for
from rules.core.chance import Chance
from rules.core.errors import Refusal
from rules.core.events import seen_by
from rules.core.phrase import Named
from rules.core.serialize import Reader, action_adapter, dump_action, dump_event, dump_state
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.kits import kit_for
from tests.matches import NAMES, match_of, played_on, sample, seat_counts, spread, standard, turns

every_game = pytest.mark.parametrize("name", GAMES)
every_table = pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name in GAMES for seats in seat_counts(name)]
)


def viewers(state):
    return (None, *range(state.seats))


def words_in(value):
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    if isinstance(value, tuple):
        return {word for part in value for word in words_in(part)}
    return {value} if isinstance(value, str) else set()


@every_table
def test_matches_end_with_their_cards_and_invariants_intact(name, seats):
    game, deck = GAMES[name], Counter(standard(name).deck)
    for turn in sample(name, seats):
        assert Counter(kit_for(name).cards(turn.after)) == deck
        assert list(game.broken_invariants(turn.after)) == []
        assert turn.after.lap <= standard(name).options.max_laps
        assert (game.actor(turn.after) is None) == (game.outcome(turn.after) is not None)
    outcome = game.outcome(turn.after)
    assert outcome.winners
    assert outcome.reason in game.endings
    assert not game.legal(turn.after)
    with pytest.raises(IllegalAction):
        game.apply(turn.after, turn.action)


@every_table
def test_every_listed_action_applies_and_changes_nothing_in_place(name, seats):
    game = GAMES[name]
    for turn in spread(sample(name, seats), 60):
        state, legal = turn.before, game.legal(turn.before)
        kept = copy.deepcopy(state, {id(state.rules): state.rules})
        assert len(set(legal)) == len(legal) > 0
        for action in legal:
            assert game.why_not(game.view(state, state.actor), action) is None
            assert game.apply(state, action)[0] != state
        assert state == kept


@every_table
def test_an_action_that_is_not_listed_is_refused_with_a_reason(name, seats):
    game, match = GAMES[name], sample(name, seats)
    listed_somewhere = list(dict.fromkeys(a for turn in match for a in game.legal(turn.before)))
    for turn in spread(match, 30):
        state, legal = turn.before, set(game.legal(turn.before))
        for action in spread([a for a in listed_somewhere if a not in legal], 80):
            with pytest.raises(IllegalAction) as refusal:
                game.apply(state, action)
            assert game.why_not(game.view(state, state.actor), action) == refusal.value.reason
            for language in LANGUAGES:
                assert Voice(language, NAMES, state.rules).say(refusal.value.reason)


@every_game
def test_actions_are_frozen_and_forbid_extra_fields(name):
    action = sample(name, 2)[0].action
    with pytest.raises(ValidationError):
        action_adapter(GAMES[name]).validate_python(dump_action(action) | {"cheat": True})
    with pytest.raises(ValidationError):
        action.kind = "other"
    for kind in GAMES[name].action_types:
        with pytest.raises(ValidationError, match="cheat"):
            kind(cheat=["a list"])


@every_table
def test_the_same_seed_repeats(name, seats):
    again = list(turns(name, seats, seed=seats))
    assert again == sample(name, seats)[: len(again)]


@every_game
def test_another_seed_is_another_match(name):
    assert list(turns(name, 2, seed=1)) != list(turns(name, 2, seed=2))


@every_table
def test_no_view_holds_a_secret(name, seats):
    game, random = GAMES[name], Random(1)
    for turn in spread(sample(name, seats), 100):
        for seat in viewers(turn.before):
            other = kit_for(name).scrambled(turn.before, seat, random)
            assert other != turn.before
            assert game.view(other, seat) == game.view(turn.before, seat)
            if seat == turn.before.actor:
                assert list(game.legal(other)) == list(game.legal(turn.before))


@every_table
def test_no_event_holds_a_secret(name, seats):
    kit = kit_for(name)
    for turn in spread(sample(name, seats), 400):
        shown = words_in(tuple(event for event in turn.events if isinstance(event, kit.SHOWS)))
        for seat in viewers(turn.before):
            secrets = kit.hidden(turn.before, seat) & kit.hidden(turn.after, seat)
            assert not words_in(seen_by(seat, turn.events)) & (secrets - shown)


@every_table
def test_an_imagined_state_is_sound_and_gives_the_same_view(name, seats):
    game = GAMES[name]
    for seed, turn in enumerate(spread(sample(name, seats), 50)):
        for seat in viewers(turn.before):
            view = game.view(turn.before, seat)
            guess = game.imagine(view, seed)
            assert game.view(guess, seat) == view
            assert list(game.broken_invariants(guess)) == []
            game.apply(guess, game.legal(guess)[-1])


@every_table
def test_another_seed_imagines_other_secrets_and_other_dice(name, seats):
    game, state = GAMES[name], sample(name, seats)[0].before
    one, other = (game.imagine(game.view(state, 0), seed) for seed in (1, 2))
    assert one.chance != other.chance
    assert (replace(one, chance=0) != replace(other, chance=0)) == bool(state.rules.cards)


@every_table
def test_states_actions_and_events_survive_json(name, seats):
    reader = Reader(GAMES[name], standard(name), seats)

    def stored(data):
        return json.loads(json.dumps(data))

    for turn in spread(sample(name, seats), 300):
        assert reader.state(stored(dump_state(turn.after))) == turn.after
        assert reader.action(stored(dump_action(turn.action))) == turn.action
        assert tuple(reader.event(stored(dump_event(e))) for e in turn.events) == turn.events


@every_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_hint_and_figure_can_be_told(name, seats, language):
    game, voice = GAMES[name], Voice(language, NAMES, standard(name))
    events = []
    for turn in sample(name, seats):
        events += turn.events
        if turn.after.outcome:
            for award in game.awards(game.view(turn.after, None), seen_by(None, events)):
                assert voice.say(award.deed)
                assert 0 <= award.seat < seats
            for table, row, *_ in game.stats(turn.after, events):
                assert voice(f"{name}-stat-{table}")
                assert isinstance(row, Named) or voice(f"{name}-stat-{table}-{row}")
            assert all(voice.narrate(set(events)))
            events = []
    for turn in spread(sample(name, seats), 100):
        view, legal = game.view(turn.before, turn.before.actor), game.legal(turn.before)
        assert voice.say(strategy_for(game).advise(view, legal, Chance(1)).reason)


@every_table
def test_the_last_lap_ends_the_match_by_the_standings(name, seats):
    game = GAMES[name]
    state, _ = game.apply(game.start(standard(name), seats, seed=1), CallLastLap())
    *_, (_, _, end, _) = playout(game, state, ["normal"] * seats, seed=1)
    view = game.view(end, None)
    scores = {seat: game.standings(view)[seat] for seat in range(seats) if game.is_in(view, seat)}
    assert end.lap == 1
    assert set(end.outcome.winners) == {s for s in scores if scores[s] == max(scores.values())}


@every_table
def test_anyone_still_in_can_concede_in_any_phase_and_the_rest_play_on(name, seats):
    game, reader = GAMES[name], Reader(GAMES[name], standard(name), seats)
    by_phase = {(turn.before.phase, turn.before.lap % 2): turn for turn in sample(name, seats)}
    for turn in by_phase.values():
        view = game.view(turn.before, None)
        for seat in (seat for seat in range(seats) if game.is_in(view, seat)):
            state, events = game.apply(turn.before, Concede(seat=seat))
            assert all(Voice("es", NAMES, state.rules).narrate(events))
            for _, _, after, _ in islice(playout(game, state, ["random"] * seats, seed=1), 12):
                assert list(game.broken_invariants(after)) == []
            assert reader.state(dump_state(state)) == state
            assert Counter(kit_for(name).cards(state)) == Counter(standard(name).deck)
            if state.outcome:
                assert seat not in state.outcome.winners
            else:
                assert not game.is_in(game.view(state, None), seat)


@every_game
def test_a_move_that_can_be_undone_showed_nothing_and_turned_on_no_secret(name):
    """The kit deals the secrets anew, to catch whatever a game's `secrets` leaves out."""
    game, random, undone = GAMES[name], Random(3), 0
    for seed, level in enumerate(("random", "normal", "random")):
        match = match_of(name, "Ana,Luis,Eva", seed)
        while not match.state.outcome and len(match.moves) < 400:
            before, seat = match.state, match.state.actor
            move, after = played_on(match, 1, level).moves[-1], match.state
            try:
                match.undo(seat)
            except Refusal:
                continue
            undone += 1
            assert match.state == before
            for other in range(3):
                assert kit_for(name).hidden(before, other) <= kit_for(name).hidden(after, other)
            for _ in range(3):
                state, events = game.apply(
                    kit_for(name).scrambled(before, seat, random), move.action
                )
                assert (game.view(state, seat), events) == (game.view(after, seat), move.events)
            match.submit(move.action)
    assert undone > 5


@every_game
def test_a_program_has_an_opponent_and_hears_its_mistakes_as_sentences(name):
    game = GAMES[name]
    state = game.start(standard(name), 2, seed=1)
    view, legal = game.view(state, 0), game.legal(state)
    assert bot_move(name, "hard", view, legal, 1) == bot_move(game, "hard", view, legal, 1)
    game.apply(state, bot_move(game, "easy", view, legal, seed=1))
    for mistake, sentence in [
        (lambda: GAMES[name + "s"], f'Did you mean "{name}"'),
        (lambda: seeds.load("chess"), 'There is no game called "chess"'),
        (lambda: seeds.presets("chess"), 'There is no game called "chess"'),
        (lambda: seeds.load(name, max_laps=0), "It must be at least 1"),
        (lambda: game.view(state, 2), "There is no seat 2"),
        (lambda: game.view(state, -1), "There is no seat −1"),
        (lambda: game.apply(state, "resign"), "That is not a move of this game"),
        (lambda: bot_move(game, "best", view, legal, 1), 'There is no bot called "best"'),
        (lambda: bot_move(game, "easy", game.view(state, 1), legal, 1), "A bot needs the view"),
    ]:
        with pytest.raises(ValueError, match=sentence):
            mistake()


@every_game
def test_a_wrong_number_of_players_is_refused(name):
    for seats in (seat_counts(name).start - 1, seat_counts(name).stop):
        with pytest.raises(Refusal):
            GAMES[name].start(standard(name), seats, seed=1)


@pytest.mark.parametrize(
    ("name", "preset"), [(name, preset) for name in GAMES for preset in seeds.presets(name)]
)
def test_every_preset_plays_to_the_end(name, preset):
    *_, last = turns(name, 3, seed=5, level="easy", rules=seeds.load(name, preset))
    assert last.after.outcome


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_cannot_tell_apart_states_that_differ_only_in_secrets(name, level):
    game, random = GAMES[name], Random(2)
    for seed, turn in enumerate(spread(sample(name, 3), 10)):
        seat = turn.before.actor
        states = (turn.before, kit_for(name).scrambled(turn.before, seat, random))
        first, second = (
            choose(game, level, game.view(s, seat), game.legal(s), seed) for s in states
        )
        assert first == second
        game.apply(turn.before, first)
