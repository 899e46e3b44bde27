mma-table-caption = vuelta { $lap }
mma-table-caption-fight = asalto { $round } { $position ->
        [distance] a distancia
        [clinch] en el clinch
        [guard] en guardia
        [side-control] en los cien kilos
       *[mount] en la montada
    } · vuelta { $lap }

## Cards

mma-table-face-support = { $type ->
        [stamina] combustible
        [strength] combustible · +{ $strength_bonus } al dado
        [morale] combustible · { $morale_per_trade } dan { $trade_prestige } ★
        [bulk] tirada para curarte
       *[physio] cada cura vale por { $physio_heals }
    }
mma-table-face-defence = frena { $stops ->
        [strike] golpes
        [takedown] derribos
       *[submission] sumisiones
    }
mma-table-face-escape = escapa hasta potencia { $value }
mma-table-face-dead = { $type ->
        [escape] fuga: aquí no sirve
       *[defence] defensa: aquí no sirve
    }
mma-table-place = { $place }.ª
mma-table-no-card = sin carta
# What the tick in a card's corner says, in text play.
mma-table-corner = elegida
mma-table-short-name = { $name ->
        [captura-y-barrido] Captura
        [entrada-a-dos-piernas] Dos piernas
        [entrada-a-una-pierna] Una pierna
        [fuga-de-cadera] Fuga
        [gancho-al-menton] Gancho
        [golpeo-en-el-suelo] Golpeo
        [palanca-de-brazo] Palanca
        [postura-firme] Postura
        [volteo-de-cadera] Volteo
       *[other] {""}
    }
mma-table-power-sum = Aquí tiene potencia { $total }: { $value } de la carta{ $zone ->
        [0] {""}
       *[other] , +{ $zone } por su zona
    }{ $speciality ->
        [0] {""}
       *[other] , +{ $speciality } por especialidad
    }.

## The board

mma-table-basket = Encima del cesto
mma-table-goal = Se gana con { $goal } de prestigio (★).
mma-table-own-count = Tienes { $count }{ $doped ->
        [yes] {" "}cartas: ¡más de { $limit } es dopaje!
       *[no] {" "}de las { $limit } cartas permitidas.
    }
mma-table-no-style = aún sin especialidad
mma-table-specialist-in = { $player } · { $style }
mma-table-prestige = { $count } de prestigio
mma-table-injuries = { $count ->
        [0] sin lesiones
        [one] 1 lesión
       *[other] { $count } lesiones
    }
mma-table-knockouts = { $count ->
        [one] 1 KO sufrido
       *[other] { $count } KO sufridos
    }
mma-table-hand-size = { $size ->
        [empty] sin cartas
        [few] pocas cartas
        [some] varias cartas
       *[many] muchas cartas
    }
mma-table-drew = robó { $count }
mma-table-shed-cards = soltó { $count }
mma-table-out = fuera de la partida
mma-table-out-short = fuera
mma-table-basket-top = Encima del cesto: { $card }.
mma-table-basket-bare = El cesto está vacío.
mma-table-hand-line = Tu mano ({ $count }): { $cards }.
mma-table-challenges = { $player } desafía a { $rival }.
mma-table-if-challenged = Puedes desafiar a { $rival }.
mma-table-stakes-of = { $player }: { $stakes }.
mma-table-rounds = Asaltos ganados: { $one } { $won }, { $other } { $lost }.
mma-table-last-round = { $winner } ganó el último { $victory ->
        [defence] frenando un ataque
       *[roll] a los dados, por { $high } a { $low }
    }.
mma-table-margins = Un margen de { $ko_margin }, o { $ko_injuries } lesiones, es KO; uno de { $brutal_margin } { $final ->
        [yes] acaba la partida.
       *[no] elimina a quien cae.
    }
mma-table-match-point = { $player } gana la partida { $how ->
        [points] si vence en este combate.
        [finish] con un KO o una retirada.
        [ko] con un KO.
       *[refusal] si le rechazan.
    }
