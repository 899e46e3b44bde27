mma-rule-start = Principio y final
mma-rule-M1 = Cada cual empieza con { $starting_prestige } de prestigio y una mano secreta de { $starting_cards }.
mma-rule-M2 =
    <screen>La primera vez que miras tu mano, en tu turno o al recibir un desafío,</screen><paper>Al empezar tu primer turno, o al recibir tu primer desafío si llega antes,</paper> anuncias cuál de los<screen> cinco</screen>
    estilos es tu especialidad.
mma-rule-M3 = Si alcanzas { $prestige_to_win } de prestigio, ganas en el acto.
mma-rule-M4 =
    También ganas si no queda nadie más en la partida. Tras la vuelta { $max_laps } gana el mayor prestigio, y
    puede haber empate. El prestigio nunca baja de 0. Puedes rendirte en cualquier momento: quedas fuera
    y tus cartas van al cesto. Si estabas peleando, pierdes como por retirada; un desafío aún sin
    respuesta se anula.

mma-rule-turn = El turno
mma-rule-M5 = Puedes robar una carta. <screen>Nuestra lectura: </screen>{ $basket_draw ->
        [also] es la del mazo, y antes o después puedes coger también la de encima del cesto
       *[instead] es la del mazo o la de encima del cesto, que está boca arriba
    }.
mma-rule-M6 = Puedes dejar una carta encima del cesto, al alcance de quien juegue después.
mma-rule-M7 =
    Primero se roba. Después, en cualquier orden, puedes descartar, curarte, tirar por corpulencia,
    cambiar moral y pedir un control antidopaje. Un desafío pone fin a tu turno. Puedes descartar una
    carta, o las que hagan falta para bajar a { $hand_limit }.
mma-rule-M8 =
    La carta que sobra de una tríada derrotada también va encima del cesto, { $forfeit_buries_discard ->
        [yes] aunque tape el descarte de este turno
       *[no] pero nunca tapa el descarte de este turno, que se queda para quien juegue después
    }. Todas las demás entran por debajo de la de arriba. Cuando se acaba el mazo, se forma otro
    barajando el cesto, salvo su carta de arriba. Si no queda nada, nadie roba.
mma-rule-M9 = Puedes cambiar { $morale_per_trade } de moral por { $trade_prestige } de prestigio.

mma-rule-challenges = Desafíos
mma-rule-M10 =
    Para desafiar o aceptar { $fuel_optional ->
        [yes] no necesitas ninguna carta: basta con
       *[no] necesitas una carta de pila o de fuerza. <screen>Añadido nuestro: y</screen><paper>También hace falta</paper>
    } que tus lesiones no lleguen a { $ko_injuries }. <screen>Se responde en privado, así que nadie sabe si un rechazo era obligado.</screen><paper>Nunca tienes que explicar un rechazo.</paper>
mma-rule-M11 =
    Una misma pareja solo pelea una vez por vuelta, salvo que el resto de la mesa tenga lesiones.
    <screen>Añadido nuestro: o</screen><paper>O</paper> que no quede nadie más.{ $newcomers_first_from ->
        [0] {""}
       *[other] {" "}<screen>Regla de la casa, a</screen><paper>A</paper> partir de { $newcomers_first_from } personas: el desafío ha de ser para
            alguien que aún no haya tenido ni turno ni desafío, si lo hay. Quien juega justo después de ti
            solo vale si no hay nadie más.
    }
mma-rule-M12 =
    Si { $refusals_always_score ->
        [yes] alguien
       *[no] alguien sin lesiones
    } rechaza tu desafío, ganas { $refusal_prestige } de prestigio. Quien rechaza no
    pierde nada.
mma-rule-M13 = { $refusals_always_score ->
        [yes] <screen>Regla de la casa: nadie se esconde. </screen>Hasta el rechazo de quien tiene lesiones puntúa.
       *[no] Quien tiene lesiones rechaza gratis.
    } { $injured_fights_score ->
        [yes] Si decide pelear, el combate puntúa como cualquier otro.
       *[no] Si decide pelear y cae, nadie gana ni pierde prestigio, salvo quien dé positivo.
    }
