"""The games as PettingZoo environments. It needs the extra `rl`; `docs/bots.md` describes it."""

from pathlib import Path
from typing import Any

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    missing.add_note("Install Sobremesa with its extra for learning: pip install '.[rl]'")
    raise

import seeds
from app.environment.aec import Environment
from app.environment.encoding import Encoding
from rules.core.ruleset import RuleSet

__all__ = ["Encoding", "env"]


def env(
    game: str,
    players: int = 2,
    rules: str | Path | RuleSet = "standard",
    render_mode: str | None = "ansi",
) -> AECEnv[str, Any, int | None]:
    """`rules` is a preset, a rule file, a card list, or what `seeds.load` gave."""
    rule_set = rules if isinstance(rules, RuleSet) else seeds.load(game, rules)
    return OrderEnforcingWrapper(Environment(game, rule_set, players, render_mode))
