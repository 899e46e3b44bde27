toy-stat-points = { $player } se llevó más vueltas que nadie: { $count }.
toy-stat-laps = Vueltas
toy-stat-laps-tied = Empatadas
