import pytest

from rules.core.errors import Refusal
from seeds.reading.rulesets import read_file
from tests.seeds.lists import told


@pytest.fixture
def reading(tmp_path):
    def reading(content, name="cartas.csv", game=None):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(tmp_path / name, game)

    return reading


@pytest.fixture
def read(reading):
    return lambda *file: reading(*file).rules


@pytest.fixture
def refused(reading):
    def refused(*file):
        with pytest.raises(Refusal) as refusal:
            reading(*file)
        return told(refusal.value.reasons)

    return refused
