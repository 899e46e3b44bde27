"""A list is read as its author meant it, or the doubt is named with its place."""

import io
import json
import zipfile
from pathlib import Path
from random import Random

import pytest

import seeds
from app.workshop.export import exported
from rules.core.errors import Refusal
from rules.core.ruleset import MOST_CARDS
from seeds.reading.files import decoded
from seeds.reading.rulesets import read_file, with_options
from tests.fixtures import FORMAT_1
from tests.matches import standard
from tests.seeds.lists import OURS, book_of, saved, told

LIBREOFFICE = FORMAT_1.with_name("libreoffice")
ENDINGS = ("xlsx", "ods", "xls")
HEROES = "name,copies,kind,strength\nKnight,30,hero,2\n"


def names(rules):
    return sorted(card.name.es for card in rules.cards.values())


@pytest.mark.parametrize("heading", ["name", "nombre", "name (es)"])
def test_a_mistake_in_a_name_is_told_once(refused, heading):
    written = HEROES.replace("name", heading).replace("Knight", "Kni\u202eght")
    assert refused(written).count("U+202E") == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("copias", it) for it in ("qty", "Cant.", "Cantidad", "Nº de copias", "amount", "Uds.")),
        ("nombre", "Carta"),
        ("qué,", "Efecto,"),
        ("cuánto", "cantidad"),
        ("fuerza", "Fuerza (1-9)"),
        ("qué 2", "qué2"),
    ],
)
def test_a_usual_synonym_is_read(reading, old, new):
    assert reading(OURS.replace(old, new)) == reading(OURS)


@pytest.mark.parametrize(
    ("old", "new", "column", "meant"),
    [
        ("cuándo", "cuado", "E", "cuándo"),
        ("cuánto", "ammount", "H", "cuánto"),
        ("copias", "copais", "B", "copias"),
        ("nombre", "nmbre", "A", "nombre"),
        ("a quién", "a qien", "G", "a quién"),
        ("qué 2", "quee 2", "I", "qué"),
    ],
)
def test_a_near_miss_is_an_error(refused, old, new, column, meant):
    expected = f'row 1, column {column} ({new}): There is no such column. Did you mean "{meant}"?'
    assert expected in refused(OURS.replace(old, new))


def test_a_column_that_is_there_twice_is_an_error(refused):
    assert "Column B (copias) says the same" in refused(OURS.replace("qué 2", "Copias"))


@pytest.mark.parametrize("heading", ["efecto", "carta", "poder"])
def test_notes_under_a_synonym_give_way_to_our_own_word(reading, heading):
    rules, doubts = reading(f"{heading}," + OURS.replace("\n", "\nPega fuerte,", 4))
    assert rules == reading(OURS).rules
    assert f"column A ({heading}): This column was not read." in told(doubts)


def test_a_picture_is_a_file_beside_the_list_and_never_a_path(reading, tmp_path):
    (tmp_path / "a.png").touch()
    cells = ("a.png", "b.JPG", "../a.png", "/a.png", "C:a.png", "a cat")
    rows = "".join(f"H{n},9,hero,2,{it}\n" for n, it in enumerate(cells))
    rules, doubts = reading(
        f"name,copies,kind,strength,image\n{rows}\noption,value\ntitle,My 3 Heroes"
    )
    assert [card.picture for card in rules.cards.values()] == [*cells[:2], *[None] * 4]
    assert told(doubts).count("column E (image): It was not read.") == 4
    assert told(doubts[4:]).startswith('cartas.csv: The picture "b.JPG" is not beside this file')
    assert rules.title == "My 3 Heroes"
    assert reading(exported(rules, "es", Path("a.xlsx")), "a.xlsx").rules == rules
    with pytest.raises(Refusal, match="with no folder"):
        with_options(rules, {"cards.h0.picture": "../a.png"})


def test_every_column_that_was_not_read_is_named(run, tmp_path):
    (tmp_path / "a.csv").write_text(
        "name,copies,artist,kind,strength\nKnight,20,Eva,hero,2,old\n", "utf-8"
    )
    for command in (("check",), ("rules", "treari", "--rules")):
        ran = run(*command, tmp_path / "a.csv")
        assert "row 1, column C (artist): This column was not read." in ran.out + ran.err
        assert "row 2, column F: This column has no heading" in ran.out + ran.err