mma-rule-M14 =
    Un rechazo { $refusals_always_score ->
        [yes] puntúa incluso
       *[no] tampoco puntúa
    } si en tu turno anterior desafiaste a esa misma persona y rechazó o perdió.
    { $repeat_fights_score ->
        [yes] Un combate de verdad con ella puntúa como siempre.
       *[no] Un combate con ella no puntúa: gane quien gane, nadie suma ni pierde prestigio, salvo quien dé positivo.
    }
mma-rule-M15 =
    Lo que arriesgas es el prestigio que te costaría un KO o una retirada: { $base_stake } por lo general,
    { $double_stake } si tienes al menos el doble de prestigio que tu rival y { $triple_stake } si tienes más
    del triple. En esos dos casos { $stake_capped ->
        [yes] nunca arriesgas
       *[no] puedes arriesgar
    } más prestigio del que tienes. { $stakes_on_points ->
        [yes] Si entonces pierdes a los puntos, tu rival gana lo que arriesgabas, pero tú no lo pierdes.
       *[no] Lo arriesgado no cuenta en una victoria a los puntos.
    } Las dos cifras se conocen antes de responder al desafío.

mma-rule-round = El asalto
mma-rule-M16 = Se lleva el combate quien gane antes { $rounds_to_win ->
        [one] un asalto
       *[other] { $rounds_to_win } asaltos
    }. Se empieza en la distancia, que no favorece a nadie.
mma-rule-M17 =
    Antes de cada asalto, primero quien recibió el desafío y luego quien lo lanzó eligen en secreto { $most_fuel ->
        [one] una carta de combustible
       *[other] { $fuel_optional ->
                [yes] hasta dos
               *[no] una o dos
            } cartas de combustible
    } y una tríada: técnicas en orden, hasta { $triad_size }, y al menos una si se tiene alguna. Son técnicas
    los ataques, las defensas y las fugas. { $fuel_optional ->
        [yes] Vale cualquier combustible, y también puedes no quemar nada.
       *[no] { $morale_sustains ->
            [yes] El primer asalto necesita pila o fuerza; después basta con moral.
           *[no] Todos los asaltos necesitan pila o fuerza; la moral solo vale como segunda carta.
        }
    } { $fuel_burns ->
        [yes] El combustible se quema al descubrir las cartas.
       *[no] El combustible sirve para un asalto, se aparta y vuelve a tu mano cuando se decide el combate.
    }
mma-rule-M18 = { $fuel_optional ->
        [yes] <screen>Regla de la casa: se puede pelear con el depósito vacío. </screen>Nadie se retira por falta de combustible.
       *[no] Si llega un asalto y no te queda { $morale_sustains ->
            [yes] combustible
           *[no] pila ni fuerza
        }, tienes que retirarte.
    }
mma-rule-M19 = { $fuel_optional ->
        [yes] Puedes
       *[no] Si se agotan los dos lados, gana a los puntos quien lleve más asaltos; si van a la par,
            nadie puntúa. También puedes
    } retirarte por decisión propia antes de cualquier asalto menos el primero.
    Una retirada no es un KO.
mma-rule-M20 = Las tríadas se descubren por parejas: una carta de cada lado al mismo tiempo.
mma-rule-M21 =
    La potencia de un ataque es su valor, +{ $home_zone_bonus } en su zona y +{ $speciality_bonus } si es de tu
    especialidad. { $attacks_score ->
        [values] Puntúa toda su potencia, aunque se cruce con un ataque más potente.
       *[wins] Puntúa +{ $attack_score } salvo que se cruce con un ataque igual de potente o más.
    }
mma-rule-M22 =
    Una defensa sale bien si se cruza con el tipo de ataque que frena: golpe, derribo o sumisión. Una
    fuga sale bien si tu rival domina la posición y se cruza con un ataque cuya potencia no supere su
    valor. En la distancia no hay de qué fugarse.
