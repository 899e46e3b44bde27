"""Every game's seeds are whole, in both languages."""

import re
from pathlib import Path

import pytest

import seeds
from app.menus.seats import estimated_minutes
from app.players import parse_players
from rules import GAMES
from rules.core.ruleset import Options
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.folders import GUIDE
from seeds.voice import Voice
from tests.matches import standard

every_game = pytest.mark.parametrize("name", GAMES)
both_languages = pytest.mark.parametrize("language", LANGUAGES)


@every_game
@both_languages
def test_everything_that_a_game_names_has_a_text(name, language):
    rules = standard(name)
    voice = Voice(language, rules=rules)
    keys = [
        *(f"about-{fact}" for fact in ("name", "blurb", "facts", "standing")),
        *(f"about-ending-{ending}" for ending in GAMES[name].endings),
        *(f"about-preset-{preset}" for preset in seeds.presets(name)),
        *(f"option-{key}" for key, _ in rules.options if key not in Options.model_fields),
    ]
    assert all(voice(f"{name}-{key}") for key in keys)
    assert all(voice(f"setup-preset-{preset}") for preset in seeds.presets(name))
    assert all(voice.card_text(card) for card in rules.cards)


@every_game
@both_languages
def test_the_rulebook_reads_under_every_preset(name, language):
    for preset in (*seeds.presets(name), GUIDE):
        for chapter in rulebook.chapters(Voice(language, rules=seeds.load(name, preset))):
            assert chapter.title
            assert all(ruling.text for ruling in chapter.rulings)
            sources = {ruling.source for ruling in chapter.rulings}
            assert sources <= {"author", "reading", "added", "changed"}
            assert preset != "standard" or "changed" not in sources


@pytest.mark.parametrize("name", [name for name in GAMES if name != "toy"])
def test_every_ruling_has_a_test(name):
    tests = (Path(__file__).parents[1] / "rules" / name).rglob("*.py")
    marks = re.findall(r"mark\.rule\(([^)]*)\)", "".join(t.read_text("utf-8") for t in tests))
    rulings = {number for chapter in rulebook.outline(name).values() for number in chapter}
    assert rulings == set(re.findall(r"[A-Z]\d+", " ".join(marks)))


def test_the_estimate_follows_the_table_and_the_rules():
    def minutes(players, *preset, **options):
        seated = parse_players(players.split(","), Voice("en"))
        return estimated_minutes(seeds.load("mma", *preset, **options), seated, bot_pause=1)

    assert minutes("a,b,c,d,e") > minutes("a,b,c") > minutes("a,bot:easy,bot:easy")
    assert minutes("a,b,c", prestige_to_win=30) > minutes("a,b,c") > minutes("a,b,c", "house")
