"""The `review` command."""

import json
import sys
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from app.cli.output import Output
from app.menus.findings import findings, graph_title, of_lesson, what_happened
from app.store.progress import keep_mistakes
from app.store.save_format import load
from app.store.store import Store
from rules.coach.review import Review
from rules.core.recording import Recording
from screens.play.log import voice_for
from seeds.editions import chance_weights
from seeds.voice import Voice

_COLUMNS = 60
_LEVELS = "_.:-=+*#%@"  # A chance from none to all, in characters that any terminal has.


def review(output: Output, path: Path, *, as_json: bool) -> None:
    recording = Recording(load(path)[0])
    if not as_json:
        tell_review(output, recording, Store())
        return
    found = Review(recording, chance_weights(recording.rules))
    _judge(output, found)
    output.line(json.dumps(_as_json(voice_for(recording, output.language), found)))


def tell_review(output: Output, recording: Recording, store: Store) -> None:
    found = Review(recording, chance_weights(recording.rules))
    voice, chances = voice_for(recording, output.language), found.chances
    output.line(graph_title(voice, found))
    rows = [chances[x * (len(chances) - 1) // (_COLUMNS - 1)] for x in range(_COLUMNS)]
    for seat, name in enumerate(voice.names):
        line = "".join(_LEVELS[min(9, int(10 * row[seat]))] for row in rows)
        output.line(f"{line} {name}")
    output.line(voice("review-scale", levels=_LEVELS))
    _judge(output, found)
    for finding in findings(voice, found):
        output.show(Text.assemble("\n", (finding.title, "bold"), "\n", finding.text))
    keep_mistakes(store.records.people, found)


def _judge(output: Output, found: Review) -> None:
    is_watched = bool(sys.stderr and sys.stderr.isatty()) and not output.plain
    with Progress(console=Console(stderr=True), transient=True, disable=not is_watched) as bar:
        task = bar.add_task(output.voice("review-judging"), total=1)
        for done in found.judge():
            bar.update(task, completed=done)


def _as_json(voice: Voice, found: Review) -> dict[str, Any]:
    mistakes = [
        {"move": it.move, "seat": it.seat, "cost": it.comparison.lead}
        | {"played": voice.say(it.other), "better": voice.say(it.better)}
        | {"played_actions": [each.model_dump(mode="json") for each in it.comparison.other]}
        | {"better_actions": [each.model_dump(mode="json") for each in it.comparison.better]}
        | {"why": " ".join(map(voice.say, it.comparison.why))}
        for it in found.mistakes
    ]
    return {
        "game": found.match.game.name,
        "players": voice.names,
        "fitted": found.weights.fitted,
        "mistakes": mistakes,
        "luck": [found.luck_by_cause(seat) for seat in range(len(voice.names))],
        "turning_points": _turning_points(voice, found),
        "chances": found.chances[1:],
    }


def _turning_points(voice: Voice, found: Review) -> list[dict[str, Any]]:
    """The mistakes and the strokes of luck that show in the graph: in each turn, the greatest."""
    greatest: dict[Hashable, dict[str, Any]] = {}
    for point in sorted(_points(voice, found), key=lambda it: it["before"] - it["after"]):
        if point["after"] > point["before"]:
            greatest.setdefault(found.turn(point["move"]), point)
    return sorted(greatest.values(), key=lambda it: it["move"])


def _points(voice: Voice, found: Review) -> Iterator[dict[str, Any]]:
    def point(first: int, last: int, **rest: str) -> dict[str, Any]:
        before, after = found.chances[first], found.chances[last + 1]
        seat = max(range(len(after)), key=lambda it: after[it] - before[it])
        swing = {"move": last, "seat": seat, "before": before[seat], "after": after[seat]}
        return swing | {"chooser": found.match.moves[last].seat} | rest

    for luck in found.strokes_of_luck():
        text = what_happened(voice, found, luck.move, luck)
        yield point(luck.move, luck.move, cause="luck", text=text, advice="")
    for it in found.mistakes:
        last, advice = it.move + len(it.comparison.other) - 1, of_lesson(voice, found, it).text
        text = what_happened(voice, found, last) or voice.say(it.other)
        swing = point(it.move, last, cause="choice", text=text, advice=advice)
        if swing["seat"] != it.seat:  # Or else the graph did not see it as a mistake.
            yield swing