@pytest.mark.parametrize("ending", ENDINGS)
def test_merged_cells_hold_for_each_row_and_a_hidden_sheet_is_left_out(ending):
    rules, doubts = read_file(LIBREOFFICE / f"merged.{ending}")
    cards = [rules.cards[key] for key in ("uno", "dos", "tres")]
    assert [(card.copies, card.strength) for card in cards] == [(10, 1), (10, 2), (10, 3)]
    assert "vieja" not in rules.cards
    assert told(doubts) == f'merged.{ending}: The sheet "Viejas" is hidden, and was left out.'


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_error_or_a_date_in_a_cell_names_the_cell(ending):
    with pytest.raises(Refusal) as refusal:
        read_file(LIBREOFFICE / f"mishaps.{ending}")
    lines = told(refusal.value.reasons).splitlines()
    assert len(lines) == 3
    assert 'sheet "Cartas", row 3, column B (copias): The cell holds a formula\'s error' in lines[0]
    assert "row 4, column A (nombre): The cell holds a formula's error" in lines[1]
    assert "row 5, column A (nombre): The cell holds a date" in lines[2]


def test_a_formula_with_no_stored_value_names_its_cell(refused):
    book = book_of()
    book.active["B3"] = "=10*2"
    assert "row 3, column B (copias): The cell's formula has no" in refused(saved(book), "a.xlsx")


@pytest.mark.parametrize(
    "cell", ["#REF!", "#¡REF!", "#N/A", "#NAME?", "Err:502", "02/05/2024", "01-feb"]
)
def test_what_a_spreadsheet_left_in_a_csv_is_no_name(refused, cell):
    assert "row 3, column A (nombre): The cell holds" in refused(OURS.replace("Soso", cell))


@pytest.mark.parametrize("later", ["", '"Yes"'])
def test_a_quote_that_is_never_closed_names_its_row(refused, later):
    rows = f'name,copies,flavour\nBolt,20,\nShield,4,"No way\nPunch,4,{later}\nWeapon,4,\n'
    assert "row 3: A quotation mark opens here" in refused(rows)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((it, "utf-8") for it in ("Иван", "Ana™", "La Niña", "Ζευς", "李")),
        *(("La Niña", it) for it in ("mac-roman", "cp1252", "utf-16", "utf-16-le")),
        *((it, "mac-roman") for it in ("Íñigo", "Dragón", "Él", "¡Olé!")),
        *((it, "cp1252") for it in ("Íñigo", "Dragón", "¡Olé!", "Ana’s", "Uno – dos")),
        pytest.param("Él", "cp1252", marks=pytest.mark.xfail(reason="One byte: it may be a Mac's")),
    ],
)
def test_a_name_keeps_its_letters(read, name, encoding):
    for rows, old in ((HEROES, "Knight"), (OURS, "Soso")):
        assert name in names(read(rows.replace(old, name).encode(encoding)))


@pytest.mark.parametrize("name", ["Ana™", "Иван", "Ã©"])
def test_valid_utf8_is_utf8(name):
    written = json.dumps({"players": [name]}, ensure_ascii=False)
    assert decoded(written.encode()) == written


@pytest.mark.parametrize("name", ["Squire", "Fuerza", "Jab", "Nombre", "Total", "Valor"])
def test_the_game_is_told_by_its_words_whatever_the_cards_are_called(read, tmp_path, name):
    rules = read(f"{HEROES}{name},20,hero,3\n")
    assert (rules.game, names(rules)) == ("treari", sorted(["Knight", name]))
    for language, file in (("es", "b.csv"), ("en", "b.xlsx")):
        assert read(exported(rules, language, Path(file)), file) == rules


@pytest.mark.parametrize(("name", "encoding"), [("a.tsv", "utf-8"), ("a.txt", "utf-16")])
def test_a_list_with_tabs_is_read(reading, name, encoding):
    assert reading(OURS.replace(",", "\t").encode(encoding), name) == reading(OURS)


