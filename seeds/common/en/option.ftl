option-min_players = The fewest players at a table.
option-max_players = The most players at a table.
option-max_laps = Laps after which the match ends by the standings.
