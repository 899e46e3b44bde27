"""Every screen's main states, as text. Look at `make pictures` before `--snapshot-update`."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from seeds.catalog import LANGUAGES
from tests.screens.driver import in_app
from tests.screens.poses import SIZES, all_poses, posed

POSES = all_poses()


class Frame(SingleFileSnapshotExtension):
    _write_mode, _file_extension = WriteMode.TEXT, "txt"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", POSES)
@in_app
async def test_frame(snapshot, name, size, language):
    async with posed(POSES[name], size=SIZES[size], language=language) as screen:
        frame = "".join(f"{line.rstrip()}\n" for line in screen.text().splitlines())
    assert frame == snapshot(extension_class=Frame)
