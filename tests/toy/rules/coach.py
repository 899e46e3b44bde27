"""The shared expert serves a game in which each decision is one move."""

from rules.coach.expert import Expert

__all__ = ["Expert"]
