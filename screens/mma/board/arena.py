"""The picture under the seats: the line-up, or the cage with a panel for each corner."""

from rich.cells import cell_len

from rules.mma import actions as a
from rules.mma import events as e
from rules.mma.cards import word
from rules.mma.setup import committed_seat
from screens.art.colours import GOLD, SNOW
from screens.art.picture import art
from screens.mma import scenes, text
from screens.mma.art.cage import Shot, fight_picture
from screens.mma.board import corners, shots
from screens.mma.board.lineup import draw_hand, draw_line_up, draw_own_count
from screens.mma.board.panel import BAD, BRIGHT, DIM, GOOD, Panel
from screens.mma.board.stage import Stage
from screens.mma.questions.plan import Draft
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting

_WIDEST_PANEL, _LOW_CAGE = 38, 13


class Arena(Drawing[Stage]):
    def paint(self, canvas: Canvas, subject: Stage) -> None:
        if subject.view.fight:
            _draw_fight(canvas, subject)
        else:
            draw_line_up(canvas, subject)
        _draw_result(canvas, subject)


def _draw_fight(canvas: Canvas, stage: Stage) -> None:
    if stage.progress < 1:  # A frame is seen once, so it stays out of the cache.
        canvas.picture(fight_picture(canvas.width, 2 * canvas.height, _shot(stage)))
    else:
        canvas.illustrate(art(fight_picture, _shot(stage)))
    width = _panel_width(canvas)
    if not stage.sight or isinstance(stage.sight.event, e.RoundFought):
        _draw_foot(canvas.area(0, canvas.height - 1, canvas.width, 1), stage)
    for side, seat in enumerate(scenes.corners(stage.view)):
        half = canvas.area(side * canvas.width // 2, 0, canvas.width // 2, canvas.height - 1)
        half.mark(SeatTarget(seat))
        _draw_corner(
            canvas.area(side * (canvas.width - width), 0, width, canvas.height), stage, seat
        )


def _panel_width(canvas: Canvas) -> int:
    return min(_WIDEST_PANEL, max(25, canvas.width * 27 // 100))


def _is_weighing_up(stage: Stage) -> bool:
    return stage.view.phase in ("speciality", "answer") or isinstance(stage.target, a.Challenge)


def _shot(stage: Stage) -> Shot:
    view, target = stage.view, stage.target
    if stage.sight:
        return shots.in_scene(stage.before, stage.sight, stage.progress)
    if _is_weighing_up(stage):
        return shots.still(view, "call-out", view.turn)
    if isinstance(target, a.ChoosePosition):
        return shots.in_position(view, target.position)
    if view.phase in ("spoils", "keep", "shed"):
        return shots.still(view, "won" if view.bout.decided else "distance", view.bout.holder)
    return shots.in_position(view)


def _draw_corner(canvas: Canvas, stage: Stage, seat: int) -> None:
    voice, view, event = stage.voice, stage.view, stage.sight and stage.sight.event
    won = "●" * view.bout.corner(seat).rounds_won
    pips = " ".join(won.ljust(view.rules.options.rounds_to_win, "○"))
    panel = Panel(canvas, seat, voice.names[seat], pips)
    canvas.area(canvas.width - 4, 0, 4, 1).mark(SymbolTarget("rounds"))
    if isinstance(event, e.RoundFought):
        corners.write_round(panel, stage, event, seat)
    elif event:
        change = _prestige_change(event, seat) if stage.progress == 1 else 0
        panel.write(f"{change:+} ★".replace("-", "−") * bool(change), BAD if change < 0 else BRIGHT)
    elif isinstance(stage.target, Draft) and seat == view.seat:
        corners.write_plan(panel, stage, stage.target.plan)
    else:
        _write_style(panel, stage, seat)
        if _is_weighing_up(stage):
            corners.write_stakes(panel, stage, seat)
        elif isinstance(stage.target, Draft):
            corners.write_rival_terms(panel, stage, stage.target.plan)
        corners.write_scouting(panel, stage, seat)


def _write_style(panel: Panel, stage: Stage, seat: int) -> None:
    """With the fan of their hand, and whether their plan is in."""
    voice, view = stage.voice, stage.view
    words = text.style_of(voice, view, seat)
    if stage.before.fight and committed_seat(stage.before) == seat:
        words += f" {voice('mma-table-ready')}"
    row = panel.write(words, BRIGHT)
    draw_hand(row.area(row.width - 5, 0, 4, 1), view, seat)


def _prestige_change(event: object, seat: int) -> int:
    match event:
        case e.FightEnded():
            return event.gain if seat == event.winner else -event.loss
        case e.Refused(challenger=challenger, gain=gain) if seat == challenger:
            return gain
        case e.DopingTested(seat=accuser, cost=cost) if seat == accuser:
            return -cost
    return 0


def _draw_foot(row: Canvas, stage: Stage) -> None:
    """The position, the onlookers' calls under their fighters, and how to make one."""
    voice, view = stage.voice, stage.view
    calls = stage.notes.calls if stage.notes and stage.before.fight else ()
    if stage.onlookers and not calls and (view.seat is None or view.seat in stage.onlookers):
        digits = " ".join(str(seat + 1) for seat in stage.onlookers)
        row.centre(0, first_fitting(row.width, voice("mma-table-calls", digits=digits)), SNOW)
        return
    previewed = stage.target.position if isinstance(stage.target, a.ChoosePosition) else None
    row.centre(0, voice.say(word(previewed or view.bout.position)), f"bold {SNOW}")
    row.area(row.width // 2 - 6, 0, 12, 1).mark(SymbolTarget("position"))
    if view.seat in view.bout.seats:
        draw_own_count(row, stage)
        return
    for side, fighter in enumerate(scenes.corners(view)):
        backers = [seat for seat, backed in calls if backed == fighter]
        for place, seat in enumerate(backers):
            x = row.width // 2 + (8 + 4 * place if side else -11 - 4 * place)
            row.put(x, 0, f"{seat + 1}▸ " if side else f" ◂{seat + 1}", seat_chip(seat))


def _draw_result(canvas: Canvas, stage: Stage) -> None:
    """A stamp across the foot of the picture, and a bulk roll's dice."""
    voice, event = stage.voice, stage.sight and stage.sight.event
    if not stage.view.fight:  # The line-up's last row names its fighters.
        canvas = canvas.area(0, 0, canvas.width, canvas.height - 1)
    match event:
        case e.FightEnded(finish=finish):
            words, colour = voice("mma-table-finish", finish=finish), GOLD
            if canvas.height < _LOW_CAGE:  # In the middle it would hide a fallen fighter.
                width, left = _panel_width(canvas), event.winner == scenes.corners(stage.view)[0]
                canvas = canvas.area(0 if left else canvas.width - width, 0, width, canvas.height)
        case e.Refused():
            words, colour = voice("mma-table-no-fight"), GOLD
        case e.DopingTested(caught=caught):
            words, colour = voice("mma-table-test-result", caught=caught), BAD if caught else GOOD
            if stage.progress < 1:
                dots = "●" * (1 + int(stage.progress * 4))
                _stamp(canvas, f"{voice('mma-table-test')} {dots:4}", SNOW)
        case e.BulkRolled(healed=healed):
            words, colour = voice("mma-table-bulk-result", healed=healed), GOOD if healed else BAD
            _draw_bulk_roll(canvas, stage, event)
        case _:
            return
    if stage.progress == 1:
        _stamp(canvas, words.upper(), colour)


def _stamp(canvas: Canvas, words: str, colour: str) -> None:
    width, rows = cell_len(words) + 8, 3 if canvas.height > 20 else 1
    area = canvas.area((canvas.width - width) // 2, canvas.height - rows, width, rows)
    area.fill(chip(colour))
    area.centre(rows // 2, words, chip(colour))


def _draw_bulk_roll(canvas: Canvas, stage: Stage, rolled: e.BulkRolled) -> None:
    voice, width = stage.voice, 19
    rolls = (
        (voice.names[rolled.seat], rolled.die, f"+{rolled.bonus} = {rolled.die + rolled.bonus}"),
        (voice("mma-table-neutral"), rolled.neutral, f"= {rolled.neutral}"),
    )
    for side, (name, die, total) in enumerate(rolls):
        place = canvas.area(canvas.width // 2 - width * (1 - side), 1, width - 1, canvas.height - 2)
        panel = Panel(place, rolled.seat, name)
        corners.write_dice(panel, (die,), rolled.seat + side, stage.progress, spare=1)
        landed = stage.progress >= corners.DICE_LAND
        panel.write(total if landed else "…", BRIGHT if landed else DIM)
