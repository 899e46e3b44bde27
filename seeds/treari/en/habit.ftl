treari-habit-reckless = Attacks every turn with everyone, straight at your lives, whoever is there to block.
treari-habit-timid = Attacks only an empty field, or with two combatants more than you have ready.
treari-habit-vengeful = Saves every Bolt and Punch for whoever dares to attack first.
treari-habit-hoarder = Will not part with a last Bolt or Shield until down to three lives.
treari-habit-show-off = Always fields the strongest hero, and piles every weapon, robot and Shot on one star.
treari-habit-stubborn = Goes for the next player, sends the first attacker at their lives, and never calls it off.
treari-habit-bully = Attacks whoever has the fewest lives, and Punches the weakest combatant in sight.
treari-habit-giant-killer = Attacks the leader, and will give up a hero to bring down the strongest combatant.
