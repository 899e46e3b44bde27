mma-table-caption = vuelta { $lap } · gana quien llegue a { $goal } ★
mma-table-caption-fight = vuelta { $lap } · { $one } contra { $other }

## Cards

mma-table-face-attack = { $value } { $style ->
        [boxing] boxeo
        [muay-thai] thai
        [wrestling] lucha
        [judo] judo
       *[jiu-jitsu] jiu
    }
mma-table-face-power = potencia { $power }
mma-table-face-stops = frena
mma-table-face-up-to = hasta { $value }
mma-table-face-support = { $type ->
        [stamina] energía
        [strength] +{ $strength_bonus } al dado
        [morale] { $morale_per_trade } = { $trade_prestige } ★
        [bulk] tirada
       *[physio] cura { $physio_heals }
    }

## The board

mma-table-deck = Mazo
mma-table-basket = Cesto
mma-table-empty = vacío
mma-table-own-count = { $doped ->
        [yes] ▲ Dopaje: { $count } de { $limit }
       *[no] Tu mano: { $count } de { $limit }
    }
mma-table-no-style = sin estilo
mma-table-out = fuera de la partida
mma-table-injuries = lesiones
mma-table-knockouts = KO
mma-table-your-attacks = Tus ataques
mma-table-at-stake = ★ En juego ★
mma-table-stake-points = gana por puntos
mma-table-stake-finish = gana por KO
mma-table-stake-loss = pierde por KO
mma-table-stake-refusal = si hay rechazo
mma-table-round = Asalto { $round }
mma-table-slot-fuel = { $place ->
        [1] combustible
       *[other] y otra carta
    }
mma-table-slot-triad = técnica { $place }
mma-table-forecast = { $player }: dado + ataques
mma-table-belt = { $winners ->
        [one] El cinturón
       *[other] Empate
    }

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] te desafían. Antes, elige tu especialidad.
       *[no] elige tu especialidad para toda la partida.
    }
mma-table-speciality-detail = Tus ataques de { $style } ({ $count ->
        [0] no tienes ninguno
       *[other] tienes { $count }
    }) ganan +{ $bonus } de potencia, y sumas +{ $against } si te atacan con ese estilo.
mma-table-draw = { $player }, ¿robas una carta?
mma-table-draw-deck = Del mazo
mma-table-draw-basket = Del cesto
mma-table-draw-none = No robar
mma-table-draw-blind = Nadie más verá qué carta es.
mma-table-draw-dopes = Pasarías de { $limit } cartas: si luego no descartas, es dopaje.
mma-table-turn = { $player }, { $doped ->
        [yes] te sobran cartas: ¿descartas o te arriesgas?
       *[no] ¿qué haces? (↓ para leer tus cartas)
    }
mma-table-end = Terminar
mma-table-end-detail = Acabas el turno sin pelear.
mma-table-doped = Dopaje: tienes { $count } cartas y el límite es { $limit }.
mma-table-last-legs = Un KO más y quedas fuera de la partida.
mma-table-no-cards = No tienes cartas.
mma-table-challenge = Desafiar
mma-table-challenge-about = Elige rival y mira qué hay en juego. Un desafío termina tu turno.
mma-table-challenge-which = { $player }, ¿a quién desafías?
mma-table-challenge-detail = Arriesgas { $stake } ★ y { $rival }, { $rival_stake } ★. Si rechaza, { $refusal ->
        [0] no ganas nada
       *[other] ganas { $refusal } ★
    }.
mma-table-discard = Descartar
mma-table-discard-about = Deja una carta boca arriba en el cesto, donde te la pueden coger.
mma-table-discard-which = { $player }, ¿qué carta dejas en el cesto?
mma-table-heal = Curarte
mma-table-heal-about = Sacrifica pila, fuerza, moral o corpulencia para curar lesiones.
mma-table-heal-which = { $player }, ¿qué carta sacrificas?
mma-table-heal-detail = Te quitas { $healed ->
        [one] una
       *[other] { $healed }
    }.
mma-table-bulk = Corpulencia
mma-table-bulk-detail =
    Enseñas tu corpulencia y tiras con +{ $bonus } contra un dado neutral:
    { $heals } % de curar una lesión y { $loses } % de perder una carta.
