mma-symbol-prestige = Prestige ★
mma-symbol-prestige-text =
    The first to { $prestige_to_win } wins. It comes from winning fights, from rivals who refuse
    them and from trading morale.
mma-symbol-injury = Injuries ✚
mma-symbol-injury-text =
    Each takes { $fresh_injury_penalty } off your rolls in the fight that caused it, and
    { $old_injury_penalty } in later ones. Reaching { $ko_injuries } is a KO.
mma-symbol-knockout = KOs suffered
mma-symbol-knockout-text =
    Losing a round by { $ko_margin } is a KO. { $career_kos } of them put a fighter out of the game,
    and so does one by { $brutal_margin }.
mma-symbol-fan = A hand
mma-symbol-fan-text =
    The fan only suggests its size. To know who holds over { $hand_limit } cards, follow the draws
    (+) and discards (−). Those of each fighter's latest turn are at their feet.
mma-symbol-deck = The deck
mma-symbol-deck-text =
    Cards are drawn from it unseen. When it runs out, the basket is shuffled into a new one.
mma-symbol-basket = The basket
mma-symbol-basket-text = Discards land here. Its top card is face up, and can be drawn.
mma-symbol-rounds = Rounds won
mma-symbol-rounds-text = The first to { $rounds_to_win } wins the fight on points.
mma-symbol-stakes = The stakes
mma-symbol-stakes-text =
    What this fighter gains by winning, and loses if finished by a KO or a retirement. A heavy
    favourite risks more.
mma-symbol-dice = The roll
mma-symbol-dice-text =
    Each fighter adds their terms to their dice. The higher total wins the round, and a tie is
    rolled again.
mma-symbol-attacks = Attacks
mma-symbol-attacks-text = { $attacks_score ->
        [values] Each attack adds its power.
       *[wins] Each attack adds { $attack_score }, unless it meets one at least as powerful.
    }
mma-symbol-position = Position
mma-symbol-position-text =
    The last round's winner picks it, and adds { $clinch_bonus } in the clinch, { $guard_bonus } in
    guard, { $side_control_bonus } in side control or { $mount_bonus } in the mount.
mma-symbol-strength = Strength
mma-symbol-strength-text =
    +{ $strength_bonus } from the round in which you burn it. Once both fighters have burnt some, it
    cancels out.
mma-symbol-double-fuel = Double stamina
mma-symbol-double-fuel-text =
    +{ $double_fuel_bonus } for burning more fuel cards than the rival in this round.
mma-symbol-comeback = Comeback
mma-symbol-comeback-text = +{ $comeback_bonus } in the round after levelling the fight.
mma-symbol-specialist = Specialist
mma-symbol-specialist-text =
    +{ $specialist_bonus } when the rival's triad holds an attack of your speciality.