mma-table-one-from-out = Otro KO elimina a { $player }.
mma-table-last-turn = La partida acaba con este turno.
mma-table-stake-points = +{ $gain } ★ si gana a los puntos
mma-table-stake-finish = +{ $gain } ★ si gana por KO
mma-table-stake-loss = −{ $loss } ★ si pierde por KO
mma-table-stake-refusal = +{ $gain } ★ si le rechazan
mma-table-burns = { $count ->
        [0] No quema nada
       *[other] Quema { $fuel }
    }
mma-table-more = { $count ->
        [one] 1 carta más
       *[other] { $count } cartas más
    }
mma-table-known = Se sabe que { $player } tiene
mma-table-holds = { $player } tiene
mma-table-seen-triad = { $ago ->
        [0] Última tríada
       *[other] Antes
    }: { $cards }.
mma-table-seen-hand = Se sabe que tiene: { $cards }.
mma-table-seen-fuel = Ha quemado en este combate: { $cards }.
mma-table-seen-all-fuel = Ha quemado en total: { $cards }.
mma-table-seen-nothing = Ninguna carta con seguridad.
mma-table-calls = Para apostar, { $keys }.
mma-table-call-key = { $player } pulsa { $digit }
mma-table-backs = { $player } apuesta por { $backed }.

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] te desafían. Antes, elige tu especialidad.
       *[no] elige tu especialidad para toda la partida.
    }
mma-table-speciality-detail = Tus ataques de { $style } ({ $count ->
        [0] no tienes ninguno
       *[other] tienes { $count }
    }) ganan +{ $speciality_bonus } de potencia, y sumas +{ $specialist_bonus } al dado si te atacan con ese estilo.
mma-table-draw = { $player }, ¿robas { $again ->
        [yes] también del otro montón
       *[no] una carta
    }?
mma-table-draw-deck = Del mazo
mma-table-draw-basket = Del cesto
mma-table-draw-none = No robar
mma-table-draw-dopes = Tienes la mano llena: luego descartas una, o te arriesgas a un control.
mma-table-turn = { $player }, { $doped ->
        [yes] te sobran cartas: descarta una o arriésgate a un control.
       *[no] ¿qué haces?
    }
mma-table-end = Terminar
mma-table-end-detail = Acabas el turno sin pelear.
mma-table-doped = Dopaje: tienes { $count } cartas y el límite es { $limit }.
mma-table-no-cards = No tienes cartas.
mma-table-challenge = Desafiar
mma-table-dare = Desafiar a { $rival }
mma-table-challenge-about = Elige rival y mira qué hay en juego. Un desafío termina tu turno.
mma-table-challenge-which = { $player }, ¿a quién desafías?
mma-table-challenge-detail = Con esto acaba tu turno. Si { $rival } rechaza, { $refusal ->
        [0] no ganas nada
       *[other] ganas { $refusal } ★
    }.
mma-table-discard = Descartar
mma-table-discard-about = Deja una carta boca arriba en el cesto, al alcance de tus rivales.
mma-table-discard-which = { $player }, ¿qué carta descartas?
mma-table-discard-detail = Elígela para descartarla.
mma-table-heal = Curarte
mma-table-heal-about = Sacrifica pila, fuerza, moral o corpulencia para curar lesiones.
mma-table-heal-which = { $player }, ¿qué carta sacrificas?
mma-table-heal-detail = Te curas { $healed ->
        [one] una lesión
       *[other] { $healed } lesiones
    }.
mma-table-bulk = Corpulencia
mma-table-bulk-detail =
    Enseñas tu corpulencia y tiras con +{ $bonus } contra un dado neutral:
    { $heals } % de curar una lesión y { $loses } % de perder una carta.
mma-table-trade = Canjear moral
mma-table-trade-detail = Cambias { $morale_per_trade } cartas de moral por { $trade_prestige } ★{ $wins ->
        [yes] , ¡y ganas la partida!
       *[no] .
    }
