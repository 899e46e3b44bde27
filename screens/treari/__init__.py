"""The table of Treari: each player's dice and field of combatants, before the planet."""
