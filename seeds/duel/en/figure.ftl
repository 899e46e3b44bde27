duel-figure-story-hits = Hits landed
duel-figure-story-defences = Defences
duel-figure-story-absorbed = Guards used
duel-figure-story-extra = Extra turns
duel-figure-story-kills = Kills

duel-figure-parity = Results of the reckoning
duel-figure-parity-even = Even
duel-figure-parity-odd = Odd

duel-figure-even = Even results, by operation
duel-figure-even-add = Add
duel-figure-even-subtract = Subtract
duel-figure-even-multiply = Multiply
duel-figure-even-divide = Divide

duel-figure-gains = Who gained the extra turn
duel-figure-gains-attacker = The attacker
duel-figure-gains-attacker-by-chance = The attacker, with chance as Resolo
duel-figure-gains-attacker-by-player = The attacker, with a player as Resolo
duel-figure-gains-winner = The match's winner, when duelling

duel-figure-play = Exchanges
duel-figure-play-exchanges = Exchanges in a match
duel-figure-play-countered = Answered with a counter-attack
duel-figure-play-guarded = Extra turn spent on a guard
