mma-guide-welcome =
    ¡A la jaula! Aquí se pelea por prestigio (★): empiezas con { $starting_prestige } y gana quien llegue
    a { $prestige_to_win }. En cada decisión verás una pista, y si pulsas Enter la sigues.
mma-guide-speciality =
    Abajo tienes tus cartas. Un ataque lleva su potencia a la izquierda y su estilo a la derecha.
    Elige un estilo como especialidad: sus ataques tendrán +{ $speciality_bonus } de potencia.
mma-guide-draw =
    El turno empieza robando: a ciegas del mazo, o la carta que se ve en el cesto. Ojo: tener más de
    { $hand_limit } cartas es dopaje, y te pueden pedir un control.
mma-guide-turn =
    Después de robar puedes descartar, curarte o canjear moral por prestigio. El turno acaba con un
    desafío o con Terminar. Si una opción está apagada, ponte encima y te dirá por qué.
mma-guide-stakes =
    El prestigio se gana desafiando: { $win_prestige } ★ por vencer a los puntos, y más por fuera de
    combate (KO). Pelear quema cartas amarillas de combustible (◆): mejor ten una para cada asalto.
mma-guide-injured = Las lesiones (✚) no se van solas, y cada una resta { $old_injury_penalty } en tu próximo combate. Cúrate antes.{ $refusals_always_score ->
        [yes] {""}
       *[no] {" "}Mientras tengas alguna, rechazar un desafío sale gratis.
    }
mma-guide-doped =
    Tienes más de { $hand_limit } cartas. Puedes quedártelas si crees que nadie lleva la cuenta, pero un
    control te costaría cartas o el combate.
mma-guide-doping-dice =
    Regla de la casa: el dopaje funciona. Si empiezas un combate con más de { $hand_limit } cartas,
    tiras en secreto { $doping_dice } más por cada dado y vale el mejor. Tanta suerte puede
    delatarte.
mma-guide-answer =
    ¡Te desafían! En cada esquina ves lo que cada cual puede ganar y perder. Puedes rechazar, aunque
    eso suele regalarle prestigio a tu rival.
mma-guide-always-scores =
    Regla de la casa: no hay dónde esconderse. Todo rechazo da { $refusal_prestige } ★ a quien
    desafía, aunque tengas lesiones o ya te desafiara en su turno anterior.
mma-guide-commit =
    Gana el combate quien se lleve { $rounds_to_win } asaltos. Para cada uno eliges en secreto el
    combustible que quemas y una tríada: hasta { $triad_size } técnicas (ataques o defensas), en
    orden.
mma-guide-fuel =
    Con una carta de combustible (◆) basta para un asalto. Si quemas dos y tu rival una, sumas
    +{ $double_fuel_bonus } al dado; pero quien se queda sin combustible tiene que retirarse.
mma-guide-fuel-optional =
    Regla de la casa: siempre puedes pelear, incluso sin combustible (◆). Pero quien quema más
    cartas de combustible en un asalto suma +{ $double_fuel_bonus } al dado.
mma-guide-triad =
    Cada técnica se cruzará con la que tu rival ponga en el mismo lugar. Un ataque suma +{ $attack_score } salvo que
    choque con otro igual o más potente. Una defensa que acierta gana el asalto en el acto.
mma-guide-picker =
    En tu esquina hay un plan sensato: en tu mano, ✓ marca su combustible y #1, #2 y #3 su tríada.
    Pelea con él, o pulsa las letras de las cartas para hacer el tuyo. Una carta con ✗ no sirve
    ahora.
mma-guide-scouting =
    La esquina rival muestra lo que la mesa ha visto: su última tríada y cartas que aún tiene. La
    gente se repite, así que pon una defensa donde esperes su ataque.
mma-guide-round =
    Cada carta se ha cruzado con la de enfrente. Luego cada cual tira y suma lo que dice su esquina.
    El total más alto gana el asalto. La diferencia es el margen, y { $ko_margin } o más es un KO.
mma-guide-defence =
    Una defensa o una fuga ha dado con el ataque que esperaba. El asalto acaba ahí: sin dados, sin
    lesiones y sin que nadie robe cartas a nadie.
mma-guide-spent =
    Regla de la casa: un truco solo sale una vez. La defensa o la fuga que acierta va al cesto, y de
    ahí la puede coger otra persona.
mma-guide-injury =
    Cada { $injury_margin } puntos de margen causan una lesión (✚), que resta en los asaltos siguientes. Llegar
    a { $ko_injuries } lesiones también es un KO.
mma-guide-spoils =
    Quien gana el asalto recupera su tríada y se lleva una carta de la otra. Así va mejorando tu mano.
mma-guide-keep =
    Has perdido el asalto, así que no recuperas toda tu tríada. Elige qué salvas: lo demás va al cesto.
mma-guide-position =
    Ganar el asalto te deja elegir dónde va el siguiente: a distancia, con agarre (clinch) o en el
    suelo. Un margen mayor abre mejores posiciones, y los ataques tienen +{ $home_zone_bonus } en su
    zona.
mma-guide-verdict =
    ¡Fin del combate! Perder a los puntos no cuesta prestigio; por KO o retirada, sí. Ahora cada cual
    roba hasta tener { $refill_after_fight } cartas, pero las lesiones se quedan.
mma-guide-refusal = { $refusals_always_score ->
        [yes] Un rechazo da { $refusal_prestige } ★ a quien desafía.
       *[no] Rechazar sin lesiones da { $refusal_prestige } ★ a quien desafía. Insistir con la misma persona en el turno siguiente ya no puntúa si vuelve a rechazar.
    }
mma-guide-bulk =
    La corpulencia cura sin gastarse si supera al dado neutral. Con un empate cura y se pierde, y por
    debajo se pierde sin curar.
mma-guide-tested =
    Un control cuenta las cartas de una mano. Quien hace trampa da una carta a cada rival, o pierde
    el combate. La pantalla nunca cuenta las ajenas: sigue sus robos, que acusar en falso cuesta
    { $clean_test_cost } ★.
mma-guide-recap =
    Ese es el juego: roba, desafía, adivina la tríada rival, cúrate y vigila quién lleva cartas de más.
    Ahora, una partida de verdad: es más larga y se roba menos tras cada combate. La tecla ? abre las reglas.
