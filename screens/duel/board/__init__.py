"""The widgets of the duel: the seats, the courtyard and the reckoning."""
