toy-guide-welcome = The first to { $points_to_win } points wins.
toy-guide-lay = High cards score.
toy-guide-turned = Now the cards are compared.
