toy-option-hand_size = Cards in a hand.
toy-option-points_to_win = Points that win the match.
toy-option-hand_size-name = Cards in a hand
toy-option-points_to_win-name = Points to win
