"""Watches a match for any card that is on the screen, or in a widget, for the wrong eyes."""

import re
from dataclasses import fields, is_dataclass
from itertools import product
from string import ascii_lowercase

from rules.core.events import seen_by
from rules.core.ruleset import RuleSet
from seeds.voice import Voice
from tests.kits import kit_for

_MARKED = re.compile(r"qz[a-z]{2}")


def with_marked_cards(rules):
    """The same game, with each copy of each card under a name that is found nowhere else.

    Four letters show whole even in the tightest fan.
    """
    data = rules.model_dump(mode="json")
    marks = ("qz" + "".join(pair) for pair in product(ascii_lowercase, repeat=2))
    data["cards"] = {
        mark: data["cards"][card] | {"name": mark, "copies": 1}
        for card, mark in zip(rules.deck, marks, strict=False)
    }
    return type(rules).model_validate(data)


def marks_in(value):
    if isinstance(value, RuleSet | Voice):  # They name every card, and say nothing of where it is.
        return set()
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(marks_in, value))
    return set(_MARKED.findall(str(value)))


class Watcher:
    """Who may look is worked out from the keys and the frame, not from the table's own word."""

    def __init__(self, driver):
        self._driver, self._match = driver, None
        self.hands_seen = 0

    def __call__(self):
        app = self._driver.app
        if app.match is None or app.match.state.outcome:
            return
        self._follow(app.match)
        frame = self._driver.text()
        viewer = self._viewer(frame)
        state, kit = app.match.state, kit_for(app.match.game.name)
        hidden = kit.hidden(state, viewer) - self._public
        held = [getattr(widget, "subject", "") for widget in app.screen.query("*")]
        on_show = marks_in([frame, held, [note.message for note in app._notifications]])
        assert not on_show & hidden, f"seat {viewer} is shown {on_show & hidden}:\n{frame}"
        if self._driver.mode:
            assert not marks_in(self._driver.flow.journal.sentences) - self._public
        self.hands_seen += bool(on_show - self._public)

    def _follow(self, match):
        if match is not self._match:
            self._match, self._public, self._followed = match, set(), 0
        self._followed = min(self._followed, len(match.moves))
        self._public |= marks_in(seen_by(None, match.events(self._followed)))
        self._public |= set(match.state.rules.cards) - kit_for(match.game.name).hidden(
            match.state, None
        )
        self._followed = len(match.moves)

    def _viewer(self, frame):
        driver, players = self._driver, self._match.players
        humans = [seat for seat, player in enumerate(players) if not player.bot]
        if len(humans) == 1:
            return humans[0]
        if driver.claimed not in range(len(players)):  # It may be from a larger table before.
            driver.claimed = None
        if driver.claimed is not None and not driver.app.too_small:
            warning = driver.app.voice("table-only-looks", player=players[driver.claimed].name)
            if warning not in frame.splitlines()[0]:
                driver.claimed = None
        return driver.claimed
