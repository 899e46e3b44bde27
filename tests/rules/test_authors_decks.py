"""A deck with every word, in whole matches of both card games."""

from functools import cache
from itertools import islice

import pytest

import seeds
from app.workshop.export import as_toml
from rules import GAMES
from rules.core.bots import LEVELS, playout, strategy_for
from rules.core.chance import Chance
from rules.core.events import seen_by
from rules.core.serialize import Reader, dump_event, dump_state
from rules.mma.events import TechniqueActed
from rules.treari import events as treari
from seeds.catalog import LANGUAGES
from seeds.rivals import rivals
from seeds.voice import Voice
from tests.matches import NAMES, every_word, spread, turns

pytestmark = pytest.mark.parametrize("name", ["mma", "treari"])


@cache
def matches(name):
    levels = ("random", "easy", "normal") * 3
    return [
        list(turns(name, 2 + seed // 3, seed, level, every_word(name)))
        for seed, level in enumerate(levels)
    ]


def test_matches_stay_sound_and_can_be_stored_imagined_and_told(name):
    game, rules = GAMES[name], every_word(name)
    for seed, match in enumerate(matches(name)):
        reader = Reader(game, rules, match[0].before.seats)
        voice = Voice(LANGUAGES[seed % 2], NAMES, rules)
        for turn in match:
            assert list(game.broken_invariants(turn.after)) == []
            assert all(voice.narrate(turn.events))
        for turn in spread(match, 25):
            view, legal = game.view(turn.before, turn.before.actor), game.legal(turn.before)
            assert reader.state(dump_state(turn.after)) == turn.after
            assert tuple(reader.event(dump_event(it)) for it in turn.events) == turn.events
            assert list(game.broken_invariants(guess := game.imagine(view, seed))) == []
            assert game.view(guess, view.seat) == view
            assert voice.say(strategy_for(game).advise(view, legal, Chance(seed)).reason)
            shown = [
                it for moment in game.moments(turn.before, turn.action) for it in moment.events
            ]
            assert tuple(shown) == seen_by(None, turn.events)
        told = [event for turn in match for event in turn.events]
        for table, row, *_ in game.stats(match[-1].after, told):
            assert not isinstance(row, str) or voice(f"{name}-stat-{table}-{row}")


def test_those_matches_set_off_every_new_effect(name):
    told = [event for match in matches(name) for turn in match for event in turn.events]
    if name == "mma":
        acted = [event for event in told if isinstance(event, TechniqueActed)]
        assert len({event.what for event in acted}) == 6
        assert len({event.when for event in acted}) == 4
    else:
        causes = {event.cause for event in told if isinstance(event, treari.Effect)}
        assert causes >= {"phoenix", "fireball", "rally", "insult", "gift", "quake", "fang", "bomb"}


def test_hard_bots_and_every_habit_make_legal_moves(name):
    game, styles = GAMES[name], [rival.style for rival in rivals(name).values()]
    for seed, match in enumerate(matches(name)[:8]):
        middle = match[len(match) // 3].before
        seated = [styles[seed], *[None] * (middle.seats - 1)]
        levels = [LEVELS[1 + seed % 2]] * middle.seats
        for _, _, state, _ in islice(playout(game, middle, levels, seed, styles=seated), 30):
            assert list(game.broken_invariants(state)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_deck_comes_back_the_same_from_its_export(name, language, tmp_path):
    (tmp_path / "mine.toml").write_text(as_toml(every_word(name), language), encoding="utf-8")
    assert seeds.load(name, tmp_path / "mine.toml") == every_word(name)


def test_free_text_is_printed_as_written_and_the_screen_says_that_it_is_left_out(name):
    rules, card = every_word(name), {"mma": "hammer", "treari": "dare"}[name]
    written = rules.cards[card].text.en
    for language, word in (("en", "left out of play"), ("es", "no se aplica")):
        voice = Voice(language, rules=rules)
        on_screen, on_paper = voice.card_text(card), voice.card_text(card, on_paper=True)
        assert written in on_screen and word in on_screen
        assert on_paper.endswith(written) and word not in on_paper
        assert (on_paper == written) == (name == "treari")
        assert voice.card(card) in voice.say(rules.warnings()[0])
