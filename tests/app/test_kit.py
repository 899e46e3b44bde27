"""The print-and-play kit."""

import pytest
from pypdf import PdfReader

from seeds import rulebook
from tests.matches import standard

POINTS_A_MM = 72 / 25.4


@pytest.fixture
def printed(run, tmp_path):
    def printed(*words):
        ran = run("print", *words, "--output", tmp_path / "kit.pdf")
        assert ran.status == 0, ran.err
        return PdfReader(tmp_path / "kit.pdf").pages, ran.err

    return printed


def stamps(page):
    return [words[0] for words, operator in page.get_contents().operations if operator == b"Do"]


@pytest.mark.parametrize(
    ("game", "paper", "width"), [("mma", "A4", 210), ("treari", "letter", 216)]
)
def test_every_card_is_there_nine_to_a_page_with_backs_and_the_rulebook(
    printed, game, paper, width
):
    (pages, err), cards = printed(game, "--paper", paper), len(standard(game).deck)
    counts = [len(stamps(page)) for page in pages if stamps(page)]
    assert (counts, err) == ([9] * (cards // 9) + [cards % 9, 9], "")
    assert round(pages[0].mediabox.width / POINTS_A_MM) == width
    box = pages[0]["/Resources"]["/XObject"][stamps(pages[0])[0]]["/BBox"]
    assert [round(side / POINTS_A_MM) for side in box] == [0, 0, 63, 88]
    text = " ".join(page.extract_text() for page in pages[len(counts) :])
    assert all(f"{number} ·" in text for part in rulebook.outline(game).values() for number in part)


def test_the_duel_has_role_cards_and_body_sheets(printed):
    pages, _ = printed("duel", "house", "--lang", "es")
    assert all(role in pages[0].extract_text() for role in ("Alma fría", "Enigma", "Resolo"))
    assert pages[2].extract_text().lower().count("piernas") >= 4


def test_a_name_stays_text_and_one_that_the_font_lacks_gets_a_message(printed):
    pages, err = printed(
        "toy", "--set", "cards.whale.name=鯨", "--set", "cards.whale.flavour=<b>&x"
    )
    assert 'lacks "鯨"' in err
    assert "<b>&x" in "".join(page.extract_text() for page in pages)
