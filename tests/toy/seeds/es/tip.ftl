toy-tip-lay = Solo puntúa la carta más alta.
