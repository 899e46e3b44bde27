toy-stat-points = { $player } took the most laps: { $count }.
toy-stat-laps = Laps
toy-stat-laps-tied = Tied
