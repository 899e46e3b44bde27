toy-illegal-not-held = No tienes esa carta.
