treari-option-dice = Dice of lives for each player; 0 goes by the size of the table.
treari-option-refill_to = Cards that every hand is refilled to after each turn.
treari-option-one_die_from = Players from which each gets a single die, when dice is 0.
treari-option-cards_dealt = Cards in the opening hand.
treari-option-turn_draw = Cards drawn at the start of every turn but the first.
treari-option-last_seat_draw = Cards that the last seat draws as its first turn starts.
treari-option-combatants_per_turn = Combatants that a player may field in one turn.
treari-option-lives_per_hit = Lives taken by each attacker that gets through.
