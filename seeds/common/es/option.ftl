option-min_players = Mínimo de jugadores en la mesa.
option-max_players = Máximo de jugadores en la mesa.
option-max_laps = Vueltas tras las que la partida se decide por el marcador.
