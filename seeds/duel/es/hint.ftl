duel-hint-press = Sigue adelante.
