"""Every screen's main states at the smallest size, as text, and a few of them in colour.

Look at `make pictures` before `--snapshot-update`.
"""

from zlib import crc32

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from seeds.catalog import LANGUAGES
from tests.screens.driver import in_app
from tests.screens.poses import IN_COLOUR, SIZES, all_poses, posed

POSES = all_poses()


class Frame(SingleFileSnapshotExtension):
    _write_mode, file_extension = WriteMode.TEXT, "txt"
    _file_extension = file_extension


@pytest.mark.parametrize("name", POSES)
@in_app
async def test_frame(snapshot, name):
    language = LANGUAGES[crc32(name.encode()) % 4 == 0]  # Mostly Spanish, which is the longer.
    async with posed(POSES[name], language=language) as screen:
        frame = "".join(f"{line.rstrip()}\n" for line in screen.text().splitlines())
    assert frame == snapshot(extension_class=Frame)


@pytest.mark.parametrize("name", IN_COLOUR)
@in_app
async def test_colours(snapshot, name):
    """The files are for `cat`, in a terminal of 120×30."""
    async with posed(POSES[name], size=SIZES["120x30"]) as screen:
        parts = (
            "".join(style.render(text) if style else text for text, style, _ in strip.simplify())
            for strip in screen.strips()
        )
        assert "\n".join(parts) + "\n" == snapshot(extension_class=Frame)
