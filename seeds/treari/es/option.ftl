treari-option-dice = Dados de vidas por persona; con 0 depende de cuántas jueguen.
treari-option-refill_to = Cartas hasta las que se repone cada mano tras cada turno.
treari-option-one_die_from = Personas a partir de las cuales se usa un solo dado, si dice es 0.
treari-option-cards_dealt = Cartas de la mano inicial.
treari-option-turn_draw = Cartas que se roban al empezar cada turno, salvo el primero.
treari-option-last_seat_draw = Cartas que roba el último asiento al empezar su primer turno.
treari-option-combatants_per_turn = Combatientes que se pueden sacar en un turno.
treari-option-lives_per_hit = Vidas que quita cada atacante al que nadie detiene.
