"""Watches a match for any card that is on the screen, or in a widget, for the wrong eyes."""

import re
from dataclasses import fields, is_dataclass
from itertools import product, takewhile
from string import ascii_lowercase

from app.menus.rulebook import RulebookScreen
from rules.core.actions import ChangeSeat
from rules.core.events import seen_by
from rules.core.ruleset import RuleSet
from screens.widgets.page import is_too_small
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
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(marks_in, value))
    return set(_MARKED.findall(str(value)))


class Watcher:
    """Who may look is worked out from the keys and the frame, not from the table's own word."""

    def __init__(self, driver):
        self._driver, self._match = driver, None
        self.hands_seen = self.undos_seen = 0
        self._follow(driver.app.match)

    def __call__(self):
        app = self._driver.app
        self._follow(app.match or self._match)
        if self._match is None or self._match.state.outcome:
            return
        if isinstance(app.screen, RulebookScreen):  # Its gallery has every card.
            self._driver.claimed = None
            return
        frame = self._driver.text()
        viewer = self._viewer(frame) if app.match else None
        hidden = self._kit.hidden(self._match.state, viewer) - self._public
        widgets = (widget for screen in app.screen_stack for widget in screen.query("*"))
        held = [
            [getattr(it, held, "") for held in ("subject", "subjects", "entries", "content")]
            for it in widgets
        ]
        on_show = marks_in([frame, held, [note.message for note in app._notifications]])
        assert not on_show & hidden, f"seat {viewer} is shown {on_show & hidden}:\n{frame}"
        if self._driver.mode:
            assert not (told := marks_in(self._driver.flow.course.log.entries) - self._public), told
        self.hands_seen += bool(on_show - self._public)

    def _follow(self, match):
        if match is None:
            return
        if match is not self._match:
            if self._match and match.occasion.id != self._match.occasion.id:
                self._match = None
            if self._match is None:
                self._public, self._moves = set(), []
                self._kit = kit_for(match.game.name)
            self._match, self._seat_changes, self._lone = match, 0, None
            self._driver.claimed = None
        pairs = zip(self._moves, match.moves, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        if kept == len(match.moves) < len(self._moves):
            self._check_undo(self._moves[kept:])
        self._public |= marks_in(seen_by(None, match.events(kept)))
        self._public |= set(match.state.rules.cards) - self._kit.hidden(match.state, None)
        self._moves = list(match.moves)

    def _check_undo(self, undone):
        """Nobody may have learnt from those moves where a card is that is now hidden from them."""
        self.undos_seen += 1
        events = [event for move in undone for event in move.events]
        known = marks_in(seen_by(None, self._match.events()))
        for seat in self._match.humans:
            learnt = marks_in(seen_by(seat, events)) - known
            assert not (leak := learnt & self._kit.hidden(self._match.state, seat)), leak

    def _viewer(self, frame):
        driver, match = self._driver, self._match
        changes = sum(isinstance(move.action, ChangeSeat) for move in match.moves)
        if changes != self._seat_changes:
            self._seat_changes, self._lone, driver.claimed = changes, None, None
        if len(match.humans) == 1:
            if not changes or driver.claimed == match.humans[0]:
                self._lone = match.humans[0]
            return self._lone
        if driver.claimed is not None and not is_too_small(driver.app.size):
            warning = driver.app.voice(
                "table-only-looks", player=match.players[driver.claimed].name
            )
            if warning not in frame.splitlines()[0]:
                driver.claimed = None
        return driver.claimed
