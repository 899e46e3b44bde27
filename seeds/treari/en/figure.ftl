treari-figure-fielded = Combatants fielded
treari-figure-taken = Lives taken in attacks
treari-figure-combats = Combats won
treari-figure-defences = Blocks and Shields
treari-figure-knockouts = Rivals put out
