"""What a review found, in words, for its screen and for the command."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.coach.review import Lesson, Luck, Review
from rules.core.phrase import Phrase, Who, say
from seeds.voice import Voice

_LINES_TOLD, _LINES_OF_LUCK = 2, 4


class Finding(NamedTuple):
    title: str
    text: str
    move: int | None = None  # Where in the match it is.
    lesson: Lesson | None = None


def graph_title(voice: Voice, review: Review) -> str:
    return voice("review-graph" if review.weights.fitted else "review-graph-rough")


def findings(voice: Voice, review: Review) -> Iterator[Finding]:
    """Each person's own decisions, as far as they are judged, and then the luck."""
    if not review.weights.fitted:
        yield Finding(voice("review-rough"), voice("review-rough-note"))
    for seat in review.people:
        mistakes = [it for it in review.mistakes if it.seat == seat]
        if review.is_judged and not mistakes:
            judged = sum(it.seat == seat for it in review.decisions)
            title = voice("review-clean", player=Who(seat))
            yield Finding(title, voice("review-clean-note", decisions=judged))
        for lesson in (*mistakes, *(it for it in review.best_moves if it.seat == seat)):
            yield of_lesson(voice, review, lesson)
    if review.is_judged:
        yield from (of_luck(voice, review, it) for it in review.strokes_of_luck())
        if review.luck:
            yield Finding(voice("review-all-luck"), "\n".join(_luck_by_seat(voice, review)))


def of_lesson(voice: Voice, review: Review, lesson: Lesson) -> Finding:
    kind, found = "mistake" if lesson.is_mistake else "best", lesson.comparison
    lap, points = review.states[lesson.move].lap, _points(found.lead)
    title = voice(f"review-{kind}", lap=lap, player=Who(lesson.seat), points=points)
    high = _points(found.chance)
    better = partial(voice, move=lesson.better, percent=high)
    other = partial(voice, move=lesson.other, percent=max(0, high - points))
    why = " ".join(map(voice.say, found.why))
    if lesson.is_mistake:
        lines = other("review-played"), better("review-better"), why
    else:
        lines = better("review-played"), other("review-worse"), why
    return Finding(title, "\n".join(lines), lesson.move, lesson)


def of_luck(voice: Voice, review: Review, luck: Luck) -> Finding:
    lap, points = review.states[luck.move].lap, _points(luck.gains[luck.seat])
    title = voice("review-luck", lap=lap, cause=luck.cause, player=Who(luck.seat), points=points)
    return Finding(title, what_happened(voice, review, luck.move, luck), luck.move)


def what_happened(voice: Voice, review: Review, move: int, luck: Luck | None = None) -> str:
    """From the stroke of luck on, if there was one, or else how the move ended."""
    events = [event for event in review.match.moves[move].events if event.opens != "turn"]
    if luck is None:
        return " ".join(voice.narrate(events)[-_LINES_TOLD:])
    first = next(n for n, it in enumerate(events) if review.expert.luck_in([it]) == luck.cause)
    return " ".join(voice.narrate(events[first:])[:_LINES_OF_LUCK])


def _luck_by_seat(voice: Voice, review: Review) -> Iterator[str]:
    yield voice("review-all-luck-note")
    for seat in range(len(voice.names)):
        causes = tuple(_signed(*each) for each in review.luck_by_cause(seat).items())
        yield voice("review-luck-of", player=Who(seat), causes=causes)


def _signed(cause: str, gain: float) -> Phrase:
    points = _points(gain)
    return say("review-luck-by", cause=cause, points=f"+{points}" if points > 0 else points)


def _points(chance: float) -> int:
    return round(100 * chance)