def test_a_row_that_is_a_title_is_skipped_with_a_word(reading):
    rules, doubts = reading(OURS.replace("Soso", "HÉROES,,,\nSoso"))
    assert rules == reading(OURS).rules
    assert (
        told(doubts)
        == 'cartas.csv: row 3: It says only "HÉROES", so it was left out, like a title.'
    )


def test_a_number_that_could_mean_two_things_is_an_error(refused):
    assert 'column B (copias): "1.200" could mean' in refused(OURS.replace(",20,", ",1.200,"))


def test_a_pasted_photo_does_not_count(read):
    file = io.BytesIO(saved(book_of()))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.jpeg", Random(1).randbytes(1_300_000))
    assert read(file.getvalue(), "a.xlsx") == read(OURS)


def test_our_own_workbook_of_the_largest_deck_is_read(read):
    rules = read(HEROES[:26] + "".join(f"Hero {n},1,hero,2\n" for n in range(MOST_CARDS)))
    assert read(exported(rules, "es", Path("a.xlsx")), "a.xlsx") == rules


@pytest.mark.parametrize("pair", [("Peña", "Pena"), ("Knight", "Knight+"), ("★", "☆")])
def test_names_that_are_nearly_alike_are_two_cards(read, pair):
    assert names(read(HEROES[:26] + "".join(f"{it},20,hero,2\n" for it in pair))) == sorted(pair)


def test_a_name_that_is_nearly_one_of_ours_is_another_card(read):
    rules = read(f"{HEROES}Ráyo,2,hero,3\nRayo,4,,\n")
    assert (rules.cards["bolt"].copies, names(rules)) == (4, ["Knight", "Rayo", "Ráyo"])


@pytest.mark.parametrize("all_columns", [False, True])
@pytest.mark.parametrize("above", [False, True])
def test_a_copied_row_with_a_new_name_is_a_new_card(read, all_columns, above):
    rules = standard("treari")
    lines = exported(rules, "es", Path("a.csv"), all_columns=all_columns).decode().splitlines()
    lines.insert(1 if above else 2, lines[1].replace("Rumora", "Cotilla"))
    cards = dict(read("\n".join(lines)).cards)
    new = cards.pop("cotilla")
    assert cards == rules.cards
    assert (new.name.en, new.abilities) == ("Cotilla", rules.cards["hearsay"].abilities)


def test_a_list_past_the_limits_is_refused_before_it_is_read(refused, read):
    assert "more than 2000 cards" in refused(OURS + "".join(f"c{n},0,rayo\n" for n in range(2000)))
    assert "more than 100000 filled cells" in refused(OURS + "n\n" * 240_000)
    assert read(OURS.replace("qué 2", "qué 2" + "," * 990_000)) == read(OURS)
    book = book_of()
    book.create_sheet("Far").append(["x"])
    book["Far"]["C1048576"] = "x"
    assert 'sheet "Far", row 1048576, column C: There is' in refused(saved(book), "a.xlsx")
    file = io.BytesIO(saved(book_of()))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 12_000_001)
    assert "unpacks to more than the limit of 12 MB" in refused(file.getvalue(), "a.xlsx")


def test_a_mistake_names_its_sheet_and_offers_the_lists_own_words(refused):
    book = book_of()
    book.create_sheet("Nuevas").append(["nombre", "copias", "tipo", "fuerza", "qué"])
    book["Nuevas"].append(["Otra", 1, "héroe", 2, "aturdr"])
    said = refused(saved(book), "a.xlsx")
    assert 'sheet "Nuevas", row 2, column E (qué): "aturdr" is not one of robar, curar' in said
    assert 'Did you mean "aturdir"?' in said


def test_a_card_that_was_left_out_is_told_by_its_name(run, tmp_path):
    rules = with_options(seeds.load("treari"), {"cards.hearsay.copies": 0})
    (tmp_path / "a.csv").write_bytes(exported(rules, "es", Path("a.csv")))
    assert "Carta retirada: Rumora" in run("check", tmp_path / "a.csv", "--lang", "es").out
