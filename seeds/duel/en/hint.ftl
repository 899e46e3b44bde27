duel-hint-press = Press on.
