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
results-evening = { $wins ->
        [one] 1 victoria hoy
       *[other] { $wins } victorias hoy
    }
results-rematch = Revancha
results-real-match = Jugar una partida de verdad
results-graph = { $measure }, de principio a fin
results-review = ¿Dónde se ganó?
results-cup = Así va la copa
results-circuit = Volver al circuito
