duel-figure-story-hits = Golpes dados
duel-figure-story-defences = Defensas
duel-figure-story-absorbed = Guardias usadas
duel-figure-story-extra = Turnos extra
duel-figure-story-kills = Muertes causadas

duel-figure-parity = Resultados de la cuenta
duel-figure-parity-even = Par
duel-figure-parity-odd = Impar

duel-figure-even = Resultados pares, por operación
duel-figure-even-add = Sumar
duel-figure-even-subtract = Restar
duel-figure-even-multiply = Multiplicar
duel-figure-even-divide = Dividir

duel-figure-gains = Quién se llevó el turno extra
duel-figure-gains-attacker = Quien ataca
duel-figure-gains-attacker-by-chance = Quien ataca, con el azar de Resolo
duel-figure-gains-attacker-by-player = Quien ataca, con alguien de Resolo
duel-figure-gains-winner = Quien gana la partida, en sus lances

duel-figure-play = Lances
duel-figure-play-exchanges = Lances por partida
duel-figure-play-countered = Respondidos con un contraataque
duel-figure-play-guarded = Turno extra usado en una guardia
