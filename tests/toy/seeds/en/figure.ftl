toy-figure-points = Laps won
toy-figure-laps = Laps
toy-figure-laps-tied = Tied
