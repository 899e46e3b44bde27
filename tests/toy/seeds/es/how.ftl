toy-how-1-title = La idea
toy-how-1 = Pon una carta. Puntúa la más alta, y se gana con { $points_to_win } puntos.
