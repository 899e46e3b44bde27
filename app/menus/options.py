"""Choosing the rules and changing their options, for the set-up screen and the Workshop."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.menus.page import MenuPage
from app.menus.prompt import PromptScreen
from app.menus.rulebook import RulebookScreen
from app.workshop.house_rules import HouseRules
from rules.core.ruleset import Options
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.text import fit
from seeds.options import alternatives, explanation, value_label

_LONGEST_LABEL = 28


def rules_rows(page: MenuPage, house: HouseRules) -> list[Row]:
    voice = page.voice

    def turn(step: int) -> None:
        house.turn_source(step)
        page.redraw()

    return [
        Row(
            voice("setup-rules"),
            value=fit(house.label(voice), _LONGEST_LABEL),
            turn=turn,
            note=house.note(voice),
            problem=voice("setup-rules-broken") if house.problems else "",
            name="rules",
            ruled=True,
        ),
        Row(
            voice("setup-options"),
            lambda: page.go_to(OptionsScreen(house)),
            value=voice("setup-options-changed", count=len(house.changes)),
            note=voice("setup-options-note", folder=str(house.folder)),
            name="options",
        ),
    ]


def saving_row(page: MenuPage, house: HouseRules) -> Row:
    def save(name: str) -> None:
        from app.workshop.workbench import Workshop  # Only now, so that the set-up opens quickly.

        Workshop(house, page.voice).save_rules(name)

    return page.row("workshop-save", lambda: page.go_to(PromptScreen("workshop-save", save)))


class OptionsScreen(MenuPage):
    label_width = 48

    def __init__(self, house: HouseRules) -> None:
        super().__init__(house.game)
        self._house = house

    def heading(self) -> Heading:
        return Heading(self.voice("setup-options"), self._house.label(self.voice))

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
        return [*map(self._option_row, options), replace(saving_row(self, self._house), ruled=True)]

    def action_help(self) -> None:
        self.go_to(RulebookScreen(self._house.rules, house=self._house))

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
            turn=partial(self._turn, option),
            note=voice("setup-option-note", text=text, option=option, usual=usual),
            name=option,
        )

    def _turn(self, option: str, step: int) -> None:
        self.complaint = ""
        self.attempt(partial(self._house.turn_option, option, step))
        self.redraw()
