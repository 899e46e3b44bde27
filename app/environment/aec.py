"""A match behind PettingZoo's interface for agents that act in turn."""

import secrets
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from app.environment.encoding import Encoding
from app.environment.features import LARGEST
from rules import GAMES
from rules.core.actions import Action
from rules.core.chance import derive
from rules.core.ruleset import RuleSet
from rules.core.state import View

_RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv[str, Any, int | None]):
    """Nobody is done until the match is, since those who are out may still have a say."""

    def __init__(self, game: str, rules: RuleSet, players: int, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"The render modes are ansi and human, not {render_mode!r}.")
        self.metadata = {
            "name": f"sobremesa_{game}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode, self._game, self._rules = render_mode, GAMES[game], rules
        self._states = [self._game.start(rules, players, 0)]  # It refuses a table that cannot be.
        self._next_seed = secrets.randbits(48)
        self.encoding = Encoding(rules, players)
        self.moves: dict[int, Action] = {}  # What the selected agent may do, by number.
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `play --seed` does, and fixes the matches that follow it too."""
        seed = self._next_seed if seed is None else index(seed)
        self._next_seed = derive("next match", seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._states = [self._game.start(self._rules, len(self.agents), seed)]
        self._go_on()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or (move := self.moves.get(index(action))) is None:
            meaning = "" if action is None else f" ({self.encoding.meaning(index(action))})"
            raise ValueError(f"Action {action}{meaning} is not legal now: see the action_mask.")
        self._states.append(self._game.apply(self._states[-1], move)[0])
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """What the observation is made from, for a bot that reads views."""
        if self.moves and agent == self.agent_selection:
            return self._actors_view
        view: View = self._game.view(self._states[-1], self.possible_agents.index(agent))
        return view

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self.encoding.actions, np.int8)
        if agent == self.agent_selection:
            for number in self.moves:
                mask[number] = 1
        return {"observation": self.encoding.observation(self.view(agent)), "action_mask": mask}

    def render(self) -> str | None:
        """The public table."""
        text = str(self._game.view(self._states[-1], None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing to let go of."""

    def _new_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (len(self.encoding.features),), np.float32),
            action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
        )

    def _go_on(self) -> None:
        state = self._states[-1]
        if state.actor is None:
            self._finish()
            return
        self.agent_selection = self.possible_agents[state.actor]
        self._actors_view: View = self._game.view(state, state.actor)
        self.moves = self.encoding.moves(self._actors_view, self._game.legal(state))

    def _finish(self) -> None:
        """Each is paid the share of rivals that they finish ahead of, less the share ahead."""
        places = self._game.places(self._states)
        for agent, own in zip(self.agents, places, strict=True):
            lead = sum(own < other for other in places) - sum(own > other for other in places)
            self.rewards[agent] = lead / (len(places) - 1)
            self.terminations[agent], self.infos[agent] = True, {"place": own}
        self.moves = {}
        self._accumulate_rewards()
