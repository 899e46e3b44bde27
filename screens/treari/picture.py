"""All that the board shows at one moment, worked out once for its drawings."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.treari.events import Forecast
from rules.treari.play.field import get
from rules.treari.previews import forecast, preview
from rules.treari.state import Table, View
from screens.table.board import Moment
from screens.treari.scenes import Battle, Played
from screens.treari.spot import Spot
from seeds.voice import Voice


@dataclass(frozen=True)
class Fray:
    """An attack, foreseen or over."""

    result: Forecast
    table: Table  # It has the attack's charges.
    done: bool


@dataclass(frozen=True)
class Showing:
    """A card in the middle of the table."""

    card: str
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Picture:
    view: View
    voice: Voice
    spot: Spot
    middle: Fray | Showing | None
    progress: float = 1  # Of the animation.


def picture_of(moment: Moment[View]) -> Picture:
    view, voice, scene = moment.view, moment.voice, moment.scene
    spot = moment.spot if isinstance(moment.spot, Spot) else Spot()
    if not (scene and isinstance(subject := scene.subject, Battle | Played)):
        return Picture(view, voice, spot, _pending(view, voice, spot))
    progress = moment.frame / scene.frames if scene.frames else 1
    middle: Fray | Showing
    if isinstance(subject, Battle):
        middle = Fray(subject.result, subject.before, done=True)
    else:
        middle = Showing(subject.card, _told(voice, subject.effects))
    return Picture(view if progress == 1 else subject.before, voice, spot, middle, progress)


def _pending(view: View, voice: Voice, spot: Spot) -> Fray | Showing | None:
    if view.attack:
        table = preview(view, *spot.moves, seat=spot.mover).table
        result = forecast(table)
        assert result is not None
        return Fray(result, table, done=False)
    if threat := view.threat:
        target = get(view, threat.target)
        aim = f"{voice.names[threat.seat]} ━━▶ {voice.card(target.card)}"
        return Showing(
            threat.card, (f"{aim} ({voice.names[target.owner]})", voice.card_text(threat.card))
        )
    return None


def _told(voice: Voice, effects: tuple[Event, ...]) -> tuple[str, ...]:
    return tuple(voice.narrate(effects)) or (voice("treari-table-no-effect"),)
