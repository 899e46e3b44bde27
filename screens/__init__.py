"""Everything that is drawn, in Textual."""

from typing import TYPE_CHECKING

from rules.core.registry import Registry

if TYPE_CHECKING:
    from collections.abc import Callable

    from screens.table.screen import TableScreen
    from screens.widgets.canvas import Canvas

TABLES: "Registry[type[TableScreen]]" = Registry(
    mma="screens.mma.screen:MmaScreen",
    treari="screens.treari.screen:TreariScreen",
    duel="screens.duel.screen:DuelScreen",
)
# A game's picture on the menu. Its module imports none of the rules.
EMBLEMS: "Registry[Callable[[Canvas], None]]" = Registry(
    mma="screens.mma.emblem:paint",
    treari="screens.treari.emblem:paint",
    duel="screens.duel.emblem:paint",
)
