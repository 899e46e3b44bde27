"""Finds whatever text a table fails to show whole."""

import re
from unittest.mock import patch

from rich.cells import cell_len
from textual.widgets import Footer, Input, Static

from screens.widgets.canvas import Canvas
from screens.widgets.card import LEFT_TO_INSPECT
from screens.widgets.drawing import Drawing
from screens.widgets.log import Log


def cut_texts(driver, crowded=False):
    """Only a crowded table may leave what a card does to Inspect."""
    screen, frame = driver.app.screen, driver.text()
    frame = re.sub(r"(\d[.,]\d\d)…", r"\1", frame)  # A quotient's decimals go on, and are no cut.
    marks = ("…",) if crowded else ("…", LEFT_TO_INSPECT)
    cut = [line.strip() for line in frame.splitlines() if any(mark in line for mark in marks)]
    for widget in screen.query("*"):
        if not (widget.region.area and all(each.display for each in widget.ancestors_with_self)):
            continue
        visible = screen.find_widget(widget).visible_region
        scrolls = isinstance(widget, Log) or (crowded and widget.parent.max_scroll_y)
        if visible != widget.region and not scrolls:
            cut.append(f"{widget} is at {widget.region}, and only {visible} shows")
        if isinstance(widget, Drawing) and widget.subject is not None:
            cut += lost_in_painting(widget, widget.subject, widget.size)
        elif isinstance(widget, Static) and _rows_of(widget) > widget.size.height:
            cut.append(str(widget.content))
        elif isinstance(widget, Input) and cell_len(widget.placeholder) > widget.size.width:
            cut.append(widget.placeholder)
        elif isinstance(widget, Footer) and widget.virtual_size.width > widget.size.width:
            cut.append("the footer")
    return cut


def _rows_of(static):
    return static.visual.get_height(static.styles, static.size.width) if static.content else 0


def lost_in_painting(drawing, subject, size):
    """Words that went over an edge, or that something else was painted over."""
    written, put = [], Canvas.put

    def noting(canvas, x, y, text, ink=""):
        if any(character.isalnum() for character in text):
            margin = len(text) - len(text.lstrip())
            written.append((canvas._left + x + margin, canvas._top + y, text.strip()))
        return put(canvas, x, y, text, ink)

    canvas = Canvas(*size)
    with patch.object(Canvas, "put", noting):
        drawing.paint(canvas, subject)

    def shown(x, y, text):
        inside = x >= 0 and 0 <= y < canvas.height
        return inside and "".join(canvas.rows[y].glyphs[x : x + cell_len(text)]) == text

    return [f"{type(drawing).__name__}: {it[2]}" for it in written if not shown(*it)]
