"""Choosing the rules and changing their options, for the set-up screen and the Workshop."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.menus.sheet import Front, Layout, Sheet, worded_row
from app.workshop.chosen_rules import ChosenRules
from rules.core.ruleset import RuleSet
from screens.widgets.rows import Row, turned
from seeds.options import (
    alternatives,
    bounds,
    explanation,
    groups,
    marked_values,
    option_name,
    readings,
    value_label,
)
from seeds.rulebook import Ruling, alternatives_line, chapters
from seeds.voice import Voice

_ROW_WIDTH = 39  # Of a name and its value, which leaves room beside them at 80 columns.


def rules_rows(front: Front, chosen: ChosenRules) -> list[Row]:
    voice = Voice(front.language)
    return [
        Row(
            voice("setup-rules"),
            value=chosen.label(voice),
            turn=chosen.turn_source,
            note=chosen.note(voice),
            problem=voice("setup-rules-broken") if chosen.problems else "",
            name="rules",
        ),
        Row(
            voice("setup-options"),
            lambda: front.open(OptionsSheet(front, chosen)),
            value=voice("setup-options-changed", count=len(chosen.changes)),
            note=voice("setup-options-note", folder=str(chosen.folder)),
            name="options",
        ),
    ]


def saving_row(front: Front, chosen: ChosenRules) -> Row:
    def save(name: str) -> None:
        from app.workshop.workbench import Workshop  # Only now, so that the set-up opens quickly.

        Workshop(chosen, Voice(front.language)).save_rules(name)

    ask = partial(front.ask, "workshop-save", save, lambda _: None)
    return worded_row(Voice(front.language), "workshop-save", ask)


class OptionsSheet(Sheet):
    """Every option by its short name, in the rulebook's chapters."""

    layout: Layout = "explained"
    label_width = 0

    def __init__(self, front: Front, chosen: ChosenRules) -> None:
        super().__init__(front, chosen.game)
        self._chosen = chosen

    def title(self) -> str:
        return self.voice("setup-options")

    def caption(self) -> str:
        return f"{self.game_name()} · {self._chosen.label(self.voice)}"

    def rows(self) -> Sequence[Row]:
        rows = [
            replace(self._row(option), group="" if place else title)
            for title, group in groups(self.voice, self.game).items()
            for place, option in enumerate(group)
        ]
        return [*rows, replace(saving_row(self.front, self._chosen), ruled=True)]

    def show_rules(self) -> None:
        self.front.show_rules(self._chosen.rules)

    def _row(self, option: str) -> Row:
        chosen, voice, game = self._chosen, self.voice, self.game
        name, value = option_name(voice, game, option), self._value(chosen.rules, option)
        facts = {"usual": self._value(chosen.base, option), "option": option}
        values = marked_values(voice, chosen.rules, option)
        if not alternatives(game, option):
            lowest, highest = bounds(game, option)
            values = [voice("sheet-bounds", lowest=lowest, highest=highest)]
        paragraphs = (name, explanation(voice, game, option), "\n".join(values))
        return Row(
            self._label(option, name, _ROW_WIDTH - len(value)),
            value=value,
            turn=partial(chosen.turn_option, option),
            note="\n\n".join([*paragraphs, voice("setup-option-note", **facts)]),
            name=option,
        )

    def _label(self, option: str, name: str, width: int) -> str:
        return f"{'*' if option in self._chosen.changes else ' '} {name}".ljust(width)

    def _value(self, rules: RuleSet, option: str) -> str:
        return value_label(self.voice, self.game, option, getattr(rules.options, option))


class ReadingsSheet(OptionsSheet):
    """The other ways to read the original, each over its ruling as that now stands."""

    layout = "quoted"

    def title(self) -> str:
        return self.voice("workshop-readings")

    def rows(self) -> Sequence[Row]:
        book = Voice(self.front.language, rules=self._chosen.rules)
        rulings = [ruling for chapter in chapters(book) for ruling in chapter.rulings]
        return [
            self._reading(option, next(it for it in rulings if option in it.options))
            for option in readings(self.game)
        ]

    def _reading(self, option: str, ruling: Ruling) -> Row:
        voice, name = self.voice, option_name(self.voice, self.game, option)
        return Row(
            self._label(option, f"{ruling.number:<4}{name}", _ROW_WIDTH),
            value=self._value(self._chosen.rules, option),
            turn=partial(self._flip, option),
            note=f"{alternatives_line(voice, self._chosen.rules, option)}\n\n{ruling.text}",
            name=option,
        )

    def _flip(self, option: str, step: int) -> None:
        values, now = readings(self.game)[option], getattr(self._chosen.rules.options, option)
        self._chosen.set_option(option, turned(values, now, step) if now in values else values[0])
