"""The screens around a match: the menu, the set-up, the rulebook, the ending and the replay."""