mma-table-test = Antidopaje
mma-table-test-about = Acusa a alguien de { $in_fight ->
        [yes] haber empezado el combate con
       *[no] tener
    } más de { $limit } cartas.
mma-table-test-which = { $player }, ¿a quién le pides el control? { $in_fight ->
        [yes] Si empezó con más de { $limit } cartas, pierde el combate{ $wins ->
            [yes] {" "}y tú ganas la partida
           *[no] {""}
        }
       *[no] Si tiene más de { $limit } cartas, cada rival le quita una
    }. Si no, { $cost ->
        [0] no pierdes nada
       *[other] pierdes { $cost } ★
    }.
mma-table-test-rival = A { $rival }
mma-table-test-nobody = A nadie
mma-table-penalty = { $player }, quítale una carta a { $cheat }.
mma-table-shed = { $player }, tienes { $count } cartas: descarta hasta quedarte con { $limit }.
mma-table-look = Ver mi mano
mma-table-look-detail = Decides tras la cortina, con tus cartas a la vista.

## A fight

mma-table-answer = { $player }, { $rival } te desafía. ¿Peleas?
mma-table-accept = Aceptar
mma-table-accept-detail = Vencer te da { $points } ★, o { $finish } ★ por KO. Caer por KO o retirarte te cuesta { $loss } ★.
mma-table-refuse = Rechazar
mma-table-refuse-detail = { $gain ->
        [0] Nadie gana ni pierde nada.
       *[other] { $rival } gana { $gain } ★ y tú no pierdes nada.
    }
mma-table-gives-match = ¡{ $rival } ganaría la partida!
mma-table-plan = { $player }, { $fresh ->
        [yes] pelea con este plan (✓) o cámbialo eligiendo cartas.
       *[no] elige cartas en orden, u otra vez para quitarlas.
    }
mma-table-plan-fuel = Tu plan: { $count ->
        [0] no quemar nada
       *[other] quemar { $fuel }
    }.
mma-table-own-terms = Tu dado: { $terms }.
mma-table-extra-dice = Con dopaje, vale el mejor de { $count } dados.
mma-table-own-triad = Tu tríada: { $cards }.
mma-table-rival-terms = Dado de { $rival }: { $terms }.
mma-table-plan-suggested = Plan sugerido
mma-table-plan-last = Repetir tríada
mma-table-plan-later = Desafiar y planear luego
mma-table-plan-later-detail = Planeas cuando { $rival } haya aceptado, así que el teclado vuelve a ti.
mma-table-hint-plan = { $followed ->
        [yes] Pelea con el plan sugerido
       *[no] Vuelve al plan sugerido
    }: lleva las técnicas que mejor van a este asalto, en un orden que nadie puede adivinar.
mma-table-specialist = Atacar a { $rival } con su especialidad le da +{ $bonus }.
mma-table-commit = { $early ->
        [yes] ¡Desafiar!
       *[no] ¡A pelear!
    }
mma-table-commit-detail = { $early ->
        [yes] Si tu rival acepta, este es tu primer asalto. Si no, no gastas nada.
       *[no] Dejas tus cartas boca abajo. Se destapan cuando estén las dos tríadas.
    }
mma-table-retire = Retirarte
mma-table-retire-detail = Pierdes el combate y { $loss } ★, y { $rival } gana { $gain } ★. No cuenta como KO.
mma-table-spoils = { $player }, has ganado el asalto: quítale a { $rival } una de estas cartas.
mma-table-keep = { $player }, has perdido el asalto: ¿qué carta conservas? La otra va al cesto.
mma-table-give-up = { $player }, has perdido el asalto: ¿qué carta va al cesto? Conservas las otras.
mma-table-position = { $player }, has ganado el asalto: ¿dónde se pelea el asalto { $round }?
mma-table-position-name = { $position ->
        [distance] Distancia
        [clinch] Clinch
        [guard] Guardia
        [side-control] Cien kilos
       *[mount] Montada
    }
