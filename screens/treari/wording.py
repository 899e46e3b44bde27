"""Forecasts and results in words. `done` tells what happened from what would."""

from collections.abc import Iterable

from rules.core.phrase import Argument, Named, Who, say
from rules.treari.events import Clash, Combat, Forecast, Side
from rules.treari.play.field import strength
from rules.treari.state import Combatant, Table
from screens.widgets.text import signed
from seeds.voice import Voice

_MOST_NAMED = 3


def label(voice: Voice, table: Table, combatant: Combatant) -> str:
    return f"{voice.card(combatant.card)} {strength(table.rules, combatant)}"


def ability(voice: Voice, combatant: Combatant) -> str:
    return f"{voice.card(combatant.card)}: {voice.card_text(combatant.card)}"


def verdict(voice: Voice, clash: Clash, *, done: bool) -> str:
    """How one attacker fares, in a few words."""
    if clash.combat:
        losses = _losses([clash.combat])
        return voice("treari-table-verdict-combat", done=done, losses=losses, count=len(losses))
    return voice(f"treari-table-verdict-{clash.result}", before=clash.before, after=clash.after)


def summary(voice: Voice, result: Forecast, *, done: bool = False) -> str:
    """The whole attack: the lives that it takes, and who dies."""
    sentences, rival = [], Who(result.rival)
    if result.lethal:
        sentences.append(voice("treari-table-sum-out", done=done, rival=rival))
    elif lost := result.before - result.after:
        sentences.append(
            voice("treari-table-sum-lives", done=done, rival=rival, lost=lost, left=result.after)
        )
    if losses := _losses(clash.combat for clash in result.clashes if clash.combat):
        named = losses if len(losses) <= _MOST_NAMED else say("treari-table-many", n=len(losses))
        sentences.append(voice("treari-table-sum-dead", done=done, losses=named, count=len(losses)))
    return " ".join(sentences) or voice("treari-table-sum-nothing", done=done)


def terms(side: Side) -> dict[str, int]:
    """What a combat adds to the printed strength, by source."""
    added = {
        "militia": side.militia,
        "weapons": side.weapons,
        "shots": side.shots,
        "ability": side.ability,
    }
    return {source: amount for source, amount in added.items() if amount}


def sum_in_figures(side: Side) -> str:
    added = "".join(map(signed, terms(side).values()))
    return f"{side.printed}{added}={side.total}" if added else str(side.total)


def sum_in_words(voice: Voice, side: Side) -> str:
    added = (
        f"{signed(amount)} {voice('treari-table-term', source=source)}"
        for source, amount in terms(side).items()
    )
    return " ".join((voice.card(side.card), str(side.printed), *added))


def _losses(combats: Iterable[Combat]) -> tuple[Argument, ...]:
    return tuple(
        Named(side.card) if side.fate == "dies" else say("treari-table-a-militia")
        for combat in combats
        for side in (combat.defender, combat.attacker)
        if side.fate != "survives"
    )
