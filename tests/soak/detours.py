"""All that a person can do between two moves, each from the table and back to it."""

from app.menus.pause import Pause
from app.store.save_format import decode
from app.store.save_index import new_path
from rules.core.recording import Recording
from tests.matches import encoded


async def pause(driver):
    while not isinstance(getattr(driver.app.screen, "sheet", None), Pause):
        await driver.press("escape")


async def undo(driver, random):
    await driver.press(*["f4"] * random.randint(1, 3))


async def hint(driver, random):
    await driver.press("f2")


async def inspect(driver, random):
    await driver.press("ctrl+o", *["right"] * random.randint(0, 6))


async def read(driver, random):
    await driver.press(random.choice(("f1", "f3")), "escape")


async def change_seats(driver, random):
    await pause(driver)
    if driver.app.match.state.outcome is None:
        await driver.pick_row("seats")
        await driver.press(*["down"] * random.randrange(len(driver.app.match.players)))
        await driver.press(random.choice(("right", "left")))
        # The bots must not finish the match with nobody to watch it.
        await driver.press(*["left"] * (None not in driver.app.screen.sheet._bots), "escape")
    await driver.press("escape")


async def change_language(driver, random):
    await pause(driver)
    await driver.pick_row("settings")
    await driver.press("right", "escape", "escape")


async def suspend(driver, random):
    driver.app.app_suspend_signal.publish(driver.app)
    await driver.settle()
    driver.claimed = None
    driver.watch()


async def quit_and_resume(driver, random):
    """By way of a replay of the unfinished match."""
    match = driver.app.match
    await pause(driver)
    await driver.pick_row("menu")
    driver.app.show_replay(Recording(decode(encoded(match))))
    await driver.press("end", "left", "up", "escape")
    driver.app.seat_match(decode(saved := encoded(match)), new_path(match.game.name), saved)


DETOURS = (undo, undo, hint, inspect, read, change_seats, change_language, suspend, quit_and_resume)
