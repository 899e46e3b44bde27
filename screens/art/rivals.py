"""The named rivals' faces."""

from rules.core.match import Player
from screens.art.picture import Art


def portrait_of(player: Player) -> Art | None:
    return None
