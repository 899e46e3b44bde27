mma-symbol-prestige = Prestige ★
mma-symbol-prestige-text =
    The first to { $prestige_to_win } wins. It comes from winning fights, from rivals who refuse
    them and from trading morale.
mma-symbol-injury = Injuries
mma-symbol-injury-text =
    Each takes { $fresh_injury_penalty } off your rolls in the fight that caused it, and
    { $old_injury_penalty } in later ones. Reaching { $ko_injuries } is a KO.
mma-symbol-knockout = KOs suffered
mma-symbol-knockout-text =
    Losing a round by { $ko_margin } is a KO. { $career_kos } of them put a fighter out of the game,
    and so does one by { $brutal_margin }.
mma-symbol-basket = The basket
mma-symbol-basket-text = Discards land here. Its top card is face up, and can be drawn.
mma-symbol-stakes = The stakes
mma-symbol-stakes-text =
    What this fighter gains by winning, and loses if finished by a KO or a retirement. A heavy
    favourite risks more.
