toy-rule-play = El juego
toy-rule-X1 = La carta más alta de la vuelta da un punto, y con { $points_to_win } se gana.