mma-table-trade = Canjear
mma-table-trade-detail = Cambias { $cards } de moral por { $gain } ★.
mma-table-test = Control
mma-table-test-about = Pide un control antidopaje a quien creas que tiene más de { $limit } cartas.
mma-table-test-which = { $player }, ¿a quién le pides el control?
mma-table-test-detail = Si { $rival } { $in_fight ->
        [yes] empezó el combate con más de { $limit } cartas, lo pierde en el acto
       *[no] tiene más de { $limit } cartas, cada rival le quita una
    }. Si no, { $cost ->
        [0] no pierdes nada
       *[other] pierdes { $cost } ★
    }.
mma-table-penalty = { $player }, quítale una carta a { $cheat }.
mma-table-shed = { $player }, tienes { $count } cartas: descarta hasta quedarte con { $limit }.

## A fight

mma-table-answer = { $player }, { $rival } te desafía. ¿Peleas?
mma-table-accept = Aceptar
mma-table-accept-detail = Ganas { $points } ★ a los puntos o { $finish } ★ por KO. Si caes por KO o te retiras, pierdes { $loss } ★.
mma-table-refuse = Rechazar
mma-table-refuse-detail = { $gain ->
        [0] Nadie gana ni pierde nada.
       *[other] { $rival } gana { $gain } ★ y tú no pierdes nada.
    }
mma-table-gives-match = ¡{ $rival } ganaría la partida!
mma-table-plan = { $player }, { $step ->
        [fuel] elige el combustible que quemas en este asalto.
        [triad] elige la técnica { $place } de tu tríada. (U deshace)
       *[ready] ¿a pelear? (U deshace)
    }
mma-table-power-here = Aquí vale { $power }.
mma-table-specialist = Das +{ $bonus } a { $rival }, especialista.
mma-table-commit = ¡A pelear!
mma-table-commit-detail = Dejas tus cartas boca abajo. Se destapan cuando estén las dos tríadas.
mma-table-retire = Retirarte
mma-table-retire-detail = Pierdes el combate y { $loss } ★, y { $rival } gana { $gain } ★. No cuenta como KO.
mma-table-spoils = { $player }, llévate una carta de la tríada de { $rival }.
mma-table-keep = { $player }, ¿qué carta conservas? { $count ->
        [one] Lo demás va al cesto.
       *[other] Puedes quedarte con { $count }.
    }
mma-table-position = { $player }, ¿dónde se pelea el asalto { $round }?
mma-table-position-detail = { $zone ->
        [distance] Nadie domina. Los ataques de distancia ganan +{ $home } de potencia.
        [clinch] Sumas +{ $bonus }. Los ataques de clinch ganan +{ $home } de potencia, y tu rival puede intentar una fuga.
       *[ground] Sumas +{ $bonus }. Los ataques de suelo ganan +{ $home } de potencia, y tu rival puede intentar una fuga.
    }

## Scenes

mma-table-effect = { $effect ->
        [scores] ✓ puntúa
        [matched] ✗ no pasa
        [stopped] ✗ frenado
        [comes-off] ✓ ¡frena!
        [fails] ✗ falla
       *[unplayed] no cuenta
    }
mma-table-die = dado
mma-table-total = total
mma-table-ties = antes, empate con { $dice }
mma-table-no-roll = { $won ->
        [yes] ¡Gana el asalto sin tirar!
       *[no] Le frenan el ataque
    }
mma-table-round-won = { $victory ->
        [defence] { $winner } frena un ataque y gana el asalto.
        [harmless] { $winner } gana { $high } a { $low } sin atacar: margen de { $margin }.
       *[roll] { $winner } gana { $high } a { $low }: margen de { $margin }.
    }{ $injuries ->
        [0] {""}
        [one] {" "}{ $loser } sufre una lesión.
       *[other] {" "}{ $loser } sufre { $injuries } lesiones.
    }
mma-table-finish = { $finish ->
        [points] A los puntos
        [ko] ¡K. O.!
        [submission] ¡Sumisión!
        [doping] Descalificación
        [draw] Combate nulo
       *[retirement] Retirada
    }
mma-table-no-fight = Sin combate
mma-table-test-result = { $caught ->
        [yes] ¡Positivo!
       *[no] Negativo
    }
mma-table-neutral = Neutral
mma-table-bulk-result = { $healed ->
        [yes] ✓ Una lesión menos
       *[no] ✗ La lesión sigue
    }
