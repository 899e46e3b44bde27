treari-hint-press = Saca lo que puedas y ve a por sus vidas.
