cup-length = Partidas
cup-match = Partida { $number }
cup-edition-note = Las ediciones de la casa son más cortas, y justas con todos los asientos.
cup-start = ▶ Empezar la copa
cup-start-note = Cada partida da un punto por cada jugador que acaba detrás de ti, y uno más por ganar.
cup-caption = { $played } de { $matches } jugadas
cup-play = ▶ Partida { $number }: { $game }
cup-new = Una copa nueva
cup-champion = { $count ->
        [one] ★ ¡{ $names } gana la copa! ★
       *[other] ★ ¡{ $names } comparten la copa! ★
    }
cup-foreign = No contiene una copa.
cup-damaged = No se puede abrir la última copa, y su cup.json se conserva. { $problem }
cup-length-note = Cuántas partidas tiene la copa. Luego se puede añadir otra, o terminar antes.
cup-start-ask = ¿Empezamos una copa de { $matches ->
        [one] una partida
       *[other] { $matches } partidas
    } para { $names }? Durará unos { $minutes } minutos.
cup-start-yes = Sí, empezar la copa
cup-double = Final doble
cup-double-note = La última partida da el doble de puntos, para que más gente llegue con opciones.
cup-play-note = { $is_first ->
        [yes] Empieza { $first }.
       *[no] Empieza { $first }, que cierra la tabla.
    } Cada jugador que acaba detrás de ti es un punto, y ganar es otro. Desempatan las victorias, y luego las apuestas acertadas.
cup-go-on = ▶ Seguir con la partida { $number }: { $game }
cup-go-on-note = Está a medias. Quien tenga que irse puede dejar su asiento a un bot, en el menú de pausa.
cup-deal-again = Empezar de nuevo esta partida
cup-deal-again-note = La partida a medias dejará de contar para la copa. Después podréis cambiar de juego o de jugadores.
cup-game = Siguiente juego
cup-game-note = Cualquiera que admita a tantos jugadores.
cup-people = Quién juega
cup-people-note = Entre partidas se puede llegar, irse y volver. Los puntos de cada cual le esperan.
cup-present = { $count } en la mesa
cup-here = juega
cup-away = no está
cup-join = + Llega alguien
cup-join-note = Entra sin puntos, así que empezará la partida.
cup-back = Volver a la copa
cup-full = En la mesa caben { $most } como mucho. Antes tiene que irse alguien.
cup-too-few = Para una partida hacen falta dos. Tiene que llegar o volver alguien.
cup-one-more = Una partida más
cup-one-more-note = Añade una partida al final de la copa.
cup-end = Terminar ya la copa
cup-end-note = Se quitan las partidas que faltan, y gana quien va en cabeza.
cup-new-note = Esta se queda en el historial.
cup-points = Puntos
cup-needs = Necesita
cup-need-won = nada: ya es suya
cup-need-out = ya no llega
cup-need-leads = mantener { $number } de ventaja
cup-need-level = destacarse
cup-need-behind = remontar { $number }
cup-need-place = { $number ->
        [one] ganar
       *[other] el puesto { $number } o mejor
    }
cup-need-win-and = ganar, y { $rival } en puesto { $number } o peor
cup-need-win-and-luck = ganar, y algo de suerte
cup-story-match = En { $game } { $count ->
        [one] ganó { $names }
       *[other] empataron { $names }
    }{ $lead ->
        [own] , que se puso en cabeza.
        [other] , y { $leader } se puso en cabeza.
       *[none] .
    }
cup-story-all-along = { $name } fue en cabeza de principio a fin.
cup-story-comeback = { $name } remontó desde el puesto { $place }.
cup-story-by-points = { $second } se quedó a { $gap ->
        [one] un punto.
       *[other] { $gap } puntos.
    }
cup-story-by-wins = { $second } hizo los mismos puntos, pero con menos victorias.
cup-story-by-calls = { $second } igualó en puntos y victorias, pero acertó menos apuestas.
cup-story-calls = El mejor ojo fue el de { $name }, con { $count ->
        [one] una apuesta acertada.
       *[other] { $count } apuestas acertadas.
    }
