import pytest

from app.store.files import settings_path
from app.store.settings import Settings, load_settings, store_settings
from tests.screens.driver import in_app, playing

OURS = Settings("es", "light", False, "fast", players=("Íñigo", "bot:hard"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_are_remembered_however_an_editor_saves_them(encoding):
    assert load_settings() == (Settings(), None)
    store_settings(OURS)
    text = settings_path().read_text("utf-8").replace("light", "Light").replace("false", '"False"')
    settings_path().write_text(text, encoding, newline="\r\n")
    assert load_settings() == (OURS, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 1, "the', "cut short"),
        ("[]", "does not hold"),
        ('{"format": 2}', "newer"),
        ('{"format": 1, "theme": "pink"}', '"theme" is not a value'),
        ('{"format": 1, "players": [1]}', '"players" is not a value'),
    ],
)
@in_app
async def test_damaged_settings_give_the_defaults_and_a_notice_and_are_kept(home, content, cause):
    home.mkdir()
    settings_path().write_text(content)
    async with playing() as menu:
        assert menu.app.settings.theme == "dark"
        assert menu.shows(cause)
        assert settings_path().read_text() == content
        await menu.pick_row("language")
        assert not menu.shows("settings.json")
    assert (home / "settings.damaged-1.json").read_text() == content
    assert load_settings()[0].language == "es"


@in_app
async def test_settings_that_cannot_be_stored_still_apply(home):
    home.write_text("a file where the folder should be")
    async with playing() as menu:
        await menu.pick_row("language")
        assert menu.shows("No se pueden guardar los ajustes")


def test_a_stored_language_beats_the_locale_and_the_flag_beats_both(run):
    store_settings(OURS)
    assert "El menú" in run("--help").out
    assert "The menu" in run("--help", "--lang", "en").out
