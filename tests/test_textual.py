"""What we lean on in Textual beyond its documented interface is all in the manual."""

import ast
import inspect
import re
import tomllib
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[1]
NAMED_TUPLES = {"_asdict", "_replace", "_fields"}


def is_private(name):
    return re.match(r"_[a-z]", name) and name not in NAMED_TUPLES


@cache
def private_names_of(base):
    if not base.__module__.startswith("textual."):
        return set()
    return {*vars(base), *re.findall(r"\bself\.(_\w+)", inspect.getsource(base))}


def private_parts_in(path):
    """Ours that share a name with one of Textual's count too, since they replace it."""
    source = path.read_text("utf-8")
    if not re.search(r"(?m)^\s*from (textual|screens\.(widgets|table)|app\.menus)", source):
        return
    yield from re.findall(r"from (textual[\w.]*\._\w+)", source)
    module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and is_private(node.attr):
            if ast.unparse(node.value) not in ("self", "cls") and f"self.{node.attr}" not in source:
                yield node.attr
        elif isinstance(node, ast.ClassDef) and (ours := getattr(module, node.name, None)):
            theirs = set().union(*map(private_names_of, ours.__mro__))
            used = re.findall(r"(?m)(?:\bself\.|\bdef |^    )(_[a-z]\w*)", ast.unparse(node))
            yield from theirs.intersection(used)


def test_the_list_of_private_parts_is_whole_and_has_nothing_stale():
    paths = [path for top in ("app", "screens") for path in (ROOT / top).rglob("*.py")]
    used = {
        (path.relative_to(ROOT).as_posix(), name)
        for path in paths
        for name in private_parts_in(path)
    }
    page = (ROOT / "docs" / "development.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `((?:app|screens)/.*?)` \| `(.*?)` \|", page)
    assert used == set(rows)


def test_only_the_minor_version_that_these_tests_run_on_is_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (allowed,) = [it for it in project["dependencies"] if it.startswith("textual")]
    major, minor, *_ = map(int, version("textual").split("."))
    assert re.fullmatch(rf"textual>={major}\.{minor}\.\d+,<{major}\.{minor + 1}", allowed)
