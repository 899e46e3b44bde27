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
from seeds.reading.rulesets import parsed
from seeds.reading.vocabulary import card_fields
from tests.seeds.lists import saved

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
    assert {"balazo", "combatiente a elegir", "Curación propia"} <= cells
    assert not {"hearsay", "Rumour Queen", "heal_self", "clave", "chute"} & cells
