treari-option-dice-name = Dice of lives
treari-option-dice = Dice of lives for each player; 0 goes by the size of the table.
treari-option-refill_to-name = Refill hands to
treari-option-refill_to = Cards that every hand is refilled to after each turn.
treari-option-one_die_from-name = Players for a single die
treari-option-one_die_from = Players from which each gets a single die, when the dice go by the
    size of the table.
treari-option-cards_dealt-name = Opening hand
treari-option-cards_dealt = Cards in the opening hand.
treari-option-turn_draw-name = Cards drawn each turn
treari-option-turn_draw = Cards drawn at the start of every turn but the first.
treari-option-last_seat_draw-name = Last seat's first draw
treari-option-last_seat_draw = Cards that the last seat draws as its first turn starts.
treari-option-last_seat_fields-name = Last seat's extra combatants
treari-option-last_seat_fields = Extra combatants that the last seat may field in its first turn.
treari-option-combatants_per_turn-name = Combatants each turn
treari-option-combatants_per_turn = Combatants that a player may field in one turn.
treari-option-lives_per_hit-name = Lives for each hit
treari-option-lives_per_hit = Lives taken by each attacker that gets through.
treari-option-heal_self-name = Healing yourself
treari-option-heal_self = You may play a Healing on yourself.
treari-option-arrivals_attack-name = Attacking on arrival
treari-option-arrivals_attack = A combatant may attack in the turn that it arrives.
treari-option-militia_saves-name = Militia that save
treari-option-militia_saves = Which militia die in a hero's place: those attached to it, or any
    lone one of yours too.
treari-option-militia_saves-attached = Only attached
treari-option-militia_saves-any = Lone ones too
treari-option-most_attackers-name = Most attackers
treari-option-most_attackers = Combatants that may attack in one turn; 0 is any number.
treari-option-targets-name = Targets
treari-option-targets = What an attacker may go for: anything, only the player, or the field
    first.
treari-option-targets-free = Lives or combatants
treari-option-targets-player = Only the player
treari-option-targets-field-first = The field first
treari-option-call_off-name = Calling off
treari-option-call_off = When an attacker may be called off: after a third player's block, or
    after any block.
treari-option-call_off-third-player = A third player's block
treari-option-call_off-any-block = Any block
treari-option-fallen_choose-name = The fallen choose
treari-option-fallen_choose = Players who are out choose, every lap, which of two events strikes the
    planet.
