"""Where a round is fought, and what it is worth to whoever chose it."""

from collections.abc import Mapping
from typing import get_args

from rules.mma.cards import Zone
from rules.mma.ruleset import Options
from rules.mma.state import Position

POSITIONS: tuple[Position, ...] = get_args(Position)
ZONES: Mapping[Position, Zone] = {
    "distance": "distance",
    "clinch": "clinch",
    "guard": "ground",
    "side-control": "ground",
    "mount": "ground",
}


def position_bonus(options: Options, position: Position) -> int:
    match position:
        case "distance":
            return 0
        case "clinch":
            return options.clinch_bonus
        case "guard":
            return options.guard_bonus
        case "side-control":
            return options.side_control_bonus
        case "mount":
            return options.mount_bonus


def margin_needed(options: Options, position: Position) -> int:
    if position == "mount":
        return options.mount_margin
    return options.side_control_margin if position == "side-control" else 1
