toy-how-1-title = The idea
toy-how-1 = Lay a card. The highest scores, and { $points_to_win } points win.
