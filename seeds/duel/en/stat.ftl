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
duel-stat-award-untouched = { $player } won without a scratch.
duel-stat-award-last-part = { $player } won with a single part left.
duel-stat-award-revenge = { $player } came back as Resolo and cost their killer { $count ->
        [one] an extra turn.
       *[other] { $count } extra turns.
    }
duel-stat-award-kills = { $player } finished off { $count } rivals.
duel-stat-award-absorbed = { $player } had a guard in the right place { $count } times.
duel-stat-award-healed = { $player } patched up { $count } wounds.
duel-stat-award-hits = { $player } landed the most hits: { $count }.
duel-stat-award-counters = { $player } answered { $count } attacks with another.
duel-stat-award-defences = { $player } was a wall, and stopped { $count } attacks.
duel-stat-award-extra = The numbers loved { $player }: { $count } extra turns.
duel-stat-award-first-hit = { $player } drew first blood, from { $rival }.
duel-stat-award-unanswered = { $player } left a rival with no answer { $count } times.
duel-stat-award-comeback = { $player } lost the first bout and won the match.
duel-stat-play-unanswered = Left with no answer
duel-stat-play-bouts = Bouts in a match
duel-stat-play-upsets = Votes upset by the die
