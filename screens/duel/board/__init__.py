"""The widgets of the duel: the seats, and the courtyard with what is laid over it."""
