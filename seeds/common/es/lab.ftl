lab-title = { $game }: { $games ->
        [one] 1 partida simulada
       *[other] { $games } partidas simuladas
    } desde la semilla { $seed }, en { $seconds } s
lab-legend = Mediana de vueltas: { $median }. Los corchetes son intervalos del 95 %.
lab-players = Victorias por jugador
lab-seats = Victorias por asiento
lab-length = Duración de una partida
lab-endings = Cómo terminan las partidas
lab-draws = Empates
lab-seat = Asiento { $number }
lab-laps = Vueltas
lab-decisions = Decisiones
lab-these-rules = estas reglas
lab-other-rules = --against
lab-real = ◆ real
lab-noise = puede ser azar
lab-verdict = { $count ->
        [0] Ninguna diferencia supera lo que daría el azar. Con más partidas se ven las pequeñas.
        [one] 1 diferencia supera lo que daría el azar.
       *[other] { $count } diferencias superan lo que daría el azar.
    }
lab-interrupted = Interrumpido: el informe abarca { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
lab-cannot-save = No se pueden guardar las partidas en --save-dir: { $cause }.
