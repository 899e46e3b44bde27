# En la mesa.
puzzle-task = { $title }. { $task }
puzzle-title-retry = Otro intento
puzzle-title-own = Un error tuyo
puzzle-title-daily = Problema del día, { $level }
puzzle-title = Problema { $number } de { $total }, { $level }
puzzle-solver = Aspirante
puzzle-rivals = Zorro, Cuervo, Lobo, Lince, Nutria, Garza, Tejón, Liebre
puzzle-level-easy = fácil
puzzle-level-medium = medio
puzzle-level-hard = difícil
puzzle-your-move = { $player }, te toca.
puzzle-best = Encuentra la mejor jugada.
puzzle-improve = Encuentra algo claramente mejor que { $played }.
puzzle-clue = { $clue } Pide otra pista para ver la solución.
puzzle-no-clue = Piensa qué podrá hacer tu rival después de cada jugada.
puzzle-beside-the-point = Esa jugada no es lo que pide este problema.
puzzle-nothing-left = De aquí en adelante ya no hubo nada que decidir.

puzzle-right = Eso es: { $move }.
puzzle-wrong = Así no: { $move }.
puzzle-answer = La solución: { $move }.
puzzle-same-move = Es lo mismo que se jugó.
puzzle-not-best = Hay una jugada claramente mejor.
puzzle-no-better = Apenas mejora lo que se jugó.
puzzle-nothing-better = El entrenador no encuentra nada claramente mejor.
puzzle-streak = { $days ->
        [one] Vuelve mañana para empezar una racha.
       *[other] Ya van { $days } días seguidos.
    }
puzzle-do-again = Reintentar
puzzle-do-show = Ver la solución
puzzle-do-mine = Jugarla igual
puzzle-do-on = Jugarla y seguir
puzzle-do-next = Siguiente problema
puzzle-do-leave = Salir

# El menú.
puzzle-who = Quién resuelve
puzzle-who-note = Cada persona tiene su racha, su progreso y sus propios errores.
puzzle-daily = Problema del día
puzzle-daily-state = { $solved ->
        [yes] resuelto
       *[no] { $game }
    }{ $days ->
        [0] { "" }
        [one] , racha de 1 día
       *[other] , racha de { $days } días
    }
puzzle-daily-note = El mismo para todo el mundo. Si lo resuelves sin ver la solución, sumas un día a tu racha. La más larga: { $best }.
puzzle-solved = { $solved } de { $total } resueltos
puzzle-game-note = De fácil a difícil. Sigues por el primero que te falte.
puzzle-own = Tus errores
puzzle-own-left = { $count ->
        [0] ninguno
       *[other] { $count } por corregir
    }
puzzle-own-note = Analiza una partida terminada y tus peores errores te esperarán aquí.
puzzle-none = Ese juego no tiene problemas.
puzzle-no-own = No tienes errores pendientes. Analiza una partida terminada para encontrarlos.
