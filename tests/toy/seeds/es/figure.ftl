toy-figure-points = Vueltas ganadas
toy-figure-laps = Vueltas
toy-figure-laps-tied = Empatadas
