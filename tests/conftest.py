import pytest
from hypothesis import settings

from rules import GAMES
from screens import EMBLEMS, TABLES
from seeds.folders import FOLDERS
from tests.toy import SEEDS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# All that the fourth game needs from the shared code: a line in each registry.
GAMES.targets["toy"] = "tests.toy.game:GAME"
FOLDERS["toy"] = SEEDS
TABLES.targets["toy"] = "tests.toy.screen:ToyScreen"
EMBLEMS.targets["toy"] = "tests.toy.screen:paint_emblem"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own saves and settings."""
    monkeypatch.setenv("SOBREMESA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
