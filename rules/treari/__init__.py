"""Treari: superheroes, robots and dice for lives. The last player standing wins."""
