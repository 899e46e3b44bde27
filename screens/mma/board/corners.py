"""What a fighter's panel tells: the stakes, what is known of them, a plan, or a round's sum."""

from collections.abc import Sequence
from functools import partial

from rich.cells import cell_len

from rules.mma.events import RoundFought, Term
from rules.mma.play.scoring import attack_points
from rules.mma.previews import StruckOut, card_power, forecast, stakes, why_cannot_work
from rules.mma.state import NO_PLAN, Plan, Position
from screens.art.colours import SEAT_COLOURS, lighter
from screens.art.motion import during
from screens.mma import text
from screens.mma.art.faces import face, face_in_plan, short_name
from screens.mma.board.panel import BAD, BRIGHT, DIM, GOOD, PLAIN, Panel
from screens.mma.board.stage import Stage
from screens.play.looks import CardTarget, SeatTarget, SymbolTarget
from screens.widgets.dice import die_width, draw_die, tumbling

DICE_LAND = 0.55  # The share of their beat for which dice tumble.
_ROOMY = 15  # Rows.


def write_stakes(panel: Panel, stage: Stage, seat: int) -> None:
    voice, at_stake, target = stage.voice, stakes(stage.view), SymbolTarget("stakes")
    own = at_stake.challenger if seat == at_stake.challenger.seat else at_stake.challenged
    panel.write(voice("mma-table-stake-points", gain=own.gain_on_points), GOOD, target)
    panel.write(voice("mma-table-stake-finish", gain=own.gain_by_finish), GOOD, target)
    if own is at_stake.challenger:
        panel.write(voice("mma-table-stake-refusal", gain=at_stake.refusal_gain), GOOD, target)
    panel.write(voice("mma-table-stake-loss", loss=own.loss_by_finish), BAD, target)
    if own.out_if_knocked_out:
        panel.write(f"▲ {voice('mma-table-stake-out')}", f"bold {BAD}", SymbolTarget("knockout"))


def write_scouting(panel: Panel, stage: Stage, seat: int) -> None:
    voice = stage.voice
    if not stage.notes:
        return
    seen = stage.notes.scouting[seat]
    if seen.triads:
        panel.cards([(card, face(voice, card)) for card in seen.triads[0]], spare=14)
    name = voice.card if panel.room > _ROOMY else partial(short_name, voice)
    for place, line in enumerate(text.scouting_lines(voice, seen, name)):
        panel.write(line, DIM if place % 2 else PLAIN, SeatTarget(seat))


def write_plan(panel: Panel, stage: Stage, plan: Plan) -> None:
    voice, view = stage.voice, stage.view
    ahead, where = forecast(view, plan), view.bout.position
    panel.write(voice("mma-table-burns", fuel=text.listed(plan.fuel, voice.card) or "—"), BRIGHT)
    faces = [(card, face_in_plan(voice, view, NO_PLAN, card)) for card in plan.triad]
    if not panel.cards(faces, spare=2 + len(ahead.terms)):
        for place in range(view.rules.options.triad_size):
            _write_technique(panel, stage, place + 1, *plan.triad[place : place + 1])
    if panel.room > len(ahead.terms + ahead.struck_out):
        panel.write(voice("mma-table-forecast", dice=ahead.dice), DIM, SymbolTarget("dice"))
    _write_terms(panel, stage, ahead.terms, ahead.struck_out, where)
    if ahead.extra_dice:
        panel.write(voice("mma-table-extra-dice", count=1 + ahead.extra_dice), BRIGHT)


def write_rival_terms(panel: Panel, stage: Stage, plan: Plan) -> None:
    """What the rival would add against that plan."""
    terms, where = forecast(stage.view, plan).rival_terms, stage.view.bout.position
    panel.write(", ".join(text.term_text(stage.voice, term, where) for term in terms), BAD)


def write_round(panel: Panel, stage: Stage, fought: RoundFought, seat: int) -> None:
    """The fuel from the start; then the dice, and the terms one by one."""
    assert stage.sight
    voice, side, struck_out = stage.voice, fought.side(seat), stage.sight.struck_out
    index, share = stage.sight.beat(stage.progress)
    lines = max(len(each.terms) for each in fought.sides) + len(struck_out) + 1
    if panel.room > lines + 1:
        burnt = text.listed(side.fuel, voice.card) or "—"
        panel.write(voice("mma-table-burns", fuel=burnt), BRIGHT)
    if index < len(stage.sight.pairs):
        scored = attack_points(stage.view.rules.options, side.triad[: index + 1])
        if scored and stage.progress < 1:
            _write_terms(panel, stage, [Term("attacks", scored)], (), fought.position)
        return
    write_dice(panel, side.final_dice, seat, share, spare=lines)
    shown = round(during(share, DICE_LAND, 0.95) * len(side.terms))
    _write_terms(panel, stage, side.terms[:shown], struck_out * (share == 1), fought.position)
    if share == 1:
        won = seat == fought.winner
        panel.write(f"= {voice.say(side.total)}{' ✓' * won}", BRIGHT if won else f"bold {PLAIN}")
        if ties := side.dice[: -side.counted]:
            panel.write(voice("mma-table-ties", dice=ties), DIM)
        for struck in struck_out:
            panel.write(voice.say(struck.reason), DIM)


def write_dice(panel: Panel, dice: Sequence[int], seat: int, share: float, spare: int) -> None:
    across = panel.canvas.width // len(dice)
    sizes = (7, 4, 3) if panel.canvas.height > _ROOMY else (4, 3)
    rows = next((n for n in sizes if n <= panel.room - spare and die_width(n) < across), 1)
    area, step = panel.rows(rows), die_width(rows) + 1
    area.mark(SymbolTarget("dice"))
    for place, die in enumerate(dice):
        value = die if share >= DICE_LAND else tumbling(share, place + seat)
        slot = area.area(1 + place * step, 0, step, rows)
        draw_die(slot, value, lighter(SEAT_COLOURS[seat], 0.7))


def _write_technique(panel: Panel, stage: Stage, place: int, card: str | None = None) -> None:
    if card is None:
        panel.write(f"#{place} ·", DIM)
        return
    voice, view = stage.voice, stage.view
    power, dead = card_power(view, card), why_cannot_work(view, card)
    sign = "✗" if dead else str(power.total) if power else ""
    name = voice.card(card)
    name = name if cell_len(name) + 8 < panel.canvas.width else short_name(voice, card)
    row = panel.write(f"#{place} {name}", BAD if dead else f"bold {PLAIN}", CardTarget(card))
    if cell_len(name) + 6 < row.width:
        row.right(0, f"{sign} ", BAD if dead else BRIGHT)


def _write_terms(
    panel: Panel,
    stage: Stage,
    terms: Sequence[Term],
    struck_out: Sequence[StruckOut],
    where: Position,
) -> None:
    voice = stage.voice
    if len(terms) + len(struck_out) > panel.room:
        panel.write(" ".join(text.term_text(voice, term, where) for term in terms))
        terms = ()
    for term in terms:
        symbol = SymbolTarget("injury" if term.amount < 0 else term.modifier)
        panel.write(text.term_text(voice, term, where), GOOD if term.amount > 0 else BAD, symbol)
    for struck in struck_out:
        words, symbol = (
            text.term_text(voice, struck.term, where),
            SymbolTarget(struck.term.modifier),
        )
        row = panel.write(words, f"strike {DIM}", symbol)
        row.put(cell_len(words) + 2, 0, f"✗ {voice('mma-table-both')}", DIM)
