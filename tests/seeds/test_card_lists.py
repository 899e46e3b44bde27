"""Rule sets as spreadsheets, as people save them."""

import csv
import io
import re
import unicodedata
import zipfile

import pytest

import seeds
from app.store.files import rules_folder
from app.workshop.export import exported
from rules import GAMES
from rules.core.errors import Refusal
from seeds.catalog import LANGUAGES
from seeds.reading.rulesets import own_files, path_of, read_file, with_options
from seeds.voice import Voice
from tests.fixtures import FORMAT_1
from tests.matches import match_of, standard
from tests.seeds.lists import OURS, book_of, saved


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["a.csv", "a.XLSX"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_reads_back_as_the_same_rules(read, tmp_path, game, name, language):
    for preset in seeds.presets(game)[:2]:
        rules = seeds.load(game, preset)
        assert read(exported(rules, language, tmp_path / name), name) == rules


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("lists/*-*")), ids=lambda it: it.name)
def test_a_list_of_format_1_opens_whole(path):
    game = path.stem.partition("-")[0]
    assert read_file(path) == (read_file(path.with_name(f"{game}.toml")).rules, ())


def test_an_export_whose_accents_come_apart_keeps_its_translations(read, tmp_path):
    text = exported(standard("treari"), "es", tmp_path / "a.csv").decode()
    assert read(unicodedata.normalize("NFD", text)) == standard("treari")


def test_abilities_written_the_short_way_survive_a_list(read, tmp_path):
    rules = seeds.load("treari", FORMAT_1 / "treari.toml")
    assert read(exported(rules, "es", tmp_path / "a.csv")) == rules


def test_a_list_in_spanish_is_the_whole_deck_and_plays(read):
    rules = read(OURS)
    assert set(rules.deck) == {"dona-anil", "soso", "bolt", "lluvia"}
    assert rules.cards["bolt"] == standard("treari").cards["bolt"].model_copy(update={"copies": 4})
    abilities = [(it.when, it.what, it.amount) for it in rules.cards["dona-anil"].abilities]
    assert abilities == [("dies", "hurt", 2), ("always", "steady", 1)]
    assert match_of("treari", moves=None, rules=rules).state.outcome


@pytest.mark.parametrize(
    "file",
    [
        OURS.replace(",", ";").encode("cp1252"),
        OURS.replace(",", "\t").encode("utf-16"),
        OURS.replace("\n", "\r\n").encode("utf-8-sig"),
        "sep=;\nMis cartas, versión 2\n\n" + OURS.replace(",", ";").replace("\n", "\n;;;\n\n"),
        re.sub(",.*", lambda found: found[0].upper(), OURS),
        OURS.replace("héroe", "Hero").replace("al morir", "dies").replace("copias", "Copies"),
        OURS.replace(",", " , ").replace("cuándo", "¿Cuando?"),
        OURS.replace("\n", ',"notas, y más\nnotas"\n'),
        OURS.replace(",20,", ',"20,00",').replace(",4,", ",4.0,").replace(",1,h", ",x1,h"),
        OURS.replace("Doña Añil", '"Doña\nAñil"') + "Total,27\n",
        OURS.replace(",20,", ",2.0E+01,").replace(",4,", ",４,") + "Total,27,,5,,,,3,\n",
    ],
    ids=range(11),
)  # fmt: skip
def test_a_list_as_people_save_it_gives_the_same_deck(read, file):
    assert read(file) == read(OURS)


def test_a_workbook_with_a_title_and_real_numbers_gives_the_same_deck(read):
    assert read(saved(book_of(f"Mis cartas\n\n{OURS}")), "a.xlsx") == read(OURS)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("héroe,3", "héroe,tres", "row 2, column D (fuerza): It must be a whole number."),
        ("héroe,2", "héroe,", 'row 3, column D (fuerza): "fuerza" is missing.'),
        ("20,héroe", "20,villano", 'row 3, column C (tipo): "villano" is not one of'),
        ("firme", "volar", 'row 2, column I (qué 2): "volar" is not one of'),
        ("rivales,2", "rivales,9", "row 2, column H (cuánto): It must be at most 6."),
        ("Soso", "Doña Añil", 'row 3: "Doña Añil" is already in row 2.'),
        (
            "Soso",
            "\x1b[2J",
            "row 3, column A (nombre): A name or a card's text cannot hold control",
        ),
        ("Rayo,4", "Rayo,1990", "There are more than 2000 cards."),
        ("nombre,copias", "a,b", "It has no list under a row of headings"),
    ],
)
def test_a_mistake_names_its_row_and_column(read, old, new, told):
    with pytest.raises(Refusal) as refusal:
        read(OURS.replace(old, new))
    assert told in str(refusal.value)
    assert Voice("es").say(refusal.value.reasons)


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "'=x", "007"])
def test_a_cell_never_becomes_a_formula(read, tmp_path, name):
    rules = with_options(standard("treari"), {"cards.bolt.name": name, "cards.bolt.flavour": name})
    text, book = (exported(rules, "en", tmp_path / it) for it in ("a.csv", "a.xlsx"))
    cells = [cell for row in csv.reader(io.StringIO(text.decode())) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    assert read(text) == read(book, "a.xlsx") == rules


def test_the_rules_folder_reads_every_kind_or_lists_it_with_the_reason():
    rules_folder().mkdir(parents=True)
    files = {
        "cartas.csv": OURS,
        "mías.toml.txt": "[options]\ndice = 1",
        "old.ods": "PK",
        "b.toml": 'game="duel"',
    }
    for name, text in files.items():
        (rules_folder() / name).write_text(text, "utf-8")
    listed = own_files(rules_folder(), "treari")
    assert [path.name for path in listed] == ["cartas.csv", "mías.toml.txt", "old.ods"]
    assert "soso" in read_file(path_of("treari", "Cartas", rules_folder()), "treari").rules.cards
    assert read_file(listed[1]).rules.options.dice == 1
    with pytest.raises(Refusal, match="It is not an XLSX, ODS or XLS workbook"):
        read_file(listed[2])


def test_the_command_writes_the_file_by_its_ending(run, tmp_path):
    for name in ("a.toml", "a.csv", "a.xlsx"):
        assert (
            run("rules", "mma", "--export", "--output", tmp_path / name, "--lang", "es").status == 0
        )
        assert "It plays as the standard rules do." in run("check", tmp_path / name).out
    assert (tmp_path / "a.csv").read_text("utf-8-sig").startswith("nombre,copias,tipo,")
    assert "must end in" in run("rules", "mma", "--export", "--output", tmp_path / "a.doc").err
    assert "cannot be written" in run("rules", "mma", "--output", tmp_path / "a.csv" / "b.csv").err
