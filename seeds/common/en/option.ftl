option-min_players-name = Fewest players
option-min_players = The fewest players at a table.
option-max_players-name = Most players
option-max_players = The most players at a table.
option-max_laps-name = Lap limit
option-max_laps = Laps after which the match ends by the standings.
option-switch = { $on ->
        [yes] yes
       *[no] no
    }
option-group-table = The table
