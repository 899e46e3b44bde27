"""The workbook that an author is given teaches itself."""

import io
from functools import cache
from pathlib import Path

import openpyxl
import pytest

import seeds
from app.workshop.export import exported
from seeds.catalog import LANGUAGES
from seeds.folders import seed_file
from seeds.reading.rulesets import parsed, read_file
from seeds.reading.vocabulary import card_fields
from seeds.voice import Voice
from tests.matches import every_word, match_of
from tests.seeds.lists import saved, told

GAMES = ("mma", "treari")
every_workbook = pytest.mark.parametrize(
    ("game", "language"), [(game, language) for game in GAMES for language in LANGUAGES]
)


@cache
def written(game, language):
    return exported(seeds.load(game), language, Path("a.xlsx"))


def workbook(game, language):
    return openpyxl.load_workbook(io.BytesIO(written(game, language)))


def drop_downs(book):
    """The words that each column of the cards offers, by its heading."""
    cards, offered = book.worksheets[0], {}
    for rule in cards.data_validations.dataValidation:
        heading = cards.cell(1, next(iter(rule.ranges)).min_col).value
        if rule.type == "list" and rule.formula1.startswith('"'):
            offered[heading] = rule.formula1.strip('"').split(",")
        elif rule.type == "list":
            sheet, cells = rule.formula1.replace("$", "").split("!")
            offered[heading] = [cell.value for (cell,) in book[sheet.strip("'")][cells]]
    return offered


def explained(book):
    """Each word of the help, as its column, itself, its meaning and its example."""
    column = None
    for heading, *rest in list(book.worksheets[1].values)[1:]:
        column = heading or column
        assert rest[1], f"{column}: {rest[0]} has no meaning"
        if not heading:
            yield column, *rest


@every_workbook
def test_every_word_is_in_a_drop_down_and_has_an_example_that_can_be_copied(game, language):
    book = workbook(game, language)
    offered, words = drop_downs(book), list(explained(book))
    fixed = [it for it in card_fields(game).values() if it.words and it.heading != it.group]
    assert len(offered) == sum(field.repeats or 1 for field in fixed)
    assert len(words) == sum(len(field.words) for field in fixed)
    cards = book.worksheets[0]
    headings = [cell.value for cell in cards[1]]
    for number, (column, word, _, example) in enumerate(words):
        cells = dict(part.split(": ") for part in example.split(" · "))
        assert word in offered[column]
        assert cells[column] == word
        cards.append([f"X{number}", 0, *map(cells.get, headings[2:])])
    rules, doubts = parsed(saved(book), Path("a.xlsx"), game)
    assert (len(rules.cards), doubts) == (len(seeds.load(game).cards) + len(words), ())


@pytest.mark.parametrize("game", GAMES)
def test_every_heading_and_word_has_its_spanish(game):
    spanish = {
        part: {**seed_file(None, "words")[part], **seed_file(game, "words")[part]}
        for part in ("keys", "values")
    }
    fields = card_fields(game).values()
    assert {it.heading for it in fields} - spanish["keys"].keys() == set()
    words = {word for it in fields if it.heading != it.group for word in it.words}
    assert words - spanish["values"].keys() <= {"judo", "clinch"}


def test_a_spanish_workbook_has_the_games_own_words_and_no_ids():
    book = workbook("treari", "es")
    assert book.sheetnames == ["Cartas", "Ayuda", "Opciones"]
    assert next(book.worksheets[0].values)[:3] == ("nombre", "copias", "tipo")
    cells = {str(cell) for sheet in book for row in sheet.values for cell in row}
    assert {"balazo", "este combatiente", "suceso", "Curación propia"} <= cells
    assert not {"hearsay", "Rumour Queen", "heal_self", "clave", "chute"} & cells


@every_workbook
@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_a_deck_with_every_word_reads_back(game, language, name):
    rules = every_word(game)
    assert parsed(exported(rules, language, Path(name)), Path(name), None) == (rules, ())


# Each card's cells, and a piece of what `check` then says of it.
INVENTED = {
    "treari": {
        "Soborno": ("tipo: acción; qué: herir; a quién: a elegir; cuánto: 2", "2 vidas"),
        "Maza": ("tipo: arma; fuerza: 1; cuándo: al ganar; qué: robar", "robas 1 carta"),
        "Muro": ("tipo: héroe; fuerza: 6; qué: no puede atacar", "No puede atacar"),
        "Bólido": ("tipo: héroe; fuerza: 5; qué: no puede bloquear", "No puede bloquear"),
        "Fénix": ("tipo: héroe; fuerza: 2; cuándo: al morir; qué: vuelve a la mano", "mano"),
        "Espejo": ("tipo: héroe; fuerza: 1; qué: copia la fuerza", "fuerza de su oponente"),
        "Bardo": ("tipo: héroe; fuerza: 2; texto de reglas: Canta al bajarlo.", "Canta al"),
    },
    "mma": {
        "Codazo": ("necesita: montada; cuándo: al puntuar; qué: lesionar", "en la montada"),
        "Finta": ("cuándo: si la paran; qué: robar", "robas una carta"),
        "Martillo": ("cuándo: al ganar; qué: finalizar; cuánto: 3", "finaliza"),
        "Orgullo": ("cuándo: al perder; qué: sumar; cuánto: 2", "sumas 2"),
        "Meia lua": ("estilo: Capoeira", "de capoeira"),
        "Grito": ("texto de reglas: Grita al jugarla.", "Grita al"),
    },
}
AN_ATTACK = "tipo: ataque; estilo: boxeo; clase: golpe; zona: distancia; valor: 2; "


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_card_is_written_in_spanish_checked_and_played(game, run, tmp_path):
    book = workbook(game, "es")
    headings = [cell.value for cell in book["Cartas"][1]]
    for name, (cells, _) in INVENTED[game].items():
        parts = ((AN_ATTACK if game == "mma" else "") + cells).split("; ")
        given = dict(part.split(": ") for part in parts)
        assert given.keys() <= set(headings)
        book["Cartas"].append([name, 4, *map(given.get, headings[2:])])
    book.save(path := tmp_path / "mías.xlsx")
    lines = run("check", path, "--lang", "es").out.splitlines()
    for name, (_, said) in INVENTED[game].items():
        assert said in next(line for line in lines if f"Carta nueva, 4× {name}:" in line)
    rules, log = read_file(path).rules, ""
    for seed in range(4):
        match = match_of(game, moves=None, rules=rules, seed=seed)
        voice = Voice("es", rules=rules)
        log += " ".join(voice.narrate(event for move in match.moves for event in move.events))
        assert match.state.outcome
    assert [name for name in INVENTED[game] if name not in log] == []


def test_a_long_note_under_the_heading_of_rule_text_is_left_out_with_a_word():
    rows = f"name,copies,kind,strength,text\nKnight,30,hero,2,{'word ' * 50}"
    rules, doubts = parsed(rows.encode(), Path("a.csv"), None)
    assert rules.cards["knight"].text is None
    assert "row 2, column E (text): It was not read." in told(doubts)