mma-rule-M23 = Una defensa o una fuga que sale bien te da el asalto, pero ninguna carta.{ $defences_spent ->
        [yes] {" "}<screen>Regla de la casa: cada truco sirve una vez. </screen>La carta que sale bien va al cesto.
       *[no] {""}
    }
mma-rule-M24 =
    El asalto acaba ahí, con una diferencia de 1, sin tirada y sin lesiones. Ganar la tirada sin ningún
    ataque en la tríada cuenta igual.
mma-rule-M25 =
    Si no, cada cual tira { $roll ->
        [pair] por cada pareja, aunque le falte una carta, y suma esas tiradas,
       *[round] una vez y suma
    } sus ataques que puntúan y sus modificadores.{ $roll ->
        [pair] {" "}La fuerza y la doble pila cuentan en cada tirada; los demás modificadores, una sola vez.
       *[round] {""}
    } El total más alto gana el asalto, y la diferencia decide el daño. <screen>Añadido nuestro: </screen>se tira con { $dice_per_roll ->
        [one] un dado
       *[other] dos dados
    } de seis caras.
mma-rule-M26 = Con los totales igualados, se repite la tirada.

mma-rule-modifiers = Modificadores
mma-rule-M27 =
    Fuerza: desde que la quemas tienes +{ $strength_bonus } en todos los asaltos del combate, hasta que tu rival
    también queme fuerza.
mma-rule-M28 = Doble pila: +{ $double_fuel_bonus } si en un asalto quemas { $fuel_optional ->
        [yes] más cartas de combustible que tu rival
       *[no] dos cartas de combustible y tu rival una
    }.
mma-rule-M29 =
    Quien gana un asalto decide dónde se pelea el siguiente: distancia, clinch o guardia. Una diferencia
    de { $side_control_margin } abre además los 100 kilos, y una de { $mount_margin }, la montada.
mma-rule-M30 =
    La posición da a quien la eligió +{ $clinch_bonus } en el clinch, +{ $guard_bonus } en la guardia,
    +{ $side_control_bonus } en los 100 kilos y +{ $mount_bonus } en la montada. Las tres últimas son de suelo.
mma-rule-M31 = Factor remontada: si ganas un asalto que iguala el combate, tienes +{ $comeback_bonus } en el siguiente.
mma-rule-M32 =
    Factor especialista: si tu tríada lleva uno o más ataques de la especialidad de tu rival, tu rival
    tiene +{ $specialist_bonus } en ese asalto.
mma-rule-M33 =
    Cada lesión de este combate resta { $fresh_injury_penalty } a tu tirada, y cada una que ya traías resta
    { $old_injury_penalty }.

mma-rule-after-round = Tras el asalto
mma-rule-M34 = Quien pierde sufre una lesión por cada { $injury_margin } de diferencia, incluso en un KO.
mma-rule-M35 = Una diferencia de { $ko_margin } o más es un KO.
mma-rule-M36 =
    También hay KO cuando tus lesiones, previas y nuevas, llegan a { $ko_injuries }. Si el último ataque que
    puntuó era una sumisión, se anuncia como sumisión y cuenta igual.
mma-rule-M37 =
    Quedas fuera de la partida si pierdes un asalto por { $brutal_margin } o más, que es un KO brutal, o con tu
    KO número { $career_kos }.
mma-rule-M38 =
    Quien gana se lleva la carta que quiera de la tríada derrotada. Quien pierde conserva una de las
    otras, y la última va al cesto.
mma-rule-M39 =
    Una tríada corta se reparte en ese orden hasta donde llegue. Si el asalto se ganó defendiendo, quien
    pierde conserva hasta dos cartas. La tríada ganadora vuelve a su mano. Las cartas de quien queda
    fuera van todas al cesto, sin que nadie se lleve ninguna.

mma-rule-after-fight = Tras el combate
mma-rule-M40 = Ganar a los puntos da { $win_prestige } de prestigio{ $stakes_on_points ->
        [yes] , o lo que arriesgaba quien iba muy por delante, si es más
       *[no] {""}
    }, y a quien pierde no le cuesta nada.
