"""A cup in words: its table, what each player needs, and the story of the evening."""

from collections.abc import Iterable, Iterator

from app.menus.sheet import FAINT, TITLE, Line, Span, in_columns
from app.store.cups import Cup, Entrant
from seeds.voice import Voice

_NAMED_COLUMNS = 3  # With more matches played, a column has only its number.
_MATCHES_TOLD = 4


def name_of(voice: Voice, entrant: Entrant) -> str:
    return entrant.name or voice("history-forgotten")


def champions(voice: Voice, cup: Cup) -> str:
    leaders = cup.leaders()
    return voice("cup-champion", names=_names(voice, leaders), count=len(leaders))


def table(voice: Voice, cup: Cup) -> Iterator[Line]:
    played = cup.played
    legs = [
        (voice(f"{leg.game}-about-name") if len(played) <= _NAMED_COLUMNS else str(number))
        + ("×2" if leg.is_double else "")
        for number, leg in enumerate(played, 1)
    ]

    def row(entrant: Entrant) -> list[Span]:
        style = "bold" if entrant.present or not cup.next_leg else FAINT
        return [
            (f"{cup.place(entrant)}." if played else "", FAINT),
            (name_of(voice, entrant), style),
            (str(cup.merit(entrant).points), TITLE),
            *((str(leg.points.get(entrant.key, "·")), "") for leg in played),
            (_need(voice, cup, entrant), FAINT),
        ]

    headings = ["", voice("results-player"), voice("cup-points"), *legs, voice("cup-needs")]
    return in_columns(headings, map(row, cup.standings()))


def story(voice: Voice, cup: Cup) -> str:
    """Of a cup that is over."""
    return " ".join([*_matches(voice, cup), *_ending(voice, cup)])


def _need(voice: Voice, cup: Cup, entrant: Entrant) -> str:
    if not cup.next_leg:
        return ""
    if not entrant.present:
        return voice("cup-away")
    need = cup.need(entrant)
    if need.kind == "level" and not cup.played:
        return ""
    return voice(f"cup-need-{need.kind}", number=need.number, rival=need.rival)


def _matches(voice: Voice, cup: Cup) -> Iterator[str]:
    """Who won each match; in a long cup, only those that changed the lead."""
    for number, leg in enumerate(cup.played, 1):
        winners = [it for it in cup.entrants if leg.places.get(it.key) == 1]
        leaders = cup.leaders(number)
        took_lead = number > 1 and len(leaders) == 1 and leaders != cup.leaders(number - 1)
        if winners and (took_lead or len(cup.played) <= _MATCHES_TOLD):
            yield voice(
                "cup-story-match",
                game=voice(f"{leg.game}-about-name"),
                names=_names(voice, winners),
                count=len(winners),
                lead="none" if not took_lead else "own" if leaders == winners else "other",
                leader=name_of(voice, leaders[0]),
            )


def _ending(voice: Voice, cup: Cup) -> Iterator[str]:
    first, *others = cup.standings()
    name, matches = name_of(voice, first), len(cup.played)
    if len(cup.leaders()) == 1 and others:
        places = [cup.place(first, after) for after in range(1, matches)]
        if places and max(places) == 1:
            yield voice("cup-story-all-along", name=name)
        elif places:
            yield voice("cup-story-comeback", name=name, place=max(places))
        ours, theirs = cup.merit(first), cup.merit(others[0])
        gaps = zip(ours._fields, ours, theirs, strict=True)
        by, gap = next((by, own - other) for by, own, other in gaps if own != other)
        yield voice(f"cup-story-by-{by}", gap=gap, second=name_of(voice, others[0]))
    calls = sorted(cup.entrants, key=lambda it: cup.merit(it).calls, reverse=True)
    if others and (count := cup.merit(calls[0]).calls) > cup.merit(calls[1]).calls:
        yield voice("cup-story-calls", name=name_of(voice, calls[0]), count=count)


def _names(voice: Voice, entrants: Iterable[Entrant]) -> tuple[str, ...]:
    return tuple(name_of(voice, it) for it in entrants)
