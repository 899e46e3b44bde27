"""No command replaces a file unless it is told to, and none replaces what it reads."""

import pytest

SIMULATE = ("simulate", "toy", "--games", 2, "--jobs", 1)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("rules", "toy", "--export", "--output", "cards.xlsx"), "cards.xlsx"),
        (("rules", "toy", "--output", "mine.toml"), "mine.toml"),
        (("print", "toy"), "sobremesa-toy.pdf"),
        (("print", "toy", "--output", "kit.pdf"), "kit.pdf"),
        ((*SIMULATE, "--output", "report.csv"), "report.csv"),
        ((*SIMULATE, "--save-dir", "kept"), "kept/toy-2.json"),
        ((*SIMULATE, "--save-dir", ".", "--against", "guide", "--seed", -1), "against/toy--1.json"),
    ],
)
def test_a_file_is_replaced_only_by_force(run, tmp_path, command, name):
    file = tmp_path / name
    file.parent.mkdir(exist_ok=True)
    file.write_text("my work")
    refused = run(*command)
    assert (refused.status, refused.out, file.read_text()) == (2, "", "my work")
    assert f"{file.name} exists already" in refused.err
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [file]
    assert run(*command, "--force").status == 0
    assert file.read_bytes() != b"my work"


def test_matches_from_other_seeds_join_those_in_a_folder(run, tmp_path):
    assert [run(*SIMULATE, "--save-dir", "kept", "--seed", it).status for it in (1, 3)] == [0, 0]
    assert len(list((tmp_path / "kept").iterdir())) == 4


@pytest.mark.parametrize(
    "command",
    [
        ("rules", "toy", "--rules", "cards.csv"),
        (*SIMULATE, "--rules", "cards.csv"),
        (*SIMULATE, "--against", "./cards.csv"),
        (*SIMULATE, "--rules", "link.csv"),
    ],
)
def test_an_input_is_never_replaced(run, tmp_path, command):
    run("rules", "toy", "--output", "cards.csv")
    (tmp_path / "link.csv").hardlink_to("cards.csv")
    before = (tmp_path / "cards.csv").read_bytes()
    refused = run(*command, "--output", "cards.csv", "--force")
    assert (refused.status, (tmp_path / "cards.csv").read_bytes()) == (2, before)
    assert "never replaced" in refused.err
