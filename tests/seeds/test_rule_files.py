"""Rule sets, from files as people save them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seeds
from app.workshop.export import as_toml
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.text import is_printable
from seeds.catalog import LANGUAGES
from seeds.reading.rulesets import read_file, with_options
from seeds.voice import Voice
from tests.matches import match_of, standard

HOUSE = """\
game = "mma"

[options]
ko_margin = 7
injured_fights_score = false

[cards.zarpazo]
name = "Zarpazo añil"
copies = 2
type = "attack"
style = "boxing"
kind = "strike"
zone = "clinch"
value = 3
"""


@pytest.fixture
def read(tmp_path):
    def read(content, game=None):
        path = tmp_path / "house.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(path, game).rules

    return read


@pytest.fixture
def complaint(read):
    def complaint(content, game=None):
        with pytest.raises(Refusal) as refusal:
            read(content, game)
        assert all(Voice("es").say(reason) for reason in refusal.value.reasons)
        return "\n".join(Voice("en").say(reason).strip() for reason in refusal.value.reasons)

    return complaint


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_reads_back_as_the_same_rules(read, game, language):
    for preset in seeds.presets(game):
        rules = seeds.load(game, preset)
        assert read(as_toml(rules, language)) == rules


@pytest.mark.parametrize("game", GAMES)
def test_an_export_plays_exactly_as_the_original(read, game):
    exported = read(as_toml(standard(game), "en"))
    assert match_of(game, moves=150, rules=exported).moves == match_of(game, moves=150).moves


def test_a_card_deleted_from_an_export_is_gone(read):
    text = as_toml(standard("toy"), "en")
    assert "whale" not in read(text[: text.index("[cards.whale]")]).cards


def test_a_file_holds_only_what_it_changes_and_one_name_serves_both_languages(read):
    rules = read(HOUSE + "[cards.jab]\ncopies = 0")
    assert (rules.options.ko_margin, rules.options.brutal_margin) == (7, 10)
    assert (rules.deck.count("zarpazo"), rules.deck.count("jab")) == (2, 0)
    assert {Voice(each, rules=rules).card("zarpazo") for each in LANGUAGES} == {"Zarpazo añil"}
    assert read(HOUSE.replace('"Zarpazo añil"', '{ es = "Zarpazo añil" }')) == read(HOUSE)
    assert match_of("mma", moves=None, rules=rules).state.outcome


@pytest.mark.parametrize(
    "saved",
    [
        HOUSE.encode("utf-8-sig"),
        HOUSE.replace("\n", "\r\n").encode(),
        HOUSE.replace("\n", "\r").encode(),
        HOUSE.encode("utf-16"),
        HOUSE.encode("utf-16-le"),
        HOUSE.encode("utf-16-be"),
        HOUSE.encode("cp1252"),
        HOUSE.upper().replace("ZARPAZO AÑIL", "Zarpazo añil"),
        HOUSE.replace("= 7", '= " 7"').replace("false", '"No"'),
        HOUSE.replace("ñ", "n\u0303"),
        HOUSE.replace('game = "mma"', 'format = "1"'),
        HOUSE.replace(" ", "\xa0"),
    ],
    ids=range(12),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, saved):
    assert read(saved) == read(HOUSE)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("ko_margin", "ko_margen", 'line 4, options.ko_margen: There is no such key.'),
        ("ko_margin", "ko_margen", 'Did you mean "ko_margin"?'),
        ("= 7", '= "seven"', "line 4, options.ko_margin: It must be a whole number."),
        ("= 7", "= 7.5", "line 4, options.ko_margin: It must be a whole number."),
        ("= 7", "= 7\nmax_laps = true", "options.max_laps: It must be a whole number."),
        ("= 7", "= -7", "line 4, options.ko_margin: It must be at least 2."),
        ("= 7", "= 7\nmax_laps = 101", "line 5, options.max_laps: It must be at most 100."),
        ("= 7", "= 7\nmin_players = 5\nmax_players = 3", "min_players is more than max_players."),
        ("= 7", "= 7\nko_margin = 8", "line 5 sets something that was already set"),
        ("= 7", "= 7\nKO_margin = 8", 'The key "KO_margin" is there twice'),
        ("= 7", ": 7", "line 4 is not valid TOML"),
        ("= false", "= 3", "line 5, options.injured_fights_score: It must be true or false."),
        ("[options]", "", "line 4, ko_margin: This belongs under a line that says [options]."),
        ("[options]", "[option]", 'Did you mean "options"?'),
        ('"boxing"', '"boxin"', 'line 11, cards.zarpazo.style: "boxin" looks like boxing'),
        ('"attack"', '"atack"', 'Did you mean "attack"?'),
        ("value", "valeu", 'cards.zarpazo.valeu: There is no such key. Did you mean "value"?'),
        ("value = 3", "", 'line 7, cards.zarpazo.value: "value" is missing.'),
        ("value = 3", "value = 3\n[cards.jabb]\ncopies = 1", 'Did you mean "jab"?'),
        ("añil", "\\u001b[2J",
         "line 8, cards.zarpazo.name: A name or a card's text cannot hold control"),
        ("cards.zarpazo", 'cards."../x"', "A card's id is"),
        ("copies = 2", "copies = 1990", "There are more than 2000 cards."),
        ('"mma"', '"mmaa"', 'There is no game called "mmaa"'),
        ('"mma"', '"mma"\nformat = 2', "It is from a newer Sobremesa (format 2)."),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_place(complaint, old, new, told):
    assert told in complaint(HOUSE.replace(old, new))


def test_every_mistake_is_named_at_once(complaint):
    told = complaint(HOUSE.replace("= 7", "= -1").replace("clinch", "ring"))
    assert [line.split(",")[0] for line in told.splitlines()] == [
        "house.toml: line 4",
        "house.toml: line 13",
    ]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("", "It is empty."),
        (b"\x89PNG\r\n\0\0", "It is not a text file."),
        ("#" * 1_000_001, "It is over the limit of 1 MB."),
        ("x = " + "[" * 5000 + "]" * 5000, "It is nested too deeply."),
        ("a" + ".a" * 100_000 + " = 1", "It is nested too deeply."),
        ("".join(f"[cards.c{n}]\n" for n in range(2001)), "There are more than 2000 cards."),
        ("[options]\nmax_laps = 5", "It does not say its game."),
        ('game = "toy"\n[options]\nhand_size = 5', "Too few cards"),
    ],
    ids=range(8),
)
def test_what_is_not_a_playable_rule_set_is_refused(complaint, content, told):
    assert told in complaint(content)


def test_a_file_for_another_game_says_so(complaint):
    assert complaint(HOUSE, game="duel") == "house.toml: These rules are for mma, not for duel."


values = st.recursive(
    st.one_of(st.integers(), st.booleans(), st.floats(), st.text(max_size=8), st.dates()),
    lambda inner: st.one_of(
        st.lists(inner, max_size=2), st.dictionaries(st.text(max_size=4), inner)
    ),
    max_leaves=3,
)


@settings(max_examples=30)
@given(st.sampled_from(list(GAMES)), st.data())
def test_any_option_gives_a_rule_set_or_a_refusal_that_can_be_told(game, data):
    keys = st.one_of(st.sampled_from(list(dict(standard(game).options))), st.text(max_size=6))
    options = data.draw(st.dictionaries(keys, values, min_size=1, max_size=2))
    try:
        assert with_options(standard(game), options).game == game
    except Refusal as refusal:
        assert all(map(is_printable, Voice("es").say(refusal.reasons)))


def test_a_missing_preset_or_file_is_told_apart(tmp_path):
    told = []
    for source in ("quik", tmp_path / "none.toml", tmp_path):
        with pytest.raises(Refusal) as refusal:
            seeds.load("mma", source)
        told.append(Voice("en").say(refusal.value.reason))
    assert "The presets are standard," in told[0]
    assert told[1:] == [
        "none.toml: It cannot be read: it does not exist.",
        f"{tmp_path.name}: It cannot be read: it is a folder.",
    ]


def test_what_the_spanish_screens_call_a_thing_is_accepted(read):
    rules = read(
        'juego = "Treari"\n[cartas.soso]\nnombre = "Soso"\ntipo = "Héroe"\ncopias = 1\nfuerza = 2'
    )
    assert (rules.cards["soso"].kind, rules.cards["soso"].abilities) == ("hero", ())
    assert seeds.load("duel", roles="azar") == seeds.load("duel", roles="El azar")
    assert seeds.load("duel", roles="azar").options.roles == "chance"
    assert seeds.load("treari", "Salida igualada") == seeds.load("treari", "even-start")


def test_a_card_can_be_called_by_its_name(read, run, tmp_path):
    assert read("[cards.Rayo]\ncopies = 2").deck.count("bolt") == 2
    assert read('[cards.Rayo]\ncopies = 2\nkind = "bolt"').deck.count("bolt") == 2
    read('game = "treari"\n[cards.Rayo]\nname = "Rayo"\ncopies = 2\nkind = "bolt"')
    assert "two cards with one name, Rayo" in run("check", tmp_path / "house.toml").out


def test_a_missing_key_is_placed_at_its_own_card(complaint):
    hero = '[cards.{}]\nname = "{}"\nkind = "hero"\ncopies = 1\n'.format
    told = complaint(f'game = "treari"\n{hero("a", "A")}{hero("b", "B")}strength = 2')
    assert told.startswith("house.toml: line 2, cards.a.strength")


def test_a_key_with_an_accent_is_told_the_remedy(complaint):
    assert 'the letter ñ needs quotes around it. Write "dueña"' in complaint("[cards.dueña]")


def test_a_changed_card_and_a_changed_rule_show(read, run, tmp_path):
    read("[cards.hearsay]\nstrength = 4")
    assert "(strength 2 → 4)" in run("check", tmp_path / "house.toml").out
    assert "strength 4" in run("rules", "treari", "--set", "cards.hearsay.strength=4").out
    marks = [run("rules", "treari", *flag).out for flag in ([], ["--set", "lives_per_hit=3"])]
    assert [bool(re.search("T26 +changed", each)) for each in marks] == [False, True]
