option-min_players-name = Mínimo de jugadores
option-min_players = Mínimo de jugadores en la mesa.
option-max_players-name = Máximo de jugadores
option-max_players = Máximo de jugadores en la mesa.
option-max_laps-name = Límite de vueltas
option-max_laps = Vueltas tras las que la partida se decide por el marcador.
option-switch = { $on ->
        [yes] sí
       *[no] no
    }
option-group-table = La mesa
