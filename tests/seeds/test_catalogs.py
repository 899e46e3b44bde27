"""Both languages have every text, with the same arguments."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from rich.cells import cell_len

from rules import GAMES
from rules.core.phrase import Who, say
from screens.glyphs import in_ascii
from seeds.catalog import LANGUAGES, has_text
from seeds.folders import COMMON, folder_of
from seeds.voice import Voice

ROOT = Path(__file__).parents[2]
SOURCES = [
    path for top in ("app", "screens", "seeds", "rules") for path in (ROOT / top).rglob("*.py")
]
SECTIONS = sorted(
    {
        (folder, path.name)
        for folder in (COMMON, *map(folder_of, GAMES))
        for path in folder.glob("*/*.ftl")
    }
)


def keys_in(path):
    entries = parse(path.read_text("utf-8")).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    keys = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    assert len(keys) == len(set(keys))
    return set(keys)


@pytest.mark.parametrize(("folder", "name"), SECTIONS, ids=lambda part: Path(part).name)
def test_no_text_is_missing_from_either_catalog(folder, name):
    spanish, english = (keys_in(folder / language / name) for language in LANGUAGES)
    assert spanish == english
    assert all(has_text("es", key) for key in spanish), "a key is in the wrong file"


def test_every_key_that_the_source_spells_out_exists():
    source = "".join(path.read_text("utf-8") for path in SOURCES)
    keys = set(re.findall(r'\b(?:say|voice|Phrase)\(\s*"(\w+-[\w-]+)"', source))
    assert len(keys) > 200
    assert [key for key in keys if not has_text("en", key)] == []


def test_all_that_we_draw_is_single_width_and_has_a_plain_stand_in():
    # The duel's speech also understands signs that nothing draws.
    code = (path for path in SOURCES if "speech" not in path.parts)
    files = [*code, *(ROOT / "seeds").rglob("*.ftl"), *(ROOT / "seeds").rglob("*.toml")]
    glyphs = {glyph for path in files for glyph in path.read_text("utf-8") if glyph > "~"}
    drawn = {glyph for glyph in glyphs if not glyph.isalpha()}
    assert {glyph for glyph in glyphs if cell_len(glyph) != 1} == set()
    assert {glyph for glyph in drawn if in_ascii(glyph, "utf-8") == "?"} == {"¿"}


def test_plurals_are_real():
    voice = Voice("es")
    assert voice("results-title", laps=1) == "Final tras 1 vuelta"
    assert voice("results-title", laps=2) == "Final tras 2 vueltas"


@pytest.mark.parametrize(
    ("language", "names", "listed"),
    [
        ("en", ("Ana", "Luis", "Eva"), "Ana, Luis and Eva"),
        ("es", ("Ana", "Luis"), "Ana y Luis"),
        ("es", ("Ana", "Íñigo"), "Ana e Íñigo"),
        ("es", ("Ana", "Hierro"), "Ana y Hierro"),
        ("es", ("{ $x }",), "{ $x }"),
    ],
)
def test_lists_read_as_people_say_them(language, names, listed):
    assert Voice(language, names).say(tuple(map(Who, range(len(names))))) == listed


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_number_has_no_mark_that_could_be_taken_for_a_decimal_one(language):
    assert Voice(language)("duel-word-exact", terms="2011 + 1", result=2012) == "2011 + 1 = 2012"


def test_quoted_input_cannot_steer_the_terminal():
    told = Voice("en").say(say("cli-extra-word", given="\x1b[2J\n\u202e"))
    assert told.startswith('"?[2J ?"')


def test_a_missing_text_or_argument_is_loud():
    for key in ("menu-no-such-text", "results-title"):
        with pytest.raises(LookupError):
            Voice("en")(key)
