toy-guide-welcome = Gana quien llegue a { $points_to_win } puntos.
toy-guide-lay = Las cartas altas puntúan.
toy-guide-turned = Ahora se comparan las cartas.
