"""The main states of every screen, for the snapshots and the README's pictures.

Each module here has `POSES`, a dictionary of `Pose`s by name.
"""

from collections.abc import Callable
from contextlib import asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from app.store.files import saves_folder
from tests.screens.driver import playing, saved_match

SIZES = {"80x24": (80, 24), "120x30": (120, 30), "200x55": (200, 55)}

IN_COLOUR = ("shared-menu-mma", "mma-round", "treari-answer", "duel-resolo")


class Pose(NamedTuple):
    opening: Callable  # Given the app, as it starts.
    keys: tuple = ()  # Key names, or coroutine functions that are given the driver.


def at(make_match, *keys):
    """A pose at the table, from a function that builds a `Match`."""
    return Pose(lambda app: saved_match(make_match(), saves_folder() / "pose.json")(app), keys)


def poses_of(module):
    return import_module(f"{__name__}.{module}").POSES


def all_poses():
    return {
        f"{module.name}-{name}": pose
        for module in iter_modules(__path__)
        for name, pose in poses_of(module.name).items()
    }


@asynccontextmanager
async def posed(pose, **options):
    async with playing(pose.opening, **options) as driver:
        for key in pose.keys:
            await (key(driver) if callable(key) else driver.press(key))
        await driver.pilot.pause()
        yield driver
