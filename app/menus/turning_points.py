"""A review's turning points in words, for its screen and for the command."""

from rules.core.phrase import Who
from rules.core.recording import Recording
from rules.core.review import TurningPoint
from seeds.voice import Voice

LETTERS = "abcde"
_LINES_TOLD = 2


def headline(voice: Voice, recording: Recording, point: TurningPoint) -> str:
    return voice(
        "review-point",
        luck=point.is_luck,
        lap=recording.view(point.move).lap,
        player=Who(point.seat),
        before=round(100 * point.before),
        after=round(100 * point.after),
    )


def what_happened(voice: Voice, recording: Recording, point: TurningPoint) -> str:
    events = (event for event in recording.events(point.move + 1) if event.opens != "turn")
    return " ".join(voice.narrate(events)[-_LINES_TOLD:])


def advice(voice: Voice, point: TurningPoint) -> str:
    chooser = Who(point.chooser)
    return voice("review-advice", followed=point.was_followed, player=chooser, reason=point.advice)
