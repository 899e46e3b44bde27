"""The print-and-play kit."""

import re
import sys
import unicodedata
from itertools import product

import pytest
from PIL import Image
from pypdf import PdfReader

import seeds
from app.workshop.kit import booklet
from app.workshop.kit.contents import Contents, Edition
from app.workshop.kit.lettering import lacking
from rules.core.errors import Refusal
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.options import alternatives, bounds
from seeds.voice import Voice
from tests.matches import standard

POINTS_A_MM = 72 / 25.4
REAL_GAMES = ("mma", "treari", "duel")
NOT_FOR_PAPER = re.compile(
    r"(?i)\b(bots?|screen|keyboard|menu|typ(e|ing)|warned|our|ours|edition|standard|house rule"
    r"|pantalla|teclado|menú|escribir|aviso|nuestr[oa]s?|edición|estándar|regla de la casa)\b"
)


@pytest.fixture
def printed(run, tmp_path):
    def printed(*words):
        ran = run("print", *words, "--output", tmp_path / "kit.pdf", "--force")
        assert ran.status == 0, ran.err
        return PdfReader(tmp_path / "kit.pdf").pages, ran.err

    return printed


@pytest.fixture
def own_list(tmp_path):
    def own_list(*lines):
        (folder := tmp_path / "mine").mkdir(exist_ok=True)
        (folder / "mine.toml").write_text("\n".join(['game = "toy"', *lines]), "utf-8")
        return folder / "mine.toml"

    return own_list


def stamps(page):
    """Each card on the page: its form's name, and its corner in millimetres."""
    found, at = [], None
    for words, operator in page.get_contents().operations:
        if operator == b"cm":
            at = tuple(round(float(it) / POINTS_A_MM, 1) for it in words[4:])
        elif operator == b"Do" and "card" in words[0]:
            found.append((words[0], at))
    return found


def text_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def pictures_in(pages):
    return [image.image for page in pages for image in page.images]


def words_of(rules, language="en"):
    """All that there is to read in the guide and the rulebook, and on the sheets."""
    kit = Contents(Edition(rules), language)
    parts = [*booklet.guide(kit), *booklet.rules(kit)]
    cells = [cell for it in parts for row in getattr(it, "_cellvalues", [[it]]) for cell in row]
    tracks = [f"{it.label} {' '.join(it.boxes)}" for prop in kit.paper.props for it in prop.tracks]
    return " ".join(" ".join([*(cell.getPlainText() for cell in cells), *tracks]).split())


def variants(game):
    """Each preset, and each option at each of its ends, over both editions."""
    yield from (seeds.load(game, preset) for preset in seeds.presets(game))
    for preset, (option, _) in product(("standard", "house"), standard(game).options):
        for value in alternatives(game, option) or bounds(game, option):
            try:
                yield seeds.load(game, preset, **{option: value})
            except Refusal:
                continue


