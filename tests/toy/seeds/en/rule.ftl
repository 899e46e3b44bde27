toy-rule-play = Playing
toy-rule-X1 = The highest card of a lap scores a point, and { $points_to_win } points win.
