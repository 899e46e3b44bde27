treari-option-dice-name = Dados de vidas
treari-option-dice = Dados de vidas por persona; con 0 depende de cuántas jueguen.
treari-option-refill_to-name = Reponer la mano hasta
treari-option-refill_to = Cartas hasta las que se repone cada mano tras cada turno.
treari-option-one_die_from-name = Jugadores para un solo dado
treari-option-one_die_from = Personas a partir de las cuales se usa un solo dado, si los dados
    dependen de cuántas jueguen.
treari-option-cards_dealt-name = Mano inicial
treari-option-cards_dealt = Cartas de la mano inicial.
treari-option-turn_draw-name = Robo de cada turno
treari-option-turn_draw = Cartas que se roban al empezar cada turno, salvo el primero.
treari-option-last_seat_draw-name = Robo del último asiento
treari-option-last_seat_draw = Cartas que roba el último asiento al empezar su primer turno.
treari-option-last_seat_fields-name = Refuerzos del último asiento
treari-option-last_seat_fields = Combatientes de más que saca el último asiento en su primer turno.
treari-option-combatants_per_turn-name = Combatientes por turno
treari-option-combatants_per_turn = Combatientes que se pueden sacar en un turno.
treari-option-lives_per_hit-name = Vidas por golpe
treari-option-lives_per_hit = Vidas que quita cada atacante al que nadie detiene.
treari-option-heal_self-name = Curación propia
treari-option-heal_self = Puedes curarte con tu propia Curación.
treari-option-arrivals_attack-name = Atacar nada más entrar
treari-option-arrivals_attack = Un combatiente puede atacar en el turno en que entra.
treari-option-militia_saves-name = Milicias que salvan
treari-option-militia_saves = Qué milicias mueren en lugar de un héroe: las unidas a él, o
    también las que están solas.
treari-option-militia_saves-attached = Solo las unidas
treari-option-militia_saves-any = También las solas
treari-option-most_attackers-name = Máximo de atacantes
treari-option-most_attackers = Combatientes que pueden atacar en un turno; con 0, los que quieras.
treari-option-targets-name = Objetivos
treari-option-targets = A qué se puede atacar: a todo, solo al rival o primero a su campo.
treari-option-targets-free = Vidas o combatientes
treari-option-targets-player = Solo al rival
treari-option-targets-field-first = Primero el campo
treari-option-call_off-name = Anular ataque
treari-option-call_off = Cuándo se puede anular un ataque: si bloquea un tercero, o tras
    cualquier bloqueo.
treari-option-call_off-third-player = Si bloquea un tercero
treari-option-call_off-any-block = Tras cualquier bloqueo
treari-option-fallen_choose-name = Quien cae elige
treari-option-fallen_choose = Quien queda fuera elige, en cada vuelta, cuál de dos sucesos sacude el
    planeta.
