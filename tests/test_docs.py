"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from app.cli import main
from app.store.files import settings_path, write_atomically
from app.store.settings import load_settings

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def pages_with(language):
    pages = sorted(page for page in PAGES if blocks(page, language))
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("console")
def test_commands_print_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for text in (*blocks(page, "toml"), *blocks(page, "python")):
        Path(text.split()[1]).write_text(text, "utf-8")
    for example in re.split(r"(?m)^\$ sobremesa ", "".join(blocks(page, "console")))[1:]:
        words, _, promised = example.partition("\n")
        main(
            [
                "--lang",
                "es" if ".es" in page.name or page.parent.name == "es" else "en",
                *shlex.split(words),
            ]
        )
        printed = "".join(capsys.readouterr())
        assert doctest.OutputChecker().check_output(promised, printed, doctest.ELLIPSIS), printed


@pages_with("pycon")
def test_python_gives_what_the_page_says(page):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, "", "", 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried > failed == 0


def test_the_sample_settings_are_read():
    (text,) = blocks(ROOT / "docs" / "files.md", "json")
    write_atomically(settings_path(), text.encode())
    assert load_settings()[0].players == ("Ana", "bot:hard")


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    text, makefile = page.read_text("utf-8"), (ROOT / "Makefile").read_text("utf-8")
    for file, heading in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        assert (
            not heading or f"# {heading.replace('-', ' ')}\n" in target.read_text("utf-8").lower()
        )
    for target in re.findall(r"(?m)(?:^|`)make ([\w-]+)", text):
        assert f"\n{target}:" in makefile
