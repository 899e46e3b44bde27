"""Why one decision is better than another: where their results differ most."""

from collections.abc import Sequence
from statistics import fmean

from rules.coach.expert import Fact, Facts
from rules.core.phrase import Phrase, say

NOTHING_AT_ONCE = say("coach-in-the-long-run")
_MOST_SENTENCES = 2
_SMALLEST_SHARE, _SMALLEST_AMOUNT = 0.1, 0.3
_LIKELY = 0.4
_STEP = 5  # A few dozen worlds cannot tell a percentage more finely.


def reasons(
    remark: Phrase | None, better: Sequence[Facts], other: Sequence[Facts]
) -> tuple[Phrase, ...]:
    """From what came of each in the same worlds, after the game's own remark if it has one."""
    found: list[tuple[float, Fact, Phrase]] = []
    for fact in dict.fromkeys(fact for facts in (*better, *other) for fact in facts):
        ours, theirs = (fmean(facts.get(fact, 0) for facts in side) for side in (better, other))
        more, less = (ours, theirs) if fact.weight > 0 else (theirs, ours)
        if more - less >= (_SMALLEST_AMOUNT if fact.counted else _SMALLEST_SHARE):
            found.append((abs(fact.weight) * (more - less), fact, _sentence(fact, more, less)))
    found.sort(key=lambda it: -it[0])
    telling = [sentence for _, fact, sentence in found if not fact.is_plain]
    told = [*filter(None, [remark]), *telling] or [sentence for *_, sentence in found]
    return tuple(told[:_MOST_SENTENCES]) or (NOTHING_AT_ONCE,)


def outlook(results: Sequence[Facts]) -> Phrase | None:
    """The best of what a decision is likely to bring."""
    found: list[tuple[float, Fact, float]] = []
    for fact in dict.fromkeys(fact for facts in results for fact in facts if fact.weight > 0):
        mean = fmean(facts.get(fact, 0) for facts in results)
        if mean >= _LIKELY and not fact.is_plain:
            found.append((fact.weight * mean, fact, mean))
    if not found:
        return None
    _, fact, mean = max(found, key=lambda it: it[0])
    what = say(fact.key, subject=fact.subject, amount=_tenths(mean))
    if fact.counted:
        return say("coach-likely-amount", what=what)
    return say("coach-likely", what=what, percent=_percent(mean))


def _sentence(fact: Fact, more: float, less: float) -> Phrase:
    good, what = fact.weight > 0, say(fact.key, subject=fact.subject, amount=_tenths(more))
    if fact.counted:
        return say("coach-on-average", good=good, what=what, less=_tenths(less))
    if (more, less) == (1, 0):
        return say("coach-only", good=good, what=what)
    return say("coach-how-often", good=good, what=what, more=_percent(more), less=_percent(less))


def _percent(share: float) -> int:
    """Only what always happened is 100, and only what never did is 0."""
    rounded = _STEP * round(100 * share / _STEP)
    return rounded if share in (0, 1) else max(_STEP, min(100 - _STEP, rounded))


def _tenths(amount: float) -> Phrase:
    units, tenths = divmod(round(10 * amount), 10)
    return say("coach-amount", units=units, tenths=tenths)
