results-title = Final tras { $laps ->
        [one] 1 vuelta
       *[other] { $laps } vueltas
    }
results-winners = { $count ->
        [one] ¡Gana { $winners }!
       *[other] Empate entre { $winners }.
    }
results-replay = Ver la repetición
results-menu = Menú principal
results-rematch = Revancha
results-graph = { $measure }, de principio a fin
results-review = ¿Dónde se ganó?
results-cup = Así va la copa
results-circuit = Volver al circuito
results-evening = Victorias de hoy: { $tally }
results-real-match = Ahora, contra un bot
results-same-deal = Mismo reparto, de práctica
results-climb-on = Seguir subiendo
results-try-again = Intentarlo otra vez
results-player = Jugador
results-rating = Puntuación
results-cup-points = Copa
