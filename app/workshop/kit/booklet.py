"""The kit's pages to read: how to begin and play, from a game's `kit.ftl`, and its rulebook.

There, section N is `GAME-kit-N` with `GAME-kit-N-title`, and an empty one is left out. A line that
starts with "•" is an item, with "•#" a numbered step and with "•|" a table's row. A "|" ends the
bold opening of an item or a step, and each cell of a row.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from reportlab.platypus import Flowable, Table

from app.workshop.kit.contents import Contents, Order, PrintedCard
from app.workshop.kit.lettering import paragraph
from rules.core.phrase import Argument, say
from seeds import rulebook

_SIZE, _GAP = 9.5, 4
_LINE_COLOUR = "#888888"


def guide(kit: Contents) -> Iterator[Flowable]:
    voice, game = kit.voice, kit.rules.game
    yield paragraph(kit.title, 22, "Bold", spaceAfter=_GAP)
    if kit.rules.title:
        yield _text(voice("kit-made-from", game=voice(f"{game}-about-name")))
    yield paragraph(voice(f"{game}-about-blurb"), _SIZE, "Italic", textColor="#555555")
    facts = facts_of(kit)
    own = rulebook.sections(voice, "kit", facts)
    plain = [(voice("kit-parts-title"), voice("kit-parts", **facts))]
    for title, text in own or plain + rulebook.how_to_play(voice, on_paper=True):
        yield from _section(title, text)


def assembly(kit: Contents, old: Contents | None, order: Order) -> Iterator[Flowable]:
    """How to cut the kit out, and to turn the cards of an old one into those of the new."""

    def listed(cards: Counter[PrintedCard]) -> str:
        items = (
            f"• {copies} × | {it.name} {it.kind and f'({it.kind})'}" for it, copies in cards.items()
        )
        return "\n".join(items) or kit.voice("kit-none")

    has_cards = bool(kit.cards - old.cards if old else kit.cards)
    has_sheets = any(prop.tracks for prop in kit.paper.props)
    advice = kit.voice(
        "kit-printing", two_sided=order.two_sided, cards=has_cards, sheets=has_sheets
    )
    yield from _section(kit.voice("kit-printing-title"), advice)
    if old:
        yield from _section(kit.voice("kit-take-out"), listed(old.cards - kit.cards))
        yield from _section(kit.voice("kit-put-in"), listed(kit.cards - old.cards))


def rules(kit: Contents) -> Iterator[Flowable]:
    yield paragraph(kit.voice("kit-rulebook"), 16, "Bold", spaceBefore=24, keepWithNext=True)
    free_text = any(kit.rules.cards[card].text for card in kit.rules.deck)
    yield _text(kit.voice("kit-rulebook-about", free_text=free_text))
    for chapter in rulebook.chapters(kit.voice, on_paper=True):
        if rulings := [it for it in chapter.rulings if it.number not in kit.paper.left_out]:
            own = f"{kit.rules.game}-kit-chapter-{chapter.key}"
            yield _heading(kit.voice(own) if kit.voice.knows(own) else chapter.title)
            yield from (paragraph(it.text, 9, lead=it.number, spaceAfter=_GAP) for it in rulings)


def facts_of(kit: Contents) -> dict[str, Argument]:
    """What the words of a kit can name."""
    deck = kit.rules.deck
    kinds = Counter(kind for card in deck for kind in kit.paper.faces[card].lines[:1])
    return {
        **dict(kit.rules.options),
        **kit.paper.facts,
        "players": say(
            "kit-players", **dict(kit.rules.options), fixed=len(kit.rules.options.seats)
        ),
        "cards": len(deck),
        "kinds": ", ".join(f"{kind} ×{count}" for kind, count in kinds.most_common()),
    }


def _section(title: str, text: str) -> Iterator[Flowable]:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if lines:
        yield _heading(title)
    for mark, alike in groupby(lines, lambda line: line.split()[0] if line[0] == "•" else ""):
        items = [line.removeprefix(mark) for line in alike]
        if mark == "•|":
            yield _table(item.split("|") for item in items)
        elif not mark:
            yield from map(_text, items)
        else:
            for number, item in enumerate(items, 1):
                lead, rest = item.split("|", 1) if "|" in item else ("", item)
                bullet = f"{number}." if mark == "•#" else "•"
                yield _text(rest.strip(), lead=lead.strip(), bullet=bullet, leftIndent=17)


def _heading(title: str) -> Flowable:
    return paragraph(title, 12, "Bold", spaceBefore=10, spaceAfter=_GAP, keepWithNext=True)


def _text(text: str, **style: Any) -> Flowable:
    return paragraph(text, _SIZE, spaceAfter=_GAP, **style)


def _table(rows: Iterable[list[str]]) -> Flowable:
    """Of a name, a number and an explanation, under a row of headings."""
    cells = [
        [paragraph(cell, 8.5, "Regular" if number else "Bold") for cell in row]
        for number, row in enumerate(rows)
    ]
    style: list[Any] = [
        ("GRID", (0, 0), (-1, -1), 0.4, _LINE_COLOUR),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 3) for side in ("LEFT", "RIGHT")),
    ]
    return Table(cells, ["27%", "15%", "58%"], style=style, repeatRows=1, spaceAfter=_GAP)
