duel-award-untouched = { $player } ganó sin un rasguño.
duel-award-last-part = { $player } ganó con una sola parte sana.
duel-award-revenge = { $player } volvió como Resolo y dejó a su verdugo sin { $count ->
        [one] un turno extra.
       *[other] { $count } turnos extra.
    }
duel-award-kills = { $player } remató a { $count } rivales.
duel-award-absorbed = { $player } tuvo la guardia en su sitio { $count } veces.
duel-award-healed = { $player } se curó { $count } heridas.
duel-award-hits = { $player } dio más golpes que nadie: { $count }.
duel-award-counters = { $player } respondió a { $count } ataques con otro.
duel-award-defences = { $player } fue un muro: paró { $count } ataques.
duel-award-extra = Los números sonrieron a { $player }: { $count } turnos extra.
duel-award-first-hit = { $player } dio el primer golpe, y se lo llevó { $rival }.
duel-award-unanswered = { $player } dejó a su rival sin respuesta { $count } veces.
duel-award-comeback = { $player } perdió el primer asalto y ganó la partida.
