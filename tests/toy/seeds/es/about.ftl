toy-about-name = Carta alta
toy-about-blurb = Juega una carta boca abajo. La más alta puntúa.
toy-about-facts = De 2 a 4 jugadores · 2 minutos
toy-about-standing = Puntos
toy-about-ending-points = Suficientes vueltas ganadas.
toy-about-ending-lap-limit = Más puntos en la última vuelta.
toy-about-preset-standard = La partida de siempre.