mma-table-position-detail = { $zone ->
        [distance] Nadie domina. Los ataques de distancia ganan +{ $home } de potencia.
        [clinch] Sumas +{ $bonus } al dado. Los ataques de clinch ganan +{ $home } de potencia. Tu rival puede intentar una fuga.
       *[ground] Sumas +{ $bonus } al dado. Los ataques de suelo ganan +{ $home } de potencia. Tu rival puede intentar una fuga.
    }
mma-table-position-later = Decidir luego
mma-table-position-later-detail = Antes ves qué carta conserva { $rival }.

## Scenes

mma-table-dice = { $player } saca { $faces }
mma-table-term = { $amount } por { $modifier ->
        [attacks] puntuar
        [position] { $where ->
            [clinch] el clinch
            [guard] la guardia
            [side-control] los cien kilos
           *[mount] la montada
        }
        [double-fuel] quemar más
        [specialist] un ataque de su especialidad
        [old-injuries] lesiones previas
       *[other] { $cause }
    }
mma-table-term-foreseen = { $amount } si { $own ->
        [yes] quemas
       *[no] quema
    } más
mma-table-triad-of = { $player } { $count ->
        [0] no quema nada
       *[other] quema { $fuel }
    }
mma-table-wins-round = gana { $player }
mma-table-meeting-scores = suma +{ $points }
mma-table-meeting-stops = frena el ataque
mma-table-meeting-both = puntúan los dos
mma-table-meeting-tie = empate: nadie puntúa
mma-table-meeting-nothing = nadie ataca
mma-table-meeting-late = no llega a jugarse
mma-table-pair-scores = { $doer } suma +{ $points } con { $card }: { $other_type ->
        [attack] su potencia es { $power }, y { $rival } solo llega a { $other_power } con { $other }.
        [defence] { $rival } juega { $other }, que solo frena { $kind ->
            [strike] golpes
            [takedown] derribos
           *[submission] sumisiones
        }.
        [escape] { $rival } juega { $other }, que aquí no sirve para escapar.
       *[none] { $rival } no tiene carta enfrente.
    }
mma-table-pair-stops = Con { $card }, { $doer } { $type ->
        [escape] escapa del ataque de { $rival } ({ $other }, de potencia { $other_power })
       *[defence] frena { $kind ->
            [strike] el golpe
            [takedown] el derribo
           *[submission] la sumisión
        } de { $rival } ({ $other })
    } y gana el asalto sin dados.
mma-table-pair-both = { $doer } puntúa con { $card }, y { $rival } con { $other }.
mma-table-pair-tie = { $doer } juega { $card }, y { $rival }, { $other }: empatan a potencia { $power } y nadie puntúa.
mma-table-pair-nothing = En esta pareja nadie ataca, así que nadie puntúa.
mma-table-round-won = { $winner } gana el asalto por { $high } a { $low }{ $victory ->
        [harmless] , pero al no atacar su margen es solo de { $margin }.
       *[roll] , con un margen de { $margin }.
    }
mma-table-ends-rounds = { $rounds ->
        [one] Un asalto decide
       *[other] Ganar { $rounds } asaltos decide
    } el combate.
mma-table-ends-margin = Un margen de { $margin } acaba el combate.
mma-table-ends-injuries = Con { $injuries ->
        [one] una lesión
       *[other] { $injuries } lesiones
    } se acaba el combate.
mma-table-finish = { $finish ->
        [points] A los puntos
        [ko] ¡KO!
        [submission] ¡Sumisión!
        [doping] Descalificación
        [draw] Combate nulo
       *[retirement] Retirada
    }
mma-table-no-fight = Sin combate
mma-table-testing = Control antidopaje
mma-table-test-result = { $caught ->
        [yes] ¡Positivo!
       *[no] Negativo
    }
mma-table-neutral = Dado neutral
mma-table-bulk-bonus = +{ $bonus } por corpulencia
mma-table-bulk-result = { $healed ->
        [yes] ✓ Una lesión menos
       *[no] ✗ La lesión sigue
    }
