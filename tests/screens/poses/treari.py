"""Treari's main states, and its crowded cases."""

from functools import partial

from rules.treari import actions
from tests.rules.treari.scenario import side
from tests.screens.poses import at
from tests.screens.treari.scenario import FILLER, attack, match_at

_MARTA = side("headlong+militia dolmen militia", "tisane bolt militia healing-2", lives=11)
_LUIS = side("buckler+weapon-1 lastword hearsay", "shield shot", lives=8)
_HORDE = (
    "hearsay truenorth+militia tisane lady-lint drowse cowbell+weapon-2 scrapjack locknut nettle "
    "chilli gadfly militia fluke norwester+militia+militia drystone"
)
_WALL = (
    "heathaze keyhole pestle+militia rushlight dewfall gumboot old-crag slowmatch anvilhead "
    "windvane seaswell holm-oak militia militia lastword"
)
_FISTFUL = (
    "dolmen buckler headlong militia militia weapon-1 weapon-2 bolt punch shot shot healing-1 "
    "healing-2 healing-3 shield"
)
_CHARGES = attack((0, 4), 1, 2)


def _duo(**options):
    return match_at(_MARTA, _LUIS, players="Marta,Luis", discards="bolt", lap=4, **options)


def _four(**options):
    return match_at(
        _MARTA,
        side("buckler+weapon-1 lastword hearsay", "shield shot", lives=2),
        side("old-crag+militia nettle", "punch shot", lives=12),
        side(lives=0),
        players="Marta,Luis,Íñigo,Eva",
        lap=9,
        **options,
    )


def eight(**options):
    return match_at(
        side(_HORDE, _FISTFUL, lives=6),
        side(_WALL, _FISTFUL, lives=5),
        side("dolmen+militia militia", "bolt shot", lives=3),
        side("buckler", "bolt shot", lives=1),
        side(lives=0),
        side("", "punch shot", lives=4),
        side("headlong militia militia+weapon-1 militia", "shield shot", lives=2),
        side("militia", "shield punch", lives=6),
        players="Maximiliana Ruiz,Bartolomé Ibáñez,李雷,[/b],Eva,Íñigo,Inmaculada Sanz,Luis",
        lap=17,
        **options,
    )


ALL_OUT = attack(*((number, 15 + number) for number in range(11)), 11, 12, 13, 14)

POSES = {
    "turn": at(_duo, "1"),
    "send": at(partial(_duo, moves=_CHARGES[:2]), "right"),
    "answer": at(partial(_four, moves=_CHARGES)),
    "shield": at(partial(_four, moves=[actions.Strike(card="bolt", target=6)])),
    "result": at(partial(_duo, moves=(*_CHARGES, actions.Block(blocker=3, attacker=2))), "enter"),
    "event": at(partial(_four, deck=f"explosion {FILLER}"), "1", "left", "enter"),
    "crowded-turn": at(eight, "1"),
    "crowded-answer": at(partial(eight, moves=ALL_OUT), "2", "left", "left", "enter", "2"),
}
