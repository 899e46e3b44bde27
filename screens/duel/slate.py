"""The reckoning on its slate: who plays each role, what they have said, and who gains by it."""

from typing import NamedTuple

from rich.cells import cell_len

from rules.core.phrase import Who
from rules.duel.actions import PickParity, SayOperation
from rules.duel.previews import reckoning
from rules.duel.state import ROLES, SIGNS, Calculation, Role, View, term
from screens.duel.host import INK
from screens.duel.picture import Picture
from screens.duel.roles import Proposal
from screens.duel.scenes import NUMBERS_AT, OPERATION_AT, RESULT_AT, TERMS_AT, Working
from screens.table.board import Moment
from screens.widgets.canvas import ROUND, Canvas
from screens.widgets.text import fit, wrap

UPRIGHT_WIDTH, FLAT_HEIGHT = 22, 6
_UPRIGHT_HEIGHT = 11


class _Text(NamedTuple):
    words: str
    ink: str


_UNSAID = _Text("…", "faint")


class Slate:
    def __init__(self, moment: Moment[View], picture: Picture) -> None:
        self._voice, self._spot = moment.voice, moment.spot
        self._picture, self._view = picture, picture.view
        working = moment.scene.subject if moment.scene else None
        self._frame = moment.frame if isinstance(working, Working) else RESULT_AT
        if isinstance(working, Working) and not working.posed_now:
            self._frame = max(self._frame, OPERATION_AT)

    def draw_upright(self, canvas: Canvas) -> None:
        """Beside the stage. Short of room, it drops the blanks and then its first lines."""
        height = min(canvas.height, _UPRIGHT_HEIGHT)
        inside = self._framed(canvas.area(0, (canvas.height - height) // 2, canvas.width, height))
        lines: list[tuple[Role | None, _Text]] = []
        for role in ROLES:
            said = self._said(role)
            lines.append((role, self._heading(role)))
            lines += [(None, _Text(line, said.ink)) for line in wrap(said.words, inside.width)]
        verdicts = [(None, verdict) for verdict in self._verdicts()]
        spare = inside.height - len(lines) - len(verdicts)
        if spare < 0:
            lines = [(speaker, text) for speaker, text in lines if text != _UNSAID]
        elif spare:
            lines.append((None, _Text("─" * inside.width, "faint")))
        for y, (speaker, text) in enumerate([*lines, *verdicts][-inside.height :]):
            if speaker:
                x = inside.put(0, y, *text)
                inside.right(y, fit(self._holder(speaker), inside.width - x - 1), "grey")
            else:
                inside.centre(y, *text)

    def draw_flat(self, canvas: Canvas) -> None:
        """Under the stage, with a column for each role and the whole width for Resolo's terms."""
        inside = self._framed(canvas)
        width, verdicts = inside.width // len(ROLES), self._verdicts()
        rows = [_Text("      ".join(words for words, _ in verdicts), verdicts[0].ink)]
        for index, role in enumerate(ROLES):
            column, heading = inside.area(index * width, 0, width, 2), self._heading(role)
            holder = self._holder(role)
            x = max(0, (width - cell_len(f"{heading.words} {holder}")) // 2)
            column.put(column.put(x, 0, *heading) + 1, 0, holder, "grey")
            said = self._said(role)
            if role == "resolo" and said != _UNSAID:
                rows[:0] = [_Text(line, said.ink) for line in wrap(said.words, inside.width)]
            else:
                column.centre(1, *said)
        for y, text in enumerate(rows, inside.height - min(len(rows), 2)):
            inside.centre(y, *text)

    def _framed(self, canvas: Canvas) -> Canvas:
        ink = INK if self._view.phase not in ("attack", "answer") else "faint"
        inside = canvas.frame(ROUND, ink)
        canvas.centre(0, f" {self._voice('duel-table-reckoning')} ", f"bold {ink}")
        return inside

    def _heading(self, role: Role) -> _Text:
        name = self._voice.say(term(role))
        chosen = isinstance(self._spot, Proposal) and self._spot.role == role
        if chosen or self._view.phase == role:
            return _Text(f"▸{name}", "bold gold")
        return _Text(name, INK)

    def _holder(self, role: Role) -> str:
        view = self._view
        line = dict(self._spot.line) if isinstance(self._spot, Proposal) else {}
        if (seat := line.get(role, view.holder(role))) is not None:
            return self._voice.names[seat]
        undecided = view.phase in ("attack", "answer", "roles") and role not in line
        return "" if undecided else self._voice("duel-table-chance")

    def _said(self, role: Role) -> _Text:
        problem, spot = self._view.problem, self._spot
        if role == "alma-fria" and self._view.phase == "enigma":
            return _Text("▒▒▒   ▒▒▒", "faint")
        if role == "enigma" and isinstance(spot, SayOperation):
            return _Text(SIGNS[spot.operation], "gold")
        if role == "resolo" and isinstance(spot, PickParity):
            return _Text(self._voice.say(reckoning(self._view, spot).calculation.phrase()), "gold")
        if role == "alma-fria" and problem and self._frame >= NUMBERS_AT:
            first, second = problem.numbers
            return _Text(f"{first}  {second}", "bold")
        if role == "enigma" and problem and self._frame >= OPERATION_AT:
            operation = problem.operation
            return _Text(f"{SIGNS[operation]} {self._voice.say(term(operation))}", "bold")
        if role == "resolo" and self._view.calculation and self._frame >= TERMS_AT:
            return _Text(self._so_far(self._view.calculation), "bold")
        return _UNSAID

    def _so_far(self, calculation: Calculation) -> str:
        if self._frame >= RESULT_AT:
            return self._voice.say(calculation.phrase())
        pieces = calculation.pieces
        shown = 1 + len(pieces) * (self._frame - TERMS_AT) // (RESULT_AT - TERMS_AT)
        return f" {SIGNS[calculation.operation]} ".join(pieces[:shown])

    def _verdicts(self) -> list[_Text]:
        """Who has gained the extra turn, or else who would with each parity."""
        view, picture = self._view, self._picture
        if view.calculation and view.actor is not None and self._frame >= RESULT_AT:
            sides, ink = {view.calculation.parity: view.actor}, "bold gold"
        elif view.rules.options.sealed_sides:
            return [_Text(self._voice("duel-table-sealed"), "grey")]
        else:
            sides, ink = {"even": picture.attacker, "odd": picture.rival}, "grey"
        return [
            _Text(self._voice("duel-table-side", parity=term(parity), player=Who(seat)), ink)
            for parity, seat in sides.items()
        ]
