cup-length = Partidas
cup-length-note = Cuántas partidas tiene la copa. Se puede salir entre una y otra, o en mitad de una.
cup-match = Partida { $number }
cup-edition-note = Las ediciones de la casa son más cortas, y justas con todos los asientos.
cup-start = ▶ Empezar la copa
cup-start-note = Cada partida da un punto por cada jugador que acaba detrás de ti, y uno más por ganar.
cup-caption = { $played } de { $matches } jugadas
cup-play = ▶ Partida { $number }: { $game }
cup-new = Una copa nueva
cup-new-note = Al empezarla se abandona esta.
cup-standings = La clasificación
cup-champion = { $count ->
        [one] ★ ¡{ $names } gana la copa! ★
       *[other] ★ ¡{ $names } comparten la copa! ★
    }
cup-foreign = No contiene una copa.
cup-damaged = No se puede abrir la última copa, y su cup.json se conserva. { $problem }
