mma-guide-welcome =
    ¡A la jaula! Aquí se pelea por prestigio (★): empiezas con { $starting_prestige } y gana quien llegue
    a { $prestige_to_win }. En cada decisión verás una pista, y si pulsas Enter la sigues.
mma-guide-speciality =
    Abajo tienes tu mano. Cada ataque lleva su valor y su estilo en la esquina. Elige un estilo como
    especialidad: sus ataques tendrán +{ $speciality_bonus } de potencia.
mma-guide-draw =
    El turno empieza robando: a ciegas del mazo, o la carta que se ve en el cesto. Ojo: tener más de
    { $hand_limit } cartas es dopaje, y te pueden pedir un control.
mma-guide-turn =
    Después de robar puedes descartar, curarte o canjear moral por prestigio. El turno acaba con un
    desafío o con Terminar. Si una opción está apagada, ponte encima y te dirá por qué.
mma-guide-stakes =
    El prestigio se gana desafiando: { $win_prestige } ★ por vencer a los puntos, y más por KO. Para pelear hace falta
    combustible (◆): mejor que tengas una carta para cada asalto.
mma-guide-injured =
    Las lesiones (✚) no se van solas, y cada una resta { $old_injury_penalty } en tu próximo combate. Cúrate antes de
    pelear. Mientras tengas alguna, rechazar un desafío te sale gratis.
mma-guide-doped =
    Tienes más de { $hand_limit } cartas. Puedes quedártelas si crees que nadie lleva la cuenta, pero un
    control te costaría cartas o el combate.
mma-guide-answer =
    ¡Te desafían! En la jaula ves lo que cada cual puede ganar y perder. Puedes rechazar, aunque sin
    lesiones eso suele regalarle prestigio a tu rival.
mma-guide-commit =
    Gana el combate quien se lleve { $rounds_to_win } asaltos. Para cada uno eliges en secreto el combustible que
    quemas y una tríada de hasta { $triad_size } técnicas, en orden.
mma-guide-fuel =
    Primero, el combustible (◆). Con una carta basta. Si quemas dos y tu rival una, sumas
    +{ $double_fuel_bonus }; pero quien se queda sin combustible tiene que retirarse.
mma-guide-triad =
    Cada técnica se cruzará con la que tu rival ponga en el mismo lugar. Un ataque suma +{ $attack_score } salvo que
    choque con otro igual o más potente. Una defensa que acierta gana el asalto en el acto.
mma-guide-round =
    Así se decide un asalto: cada carta contra la de enfrente, y después un dado más todo lo que suma
    o resta. Gana el total más alto, y un margen de { $ko_margin } o más es un KO.
mma-guide-defence =
    Una defensa o una fuga ha dado con el ataque que esperaba. El asalto acaba ahí: sin dados, sin
    lesiones y sin que nadie robe cartas a nadie.
mma-guide-injury =
    Cada { $injury_margin } puntos de margen causan una lesión (✚), que resta en los asaltos siguientes. Llegar
    a { $ko_injuries } lesiones también es un KO.
mma-guide-spoils =
    Quien gana el asalto recupera su tríada y se lleva una carta de la otra. Así va mejorando tu mano.
mma-guide-keep =
    Has perdido el asalto, así que no recuperas toda tu tríada. Elige qué salvas: lo demás va al cesto.
mma-guide-position =
    Ganar el asalto te deja elegir dónde se pelea el siguiente. Cuanto mayor el margen, mejor la
    posición. Mira también la zona de tus ataques: en ella tienen +{ $home_zone_bonus } de potencia.
mma-guide-verdict =
    ¡Fin del combate! Perder a los puntos no cuesta prestigio; por KO o retirada, sí. Ahora cada cual
    roba hasta tener { $refill_after_fight } cartas, pero las lesiones se quedan.
mma-guide-refusal =
    Rechazar sin lesiones da { $refusal_prestige } ★ a quien desafía. Insistir con la misma persona en el turno siguiente
    ya no puntúa si vuelve a rechazar.
mma-guide-bulk =
    La corpulencia cura sin gastarse si supera al dado neutral. Con un empate cura y se pierde, y por
    debajo se pierde sin curar.
mma-guide-tested =
    Un control cuenta las cartas de una mano. La pantalla nunca dice cuántas tiene tu rival: fíjate en
    lo que roba y descarta, porque acusar en falso cuesta { $clean_test_cost } ★.
