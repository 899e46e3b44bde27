duel-stat-parity = Resultados de la cuenta
duel-stat-parity-even = Par
duel-stat-parity-odd = Impar

duel-stat-even = Resultados pares, por operación
duel-stat-even-add = Sumar
duel-stat-even-subtract = Restar
duel-stat-even-multiply = Multiplicar
duel-stat-even-divide = Dividir

duel-stat-gains = Quién se llevó el turno extra
duel-stat-gains-attacker = Quien ataca
duel-stat-gains-attacker-by-chance = Quien ataca, con el azar de Resolo
duel-stat-gains-attacker-by-player = Quien ataca, con alguien de Resolo
duel-stat-gains-winner = Quien gana la partida, en sus lances

duel-stat-play = Lances
duel-stat-play-exchanges = Lances por partida
duel-stat-play-countered = Respondidos con un contraataque
duel-stat-play-guarded = Turnos extra usados en defender
duel-stat-play-unanswered = Sin respuesta posible
duel-stat-play-bouts = Asaltos por partida
duel-stat-play-upsets = Votaciones que cambió el dado
