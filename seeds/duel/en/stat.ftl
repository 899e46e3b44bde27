duel-stat-parity = Results of the reckoning
duel-stat-parity-even = Even
duel-stat-parity-odd = Odd

duel-stat-even = Even results, by operation
duel-stat-even-add = Add
duel-stat-even-subtract = Subtract
duel-stat-even-multiply = Multiply
duel-stat-even-divide = Divide

duel-stat-gains = Who gained the extra turn
duel-stat-gains-attacker = The attacker
duel-stat-gains-attacker-by-chance = The attacker, with chance as Resolo
duel-stat-gains-attacker-by-player = The attacker, with a player as Resolo
duel-stat-gains-winner = The match's winner, when duelling

duel-stat-play = Exchanges
duel-stat-play-exchanges = Exchanges in a match
duel-stat-play-countered = Answered with a counter-attack
duel-stat-play-guarded = Extra turns spent defending
duel-stat-play-unanswered = Left with no answer
duel-stat-play-bouts = Bouts in a match
duel-stat-play-upsets = Votes upset by the die
