"""Choosing the rules and changing their options, for the set-up screen and the Workshop."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.menus.sheet import Front, Sheet, worded_row
from app.workshop.house_rules import HouseRules
from rules.core.ruleset import Options
from screens.play.rows import Row
from seeds.options import alternatives, explanation, value_label
from seeds.voice import Voice


def rules_rows(front: Front, house: HouseRules) -> list[Row]:
    voice = Voice(front.language)
    return [
        Row(
            voice("setup-rules"),
            value=house.label(voice),
            turn=house.turn_source,
            note=house.note(voice),
            problem=voice("setup-rules-broken") if house.problems else "",
            name="rules",
            ruled=True,
        ),
        Row(
            voice("setup-options"),
            lambda: front.open(OptionsSheet(front, house)),
            value=voice("setup-options-changed", count=len(house.changes)),
            note=voice("setup-options-note", folder=str(house.folder)),
            name="options",
        ),
    ]


def saving_row(front: Front, house: HouseRules) -> Row:
    def save(name: str) -> None:
        from app.workshop.workbench import Workshop  # Only now, so that the set-up opens quickly.

        Workshop(house, Voice(front.language)).save_rules(name)

    ask = partial(front.ask, "workshop-save", save, lambda _: None)
    return worded_row(Voice(front.language), "workshop-save", ask)


class OptionsSheet(Sheet):
    layout, label_width = "wide", 48

    def __init__(self, front: Front, house: HouseRules) -> None:
        super().__init__(front, house.game)
        self._house = house

    def title(self) -> str:
        return self.voice("setup-options")

    def caption(self) -> str:
        return self._house.label(self.voice)

    def rows(self) -> Sequence[Row]:
        rules = self._house.rules
        # The readings first, then a game's own numbers: they are what people come for.
        options = sorted(
            dict(rules.options),
            key=lambda option: (
                not alternatives(rules.game, option),
                option in Options.model_fields,
            ),
        )
        return [
            *map(self._option_row, options),
            replace(saving_row(self.front, self._house), ruled=True),
        ]

    def show_rules(self) -> None:
        self.front.show_rules(self._house.rules, house=self._house)

    def _option_row(self, option: str) -> Row:
        house, voice = self._house, self.voice
        text = explanation(voice, house.game, option)
        value, usual = (
            value_label(voice, house.game, option, getattr(rules.options, option))
            for rules in (house.rules, house.base)
        )
        return Row(
            f"{'*' if option in house.changes else ' '} {text}",
            value=value,
            turn=partial(house.turn_option, option),
            note=voice("setup-option-note", text=text, option=option, usual=usual),
            name=option,
        )
