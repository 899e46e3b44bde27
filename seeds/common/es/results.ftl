results-title = Final tras { $laps ->
        [one] 1 vuelta
       *[other] { $laps } vueltas
    }
results-winners = { $count ->
        [one] ¡Gana { $winners }!
       *[other] Empate entre { $winners }.
    }
results-evening = Ganadas hoy
results-rematch = Revancha: empieza { $player }
results-replay = Ver la repetición
results-menu = Menú principal
