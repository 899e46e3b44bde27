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
duel-stat-award-untouched = { $player } ganó sin un rasguño.
duel-stat-award-last-part = { $player } ganó con una sola parte sana.
duel-stat-award-revenge = { $player } volvió como Resolo y dejó a su verdugo sin { $count ->
        [one] un turno extra.
       *[other] { $count } turnos extra.
    }
duel-stat-award-kills = { $player } remató a { $count } rivales.
duel-stat-award-absorbed = { $player } tuvo la guardia en su sitio { $count } veces.
duel-stat-award-healed = { $player } se curó { $count } heridas.
duel-stat-award-hits = { $player } dio más golpes que nadie: { $count }.
duel-stat-award-counters = { $player } respondió a { $count } ataques con otro.
duel-stat-award-defences = { $player } fue un muro: paró { $count } ataques.
duel-stat-award-extra = Los números sonrieron a { $player }: { $count } turnos extra.
duel-stat-award-first-hit = { $player } dio el primer golpe, y se lo llevó { $rival }.
duel-stat-award-unanswered = { $player } dejó a su rival sin respuesta { $count } veces.
duel-stat-award-comeback = { $player } perdió el primer asalto y ganó la partida.
duel-stat-play-unanswered = Sin respuesta posible
duel-stat-play-bouts = Asaltos por partida
duel-stat-play-upsets = Votaciones que cambió el dado
