"""Everything that players see."""
