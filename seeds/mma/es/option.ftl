mma-option-prestige_to_win = Prestigio con el que se gana la partida.
mma-option-injured_fights_score = Si puntúa vencer a quien llega al combate con lesiones.
mma-option-fresh_injury_penalty = Lo que resta a la tirada cada lesión de este combate.
mma-option-old_injury_penalty = Lo que resta a la tirada cada lesión de un combate anterior.
mma-option-ko_margin = Diferencia en un asalto que supone un KO.
mma-option-brutal_margin = Diferencia en un asalto que elimina de la partida.
mma-option-refill_after_fight = Cartas hasta las que se roba tras un combate; con 0 no se roba.

mma-option-basket_draw = Si la carta del cesto se coge en vez de la del mazo o además de ella.
mma-option-basket_draw-instead = Una u otra
mma-option-basket_draw-also = Las dos
mma-option-forfeit_buries_discard = Si la última carta de una tríada derrotada tapa el descarte del turno.
mma-option-repeat_fights_score = Si un desafío repetido puntúa cuando se pelea.
mma-option-stake_capped = Si quien va muy por delante arriesga como mucho el prestigio que tiene.
mma-option-stakes_on_points = Si ganar a los puntos a quien va muy por delante da lo que arriesgaba.
mma-option-morale_sustains = Si la moral basta por sí sola a partir del segundo asalto.
mma-option-fuel_burns = Si el combustible se pierde, en vez de volver a la mano tras el combate.
mma-option-attacks_score = Lo que suman los ataques a la tirada.
mma-option-attacks_score-wins = Parejas ganadas
mma-option-attacks_score-values = Su potencia
mma-option-dice_per_roll = Dados que lanza cada cual en una tirada.
mma-option-roll = Cuántas veces se tira.
mma-option-roll-round = Una por asalto
mma-option-roll-pair = Una por pareja

mma-option-refusals_always_score = Si puntúa hasta un rechazo repetido o con lesiones.
mma-option-fuel_optional = Si se puede pelear un asalto sin combustible.
mma-option-defences_spent = Si una defensa o una fuga va al cesto cuando sale bien.
mma-option-doping_dice = Dados de más que tira en secreto quien se dopa; cuenta el mejor.
mma-option-classic_bots = Si los bots juegan como en la versión 1, donde los normales no pierden la cuenta.

mma-option-starting_cards = Cartas que se reparten a cada persona.
mma-option-starting_prestige = Prestigio con el que se empieza.
mma-option-hand_limit = Máximo de cartas en la mano; tener más es dopaje.
mma-option-most_cards = Máximo de cartas que se pueden tener, incluso con dopaje.
mma-option-morale_per_trade = Cartas de moral que se entregan a cambio de prestigio.
mma-option-trade_prestige = Prestigio que se gana al cambiar moral.

mma-option-refusal_prestige = Prestigio que se gana si alguien sin lesiones rechaza el desafío.
mma-option-win_prestige = Prestigio por ganar un combate, aparte del que arriesga quien pierde.
mma-option-base_stake = Prestigio que se pierde por KO o retirada.
mma-option-double_stake = Lo que arriesga quien dobla el prestigio de su rival.
mma-option-triple_stake = Lo que arriesga quien tiene más del triple de prestigio que su rival.

mma-option-rounds_to_win = Asaltos con los que se gana un combate a los puntos.
mma-option-triad_size = Máximo de técnicas por asalto.
mma-option-most_fuel = Máximo de cartas de combustible por asalto.
mma-option-home_zone_bonus = Potencia que gana un ataque en su zona.
mma-option-speciality_bonus = Potencia que gana un ataque de la especialidad de quien lo juega.
mma-option-attack_score = Lo que suma a la tirada cada ataque que puntúa.
mma-option-strength_bonus = Ventaja por la fuerza, mientras no la queme también el otro lado.
mma-option-double_fuel_bonus = Ventaja por quemar más cartas de combustible que el rival.
mma-option-comeback_bonus = Ventaja en el asalto siguiente a empatar el combate.
mma-option-specialist_bonus = Ventaja cuando te atacan con tu propia especialidad.

mma-option-side_control_margin = Diferencia que permite elegir los 100 kilos.
mma-option-mount_margin = Diferencia que permite elegir la montada.
mma-option-clinch_bonus = Ventaja de quien elige el clinch.
mma-option-guard_bonus = Ventaja de quien elige la guardia.
mma-option-side_control_bonus = Ventaja de quien elige los 100 kilos.
mma-option-mount_bonus = Ventaja de quien elige la montada.

mma-option-injury_margin = Puntos de diferencia por cada lesión.
mma-option-ko_injuries = Lesiones que suponen un KO e impiden pelear.
mma-option-career_kos = Número de KO que eliminan de la partida.
mma-option-physio_heals = Lesiones que cura cada sacrificio con fisio.
mma-option-bulk_fight_bonus = Lo que suma cada carta de corpulencia a su tirada en combate.
mma-option-bulk_rest_bonus = Lo que suma cada carta de corpulencia a su tirada fuera de combate.

mma-option-clean_test_cost = Prestigio que cuesta pedir un control que da negativo.
mma-option-doping_loss = Prestigio mínimo que pierde quien da positivo en un combate.
