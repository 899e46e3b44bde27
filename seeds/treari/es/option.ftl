treari-option-dice = Dados de vidas por persona; con 0 depende de cuántas jueguen.
treari-option-refill_to = Cartas hasta las que se repone cada mano tras cada turno.
treari-option-one_die_from = Personas a partir de las cuales se usa un solo dado, si dice es 0.
treari-option-cards_dealt = Cartas de la mano inicial.
treari-option-turn_draw = Cartas que se roban al empezar cada turno, salvo el primero.
treari-option-last_seat_draw = Cartas que roba el último asiento al empezar su primer turno.
treari-option-last_seat_fields = Combatientes de más que saca el último asiento en su primer turno.
treari-option-combatants_per_turn = Combatientes que se pueden sacar en un turno.
treari-option-lives_per_hit = Vidas que quita cada atacante al que nadie detiene.
treari-option-heal_self = Si puedes curarte con tu propia Curación.
treari-option-arrivals_attack = Si un combatiente puede atacar en el turno en que entra.
treari-option-militia_saves = Qué milicias mueren en lugar de un héroe: las unidas a él (attached) o
    también las que están solas (any).
treari-option-militia_saves-attached = Solo las unidas
treari-option-militia_saves-any = También las solas
treari-option-most_attackers = Combatientes que pueden atacar en un turno; con 0, los que quieras.
treari-option-targets = A qué se puede atacar: a todo (free), solo al rival (player) o primero a su
    campo (field-first).
treari-option-targets-free = Vidas o combatientes
treari-option-targets-player = Solo al rival
treari-option-targets-field-first = Primero el campo
treari-option-call_off = Cuándo se puede anular un ataque: si bloquea un tercero (third-player) o
    tras cualquier bloqueo (any-block).
treari-option-call_off-third-player = Si bloquea un tercero
treari-option-call_off-any-block = Tras cualquier bloqueo
