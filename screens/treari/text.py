"""Treari's table, its forecasts and its results in words. `done` tells what did from what would."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.events import Event
from rules.core.phrase import Argument, Named, Phrase, Who, say
from rules.treari import events
from rules.treari.events import Clash, Combat, Forecast, Side
from rules.treari.play.field import field_of, get, strength
from rules.treari.previews import Role, forecast, strength_terms
from rules.treari.state import Combatant, Table, View
from seeds.voice import Voice

_MOST_NAMED, _MOST_FORETOLD = 3, 2
_FORETOLD = (
    events.Died, events.MilitiaFell, events.MilitiaWrecked, events.Stunned, events.Weakened,
    events.Strengthened, events.Boosted, events.Equipped, events.Recruited, events.Summoned,
    events.Defected, events.Scouted, events.Hurt, events.Healed, events.ThreatShielded,
    events.AttackerShielded,
)  # fmt: skip


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def label(voice: Voice, table: Table, combatant: Combatant) -> str:
    return f"{voice.card(combatant.card)} {strength(table.rules, combatant)}"


def whose(owner: int, card: str) -> Phrase:
    return say("treari-table-whose", owner=Who(owner), card=Named(card))


def ability(voice: Voice, combatant: Combatant) -> str:
    return f"{voice.card(combatant.card)}: {voice.card_text(combatant.card)}"


def at_most(voice: Voice, sentences: Sequence[str], most: int) -> list[str]:
    if len(sentences) <= most + 1:
        return list(sentences)
    return [*sentences[:most], voice("treari-table-more", count=len(sentences) - most)]


def foretold(voice: Voice, told: Iterable[Event]) -> list[str]:
    """What a preview's events would do."""
    sentences = [
        voice(f"treari-table-would-{event.tag}", **event.arguments())
        for event in told
        if isinstance(event, _FORETOLD)
    ]
    return at_most(voice, sentences, _MOST_FORETOLD)


def combats_in(result: Forecast) -> list[Combat]:
    return [clash.combat for clash in result.clashes if clash.combat]


def summary(voice: Voice, result: Forecast, *, done: bool = False) -> str:
    """The whole attack: the lives that it takes, and who dies."""
    sentences, rival = [], Who(result.rival)
    if result.lethal:
        sentences.append(voice("treari-table-sum-out", done=done, rival=rival))
    elif lost := result.before - result.after:
        sentences.append(
            voice("treari-table-sum-lives", done=done, rival=rival, lost=lost, left=result.after)
        )
    if losses := _losses(result):
        named = losses if len(losses) <= _MOST_NAMED else say("treari-table-many", n=len(losses))
        sentences.append(voice("treari-table-sum-dead", done=done, losses=named, count=len(losses)))
    return " ".join(sentences) or voice("treari-table-sum-nothing", done=done, rival=rival)


def combat_line(voice: Voice, combat: Combat, *, done: bool, brief: bool = False) -> str:
    """Who beats whom, with the sum behind each strength."""
    first, second = combat.attacker, combat.defender
    if second.fate == "survives":
        first, second = second, first
    one, other = (
        f"{voice.card(side.card)} {figures(side) if brief else _worded_sum(voice, side)}"
        for side in (first, second)
    )
    tie = first.fate != "survives"
    return voice("treari-table-combat", done=done, tie=tie, one=one, other=other)


def figures(side: Side) -> str:
    added = "".join(map(signed, _added(side).values()))
    return f"{side.printed}{added}={side.total}" if added else str(side.total)


def strength_sum(voice: Voice, table: Table, combatant: Combatant, role: Role | None = None) -> str:
    printed, *added = strength_terms(table, combatant, role)
    terms = [
        f"{signed(term.amount)} {voice.card(term.card) if term.card else voice('treari-table-now')}"
        for term in added
    ]
    total = printed.amount + sum(term.amount for term in added)
    return f"{printed.amount} {' '.join(terms)} = {total}" if terms else str(total)


def threat_line(voice: Voice, table: Table) -> str:
    if not (threat := table.threat):
        return ""
    target = get(table, threat.target)
    victim = whose(target.owner, target.card)
    return voice(
        "treari-table-threat", player=Who(threat.seat), card=Named(threat.card), target=victim
    )


def attack_line(voice: Voice, table: Table) -> str:
    if not table.attack:
        return ""
    return voice("treari-table-attacks", player=Who(table.turn), rival=Who(table.attack.rival))


def clash_lines(voice: Voice, table: Table) -> tuple[str, ...]:
    """The attack under way, attacker by attacker."""
    result = forecast(table)
    return tuple(_clash_line(voice, clash) for clash in result.clashes) if result else ()


def seat_line(voice: Voice, view: View, seat: int) -> str:
    lives, cards = view.lives[seat], view.hand_sizes[seat]
    return voice("treari-table-seat", player=Who(seat), lives=lives, cards=cards)


def conditions(combatant: Combatant) -> list[str]:
    """What keeps it from fighting, as symbols' keys."""
    return ["stunned"] * combatant.stunned + ["waiting"] * combatant.waiting


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    for seat in range(view.seats):
        yield seat_line(voice, view, seat)
        for one in field_of(view, seat):
            yield (
                "  "
                + " ".join(
                    (
                        f"{voice.card(one.card)}.",
                        voice("treari-table-strength", sum=strength_sum(voice, view, one)),
                        *(f"{voice(f'treari-symbol-{key}')}." for key in conditions(one)),
                        voice.card_text(one.card) * (view.rules.kinds[one.card] == "hero"),
                    )
                ).rstrip()
            )
    yield voice("treari-table-piles", deck=view.deck_size, discards=len(view.discards)) + "."
    under_way = attack_line(voice, view), *clash_lines(voice, view), threat_line(voice, view)
    yield from filter(None, under_way)


def _clash_line(voice: Voice, clash: Clash) -> str:
    if clash.combat:
        return combat_line(voice, clash.combat, done=False)
    lives = clash.before - clash.after
    return voice("treari-table-clash", result=clash.result, card=Named(clash.card), lives=lives)


def _added(side: Side) -> dict[str, int]:
    sources = ("militia", "weapons", "shots", "ability")
    return {source: amount for source in sources if (amount := getattr(side, source))}


def _worded_sum(voice: Voice, side: Side) -> str:
    added = " ".join(
        f"{signed(amount)} {voice('treari-table-term', source=source)}"
        for source, amount in _added(side).items()
    )
    return f"({side.printed} {added} = {side.total})" if added else f"({side.total})"


def _losses(result: Forecast) -> tuple[Argument, ...]:
    return tuple(
        whose(side.owner, side.card)
        if side.fate == "dies"
        else say("treari-table-a-militia", owner=Who(side.owner))
        for combat in combats_in(result)
        for side in (combat.defender, combat.attacker)
        if side.fate != "survives"
    )
