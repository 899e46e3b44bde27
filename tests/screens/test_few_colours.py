from itertools import product

import pytest
from rich.segment import Segment
from rich.style import Style
from textual.color import Color

from screens.art.colours import NIGHT, SEAT_COLOURS
from screens.widgets.few_colours import filters_for
from screens.widgets.themes import THEMES, style_of


def shown(system, style, text="a"):
    (few,) = filters_for(system)
    ((_, style, _),) = few.apply([Segment(text, style)], Color(0, 0, 0))
    return style.color.number, style.bgcolor.number


def test_a_dim_tint_stays_dim_in_256_colours():
    _, paper = shown("256", Style(color="#ffffff", bgcolor="#3a2c10"))
    assert paper in range(232, 240)  # The darkest greys, where Rich alone gives a blood red.


@pytest.mark.parametrize(("system", "apart"), [("256", 8), ("standard", 6)])
def test_the_players_colours_stay_apart(system, apart):
    styles = (Style(color=colour, bgcolor=NIGHT) for colour in SEAT_COLOURS[:apart])
    assert len({shown(system, style, "▀") for style in styles}) == apart


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_text_can_be_read_in_16_colours(theme):
    on_paper = product(set(THEMES[theme].variables) - {"paper", "shade"}, ("paper", "shade"))
    for ink, paper in (*on_paper, *product([NIGHT], SEAT_COLOURS)):
        numbers = set(shown("standard", style_of(theme, ink, paper)))
        assert len(numbers) == 2
        assert not numbers <= {0, 4, 12}


def test_full_colour_is_left_alone():
    assert filters_for("truecolor") == []