mma-rule-M41 =
    Ganar por KO o retirada da { $win_prestige } de prestigio y { $base_stake } más que paga quien pierde. <screen>Nuestra
    lectura: </screen>paga lo que arriesgaba, así que a quien iba muy por delante le sale más caro.<paper> Quien vence lo gana aunque su rival tenga menos.</paper>
mma-rule-M42 = { $refill_after_fight ->
        [0] Nadie roba después de un combate.
       *[other] Después del combate, los dos lados roban hasta tener { $refill_after_fight } en la mano.
    }

mma-rule-injuries = Lesiones
mma-rule-M43 = Las lesiones duran más que el combate y se van sumando.
mma-rule-M44 =
    En tu turno puedes sacrificar pila, fuerza, moral o corpulencia. Cada carta cura una lesión, o
    { $physio_heals } si enseñas una carta de fisio, que conservas.
mma-rule-M45 =
    Tirada de corpulencia: con lesiones y corpulencia en la mano, puedes tirar contra un dado neutral una
    vez en tu turno y una antes de cada asalto. Enseñas toda tu corpulencia, y cada carta suma
    +{ $bulk_fight_bonus } en combate o +{ $bulk_rest_bonus } fuera de él. Se curan antes las lesiones previas.
mma-rule-M46 =
    Si superas al dado neutral, te curas una lesión. Si empatas, te la curas, pero pierdes una carta de
    corpulencia. Si no llegas, pierdes la carta a cambio de nada.

mma-rule-doping = Dopaje
mma-rule-M47 = Tener más de { $hand_limit } cartas es dopaje.{ $doping_dice ->
        [0] {""}
       *[other] {" "}<screen>Regla de la casa: doparse funciona. </screen>Si empiezas un combate con cartas de más, con cada
            dado tiras en secreto { $doping_dice } más. Cuenta el mejor, que es el único que <screen>ve la mesa</screen><paper>anuncias</paper>.
    }
mma-rule-M48 =
    Puedes arriesgarte, hasta { $most_cards } cartas<screen>, y el aviso solo lo ves tú</screen>. Toda la mesa ve quién roba y
    quién descarta, pero <screen>nadie va a contar las manos por ti: abre bien los ojos. Los bots también
    pierden la cuenta, salvo los difíciles.</screen><paper>nadie puede contar una mano ajena salvo en un control.</paper>
mma-rule-M49 =
    Puedes pedir un control a una persona en tu turno, y a tu oponente una vez por combate, antes de
    <screen>confirmar</screen><paper>planear</paper> un asalto. En combate se cuentan las cartas con las que lo empezó. Si da negativo, pierdes
    { $clean_test_cost } de prestigio.
mma-rule-M50 = Quien da positivo en un combate lo pierde en el acto, como por KO, y se deja { $doping_loss } de prestigio<paper>, o más (M52)</paper>.
mma-rule-M51 =
    Quien da positivo fuera de un combate entrega a cada rival la carta que este elija, empezando por su derecha, en sentido contrario al del juego. <screen>Nuestra lectura: </screen>mientras eligen, la mano está boca arriba.
mma-rule-M52 =
    En combate, si quien da positivo arriesgaba más de
    { $doping_loss }, pierde lo que arriesgaba; su rival gana lo mismo que por un KO, y como KO se le apunta.
    Después descarta hasta quedarse con { $hand_limit }, igual que quien pase del límite tras llevarse una de sus cartas.

mma-rule-own-cards = Cartas propias
mma-rule-M53 =
    Una técnica que necesita una posición no puede entrar en la tríada en ninguna otra. Las habilidades
    ocurren tras las lesiones del propio asalto, primero las de quien lo gana, y solo en las cartas que
    se destaparon antes de que acabara. Nunca dejan KO a quien gana el asalto, que se queda a una lesión.
    Una finalización cuenta como un KO, y ganar por defensa tiene margen 1.<screen> El estilo que traiga un mazo
    puede ser una especialidad.</screen>