@pytest.mark.parametrize(
    ("game", "paper", "width"), [("mma", "A4", 210), ("treari", "letter", 216)]
)
def test_every_card_is_there_nine_to_a_page_with_a_page_of_backs(printed, game, paper, width):
    (pages, err), cards = printed(game, "--paper", paper), len(standard(game).deck)
    counts = [len(stamps(page)) for page in pages if stamps(page)]
    assert (counts, err) == ([9] * (cards // 9) + [cards % 9, 9], "")
    assert round(pages[0].mediabox.width / POINTS_A_MM) == width
    box = pages[-1]["/Resources"]["/XObject"][stamps(pages[-1])[0][0]]["/BBox"]
    assert [round(side / POINTS_A_MM) for side in box] == [0, 0, 63, 88]
    numbers = {number for part in rulebook.outline(game).values() for number in part}
    assert numbers - set(text_of(pages[: -len(counts)]).split()) <= {"M53", "T40"}


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_kit_opens_with_its_parts_its_set_up_and_who_begins(game):
    opening = words_of(seeds.load(game, "house", max_players=4))[:1300]
    assert re.search("What you need 2 to 4 players.*Set-up.*rolls a die, and the highest", opening)


@pytest.mark.parametrize(("game", "language"), product(REAL_GAMES, LANGUAGES))
def test_under_any_options_it_is_all_printable_and_all_about_the_paper_game(game, language):
    for rules in variants(game):
        kit = Contents(Edition(rules), language)
        sections = rulebook.sections(kit.voice, "kit", booklet.facts_of(kit))
        chapters = rulebook.chapters(kit.voice, on_paper=True)
        rulings = {it.number: it.text for chapter in chapters for it in chapter.rulings}
        kept = [text for number, text in rulings.items() if number not in kit.paper.left_out]
        text = " ".join([*(text for _, text in sections), *kept]).replace("\n", " ")
        assert not NOT_FOR_PAPER.findall(text)
        assert not lacking(text) and "<" not in text
        assert not kit.paper.left_out & set(re.findall(r"\b[A-Z]\d+\b", text)), rules.options


@pytest.mark.parametrize("game", REAL_GAMES)
def test_no_heading_makes_a_rule_in_force_sound_like_another_editions(game):
    assert not NOT_FOR_PAPER.findall(words_of(seeds.load(game, "house")))


def test_the_screen_keeps_its_own_words_and_none_of_the_papers():
    def ruling(number, **medium):
        chapters = rulebook.chapters(Voice("en", rules=standard("mma")), **medium)
        return next(it.text for part in chapters for it in part.rulings if it.number == number)

    assert "Bots lose count" in ruling("M48") and "except in a test" not in ruling("M48")
    assert "one card. Our reading: it comes" in ruling("M5")
    assert "one card. It comes" in ruling("M5", on_paper=True)


def test_mma_has_trackers_and_modifiers_for_the_rules_in_play():
    text = words_of(seeds.load("mma", prestige_to_win=7, mount_bonus=5, old_injury_penalty=4))
    for tracker in (
        "Prestige ★ (first to 7) 0 1 2 3 4 5 6 7 Injuries",
        "KOs suffered (out at 3) 0 1 2 3",
        "Speciality boxing muay thai wrestling judo jiu-jitsu",
        "side control +2 mount +5",
        "Mount +5 You hold it.",
        "Old injury −4",
    ):
        assert tracker in text


def test_prestige_and_fuel_have_symbols_of_their_own(printed):
    pages, _ = printed("mma", "--low-ink")
    text = text_of(pages)
    assert "prestige (★)" in text.replace(" ★", "★").replace("★ ", "★")
    assert "fuel ◆" in text and "*" not in text


def test_the_die_plays_a_role_that_nobody_takes(printed):
    pages, _ = printed("duel", "house", "--lang", "es")
    assert all(role in text_of(pages[-2:]) for role in ("Alma fría", "Enigma", "Resolo"))
    assert text_of(pages[-3:-2]).count("Piernas") == 4
    assert "roll 3 times and write" in words_of(standard("duel"))
    high = seeds.load("duel", numbers_above=90, most_digits=2, chance_digits=2)
    assert "roll once and add 90" in words_of(high)
    assert "Enigma" not in words_of(seeds.load("duel", "quick"))


def test_the_fallen_get_omen_cards_only_where_they_choose():
    def omens(preset):
        cards = Contents(Edition(seeds.load("treari", preset)), "en").cards
        return [card.name for card in cards if card.kind.startswith("Omen")]

    assert len(omens("house")) == len(seeds.load("treari", "house").omens) > 1
    assert not omens("standard") and "omen" not in words_of(standard("treari")).split()


@pytest.mark.parametrize("words", [("duel",), ("toy", "--paper", "letter"), ("mma", "--low-ink")])
def test_on_two_sides_each_card_has_a_back_behind_it_and_nothing_else_has(printed, words):
    pages, _ = printed(*words, "--two-sided")
    width, leaves = float(pages[0].mediabox.width) / POINTS_A_MM, 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        behind = [(width - x - 63, y) for _, (x, y) in stamps(front)]
        assert [at for _, at in stamps(back)] == [pytest.approx(at, abs=0.2) for at in behind]
        assert len({name for name, _ in stamps(back)}) == bool(behind)
        if re.search("Ring (each number )?in pencil", text_of([front])):
            assert not back.extract_text()
        leaves += bool(behind)
    assert leaves


def test_little_ink_has_no_pictures_and_no_filled_areas(printed):
    def inked(*words):
        pages, _ = printed("duel", *words)
        forms = pages[-2]["/Resources"]["/XObject"].values()
        fills = any(re.search(rb" re [Bf]", it.get_object().get_data()) for it in forms)
        return bool(pictures_in(pages)), fills

    assert (inked(), inked("--low-ink")) == ((True, True), (False, False))


def test_only_the_changed_cards_are_printed_and_the_old_ones_are_named(printed):
    changes = ("cards.bolt.copies=6", "cards.shield.copies=5", "cards.fluke.strength=9")
    pages, _ = printed("treari", "house", "--changed", *(f"--set={it}" for it in changes))
    assert [len(stamps(page)) for page in pages if stamps(page)] == [3, 9]
    text = text_of(pages)
    assert "old cards • 1 × Lucky Streak (Hero) • 1 × Shield (Action · Shield) Put in" in text
    assert "this kit • 1 × Lucky Streak (Hero) • 2 × Bolt" in text


def test_an_option_that_rewords_a_card_changes_it(printed):
    pages, _ = printed("mma", "house", "--changed", "--low-ink")
    text = text_of(pages)
    assert "Then it is spent" in text and "4 × Block" in text and "Jab" not in text


def test_an_exported_list_that_nobody_edited_has_no_changed_cards(run, printed, tmp_path):
    run("rules", "treari", "--rules", "house", "--output", tmp_path / "house.xlsx")
    pages, err = printed("treari", tmp_path / "house.xlsx", "--changed")
    assert "No card is new or changed" in err and not any(map(stamps, pages))


def test_the_title_is_the_authors_but_new_cards_keep_the_old_backs(printed, own_list):
    path = own_list('title = "Ωκεανός"', "[cards.whale]", 'text = "Sing a song."')
    pages, _ = printed("toy", path)
    assert text_of(pages[:1]).startswith("Ωκεανός A version of")
    assert "Ωκεανός" in text_of(pages[-1:])
    assert "Sing a song." in text_of(pages) and "paper only" not in text_of(pages)
    pages, _ = printed("toy", path, "--against", "standard")
    assert "Sing a song." in text_of(pages[-2:-1]) and "Ωκεανός" not in text_of(pages[-1:])


def test_a_card_has_the_picture_beside_its_list(printed, own_list):
    path = own_list("[cards.whale]", 'picture = "whale.png"')
    assert "Printed without their own picture" in printed("toy", path)[1]
    Image.new("RGBA", (3000, 1000), (255, 0, 0, 128)).save(path.parent / "whale.png")
    pages, err = printed("toy", path)
    own = next(it for it in pictures_in(pages) if it.width == 680)
    assert (own.getpixel((5, 5)), err) == (pytest.approx((255, 127, 127), abs=3), "")


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("text", "is not a PNG or JPG picture"),
        ("cut", "or it is damaged"),
        ("huge", "too many pixels"),
        ("link", "outside the list's folder"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error(run, own_list, tmp_path, fault, told):
    path = own_list("[cards.whale]", 'picture = "whale.png"')
    picture, good = path.parent / "whale.png", tmp_path / "good.png"
    Image.effect_noise((64, 64), 50).save(good)
    if fault == "link":
        picture.symlink_to(good)
    elif fault == "huge":
        Image.new("1", (10_000, 10_000)).save(picture)
    else:
        picture.write_bytes(good.read_bytes()[:500] if fault == "cut" else b"a whale")
    ran = run("print", "toy", path, "--output", tmp_path / "kit.pdf")
    assert ran.status != 0 and told in " ".join(ran.err.split()) and "whale.png" in ran.err
    assert not (tmp_path / "kit.pdf").exists()


def test_the_font_has_every_latin_greek_and_cyrillic_letter():
    letters = [
        letter
        for letter in map(chr, range(sys.maxunicode))
        if letter.isalpha() and unicodedata.name(letter, "").startswith(("LATIN", "GREEK", "CYRIL"))
    ]
    assert len(letters) > 1900
    assert lacking("".join(letters)) == ""


def test_a_name_stays_text_and_one_that_the_font_lacks_gets_a_message(printed):
    name, flavour = "Їжак Ἀχιλλεύς Łẫ 鯨", "<b>&x | •# y"
    pages, err = printed(
        "toy", "--set", f"cards.whale.name={name}", "--set", f"cards.whale.flavour={flavour}"
    )
    assert 'lacks "鯨"' in err
    assert name.replace("鯨", "?") in text_of(pages) and flavour in text_of(pages)
