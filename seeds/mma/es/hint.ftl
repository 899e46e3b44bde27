mma-hint-press-on = Sigue adelante.
