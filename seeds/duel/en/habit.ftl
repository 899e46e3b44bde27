duel-habit-reckless = Opens at the middle of the body, and answers every attack with another that can reach.
duel-habit-timid = Defends whenever the rules allow it, however far behind.
duel-habit-vengeful = Once attacked, spends the extra turn hitting back. Once dead, always sides against the killer.
duel-habit-hoarder = Spends the extra turn on saving a part or keeping a guard up, unless an attack would kill.
duel-habit-show-off = Spends every extra turn on one more attack, unless it would be suicide.
duel-habit-stubborn = Always opens at the highest part left, from the head down to the feet.
duel-habit-bully = Picks on whoever has the fewest parts, and always strikes back at anyone weaker.
duel-habit-giant-killer = Goes after whoever has the most parts, and always strikes back at anyone stronger.
