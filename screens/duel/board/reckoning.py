"""A reckoning as one line of thought: the numbers, the sign, the sum, and whose turn that makes it.

A role that chance plays has no portrait, and no line until it has spoken.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rules.core.phrase import Argument, Who
from rules.duel.events import Posed, Reckoned, Voted
from rules.duel.play.reckoning import goes_to_a_vote, is_settled, problem_votes
from rules.duel.previews import digit_paths
from rules.duel.state import PARITIES, ROLES, SIGNS, Calculation, Role, term
from screens.art.colours import GOLD, SNOW, darker
from screens.art.people import body_of
from screens.art.picture import Art, Picture, art, sprite
from screens.duel import text
from screens.duel.art.players import LARGE, ROLE_COLOURS, SMALL, role_portrait
from screens.duel.board.status import Status
from screens.duel.presenter import BoardNotes
from screens.duel.questions.roles import Proposal
from screens.play.looks import SymbolTarget
from screens.widgets.canvas import Canvas, chip
from screens.widgets.dice import draw_die, tumbling
from screens.widgets.drawing import Drawing
from screens.widgets.text import wrap

_NUMBER_COLOURS = ("#8fd3ff", "#ffb070")  # A digit keeps its number's, in whichever piece.
_GLYPH_WIDTH, _GLYPH_ROWS = 4, 3


@dataclass(frozen=True)
class RoleTarget:
    role: Role


class Thought(NamedTuple):
    words: str
    ink: str = ""
    target: Hashable = None
    picture: Art | None = None
    colour: str = GOLD
    glyphs: tuple[tuple[str, str], ...] = ()  # A sum for large type, with each sign's colour.
    die: int = 0


class Thoughts(NamedTuple):
    lines: tuple[Thought, ...]
    names: tuple[str, ...]


def thoughts_of(status: Status) -> Thoughts | None:
    """None unless a reckoning is under way."""
    is_told = isinstance(status.event, Posed | Reckoned | Voted) and status.view.calculation
    is_posed = status.happening and isinstance(status.event, Posed)
    if is_told or is_posed or (not status.happening and status.view.phase in ("roles", *ROLES)):
        return Thoughts(tuple(_Thinker(status).lines()), tuple(status.voice.names))
    return None


class _Thinker:
    def __init__(self, status: Status) -> None:
        self._model, self._view, self._event = status.model, status.view, status.event
        target, notes = status.model.target, status.model.notes
        self._holders = target.holders if isinstance(target, Proposal) else status.view.roles
        self._notes = notes if isinstance(notes, BoardNotes) else BoardNotes()
        self._votes = goes_to_a_vote(status.view)
        self._is_over = status.model.progress == 1

    def lines(self) -> Iterator[Thought]:
        view, problem = self._view, self._view.problem
        yield Thought(self._say("title"), "bold gold", SymbolTarget("extra"))
        yield Thought(text.sides(self._model.voice, view), target=SymbolTarget("sides"))
        if problem is None:
            yield from self._waiting("alma-fria", "enigma", "resolo")
            return
        (first, second), votes = map(str, problem.numbers), problem_votes(problem)
        numbers = self._say("numbers", first=first, second=second)
        yield self._said("alma-fria", numbers, first, term(votes[0]))
        operation = self._model.voice.say(term(problem.operation))
        yield self._said("enigma", operation, SIGNS[problem.operation], term(votes[1]))
        if not is_settled(view):
            yield from self._sum()
        yield from self._verdict()

    def _say(self, key: str, **arguments: Argument) -> str:
        return self._model.voice(f"duel-table-thought-{key}", **arguments)

    def _waiting(self, *roles: Role) -> Iterator[Thought]:
        for role in roles:
            if self._holder(role) is not None:
                is_said = role == "alma-fria" and self._view.phase == "enigma"
                line = self._line(role, self._say("secret" if is_said else role))
                yield line._replace(ink="bold" if role == self._view.phase else "faint")

    def _holder(self, role: Role) -> int | None:
        return None if role in self._notes.waived else self._holders[ROLES.index(role)]

    def _line(self, role: Role, said: str, meaning: str = "") -> Thought:
        below = f"\n{meaning}" if meaning else ""
        if (seat := self._holder(role)) is None:
            return Thought(self._say(f"chance-{role}", said=said) + below, target=RoleTarget(role))
        look, alive = body_of(self._model.players[seat]), self._view.bodies[seat].alive
        words = self._say("role", role=term(role), player=Who(seat), said=said)
        picture = art(role_portrait, role, seat, alive, look)
        return Thought(words + below, "", RoleTarget(role), picture, ROLE_COLOURS[role])

    def _said(self, role: Role, said: str, voter: Argument, parity: Argument) -> Thought:
        vote = self._say("vote", voter=voter, parity=parity) if self._votes else ""
        return self._line(role, f"{said}.", vote)

    def _sum(self) -> Iterator[Thought]:
        view, target = self._view, self._model.target
        tried = target if isinstance(target, Calculation) else None  # Typed, or with the focus.
        if not (view.problem and (calculation := view.calculation or tried)):
            yield from self._waiting("resolo")
            return
        glyphs: list[tuple[str, str]] = []
        for path in digit_paths(view.problem.numbers, calculation.pieces):
            if glyphs and not path.target[1]:
                glyphs.append((SIGNS[calculation.operation], GOLD))
            glyphs.append((path.digit, _NUMBER_COLOURS[path.source[0]]))
        if isinstance(self._event, Reckoned) and not self._is_over:
            glyphs = glyphs[: round(self._model.progress * len(glyphs))]
            line = self._line("resolo", "".join(glyph for glyph, _ in glyphs))
        else:
            if not calculation.decimals:  # Only the words can say that it was rounded.
                glyphs += [(it, SNOW) for it in f"={calculation.result}".replace("-", "−")]
            worked = self._say("sum", calculation=calculation.phrase(), said=bool(view.calculation))
            result = self._say("result", parity=term(calculation.parity), votes=self._votes)
            line = self._line("resolo", worked, result)
        yield line._replace(glyphs=tuple(glyphs))

    def _verdict(self) -> Iterator[Thought]:
        event, options = self._event, self._view.rules.options
        outcome = partial(self._say, "outcome", sealed=options.sealed_sides, votes=self._votes)
        if isinstance(event, Voted):
            most = term(max(PARITIES, key=event.votes.count))
            yield Thought(outcome(parity=most, side=Who(event.favourite)), "bold")
            if upsets := options.upset_faces:
                die = event.die if self._is_over else tumbling(self._model.progress)
                state = "stands" if event.gainer == event.favourite else "upset"
                words = self._say("die", die=die, faces=upsets, state=self._is_over and state)
                yield Thought(words, "", SymbolTarget("die"), die=die)
        elif isinstance(event, Reckoned) and not event.by_vote and self._is_over:
            yield Thought(outcome(parity=term(event.calculation.parity), side=Who(event.gainer)))
        else:
            return
        if self._is_over:
            words = self._say("gainer", gainer=Who(event.gainer))
            yield Thought(words, chip(GOLD), SymbolTarget("extra"))


class Reckoning(Drawing[Thoughts]):
    def paint(self, canvas: Canvas, subject: Thoughts) -> None:
        """Short of room, the pictures go first, and then the lines that have been read longest."""
        canvas.fill("on shade")
        page = canvas.area(1, 0, canvas.width - 2, canvas.height)
        side = LARGE if page.height >= 34 else SMALL if page.height >= 16 else 0
        lines, gap = subject.lines, int(side == LARGE)

        def rows_of(line: Thought) -> int:
            left = side + 1 if side and (line.picture or line.die) else 0
            return max(len(wrap(line.words, page.width - left)), side // 2 if left else 0) + gap

        if sum(map(rows_of, lines)) > page.height:
            side = gap = 0
        if sum(map(rows_of, lines)) > page.height:
            lines = tuple(it._replace(words=it.words.replace("\n", " ")) for it in lines)
        while len(lines) > 1 and sum(map(rows_of, lines)) > page.height:
            lines = lines[1:]
        y, spare = gap, page.height - gap - sum(map(rows_of, lines))
        for line in lines:
            band = page.area(0, y, page.width, rows_of(line) - gap)
            _draw_thought(band, line, side, subject.names)
            y += rows_of(line)
            fits = len(line.glyphs) <= page.width // _GLYPH_WIDTH and spare >= _GLYPH_ROWS + gap
            if line.glyphs and fits and not canvas.plain:
                page.picture(art(_large, line.glyphs).at(page.width, 2 * _GLYPH_ROWS), 0, y)
                y += _GLYPH_ROWS + gap


def _draw_thought(band: Canvas, line: Thought, side: int, names: tuple[str, ...]) -> None:
    band.mark(line.target)
    window = band.area(0, 0, side, side // 2)
    if side and line.die:
        draw_die(window, line.die)
    elif side and line.picture:
        window.fill(f"on {darker(line.colour, 0.65)}")
        window.illustrate(line.picture)
    if side and (line.picture or line.die):
        band = band.area(side + 1, 0, band.width - side - 1, band.height)
    if " on " in line.ink:
        band.fill(line.ink)
    band.paragraph(0, line.words, line.ink, () if " on " in line.ink else names)


def _large(width: int, height: int, glyphs: tuple[tuple[str, str], ...]) -> Picture:
    picture = Picture(width, height)
    for place, (glyph, colour) in enumerate(glyphs):
        picture.paste(sprite("duel", glyph, X=colour), place * _GLYPH_WIDTH, 1)
    return picture
