"""The table of Treari: dice, fields of combatants, and attacks across the middle."""
