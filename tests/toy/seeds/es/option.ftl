toy-option-hand_size = Cartas en la mano.
toy-option-points_to_win = Puntos que dan la victoria.
toy-option-hand_size-name = Cartas en la mano
toy-option-points_to_win-name = Puntos para ganar
